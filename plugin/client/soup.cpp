#include "plugin/client/soup.hpp"

#include <dlfcn.h>

#include <string>

#include "core/base/error.hpp"

namespace credence {
namespace {

Soup open_soup() {
  // It registers types, so the handle is never closed.
  void* handle = dlopen("libsoup-3.0.so.0", RTLD_LAZY | RTLD_LOCAL);
  if (handle == nullptr) {
    throw Error(ErrorKind::file,
                std::string("asrclient needs libsoup 3, from a package such as libsoup-3.0-0: ") + dlerror());
  }
  const auto find = [&]<class Function>(Function*& function, const char* name) {
    function = reinterpret_cast<Function*>(dlsym(handle, name));
    if (function == nullptr) throw Error(ErrorKind::file, std::string("this version of libsoup has no ") + name);
  };
  Soup library{};
#define CREDENCE_FIND(name) find(library.name, "soup_" #name)
  CREDENCE_FIND(session_get_type);
  CREDENCE_FIND(session_remove_feature_by_type);
  CREDENCE_FIND(session_send_async);
  CREDENCE_FIND(session_send_finish);
  CREDENCE_FIND(session_websocket_connect_async);
  CREDENCE_FIND(session_websocket_connect_finish);
  CREDENCE_FIND(message_new);
  CREDENCE_FIND(message_new_from_multipart);
  CREDENCE_FIND(message_add_flags);
  CREDENCE_FIND(message_get_status);
  CREDENCE_FIND(message_get_request_headers);
  CREDENCE_FIND(message_headers_replace);
  CREDENCE_FIND(multipart_new);
  CREDENCE_FIND(multipart_append_form_string);
  CREDENCE_FIND(multipart_append_form_file);
  CREDENCE_FIND(multipart_free);
  CREDENCE_FIND(websocket_extension_manager_get_type);
  CREDENCE_FIND(websocket_connection_send_text);
  CREDENCE_FIND(websocket_connection_send_binary);
  CREDENCE_FIND(websocket_connection_close);
  CREDENCE_FIND(websocket_connection_get_state);
  CREDENCE_FIND(websocket_connection_get_close_code);
#undef CREDENCE_FIND
  return library;
}

}  // namespace

void refuse_older_soup() {
  void* older = dlopen("libsoup-2.4.so.1", RTLD_LAZY | RTLD_NOLOAD);
  if (older == nullptr) return;
  dlclose(older);
  throw Error(ErrorKind::usage,
              "asrclient needs libsoup 3, which cannot run beside the libsoup 2 that this process has loaded");
}

const Soup& soup() {
  static const Soup kSoup = open_soup();
  return kSoup;
}

}  // namespace credence

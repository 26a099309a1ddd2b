#pragma once

#include <gio/gio.h>

#include <memory>

// libsoup 3 ends a process that already holds libsoup 2. So the plugin does not link to it, and opens it only when an
// asrclient starts.

namespace credence {

struct UnrefGlib {
  void operator()(GBytes* bytes) const { g_bytes_unref(bytes); }
  void operator()(GError* error) const { g_error_free(error); }
  void operator()(GUri* uri) const { g_uri_unref(uri); }
  void operator()(GMainContext* context) const { g_main_context_unref(context); }
  void operator()(GSource* source) const { g_source_unref(source); }
  /// Any GObject.
  void operator()(gpointer object) const { g_object_unref(object); }
};

template <class T>
using GOwned = std::unique_ptr<T, UnrefGlib>;

/// The part of soup.h that we use, without the prefix `soup_`.
struct Soup {
  struct Session;
  struct Message;
  struct Headers;
  struct Multipart;
  struct Websocket;

  static constexpr guint kNoRedirect = 1U << 1;
  static constexpr guint kIdempotent = 1U << 3;
  static constexpr int kOpen = 1;

  GType (*session_get_type)();
  void (*session_remove_feature_by_type)(Session*, GType);
  void (*session_send_async)(Session*, Message*, int priority, GCancellable*, GAsyncReadyCallback, gpointer);
  GInputStream* (*session_send_finish)(Session*, GAsyncResult*, GError**);
  void (*session_websocket_connect_async)(Session*, Message*, const char* origin, char** protocols, int priority,
                                          GCancellable*, GAsyncReadyCallback, gpointer);
  Websocket* (*session_websocket_connect_finish)(Session*, GAsyncResult*, GError**);

  Message* (*message_new)(const char* method, const char* uri);
  Message* (*message_new_from_multipart)(const char* uri, Multipart*);
  void (*message_add_flags)(Message*, guint flags);
  guint (*message_get_status)(Message*);
  Headers* (*message_get_request_headers)(Message*);
  void (*message_headers_replace)(Headers*, const char* name, const char* value);

  Multipart* (*multipart_new)(const char* media_type);
  void (*multipart_append_form_string)(Multipart*, const char* name, const char* text);
  void (*multipart_append_form_file)(Multipart*, const char* name, const char* file, const char* media_type, GBytes*);
  void (*multipart_free)(Multipart*);

  GType (*websocket_extension_manager_get_type)();
  void (*websocket_connection_send_text)(Websocket*, const char* text);
  void (*websocket_connection_send_binary)(Websocket*, gconstpointer data, gsize size);
  void (*websocket_connection_close)(Websocket*, gushort code, const char* reason);
  int (*websocket_connection_get_state)(Websocket*);
  gushort (*websocket_connection_get_close_code)(Websocket*);
};

/// Throws Error if the process holds libsoup 2, in which case `soup` must not be called.
void refuse_older_soup();

/// Opens the library at first use. Throws Error if it is missing.
const Soup& soup();

}  // namespace credence

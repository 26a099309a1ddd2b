#include "plugin/client/exchange.hpp"

#include <fmt/core.h>

#include <string>

namespace credence {
namespace {

std::string_view advice_on(guint status) {
  if (status == 401 || status == 403) return "; check the key";
  if (status == 402 || status == 429) return "; check the account's quota and rate limit";
  if (status == 404 || status == 405) return "; check the uri's path, and the model";
  if (status == 400 || status == 422) return "; check the model, the language and the parameters";
  return status / 100 == 3 ? "; redirections are not followed" : "";
}

/// The messages of these domains are written on this machine.
bool is_safe_to_quote(const GError& error) {
  return error.domain == G_IO_ERROR || error.domain == G_TLS_ERROR || error.domain == G_RESOLVER_ERROR;
}

}  // namespace

Exchange::Exchange(std::shared_ptr<const Server> server, Session session, double start)
    : server_(std::move(server)), session_(std::move(session)), answer_(*server_, start) {}

Soup::Message* Exchange::prepare(Soup::Message* request) {
  request_.reset(request);
  // Audio and keys go only where the user said. libsoup repeats an idempotent request if a kept connection is stale.
  soup().message_add_flags(request, Soup::kNoRedirect | Soup::kIdempotent);
  if (!server_->key.empty()) {
    const std::string value = fmt::format("{} {}", server_->protocol.key_scheme, server_->key);
    soup().message_headers_replace(soup().message_get_request_headers(request), "Authorization", value.c_str());
  }
  return request;
}

void Exchange::fail(const GError* error) {
  if (status() >= 300 || error == nullptr) {
    answer_.fail(fmt::format("the server answered with HTTP status {}{}", status(), advice_on(status())));
  } else if (is_safe_to_quote(*error)) {
    answer_.fail(fmt::format("the connection to the server failed: {}", error->message));
  } else {
    answer_.fail(fmt::format("the server broke off, or does not speak the protocol {}", server_->protocol.name));
  }
}

Exchange::Session open_session(const Server& server) {
  auto* session =
      static_cast<Soup::Session*>(g_object_new(soup().session_get_type(), "user-agent", "credence/" CREDENCE_VERSION,
                                               "timeout", 0U, "proxy-resolver", nullptr, nullptr));
  if (server.authorities) g_object_set(session, "tls-database", server.authorities.get(), nullptr);
  // Audio hardly compresses, and a compressed message has no limit of size.
  soup().session_remove_feature_by_type(session, soup().websocket_extension_manager_get_type());
  return {session, UnrefGlib()};
}

}  // namespace credence

// Streams an utterance while it is spoken. Each has a connection of its own, so no word can land in another turn, and
// an idle call holds nothing open.

#include <fmt/core.h>

#include <string>

#include "plugin/client/audio.hpp"
#include "plugin/client/exchange.hpp"

namespace credence {
namespace {

constexpr std::size_t kMessageBytes = kBytesPerSecond / 4;
constexpr gushort kNormalClosure = 1000;

class WebsocketExchange final : public Exchange {
 public:
  using Exchange::Exchange;

  void send(std::string_view audio, bool is_last) override {
    unsent_ += audio;
    has_all_audio_ = is_last;
    if (connection_) return send_unsent();
    if (std::exchange(has_connected_, true)) return;
    soup().session_websocket_connect_async(session(), prepare(soup().message_new("GET", server().uri.c_str())), nullptr,
                                           nullptr, G_PRIORITY_DEFAULT, cancellable(), on_connected, hold());
  }

  void close() override {
    Exchange::close();
    if (!connection_) return;
    g_signal_handlers_disconnect_by_data(connection_.get(), this);
    if (is_open()) soup().websocket_connection_close(connection_.get(), kNormalClosure, nullptr);
    connection_.reset();
  }

 private:
  static void on_connected(GObject*, GAsyncResult* outcome, gpointer held) noexcept {
    const auto self = release<WebsocketExchange>(held);
    GError* error = nullptr;
    GOwned<Soup::Websocket> connection(soup().session_websocket_connect_finish(self->session(), outcome, &error));
    if (!connection) return self->fail(GOwned<GError>(error).get());
    // A connection outlives its last reference while it closes its socket, for which the main context must run.
    g_object_set_data_full(G_OBJECT(connection.get()), "exchange", self->hold(),
                           [](gpointer kept) { release<Exchange>(kept); });
    if (!g_cancellable_is_cancelled(self->cancellable())) self->begin(std::move(connection));
  }

  void begin(GOwned<Soup::Websocket> connection) {
    connection_ = std::move(connection);
    g_object_set(connection_.get(), "max-incoming-payload-size", guint64{kLongestAnswer}, nullptr);
    g_signal_connect(connection_.get(), "message", G_CALLBACK(on_message), this);
    g_signal_connect(connection_.get(), "error", G_CALLBACK(on_error), this);
    g_signal_connect(connection_.get(), "closing", G_CALLBACK(on_closing), this);
    g_signal_connect(connection_.get(), "closed", G_CALLBACK(on_closing), this);
    if (const auto first_message = server().protocol.first_message) {
      soup().websocket_connection_send_text(connection_.get(), first_message(server().parameters).c_str());
    }
    send_unsent();
  }

  /// A write that fails changes this at once, before any signal.
  bool is_open() const { return soup().websocket_connection_get_state(connection_.get()) == Soup::kOpen; }

  void send_unsent() {
    for (std::size_t at = 0; at < unsent_.size() && is_open(); at += kMessageBytes) {
      const std::string_view audio = std::string_view(unsent_).substr(at, kMessageBytes);
      soup().websocket_connection_send_binary(connection_.get(), audio.data(), audio.size());
      ++sent_.unanswered;
      sent_.seconds += static_cast<double>(audio.size()) / kBytesPerSecond;
    }
    unsent_.clear();
    if (!has_all_audio_ || !is_open()) return;
    soup().websocket_connection_send_text(connection_.get(), server().protocol.last_message);
    ++sent_.unanswered;
  }

  static void on_message(Soup::Websocket*, int /*type*/, GBytes* bytes, WebsocketExchange* self) noexcept {
    gsize size = 0;
    const auto* data = static_cast<const char*>(g_bytes_get_data(bytes, &size));
    const std::string_view message(data, size);
    self->answer().read(message);
    --self->sent_.unanswered;
    const bool may_be_last = self->has_all_audio_ && !self->answer().ends_in_partial();
    self->progress_ = may_be_last ? self->server().protocol.progress(message, self->sent_) : Progress::unfinished;
    if (self->progress_ == Progress::said_all) self->answer().finish();
  }

  static void on_error(Soup::Websocket*, GError* error, WebsocketExchange* self) noexcept { self->fail(error); }

  static void on_closing(Soup::Websocket* connection, WebsocketExchange* self) noexcept {
    const gushort code = soup().websocket_connection_get_close_code(connection);
    if (code == kNormalClosure && self->progress_ == Progress::heard_all) return self->answer().finish();
    self->answer().fail(fmt::format("the server closed the connection before its result for the end of the turn{}",
                                    code == 0 ? "" : fmt::format(" (code {})", code)));
  }

  GOwned<Soup::Websocket> connection_;
  std::string unsent_;
  Sent sent_;
  bool has_connected_ = false;
  bool has_all_audio_ = false;
  /// What the last message showed.
  Progress progress_ = Progress::unfinished;
};

}  // namespace

std::shared_ptr<Exchange> make_websocket_exchange(std::shared_ptr<const Server> server, Exchange::Session session,
                                                  double start) {
  return std::make_shared<WebsocketExchange>(std::move(server), std::move(session), start);
}

}  // namespace credence

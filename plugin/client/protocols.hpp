#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace credence {

/// One setting of a request: a form field, a part of the query or a key of Vosk's configuration.
struct Parameter {
  std::string name;
  std::string value;
};
using Parameters = std::vector<Parameter>;

/// What has been sent on a WebSocket.
struct Sent {
  /// The messages after the first, less those received.
  std::ptrdiff_t unanswered = 0;
  double seconds = 0;
};

/// What a message shows, once all the audio has been sent.
enum class Progress : std::uint8_t {
  /// The server may not have heard the end of the turn.
  unfinished,
  /// It has heard all, and may say more before it closes the connection.
  heard_all,
  said_all,
};

/// What a kind of server expects. Each turn is one HTTP request, or one WebSocket connection.
struct Protocol {
  enum class Transport : std::uint8_t { http, websocket };

  /// Also the name of the format of its answers.
  std::string_view name;
  Transport transport;
  std::string_view example_uri;
  /// The word before the key, in the Authorization header.
  std::string_view key_scheme = "Bearer";
  /// Those that ask for word scores, and for this model and language. Either may be empty.
  Parameters (*parameters)(const std::string& model, const std::string& language);

  // For a WebSocket.

  /// The message that carries the parameters. Null if they go in the query.
  std::string (*first_message)(const Parameters&) = nullptr;
  /// Says that the audio is over.
  const char* last_message = nullptr;
  Progress (*progress)(std::string_view message, const Sent& sent) = nullptr;
  /// Whether a message is no result, and so does not replace a partial. Null if every message is one.
  bool (*is_notice)(std::string_view message) = nullptr;
};

/// Throws Error, listing the protocols.
const Protocol& protocol_named(std::string_view name);

}  // namespace credence

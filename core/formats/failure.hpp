#pragma once

#include <string>
#include <string_view>

#include "core/base/error.hpp"
#include "core/formats/vendor_json.hpp"

namespace credence {

/// Thrown by a format for a message in which the recognizer says that it has failed. The message may quote a key or a
/// caller, so only its code is kept, and its subject in words of our own.
class RecognizerFailure : public Error {
 public:
  /// A code with more digits may be a key or a caller's number, and is left out.
  static constexpr int kUsualDigits = 4;

  explicit RecognizerFailure(std::string_view code, std::string_view explanation = {}, int most_digits = kUsualDigits);
  /// Takes the explanation, and the code unless it is given, from wherever vendors put them.
  explicit RecognizerFailure(const Json& message, std::string_view code = {});

  /// The cause for an error record.
  std::string described(std::string_view vendor) const;
};

bool is_failed_status(std::string_view status);

/// Whether a message has an `error` that is not empty.
bool holds_error(const Json& message);

/// Whether a message of no known format has the keys in which servers and gateways report a failure.
bool looks_like_failure(const Json& message);

}  // namespace credence

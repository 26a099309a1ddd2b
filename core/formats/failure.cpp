#include "core/formats/failure.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "core/base/text.hpp"

namespace credence {
namespace {

/// A short number, or a name with hardly a digit in it. A key or a caller's number is neither.
bool is_error_code(std::string_view text) {
  const auto is_plain = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '-' || c == '.'; };
  return text.size() <= 40 && std::ranges::all_of(text, is_plain) && std::ranges::count_if(text, is_digit) <= 4;
}

std::string error_code_in(const Json& message) {
  for (const Json& holder : {message["error"], message}) {
    for (const std::string_view key :
         {"code", "error_code", "err_code", "status_code", "message_type", "category", "variant"}) {
      if (const Json code = holder[key]; code.is_string() || code.is_number()) return code.spelling();
    }
  }
  return {};
}

}  // namespace

RecognizerFailure::RecognizerFailure(std::string_view code) : Error(is_error_code(code) ? std::string(code) : "") {}

RecognizerFailure::RecognizerFailure(const Json& message) : RecognizerFailure(error_code_in(message)) {}

std::string RecognizerFailure::described(std::string_view vendor) const {
  const std::string code = *what() == '\0' ? "" : fmt::format(" (code {})", what());
  return fmt::format("{} reported an error{}, so the recognition failed", vendor, code);
}

bool is_failed_status(std::string_view status) {
  return equal_ignoring_case(status, "error") || equal_ignoring_case(status, "failed") ||
         equal_ignoring_case(status, "failure");
}

bool holds_error(const Json& message) {
  const Json error = message["error"];
  return error.is_string() ? !error.text().empty() : error.is_object() && !error.has_only({});
}

bool looks_like_failure(const Json& message) {
  const bool is_bare_message =
      message["message"].is_string() &&
      message.has_only({"message", "code", "status", "status_code", "request_id", "category", "details", "__type"});
  return holds_error(message) || is_bare_message || message["errors"].first() || message["error_message"] ||
         message["error_type"] || (message["status"].is_string() && is_failed_status(message["status"].text())) ||
         (message["detail"] && message.has_only({"detail"}));
}

}  // namespace credence

#include "core/formats/failure.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "core/base/text.hpp"
#include "core/formats/format_name.hpp"

namespace credence {
namespace {

constexpr std::size_t kLongestExplanation = 4096;

/// What a failure may be about. The lists are parted by spaces, and the words are in their folded form.
struct FailureSubject {
  std::string_view name;
  std::string_view words;
  std::string_view http_statuses;
};

/// A subject comes before those whose words its messages may also hold.
constexpr std::array<FailureSubject, 8> kFailureSubjects{{
    {"the key or its permissions",
     "apikey subscriptionkey authoriz authoris authentic autherror invalidauth credential permission forbidden "
     "accessdenied",
     "401 403"},
    {"the account's quota or billing", "quota billing payment credits funds insufficientbalance balanceexhausted",
     "402"},
    {"a commit that came too soon", "committhrottled", ""},
    {"a rate limit", "ratelimit toomanyrequests concurren throttl limitexceededexception resourceexhausted", "429"},
    {"a time limit", "timeout timedout timelimit deadline sessionexpired maximumduration streamduration", "408 504"},
    {"the audio", "audio mediaformat mediafile mediatype wavfile codec encoding samplerate", "415"},
    {"the model or the language", "model language", ""},
    {"a fault in the service", "internal unavailable overload servererror", "500 502 503"},
}};

template <class Test>
bool is_any_listed(std::string_view list, Test&& test) {
  while (!list.empty()) {
    if (test(take_until(list, " "))) return true;
  }
  return false;
}

/// Empty if it is not known.
std::string_view subject_of(std::string_view code, std::string_view explanation) {
  const std::string said = folded(code) + ' ' + folded(explanation.substr(0, kLongestExplanation));
  for (const FailureSubject& subject : kFailureSubjects) {
    if (is_any_listed(subject.words, [&](auto word) { return said.find(word) != std::string::npos; })) {
      return subject.name;
    }
  }
  for (const FailureSubject& subject : kFailureSubjects) {
    if (is_any_listed(subject.http_statuses, [&](auto status) { return status == code; })) return subject.name;
  }
  return {};
}

bool is_error_code(std::string_view text, int most_digits) {
  const auto is_plain = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '-' || c == '.'; };
  return !text.empty() && text.size() <= 40 && std::ranges::all_of(text, is_plain) &&
         std::ranges::count_if(text, is_digit) <= most_digits;
}

std::string safe_details(std::string_view code, std::string_view explanation, int most_digits) {
  const std::string_view subject = subject_of(code, explanation);
  return (is_error_code(code, most_digits) ? fmt::format(" (code {})", code) : "") +
         (subject.empty() ? "" : fmt::format(" about {}", subject));
}

std::string error_code_in(const Json& message) {
  for (const Json& holder : {message["error"], message}) {
    for (const std::string_view key :
         {"code", "error_code", "err_code", "status_code", "message_type", "category", "variant"}) {
      if (const Json code = holder[key]; code.is_string() || code.is_number()) return code.spelling();
    }
  }
  return std::string(message["error"]["type"].text_if_any());
}

/// Adds the texts in which vendors explain a failure, at any depth.
void add_explanation(const Json& part, bool explains, std::string& text) {
  if (explains) text += part.text_if_any().substr(0, kLongestExplanation);
  if (const Json first = part.first()) add_explanation(first, explains, text);
  part.for_each_member([&](std::string_view key, const Json& value) {
    if (text.size() >= kLongestExplanation) return;
    add_explanation(value,
                    Json::is_among(key, {"error", "errors", "message", "msg", "err_msg", "error_message", "error_type",
                                         "description", "detail", "details", "reason", "failure_reason", "status"}),
                    text);
  });
}

std::string explanation_in(const Json& message) {
  std::string text(message["error"]["type"].text_if_any());
  add_explanation(message, false, text);
  return text;
}

}  // namespace

RecognizerFailure::RecognizerFailure(std::string_view code, std::string_view explanation, int most_digits)
    : Error(safe_details(code, explanation, most_digits)) {}

RecognizerFailure::RecognizerFailure(const Json& message, std::string_view code)
    : RecognizerFailure(code.empty() ? error_code_in(message) : std::string(code), explanation_in(message)) {}

std::string RecognizerFailure::described(std::string_view vendor) const {
  return fmt::format("{} reported an error{}, so the recognition failed", vendor, what());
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

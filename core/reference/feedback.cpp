#include "core/reference/feedback.hpp"

#include <array>

#include "core/base/error.hpp"
#include "core/base/json_text.hpp"
#include "core/base/text.hpp"
#include "core/base/utf8.hpp"

namespace credence {

namespace {

constexpr std::array<std::string_view, 5> kAnswerNames{"yes", "no", "corrected", "silence", "not-asked"};

}  // namespace

std::string_view name_of(Answer answer) { return kAnswerNames.at(static_cast<std::size_t>(answer)); }

Answer answer_named(std::string_view name) {
  for (std::size_t i = 0; i < kAnswerNames.size(); ++i) {
    if (folded_hash(name) == folded_hash(kAnswerNames[i])) return static_cast<Answer>(i);
  }
  // Not quoted: a value passed in the wrong place may be sensitive.
  throw Error(ErrorKind::usage, "the answer must be yes, no, corrected, silence or not-asked");
}

void check_feedback(const Feedback& feedback) {
  if (feedback.id.empty()) throw Error(ErrorKind::usage, "feedback needs the id of a result");
  for (const std::string_view text : {feedback.id, feedback.slot, feedback.value}) {
    if (!is_utf8(text)) throw Error(ErrorKind::usage, "feedback must be valid UTF-8");
  }
}

std::string label_line(const Feedback& feedback) {
  check_feedback(feedback);
  const bool denied = is_refusal(feedback.answer);
  const bool agrees_to_value = feedback.answer == Answer::yes && !feedback.value.empty();
  const char* verdict = denied ? "false" : feedback.answer == Answer::yes ? "true" : "null";
  // Without a slot, nothing can compare the value with the result's, so there is no label.
  if (feedback.answer == Answer::not_asked || agrees_to_value) verdict = R"("not-asked")";

  std::string line = R"({"id":)" + json_string(feedback.id) + R"(,"reference":{"by":"caller",)";
  if (feedback.slot.empty()) return line + R"("whole":)" + verdict + "}}";
  const std::string slot = json_string(feedback.slot);
  if (agrees_to_value) return line + R"("slots":{)" + slot + ':' + json_string(feedback.value) + "}}}";
  line += R"("correct":{)" + slot + ':' + verdict + '}';
  if (denied && !feedback.value.empty()) line += R"(,"slots":{)" + slot + ':' + json_string(feedback.value) + '}';
  return line + "}}";
}

}  // namespace credence

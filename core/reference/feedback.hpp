#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace credence {

/// `not_asked`: the dialog skipped the question, which gives no label and is no hang-up.
enum class Answer : std::uint8_t { yes, no, corrected, silence, not_asked };

/// Reads "yes", "no", "corrected", "silence" or "not-asked", in any letter case. Throws Error for anything else.
Answer answer_named(std::string_view name);

constexpr bool is_refusal(Answer answer) { return answer == Answer::no || answer == Answer::corrected; }

/// It ends in a NUL.
std::string_view name_of(Answer answer);

/// What a caller said when asked "did you say...?".
struct Feedback {
  /// The result that was asked about.
  std::string_view id;
  /// Empty for the whole result.
  std::string_view slot;
  Answer answer = Answer::silence;
  /// The slot's right value, if the caller gave one. With a yes, it is the value that the caller agreed to.
  std::string_view value;
};

/// Throws Error if the id is empty or any text is not UTF-8.
void check_feedback(const Feedback& feedback);

/// The label line, without a line end. A yes with a value gives only that value, since it may not be the result's.
/// Throws Error as `check_feedback` does.
std::string label_line(const Feedback& feedback);

}  // namespace credence

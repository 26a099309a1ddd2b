#pragma once

#include <cstdint>
#include <string_view>

#include "core/result/result.hpp"
#include "core/slots/phrase_matcher.hpp"

namespace credence {

/// What all of a turn's words are known to do.
enum class Remark : std::uint8_t {
  unknown,
  /// Some word says no, or has second thoughts.
  objection,
  /// They only agree, thank or hesitate.
  small_talk,
  /// They give the caller's name or a slot's short value, or are a common request or question.
  new_subject,
  /// They are a name or the like, which only a question can explain.
  short_answer,
  /// They are such an answer, with letters.
  spelling,
};

/// Reads remarks by a language's lists. Constant once built, so any thread may use it.
class RemarkReader {
 public:
  explicit RemarkReader(const Language& language);

  /// A word of the name of `slot`, which may be empty, counts as an objection.
  Remark read(const Result& turn, std::string_view slot) const;

 private:
  const Language& language_;
  grammar::PhraseMatcher matcher_;
};

/// Whether the best hypothesis says the slot's value, and allows no other.
bool is_said_plainly(const Slot& slot);

bool is_yes_or_no(const Slot& slot);

}  // namespace credence

#pragma once

#include <cstdint>
#include <string_view>

#include "core/result/result.hpp"
#include "core/slots/phrase_matcher.hpp"

namespace credence {

class Engine;
struct PastTurn;

/// What a turn's words are known to do, whatever values they hold.
enum class Remark : std::uint8_t {
  unknown,
  /// Some word says no, or has second thoughts.
  objection,
  /// They only agree, thank or hesitate.
  small_talk,
  /// They begin as a request or a question about something else does.
  new_subject,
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

/// Whether a turn is known not to go back on the value that an earlier turn gave this slot. A plain repeat of the value
/// is for the caller of this to find.
bool leaves_standing(const Engine& engine, const PastTurn& later, std::string_view slot);

}  // namespace credence

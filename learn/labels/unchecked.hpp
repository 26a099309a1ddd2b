#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "learn/labels/sheet.hpp"

// Rows that nobody checked pass for right. They show only by having fewer mistakes than they must have.

namespace credence {

/// What one label says of a slot, or of a text.
struct Compared {
  FileLine at;
  const Example* example = nullptr;
  /// Null for the text.
  const Slot* slot = nullptr;
  bool differs = false;
  /// It is known to have been checked, so it only shows what the other rows should be like.
  bool is_vouched = false;
};

/// Whether its type only offers it, where the recognizer gave no clear value. Such a slot is never accepted, and
/// whoever fills in what was missed corrects it without having checked the others.
inline bool is_guess(const Slot& slot) { return slot.found && (slot.ambiguous || slot.hearing != Hearing::first); }

/// Where somebody has plainly worked on the sheet, one easy slot may be flawless, and it takes more to doubt that.
inline constexpr double kLeniencyForEasySlot = 5;

/// Whether the scores foretell so many more mistakes than there are that it is beyond belief. A `leniency` over 1 asks
/// for that many times more. A few stray edits do not make a checked column of a copy.
bool has_too_few_mistakes(std::span<const Compared> rows, double leniency);

/// Throws Error if a long stretch of the rows, in their own order or the log's, has no mistake where the others show
/// that there must have been some. The rows are about one slot, or the text. The message says that there `sign`.
void refuse_unchecked_stretch(const LabelledLog& log, std::vector<Compared> rows, std::string_view sign,
                              std::string_view advice);

/// Does the same for each slot's final labels, whichever columns and files gave them, and for callers' answers. It also
/// refuses a slot that references files call right too often. The first `logs` of the log's files are believed.
void refuse_unchecked_labels(const LabelledLog& log, std::size_t logs);

}  // namespace credence

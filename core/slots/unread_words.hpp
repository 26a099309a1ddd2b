#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "core/result/result.hpp"

namespace credence {

/// What the training log showed of the other words in one slot's answers.
struct LearnedSlotWords {
  /// The `folded_hash` of each word that is harmless beside it; rising.
  std::vector<std::uint64_t> harmless;
  /// It was trained without a type, and with a count of its unknown words.
  bool is_untyped = false;
  /// As in `UnknownWords`. Such words then leave a value that has a score of its own to the probability.
  bool has_scored_unknown_words = false;
};

using LearnedWords = std::map<std::string, LearnedSlotWords, std::less<>>;

/// Removes from the slot's unread words those that are `harmless`, which is rising, those of its name, and
/// those that one of the `others` has used. `others` may hold the slot itself.
void explain_unread_words(Slot& slot, std::span<const Slot> others, std::span<const std::uint64_t> harmless,
                          Result& result);

}  // namespace credence

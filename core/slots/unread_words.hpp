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
  /// For a slot without a type: whether any other word makes it ambiguous, as it always does with a type.
  bool is_strict_in_results = false;
  bool is_strict_in_checks = false;

  bool is_strict(const Slot& slot, const Result& result) const {
    return is_only_checked(slot, result) ? is_strict_in_checks : is_strict_in_results;
  }
};

using LearnedWords = std::map<std::string, LearnedSlotWords, std::less<>>;

/// Removes from the slot's unread words those that are `harmless`, which is rising, and those that one of the `others`
/// has used. `others` may hold the slot itself.
void explain_unread_words(Slot& slot, std::span<const Slot> others, std::span<const std::uint64_t> harmless,
                          Result& result);

}  // namespace credence

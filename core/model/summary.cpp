#include "core/model/summary.hpp"

#include <algorithm>

#include "core/base/hash.hpp"

namespace credence {

const ItemSummary* TrainingSummary::find_slot(std::string_view name) const {
  // Among a few names, most differ in length.
  if (slots.size() <= 8) {
    const auto found = std::ranges::find(slots, name, &ItemSummary::name);
    return found != slots.end() ? &*found : nullptr;
  }
  const auto found =
      std::partition_point(slots.begin(), slots.end(), [&](const auto& slot) { return slot.name < name; });
  return found != slots.end() && found->name == name ? &*found : nullptr;
}

bool TrainingSummary::knows_prompt(std::string_view prompt) const {
  const auto has_prompt = [hash = hash_bytes(prompt)](const ItemSummary& item) {
    return std::ranges::count(item.errors_by_prompt, hash, &PromptErrors::prompt_hash) > 0;
  };
  return has_prompt(whole) || std::ranges::any_of(slots, has_prompt);
}

bool TrainingSummary::was_masked_in_training(const Result& result) const {
  const auto as_trained = [&](const ItemSummary& item) {
    return item.sensitive > 0 && (item.sensitive == item.labelled || result.sensitive);
  };
  bool any_known = false;
  for (const Slot& slot : result.slots) {
    const ItemSummary* known = find_slot(slot.name);
    if (known == nullptr) continue;
    if (as_trained(*known)) return true;
    any_known = true;
  }
  if (any_known) return false;
  if (words.labelled > 0 || whole.labelled > 0) return as_trained(words.labelled > 0 ? words : whole);
  return !slots.empty() && std::all_of(slots.begin(), slots.end(), as_trained);
}

}  // namespace credence

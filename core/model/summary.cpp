#include "core/model/summary.hpp"

#include <algorithm>

#include "core/result/fingerprint.hpp"

namespace credence {
namespace {

constexpr std::size_t kMostFingerprints = 2048;

std::uint32_t short_print(const Example& example) { return static_cast<std::uint32_t>(fingerprint(example.result)); }

}  // namespace

std::uint8_t lacking_scores(const Result& result) {
  const bool words_scored = std::all_of(result.words.begin(), result.words.end(),
                                        [](const Word& word) { return static_cast<bool>(word.confidence); });
  const bool words_withheld = result.words.empty() && (!result.text || !result.text->empty());
  const bool untimed = !result.words.empty() && !result.words[0].end;
  return (result.confidence ? 0 : kResultScore) | (words_scored && !words_withheld ? 0 : kWordScores) |
         (untimed ? kWordTimes : 0) |
         (result.alternatives.empty() && !result.alternatives.declared ? kAlternatives : 0);
}

const ItemSummary* TrainingSummary::find_slot(std::string_view name) const {
  const auto found =
      std::partition_point(slots.begin(), slots.end(), [&](const auto& slot) { return slot.name < name; });
  return found != slots.end() && found->name == name ? &*found : nullptr;
}

bool TrainingSummary::is_blind_to(const Result& result) const {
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

void TrainingSummary::remember_fingerprints(std::span<const Example> examples) {
  fingerprints.clear();
  for (const Example& example : examples) fingerprints.push_back(short_print(example));
  std::sort(fingerprints.begin(), fingerprints.end());
  fingerprints.resize(std::min(fingerprints.size(), kMostFingerprints));
}

double TrainingSummary::overlap(std::span<const Example> examples) const {
  std::size_t sampled = 0;
  std::size_t seen = 0;
  for (const Example& example : examples) {
    const std::uint32_t print = short_print(example);
    if (fingerprints.size() == kMostFingerprints && print > fingerprints.back()) continue;
    ++sampled;
    seen += std::binary_search(fingerprints.begin(), fingerprints.end(), print) ? 1 : 0;
  }
  return sampled == 0 ? 0 : static_cast<double>(seen) / static_cast<double>(sampled);
}

}  // namespace credence

#include "core/model/summary.hpp"

#include <algorithm>
#include <bit>

#include "core/base/hash.hpp"

namespace credence {
namespace {

constexpr std::size_t kMostFingerprints = 2048;

/// From a result's place and scores, and never from what was said.
std::uint32_t fingerprint(const Result& result) {
  std::uint64_t hash = hash_bytes(result.session.text);
  const auto add = [&](const Number& number) {
    hash = hash_pair(hash, std::bit_cast<std::uint64_t>(number.value_or(-1)));
  };
  add(result.turn);
  add(result.confidence);
  for (const Word& word : result.words) {
    add(word.confidence);
    add(word.end);
  }
  for (const Alternative& alternative : result.alternatives) add(alternative.confidence);
  return static_cast<std::uint32_t>(hash_pair(hash, hash_bytes(result.id.text)));
}

}  // namespace

std::uint8_t lacking_scores(const Result& result) {
  const bool words_scored = std::all_of(result.words.begin(), result.words.end(),
                                        [](const Word& word) { return static_cast<bool>(word.confidence); });
  const bool words_withheld = result.words.empty() && (!result.text || !result.text->empty());
  return (result.confidence ? 0 : kResultScore) | (words_scored && !words_withheld ? 0 : kWordScores);
}

const ItemSummary* TrainingSummary::find_slot(std::string_view name) const {
  const auto found =
      std::partition_point(slots.begin(), slots.end(), [&](const auto& slot) { return slot.name < name; });
  return found != slots.end() && found->name == name ? &*found : nullptr;
}

void TrainingSummary::remember_fingerprints(std::span<const Example> examples) {
  fingerprints.clear();
  for (const Example& example : examples) fingerprints.push_back(fingerprint(example.result));
  std::sort(fingerprints.begin(), fingerprints.end());
  fingerprints.resize(std::min(fingerprints.size(), kMostFingerprints));
}

double TrainingSummary::overlap(std::span<const Example> examples) const {
  std::size_t sampled = 0;
  std::size_t seen = 0;
  for (const Example& example : examples) {
    const std::uint32_t print = fingerprint(example.result);
    if (fingerprints.size() == kMostFingerprints && print > fingerprints.back()) continue;
    ++sampled;
    seen += std::binary_search(fingerprints.begin(), fingerprints.end(), print) ? 1 : 0;
  }
  return sampled == 0 ? 0 : static_cast<double>(seen) / static_cast<double>(sampled);
}

}  // namespace credence

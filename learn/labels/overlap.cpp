#include "learn/labels/overlap.hpp"

#include <algorithm>

namespace credence {

std::vector<std::uint32_t> sample_fingerprints(std::span<const Example> examples) {
  std::vector<std::uint32_t> fingerprints;
  for (const Example& example : examples) fingerprints.push_back(short_fingerprint(example.result));
  std::sort(fingerprints.begin(), fingerprints.end());
  fingerprints.resize(std::min(fingerprints.size(), kMaxFingerprints));
  return fingerprints;
}

std::size_t end_of_training(std::span<const std::uint32_t> fingerprints, std::string_view checksum,
                            std::span<const Example> examples) {
  // The next result that the sample would have held, had training seen it, is the first that it surely has not.
  std::size_t end = examples.size();
  for (std::size_t i = examples.size(); i-- > 0;) {
    const std::uint32_t print = short_fingerprint(examples[i].result);
    const bool was_scored_by_it = examples[i].result.model == checksum;
    if (!was_scored_by_it && std::ranges::binary_search(fingerprints, print)) return end;
    if (was_scored_by_it || fingerprints.size() < kMaxFingerprints || print < fingerprints.back()) end = i;
  }
  return 0;
}

double overlap(std::span<const std::uint32_t> fingerprints, std::span<const Example> examples) {
  std::size_t sampled = 0;
  std::size_t seen = 0;
  for (const Example& example : examples) {
    const std::uint32_t print = short_fingerprint(example.result);
    if (fingerprints.size() == kMaxFingerprints && print > fingerprints.back()) continue;
    sampled += example.count;
    seen += std::binary_search(fingerprints.begin(), fingerprints.end(), print) ? example.count : 0;
  }
  return sampled == 0 ? 0 : static_cast<double>(seen) / static_cast<double>(sampled);
}

}  // namespace credence

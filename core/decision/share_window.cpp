#include "core/decision/share_window.hpp"

#include <cmath>
#include <limits>
#include <utility>

namespace credence {

ShareWindow::ShareWindow(std::size_t capacity) : capacity_(capacity) { ring_.reserve(capacity); }

ShareWindow::Units ShareWindow::units_of(const Shares& shares) {
  // A result counts by the share of its scores that it has.
  const float weight = (1 - shares[kMissingShare]) * kUnits;
  const Shares weights{weight, weight, weight, weight, weight, weight, weight, kUnits};
  Units units;
  for (std::size_t i = 0; i < units.size(); ++i) units[i] = static_cast<std::int32_t>(shares[i] * weights[i]);
  return units;
}

void ShareWindow::add(std::uint64_t caller, const Units& shares, std::size_t prompt) {
  if (ring_.size() < capacity_) {
    ring_.push_back({caller, {}});
    oldest_ = ring_.size() - 1;
  } else {
    squared_counts_ -= 2 * --counts_[ring_[oldest_].caller % kBuckets] + 1;
  }
  squared_counts_ += 2 * counts_[caller % kBuckets]++ + 1;
  // Copies cannot overlap, so the compiler uses vectors.
  const Units added = shares;
  const Units removed = std::exchange(ring_[oldest_], {caller, added, prompt}).shares;
  Units sums = sums_;
  for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += added[i] - removed[i];
  sums_ = sums;
  oldest_ = oldest_ + 1 == capacity_ ? 0 : oldest_ + 1;
}

void ShareWindow::clear() {
  for (const Entry& entry : ring_) counts_[entry.caller % kBuckets] = 0;
  ring_.clear();
  oldest_ = 0;
  sums_ = {};
  squared_counts_ = 0;
}

WindowSummary ShareWindow::summary() const {
  const auto size = static_cast<double>(ring_.size());
  WindowSummary summary{size, size * size / static_cast<double>(squared_counts_)};
  for (std::size_t i = 0; i < sums_.size(); ++i) summary.sums[i] = sums_[i] / double{kUnits};
  return summary;
}

std::uint64_t ShareWindow::most_influential_caller(std::size_t share, double expected) const {
  struct Part {
    std::int32_t sum;
    std::int32_t count;
  };
  std::array<Part, kBuckets> parts{};
  Part all{sums_[share], 0};
  for (const Entry& entry : ring_) {
    const auto count = static_cast<std::int32_t>(kUnits) - (share == kMissingShare ? 0 : entry.shares[kMissingShare]);
    parts[entry.caller % kBuckets].sum += entry.shares[share];
    parts[entry.caller % kBuckets].count += count;
    all.count += count;
  }
  const double direction = all.sum > expected * all.count ? 1 : -1;
  std::size_t found = 0;
  double least = std::numeric_limits<double>::infinity();
  for (const Entry& entry : ring_) {
    Part& own = parts[entry.caller % kBuckets];
    if (own.count == 0) continue;
    const double others = all.count - std::exchange(own.count, 0);
    const double distance = direction * (all.sum - own.sum - expected * others) / std::sqrt(others + 1);
    if (!(distance < least)) continue;
    least = distance;
    found = entry.caller % kBuckets;
  }
  MajorityVote vote;
  for (const Entry& entry : ring_) {
    if (entry.caller % kBuckets == found) vote.add(entry.caller);
  }
  return vote.leader();
}

WindowSummary ShareWindow::summary_without(std::uint64_t caller) const {
  WindowSummary rest = summary();
  for (const Entry& entry : ring_) {
    if (entry.caller % kBuckets != caller % kBuckets) continue;
    for (std::size_t i = 0; i < sums_.size(); ++i) rest.sums[i] -= entry.shares[i] / double{kUnits};
  }
  const double own = counts_[caller % kBuckets];
  rest.size -= own;
  rest.effective_callers = rest.size * rest.size / (static_cast<double>(squared_counts_) - own * own);
  return rest;
}

PromptMix ShareWindow::prompt_mix(std::size_t share, const SourceProfile& profile) const {
  if (profile.prompts.empty() || share == kMissingShare) return {0, profile.results};
  std::array<double, kMaxProfiledPrompts + 1> counts{};
  for (const Entry& entry : ring_) counts[entry.prompt] += 1 - entry.shares[kMissingShare] / double{kUnits};
  const double scored = summary().scored();
  double offset = 0;
  double variance = 0;
  for (std::size_t i = 0; i < profile.prompts.size(); ++i) {
    const double weight = counts[i] / scored;
    offset += weight * profile.prompts[i].offsets[share];
    variance += weight * weight / profile.prompts[i].results;
  }
  return {offset, 1 / std::max(variance, 1.0 / profile.results)};
}

}  // namespace credence

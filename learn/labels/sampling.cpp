#include "learn/labels/sampling.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "core/base/hash.hpp"
#include "core/model/observation.hpp"
#include "learn/labels/raw_score.hpp"

namespace credence {
namespace {

/// What a label is worth where it certifies nothing, beside 1 where it does. The model still learns from it.
constexpr double kWorthOfPoorScore = 0.1;
constexpr double kWorthWithoutSlots = 0.02;
/// A score below the first is rarely accepted. From the second on, all are drawn alike, since even weights certify
/// most.
constexpr double kPoorScore = 0.3;
constexpr double kGoodScore = 0.7;

double worth_of(const Judgement& item, double raw_score) {
  const double score = item.calibrated.value_or(raw_score);
  if (std::isnan(score)) return 1;
  return std::lerp(kWorthOfPoorScore, 1.0, std::clamp((score - kPoorScore) / (kGoodScore - kPoorScore), 0.0, 1.0));
}

/// One transcript labels all of a result's slots. The chance that gives the least summed variance is the root of the
/// sum of the squares of their worths.
std::vector<double> worths_of(std::span<const Example* const> candidates) {
  const bool has_slots = std::ranges::any_of(candidates, [](const Example* one) { return !one->slots.empty(); });
  std::vector<double> worths;
  for (const Example* example : candidates) {
    const Result& result = example->result;
    double worth = has_slots || result.is_silent() ? kWorthWithoutSlots : worth_of(result, raw_score_of(result));
    for (const Slot& slot : result.slots) {
      worth = std::hypot(worth, slot.ambiguous ? kWorthOfPoorScore : worth_of(slot, raw_score_of(result, &slot)));
    }
    worths.push_back(worth * example->count);
  }
  return worths;
}

/// In proportion to the worths, with none over 1, and adding up to `budget`.
std::vector<double> chances_for(std::vector<double> worths, std::size_t budget) {
  std::vector<double> falling = worths;
  std::ranges::sort(falling, std::greater());
  double rest = std::accumulate(falling.begin(), falling.end(), 0.0);
  std::size_t certain = 0;
  while (falling[certain] * static_cast<double>(budget - certain) > rest) rest -= falling[certain++];
  for (double& worth : worths) worth = std::min(1.0, worth * static_cast<double>(budget - certain) / rest);
  return worths;
}

}  // namespace

std::vector<Drawn> draw_sample(std::span<const Example* const> candidates, std::size_t budget, std::uint64_t seed) {
  const std::size_t count = candidates.size();
  const std::vector<double> chances =
      budget < count ? chances_for(worths_of(candidates), budget) : std::vector<double>(count, 1);
  const auto random = [&](std::uint64_t key) { return hash_pair(hash_pair(seed, key), key); };

  // Systematic sampling along the callers gives each caller their share, and the sample its exact size.
  std::map<std::pair<std::uint64_t, std::uint64_t>, std::size_t> by_caller;
  for (std::size_t i = 0; i < count; ++i) by_caller[{random(caller_of(candidates[i]->result, i)), random(i)}] = i;
  std::map<std::uint64_t, Drawn> shuffled;
  double passed = 0;
  const double start = static_cast<double>(random(count) >> 11) * 0x1p-53;
  for (const auto& [order, i] : by_caller) {
    passed += chances[i];
    if (passed > start + static_cast<double>(shuffled.size()) && shuffled.size() < budget) {
      shuffled[random(count + 1 + i)] = {candidates[i], candidates[i]->count / chances[i]};
    }
  }
  std::vector<Drawn> sample;
  sample.reserve(shuffled.size());
  for (const auto& [order, drawn] : shuffled) sample.push_back(drawn);
  return sample;
}

}  // namespace credence

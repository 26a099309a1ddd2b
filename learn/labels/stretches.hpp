#pragma once

#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

namespace credence {

/// The positions from `first` up to `end`.
struct Positions {
  std::size_t first = 0;
  std::size_t end = 0;
};

/// Page's cumulative sum: the stretches over which the sum of the weights climbs from 0 to a peak. They do not overlap.
inline std::vector<Positions> climbing_stretches(std::span<const double> weights) {
  std::vector<Positions> stretches;
  double sum = 0;
  double peak = 0;
  for (std::size_t i = 0; i < weights.size(); ++i) {
    if (sum <= 0) {
      if (weights[i] <= 0) continue;
      stretches.push_back({i, i});
      sum = peak = 0;
    }
    sum += weights[i];
    if (sum <= peak) continue;
    peak = sum;
    stretches.back().end = i + 1;
  }
  return stretches;
}

/// A number of values and their sum. For values of 0 and 1, the mean is a share.
struct Tally {
  double count = 0;
  double sum = 0;

  void add(double value) {
    ++count;
    sum += value;
  }
  double mean() const { return sum / count; }
  Tally operator-(const Tally& part) const { return {count - part.count, sum - part.sum}; }
};

/// Whether the share in a stretch differs from that in the rest of `all` by more than it would by chance in any
/// stretch.
inline bool stands_out(const Tally& inside, const Tally& all) {
  constexpr double kEvidence = 10;
  const auto log_likelihood = [](const Tally& tally) {
    const auto term = [&](double count) { return count > 0 ? count * std::log(count / tally.count) : 0; };
    return term(tally.sum) + term(tally.count - tally.sum);
  };
  return log_likelihood(inside) + log_likelihood(all - inside) - log_likelihood(all) >= kEvidence + std::log(all.count);
}

}  // namespace credence

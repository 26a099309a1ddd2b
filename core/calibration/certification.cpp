#include "core/calibration/certification.hpp"

#include <boost/math/special_functions/beta.hpp>

namespace credence {
namespace {

bool holds(double labels, double errors, double max_error) {
  constexpr double kLevel = 0.05 / kCandidateThresholds;
  constexpr double kMostLabels = 1e12;
  return errors >= 0 && errors < labels * max_error && labels < kMostLabels &&
         chance_of_at_most(errors, labels, max_error) <= kLevel;
}

}  // namespace

double chance_of_at_most(double hits, double trials, double rate) {
  using Doubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
  return hits >= trials ? 1 : boost::math::ibetac(hits + 1, trials - hits, rate, Doubles());
}

const ErrorCount* certified(const ErrorCounts& counts, double max_error) {
  const ErrorCount* lowest = nullptr;
  for (const ErrorCount& count : counts) {
    if (holds(count.labels, count.errors, max_error)) lowest = &count;
  }
  return lowest;
}

std::optional<double> growth_needed(const ErrorCounts& counts, double max_error) {
  constexpr int kSteps = 100;
  double growth = 1;
  for (int step = 0; step < kSteps; ++step, growth *= 1.1) {
    for (const ErrorCount& count : counts) {
      if (holds(growth * count.labels, growth * count.errors, max_error)) return growth;
    }
  }
  return {};
}

}  // namespace credence

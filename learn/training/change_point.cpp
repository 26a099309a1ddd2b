#include "learn/training/change_point.hpp"
#include "learn/training/profile_builder.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <vector>

namespace credence {
namespace {

constexpr double kHighScore = 0.9;

/// Something that happened or not at one place in the log, and the chance that it would.
struct Point {
  std::size_t position = 0;
  std::uint64_t caller = 0;
  double observed = 0;
  double expected = 0;
};

/// A change counts if it multiplies the odds by this much, and is this many standard errors. Every place is tried, so
/// the second is well above the usual 2.
struct Series {
  double min_odds_ratio = 0;
  double min_z = 0;
  std::vector<Point> points;
};

struct Sums {
  double count = 0;
  double observed = 0;
  double expected = 0;
  double variance = 0;

  void add(const Point& point, double sign = 1) {
    count += sign;
    observed += sign * point.observed;
    expected += sign * point.expected;
    variance += sign * point.expected * (1 - point.expected);
  }
  double ratio() const { return observed / expected; }
  double log_odds_ratio() const {
    return std::log((observed + 0.5) / (count - observed + 0.5) * (count - expected + 0.5) / (expected + 0.5));
  }
};

struct Split {
  std::size_t position = 0;
  /// 0 if there is no change.
  double z = 0;
};

/// How many times the variance of a sum exceeds that of independent points, since one caller's are alike.
double design_effect(std::span<const Point> before, double ratio_before, std::span<const Point> after,
                     double ratio_after) {
  std::unordered_map<std::uint64_t, double> by_caller;
  double squares = 0;
  for (const auto& [side, ratio] : {std::pair(before, ratio_before), std::pair(after, ratio_after)}) {
    for (const Point& point : side) {
      const double residual = point.observed - ratio * point.expected;
      by_caller[point.caller] += residual;
      squares += residual * residual;
    }
  }
  double clustered = 0;
  for (const auto& [caller, sum] : by_caller) clustered += sum * sum;
  return squares > 1e-9 ? std::max(1.0, clustered / squares) : 1;
}

/// The place from `start` on where the two sides differ most, by a score test.
Split best_split(const Series& series, std::size_t start) {
  constexpr std::size_t kMinPoints = 30;
  const std::span points(std::ranges::lower_bound(series.points, start, {}, &Point::position), series.points.end());
  Sums all;
  for (const Point& point : points) all.add(point);

  Sums before;
  Sums after = all;
  std::size_t best = 0;
  double best_z = 0;
  std::pair<Sums, Sums> sides;
  for (std::size_t i = 0; i + kMinPoints <= points.size(); ++i) {
    if (i >= kMinPoints && points[i].position > points[i - 1].position) {
      // Where few errors are expected, a normal curve would make far too much of two or three.
      const double variance = std::max(all.ratio(), 0.5) * before.variance * after.variance / all.variance + 1;
      const double z = std::abs(after.observed - all.ratio() * after.expected) / std::sqrt(variance);
      if (z > best_z) std::tie(best, best_z, sides) = std::tuple(i, z, std::pair(before, after));
    }
    before.add(points[i]);
    after.add(points[i], -1);
  }
  if (best_z < series.min_z ||
      std::abs(sides.first.log_odds_ratio() - sides.second.log_odds_ratio()) < std::log(series.min_odds_ratio))
    return {};
  best_z /=
      std::sqrt(design_effect(points.first(best), sides.first.ratio(), points.subspan(best), sides.second.ratio()));
  return best_z < series.min_z ? Split() : Split{points[best].position, best_z};
}

/// The errors among the labelled items that score at least this much.
Series errors_above(std::span<const Example> examples, double least_score) {
  Series series{.min_odds_ratio = 1.5, .min_z = 3.7};
  for (std::size_t i = 0; i < examples.size(); ++i) {
    const Result& result = examples[i].result;
    const auto add = [&](const Judgement& item, const Label& label) {
      if (!was_asked(label.verdict) || !(*item.calibrated >= least_score)) return;
      // The start of a large log is held whole, and its unanswered questions must not seem more frequent.
      if (label.verdict == Verdict::unanswered && !examples[i].is_drawn_if_confirmed) return;
      series.points.push_back(
          {i, caller_of(result, i), label.verdict == Verdict::right ? 0.0 : 1.0, 1 - *item.calibrated});
    };
    if (result.slots.empty()) add(result, examples[i].whole);
    for (std::size_t slot = 0; slot < result.slots.size(); ++slot) add(result.slots[slot], examples[i].slots[slot]);
  }
  return series;
}

void expect_the_mean(Series& series) {
  double sum = 0;
  for (const Point& point : series.points) sum += point.observed;
  for (Point& point : series.points)
    point.expected = std::clamp(sum / static_cast<double>(series.points.size()), 1e-3, 1 - 1e-3);
}

/// Whether each result that names its recognizer names the last one.
Series recognizer_series(std::span<const Example> examples) {
  Series series{.min_odds_ratio = 20, .min_z = 6};
  for (std::size_t i = 0; i < examples.size(); ++i) {
    const Result& result = examples[i].result;
    if (examples[i].is_drawn && !result.recognizer.empty())
      series.points.push_back(
          {i, caller_of(result, i), result.recognizer == examples.back().result.recognizer ? 1.0 : 0.0});
  }
  expect_the_mean(series);
  return series;
}

/// The shares that the guard watches. A change that it would stop for must not be mixed into the next model's profile.
void add_score_series(std::span<const Example> examples, const SourceProfile& source, std::vector<Series>& all) {
  if (source.cuts.empty()) return;
  // A low and a high cut, and the missing scores.
  const Shares cuts{source.cuts[source.cuts.size() / 4].score, source.cuts[source.cuts.size() * 3 / 4].score};
  std::vector<float> scores;
  for (const std::size_t share : {std::size_t{0}, std::size_t{1}, kMissingShare}) {
    Series& series =
        all.emplace_back(Series{.min_odds_ratio = source.source == ScoreSource::words ? 1.9 : 2.4, .min_z = 6});
    for (std::size_t i = 0; i < examples.size(); ++i) {
      const Result& result = examples[i].result;
      const Observation seen = observe(result, source.source, source.slot, scores);
      if (is_observed_for(source, examples[i]) && !scores.empty())
        series.points.push_back({i, caller_of(result, i), seen.shares_below(cuts)[share]});
    }
    expect_the_mean(series);
  }
}

}  // namespace

std::size_t start_of_present_traffic(std::span<const Example> examples, const ScoreProfile& profile) {
  std::vector<Series> all{errors_above(examples, 0), errors_above(examples, kHighScore), recognizer_series(examples)};
  for (const SourceProfile& source : profile.sources) add_score_series(examples, source, all);

  std::size_t start = 0;
  for (;;) {
    Split best;
    for (const Series& series : all) {
      if (const Split split = best_split(series, start); split.z > best.z) best = split;
    }
    if (best.z == 0) return start;
    start = best.position;
  }
}

}  // namespace credence

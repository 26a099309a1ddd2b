#include "learn/evaluation/report/score_charts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/math/special_functions/erf.hpp>
#include <cmath>

#include "learn/evaluation/figures.hpp"
#include "learn/evaluation/report/chart.hpp"

namespace credence {
namespace {

constexpr int kHistogramBins = 20;

std::string_view style_of(const ScoreStudy& study) {
  return study.name() == kCalibrated ? "calibrated" : study.name() == "word minimum" ? "minimum" : "raw";
}

Axis::Tick percent_tick(double share) { return {share, fmt::format("{:g}%", 100 * std::abs(share))}; }

Axis score_axis(std::string_view title) {
  Axis axis{title};
  for (int i = 0; i <= 5; ++i) axis.ticks.push_back({i / 5.0, fmt::format("{:g}", i / 5.0)});
  return axis;
}

Axis share_axis(std::string_view title, std::initializer_list<double> shares = {0, 0.25, 0.5, 0.75, 1}) {
  Axis axis{title};
  for (const double share : shares) axis.ticks.push_back(percent_tick(share));
  return axis;
}

void mark_threshold(Chart& chart, std::optional<double> accepted_from) {
  if (accepted_from) chart.mark(*accepted_from, fmt::format("accepted from {:.3g}", *accepted_from));
}

std::string reliability_diagram(std::span<const ScoreStudy> studies) {
  Chart chart(score_axis("Score"), share_axis("Share that was right"));
  chart.diagonal();
  for (const ScoreStudy& study : studies) {
    std::vector<ChartPoint> line;
    for (std::size_t bin = 0; bin < kReliabilityBins; ++bin) {
      const ScoreStudy::Range range = study.range(1.0 * bin / kReliabilityBins, (bin + 1.0) / kReliabilityBins);
      const double share = range.share_right.value;
      line.push_back({range.mean_score, {share, share, share}});
      chart.dot({range.mean_score, range.share_right}, style_of(study),
                fmt::format("{} scores around {:.2f}: {} right", study.name(), range.mean_score, percentage(share)));
    }
    chart.curve(line, style_of(study));
    chart.key(style_of(study), study.name());
  }
  return chart.figure("Is the score a true probability?",
                      "Reliability diagram. On the dashed line, a score of 0.8 is right 80% of the time. Below it the "
                      "score promises too much, and above it too little.");
}

std::string histogram(const ScoreStudy& study, std::optional<double> accepted_from) {
  Axis shares = share_axis("Share of wrong ones | of right ones", {-1, -0.5, -0.1, 0, 0.1, 0.5, 1});
  shares.scale = [](double share) { return std::copysign(std::sqrt(std::abs(share)), share); };
  const std::string title = fmt::format("Score ({})", study.name());
  Chart chart(score_axis(title), shares);
  const ScoreStudy::Range all = study.range(0, 1);
  for (int bin = 0; bin < kHistogramBins; ++bin) {
    const double low = 1.0 * bin / kHistogramBins;
    const double high = (bin + 1.0) / kHistogramBins;
    const ScoreStudy::Range range = study.range(low, high);
    const std::string tooltip =
        fmt::format("{:g} to {:g}: {:.0f} right, {:.0f} wrong", low, high, range.right, range.wrong);
    chart.bar(low, high, ratio(range.right, all.right), "right", tooltip);
    chart.bar(low, high, -ratio(range.wrong, all.wrong), "wrong", tooltip);
  }
  chart.key("right", "right");
  chart.key("wrong", "wrong");
  mark_threshold(chart, accepted_from);
  return chart.figure("Where do the scores fall?",
                      "Histogram, on a square-root scale. Right ones should gather at the top right, and wrong ones at "
                      "the bottom left.");
}

std::string threshold_curves(const ScoreStudy& study, std::optional<double> accepted_from) {
  const std::string title = fmt::format("Threshold ({})", study.name());
  Chart chart(score_axis(title), share_axis("Share"));
  std::vector<ChartPoint> accepted;
  std::vector<ChartPoint> rejected;
  for (const double threshold : study.edges()) {
    accepted.push_back({threshold, study.correct_acceptance(threshold)});
    rejected.push_back({threshold, study.correct_rejection(threshold)});
  }
  chart.curve(accepted, "right");
  chart.curve(rejected, "wrong");
  chart.key("right", "right ones that pass");
  chart.key("wrong", "wrong ones that are stopped");
  mark_threshold(chart, accepted_from);
  return chart.figure("What does a threshold let through?",
                      "Correct acceptance and correct rejection. A higher threshold stops more mistakes, and asks more "
                      "callers who were understood.");
}

double normal_deviate(double share) {
  constexpr double kEdge = 1e-4;
  return boost::math::erf_inv(2 * std::clamp(share, kEdge, 1 - kEdge) - 1);
}

std::string det_curves(std::span<const ScoreStudy> studies) {
  const auto axis = [](std::string_view title) {
    Axis deviates = share_axis(title, {0.005, 0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.8});
    deviates.scale = normal_deviate;
    return deviates;
  };
  Chart chart(axis("Wrong ones that pass"), axis("Right ones that are stopped"));
  chart.diagonal();
  constexpr int kPoints = 32;
  const double first = normal_deviate(0.005);
  const double last = normal_deviate(0.8);
  for (const ScoreStudy& study : studies) {
    std::vector<ChartPoint> points;
    for (int i = 0; i <= kPoints; ++i) {
      const double false_acceptance = (1 + std::erf(first + (last - first) * i / kPoints)) / 2;
      points.push_back({false_acceptance, study.miss_rate(false_acceptance)});
    }
    chart.curve(points, style_of(study));
    chart.key(style_of(study), study.name());
  }
  return chart.figure("How well does it tell right from wrong?",
                      "DET curves, over all thresholds. Nearer the bottom left is better. Each crosses the dashed line "
                      "at its equal error rate.");
}

}  // namespace

std::string score_charts(std::span<const ScoreStudy> studies, std::optional<double> accepted_from) {
  const bool has_both_kinds = !std::isnan(studies.back().metrics().eer);
  return reliability_diagram(studies) + histogram(studies.back(), accepted_from) +
         threshold_curves(studies.back(), accepted_from) + (has_both_kinds ? det_curves(studies) : "");
}

}  // namespace credence

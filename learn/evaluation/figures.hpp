#pragma once

#include <fmt/core.h>

#include <array>
#include <cmath>
#include <string>
#include <string_view>

#include "learn/evaluation/metrics.hpp"

// How the table, the JSON and the report name and print each figure.

namespace credence {

inline double ratio(double part, double whole) { return whole > 0 ? part / whole : kUndefined; }

inline std::string percentage(double share) { return std::isnan(share) ? "-" : fmt::format("{:.1f}%", 100 * share); }
inline std::string decimal(double number) { return std::isnan(number) ? "-" : fmt::format("{:.3f}", number); }
/// As a configuration would have it: "2%" or "0.5%".
inline std::string limit_percentage(double share) {
  return std::isnan(share) ? "-" : fmt::format("{:g}%", 100 * share);
}

/// "12,345".
inline std::string grouped(std::size_t count) {
  return count < 1000 ? std::to_string(count) : fmt::format("{},{:03}", grouped(count / 1000), count % 1000);
}

/// A count for each 1,000 turns: a whole number, or with one decimal if it is small.
inline std::string rate(double count) {
  if (std::isnan(count)) return "?";
  return count > 0 && count < 9.95 ? fmt::format("{:.1f}", count) : grouped(std::llround(count));
}

struct MetricColumn {
  std::string_view key;
  std::string_view heading;
  double Metrics::*member;
  std::string (*print)(double);
  std::string_view meaning;
};

inline constexpr std::array<MetricColumn, 6> kMetricColumns{{
    {"mse", "MSE", &Metrics::mse, decimal,
     "The mean squared difference between the score and the truth. Lower is better."},
    {"nnll", "NNLL", &Metrics::nnll, decimal, "The mean log loss, which punishes confident mistakes. Lower is better."},
    {"eer", "EER", &Metrics::eer, percentage,
     "The equal error rate, at which wrong items pass as often as right ones fail. Lower is better."},
    {"nce", "NCE", &Metrics::nce, decimal,
     "Normalized cross entropy: 1 is perfect, and 0 is no better than a constant score."},
    {"ece", "ECE", &Metrics::ece, decimal,
     "The mean gap between the score and the share that is right. Lower is better."},
    {"classification_error", "misjudged", &Metrics::classification_error, percentage,
     "The share on the wrong side of a score of 0.5. Lower is better."},
}};

}  // namespace credence

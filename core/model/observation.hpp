#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/result/result.hpp"

namespace credence {

/// The raw scores of the words, the result or one slot, or one learned number in an open map.
enum class ScoreSource : std::uint8_t { words, result, slot, context_field, result_feature, slot_feature };

/// One number for each cut of a profile, and one for the scores that are missing.
using Shares = std::array<float, 8>;
inline constexpr std::size_t kMissingShare = 7;

/// The raw scores that one result has from one source. Training, the guard and `watch` look at a log in this same way.
struct Observation {
  ScoreSource source = ScoreSource::words;
  /// The name of the slot or of the feature; else empty.
  std::string_view slot;
  /// Never empty. A missing score is NaN.
  std::span<const float> scores;

  /// For each cut, the share of the scores present that lie below it, and 0 if none is present. The last cut is not
  /// used, and the share of the scores that are missing takes its place.
  Shares shares_below(const Shares& cuts) const;

  /// The score that all those present have. NaN if two differ, or if none is present.
  float only_score() const {
    float only = NAN;
    for (const float score : scores) {
      if (std::isnan(only)) only = score;
      if (!std::isnan(score) && score != only) return NAN;
    }
    return only;
  }
};

/// Only final, spoken results are observed, and the answer to a check only repeats one.
inline bool is_observed(const Result& result) {
  return !result.is_error() && !result.is_partial() && !result.is_keypad() && !result.is_silent() && !result.checked;
}

/// What the result has from that source, kept in `scores`. Its scores are empty if the source does not apply, as for a
/// slot that the result lacks.
Observation observe(const Result& result, ScoreSource source, std::string_view name, std::vector<float>& scores);

/// Stands for the result's caller, or else its session. Without either, a few neighbours in the log count as one
/// caller.
std::uint64_t caller_of(const Result& result, std::uint64_t position_in_log);

}  // namespace credence

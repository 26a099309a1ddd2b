#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace credence {

/// What a feature is read from, for ablation and inspection. An open map's field is a source of its own, beyond
/// `count`: see `source_of_field`.
enum class Source : std::uint32_t {
  bias,
  result_score,
  slot_score,
  word_scores,
  words,
  timing,
  alternatives,
  value,
  length,
  turn,
  count
};

/// As the configuration's `training.features` spells it.
std::string_view name_of(Source source);

/// The numbers that every model has a place for. Their order is part of the model format.
enum class Scalar : std::uint8_t {
  // Those with a curve as well as a slope.
  own_score,
  result_score,
  slot_score,
  joint_score,
  lowest_calibrated,
  seconds,
  log_duration_ratio,
  // The result.
  result_score_a_word,
  lowest_score,
  mean_score,
  runner_up,
  alternative_count,
  word_count,
  slot_count,
  turn,
  pace,
  unevenness,
  // A word, or a slot's weakest.
  own_probability,
  score_before,
  score_after,
  score_two_before,
  score_two_after,
  words_before,
  words_after,
  frequency,
  frequency_before,
  frequency_after,
  letters,
  seconds_a_letter,
  log_duration_ratio_before,
  log_duration_ratio_after,
  pause_before,
  pause_after,
  nbest_disagreement,
  nbest_disagreement_mass,
  nbest_disagreement_before,
  nbest_disagreement_after,
  nbest_insertions_before,
  nbest_insertions_after,
  repeats,
  // A slot.
  slot_probability,
  second_calibrated,
  third_calibrated,
  joint_raw,
  lowest_outside,
  coverage,
  span,
  value_in_text,
  value_in_alternatives,
  competitor_score,
  companion_scores,
  named_in_prompt,
  shortest,
  longest,
  count
};

Source source_of(Scalar scalar);

inline constexpr auto kScalars = static_cast<std::uint32_t>(Scalar::count);
inline constexpr std::uint32_t kCurves = static_cast<std::uint32_t>(Scalar::log_duration_ratio) + 1;
inline constexpr std::uint32_t kKnots = 9;
/// Rows 0 to `kScalars` are slopes. The bias and the curves' knots follow, and then a model's keyed rows.
inline constexpr std::uint32_t kBiasRow = kScalars;
inline constexpr std::uint32_t kFixedRows = kBiasRow + 1 + kCurves * kKnots;

Source source_of_row(std::uint32_t fixed_row);

/// One row of a model's weights, and how much of it an item has.
struct Input {
  std::uint32_t row;
  float value;
};

/// A feature named by a hash, which a model may or may not have a row for.
struct KeyedInput {
  std::uint64_t key;
  float value;
  Source source;
};

/// One number for each `Scalar` and the bias, with room to fill whole vectors.
struct alignas(64) Scalars : std::array<float, 64> {};
static_assert(kBiasRow < 64);

/// `score_logit(1)`.
inline constexpr float kTopLogit = 4.7946F;

/// A curve is a linear spline with even knots over a range. These are the ranges' starts, and their knots to a unit.
struct CurveRanges {
  Scalars low{};
  Scalars density{};
};

inline constexpr CurveRanges kCurveRanges = [] {
  CurveRanges ranges;
  for (std::uint32_t curve = 0; curve < kCurves; ++curve) {
    const auto [low, high] = static_cast<Scalar>(curve) == Scalar::seconds ? std::pair(-3.0F, 0.5F)
                             : static_cast<Scalar>(curve) == Scalar::log_duration_ratio
                                 ? std::pair(-1.2F, 1.2F)
                                 : std::pair(-kTopLogit, kTopLogit);
    ranges.low[curve] = low;
    ranges.density[curve] = (kKnots - 1) / (high - low);
  }
  return ranges;
}();

constexpr std::uint32_t first_knot_row(std::uint32_t curve) { return kBiasRow + 1 + curve * kKnots; }

/// Turns a number, or a vector of them, into its place among a curve's knots: from 0 to just below the last.
template <class Numbers>
[[gnu::always_inline]] inline void place_on_curve(Numbers& value, const Numbers& low, const Numbers& density) {
  constexpr float kLast = kKnots - 1.001F;
  value = (value - low) * density;
  value = value > 0 ? value : 0;
  value = value < kLast ? value : kLast;
}

/// The features of one item. NaN stands for a missing number, and adds nothing.
class Features {
 public:
  void clear() { scalar_set_ = keyed_count_ = 0; }

  /// At most once for each scalar.
  void scalar(Scalar scalar, float value) { set(static_cast<std::uint32_t>(scalar), value); }

  void bias() { set(kBiasRow, 1); }

  void key(Source source, std::uint64_t key, float value = 1) {
    if (keyed_count_ == keyed_.size()) [[unlikely]] {
      grow();
    }
    const std::size_t at = keyed_count_;
    keyed_[at] = {key, value, source};
    keyed_count_ = at + (std::fabs(value) > 0 ? 1 : 0);
  }

  /// Only those in `scalar_set`, which has a bit for each, are this item's.
  const Scalars& scalars() const { return scalars_; }
  std::uint64_t scalar_set() const { return scalar_set_; }
  std::span<const KeyedInput> keyed() const { return {keyed_.data(), keyed_count_}; }

  /// Calls `visit` with an `Input` for each fixed row that the item has.
  template <class Visit>
  void for_each_fixed(Visit&& visit) const {
    for (std::uint64_t set = scalar_set_; set != 0; set &= set - 1) {
      const auto row = static_cast<std::uint32_t>(std::countr_zero(set));
      float value = scalars_[row];
      if (std::isnan(value)) continue;
      visit(Input{row, value});
      if (row >= kCurves) continue;
      place_on_curve(value, kCurveRanges.low[row], kCurveRanges.density[row]);
      const auto knot = static_cast<std::uint32_t>(value);
      visit(Input{first_knot_row(row) + knot, 1 - (value - knot)});
      visit(Input{first_knot_row(row) + knot + 1, value - knot});
    }
  }

 private:
  void set(std::uint32_t row, float value) {
    scalars_[row] = value;
    scalar_set_ |= 1ULL << row;
  }

  void grow();

  Scalars scalars_{};
  std::vector<KeyedInput> keyed_;
  // Their type is not that of a key, so the compiler may keep them in registers while keys are stored.
  unsigned long long scalar_set_ = 0;
  unsigned long long keyed_count_ = 0;
};

}  // namespace credence

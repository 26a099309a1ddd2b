#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "core/evidence/features.hpp"
#include "core/evidence/key_table.hpp"
#include "core/model/kernel.hpp"

namespace credence {

inline float sigmoid(float logit) { return 1 / (1 + std::exp(-logit)); }

inline float scale_odds(float probability, float factor) {
  return probability * factor / (probability * factor + (1 - probability));
}

/// Works on one number or a vector of them. One far outside the training log counts as one at its edge, and a missing
/// one becomes 0.
template <class Numbers>
[[gnu::always_inline]] inline void standardize(Numbers& value, const Numbers& mean, const Numbers& factor) {
  constexpr float kMaxDeviations = 4;
  value = (value - mean) * factor;
  value = value > kMaxDeviations ? kMaxDeviations : value;
  value = value >= -kMaxDeviations ? value : value < 0 ? -kMaxDeviations : 0;
}

/// Turns an item's features into inputs: standardizes the numbers, and finds the rows of known keys.
class InputMap {
 public:
  struct Scale {
    float mean = 0;
    /// 0 for a row that training did not see vary.
    float factor = 0;

    static void members(auto& self, auto& archive) { archive(self.mean, self.factor); }
  };

  std::array<Scale, kFixedRows> scales;
  /// Key i has row `kFixedRows + i`.
  std::vector<std::uint64_t> keys;

  /// Makes the keys findable. Throws Error if they are malformed.
  void index() { table_ = KeyTable(keys); }

  const KeyTable& table() const { return table_; }
  std::size_t row_count() const { return kFixedRows + keys.size(); }

  /// The inputs, which live in `buffer`.
  std::span<const Input> map(const Features& features, std::vector<Input>& buffer) const;

  static void members(auto& self, auto& archive) { archive(self.scales, self.keys); }

 private:
  KeyTable table_;
};

/// A stage's fixed rows and their scales, laid out for `Kernels::add_features`.
struct FixedWeights {
  Scalars means{};
  Scalars factors{};
  /// A bit for the bias, and for each scalar that varied in training.
  std::uint64_t used_slopes = 0;
  /// Unpacked, and with the factors of the knots multiplied in.
  std::vector<Row> rows;
};

/// One learned function from features to a probability: a log-linear model plus one hidden layer over the same inputs,
/// mixed with a simple curve.
struct Stage {
  InputMap inputs;
  /// Empty for a stage that had no labels to learn from.
  std::vector<PackedRow> rows;
  /// What 1 in a sum of rows stands for.
  float unit = 1;
  Row output;
  float bias = 0;
  float curve_share = 0;
  /// How near to 0 or 1 the labels justify the learned part in going.
  float floor = 0;
  /// The rate of errors that no feature shows.
  float blind_rate = 0;
  /// Corrects the odds for callers who hung up instead of saying no.
  float odds_factor = 1;
  /// Set by `check_and_index`.
  FixedWeights fixed;

  bool is_trained() const { return !rows.empty(); }

  /// Sets `rows` and `unit`.
  void pack(std::span<const Row> weights);

  /// Throws Error unless the stage is safe to use.
  void check_and_index();

  float mix(float logit, float curve_logit) const {
    const float learned = floor + (1 - (floor + std::max(floor, blind_rate))) * sigmoid(logit);
    const float mixed = (1 - curve_share) * learned + curve_share * sigmoid(curve_logit);
    return odds_factor == 1 ? mixed : scale_odds(mixed, odds_factor);
  }

  /// For an item whose rows add up to `sum`.
  float probability(const Row& sum) const { return probability(sum, rectified_dot(sum, output)); }
  float probability(const Row& sum, float hidden_layer) const {
    return mix(bias + unit * (sum[kLinearLane] + hidden_layer), unit * sum[kCurveLane]);
  }

  static void members(auto& self, auto& archive) {
    archive(self.inputs, self.rows, self.unit, self.output, self.bias, self.curve_share, self.floor, self.blind_rate,
            self.odds_factor);
  }
};

}  // namespace credence

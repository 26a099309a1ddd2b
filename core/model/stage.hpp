#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

#include "core/features/features.hpp"
#include "core/features/key_table.hpp"
#include "core/model/kernel.hpp"

namespace credence {

inline float sigmoid(float logit) { return 1 / (1 + std::exp(-logit)); }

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

  std::size_t row_count() const { return kFixedRows + keys.size(); }

  /// The inputs, which live in `buffer`.
  std::span<const Input> map(const Features& features, std::vector<Input>& buffer) const;

  static void members(auto& self, auto& archive) { archive(self.scales, self.keys); }

 private:
  KeyTable table_;
};

/// One learned function from features to a logit: a log-linear model plus one hidden layer over the same inputs.
struct Stage {
  InputMap inputs;
  /// Empty for a stage that had no labels to learn from.
  std::vector<Row> rows;
  Row output;
  float bias = 0;

  bool is_trained() const { return !rows.empty(); }

  /// Throws Error unless the stage is safe to use.
  void check_and_index();

  /// The logit of an item whose rows add up to `sum`.
  float logit(const Row& sum) const { return bias + sum[kLinearLane] + rectified_dot(sum, output); }

  static void members(auto& self, auto& archive) { archive(self.inputs, self.rows, self.output, self.bias); }
};

}  // namespace credence

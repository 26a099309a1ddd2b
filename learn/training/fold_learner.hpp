#pragma once

#include <cstdint>
#include <vector>

#include "learn/training/dataset.hpp"

namespace credence {

/// The same numbers with any standard library.
class Random {
 public:
  explicit Random(std::uint64_t seed);

  std::uint32_t next() {
    state_ = state_ * 6364136223846793005ULL + 1442695040888963407ULL;
    return static_cast<std::uint32_t>(state_ >> 32);
  }
  void shuffle(std::vector<std::uint32_t>& items);

 private:
  std::uint64_t state_;
};

/// What the log-linear model and the hidden layer each add to an item's starting logit.
struct PartialLogits {
  float linear = 0;
  float network = 0;
};

struct Weights {
  std::vector<Row> rows;
  Row output;

  /// Moves `share` of the way to `other`.
  void approach(const Weights& other, float share);
  PartialLogits predict(const Item& item) const;
};

/// The log-linear model and hidden layer that hold one fold out, trained by Adagrad with input dropout.
class FoldLearner {
 public:
  FoldLearner(const Dataset& dataset, std::size_t fold, float starting_logit);

  /// One pass over the items at these positions, except those of its own fold. See blind_errors.hpp for the rate.
  void learn(std::span<const std::uint32_t> order, float blind_rate);
  /// Fills in the partial logits of its fold's labelled items.
  void predict(std::span<PartialLogits> partials) const;
  /// A running mean over the passes, which is steadier than the last.
  const Weights& weights() const { return averaged_; }

 private:
  std::span<Input> drop_out(const Item& item);
  void step(const Item& item, float blind_rate);

  const Dataset& dataset_;
  std::size_t fold_;
  float starting_logit_;
  Weights weights_;
  Weights averaged_;
  int passes_ = 0;
  /// Adagrad's sums of squared gradients, one for a whole row.
  std::vector<float> squares_;
  float output_squares_;
  Random random_;
  // One step's working memory.
  std::vector<Input> kept_;
  Row sum_;
  Row descent_;
};

}  // namespace credence

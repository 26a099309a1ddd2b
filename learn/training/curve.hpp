#pragma once

#include <vector>

#include "learn/training/dataset.hpp"

namespace credence {

/// Platt scaling of a stage's main score, nudged by the other numbers, the slot's name and the open fields as far as
/// the labels insist.
struct Curve {
  /// Learns from the labelled items outside one fold.
  Curve(const Dataset& dataset, std::size_t held_out);

  float logit(const Item& item) const;

  /// By row. Later rows have none.
  std::vector<float> weights;
};

}  // namespace credence

#pragma once

#include "core/training/dataset.hpp"

namespace credence {

/// The learner of `--method auto`.
///
/// Each fold first fits a simple curve: a logistic regression on the numbers alone. A log-linear model and a hidden
/// layer then each learn, over all the inputs, what the curve gets wrong. They start at nothing and stop when the
/// held-out items stop gaining, so with few labels the curve is all that is left. The three are blended out of fold.
/// All folds start alike, and so stay near enough for the mean of their weights to stand for them.
Fit fit_network(const Dataset& dataset);

}  // namespace credence

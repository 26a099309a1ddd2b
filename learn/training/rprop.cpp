#include "learn/training/rprop.hpp"

#include <algorithm>
#include <limits>

#include "core/base/cores.hpp"

namespace credence {
namespace {

double logit_of(const Item& item, const std::vector<double>& weights) {
  double logit = 0;
  item.for_each_input([&](Input input) { logit += weights[input.row] * input.value; });
  return logit;
}

void find_gradient(const Dataset& dataset, std::size_t held_out, double penalty, const std::vector<double>& weights,
                   std::vector<double>& gradient) {
  for (std::size_t row = 0; row < weights.size(); ++row) gradient[row] = penalty * weights[row];
  for (const std::uint32_t position : dataset.labelled) {
    const Item& item = dataset.items[position];
    if (item.fold == held_out) continue;
    const double error = 1 / (1 + std::exp(-logit_of(item, weights))) - item.target();
    item.for_each_input([&](Input input) { gradient[input.row] += error * input.value; });
  }
}

}  // namespace

// Each weight has a step of its own, which grows while its gradient keeps its sign and shrinks when that flips.
void minimize_by_rprop(const Dataset& dataset, std::size_t held_out, double penalty, std::vector<double>& weights) {
  constexpr int kMaxRounds = 1000;
  constexpr double kGrowth = 1.2;
  constexpr double kShrinkage = 0.5;
  constexpr double kLargestStep = 1;
  constexpr double kSettledStep = 1e-4;
  std::vector<double> steps(weights.size(), 0.05);
  std::vector<double> gradient(weights.size());
  std::vector<double> previous(weights.size());
  for (int round = 0; round < kMaxRounds; ++round) {
    find_gradient(dataset, held_out, penalty, weights, gradient);
    double moved = 0;
    double moving = 0;
    for (std::size_t row = 0; row < weights.size(); ++row) {
      if (gradient[row] == 0) continue;
      const double agreement = gradient[row] * previous[row];
      if (agreement != 0) steps[row] = std::min(steps[row] * (agreement > 0 ? kGrowth : kShrinkage), kLargestStep);
      previous[row] = agreement < 0 ? 0 : gradient[row];
      if (agreement >= 0) weights[row] -= std::copysign(steps[row], gradient[row]);
      moved += steps[row];
      ++moving;
    }
    if (moved <= kSettledStep * moving) break;
  }
}

Fit fit_maxent(const Dataset& dataset) {
  const std::size_t rows = dataset.inputs.row_count();
  std::vector<std::vector<double>> fold_weights(kFolds, std::vector<double>(rows));
  std::vector<double> weights(rows);
  Fit fit;
  double best_loss = std::numeric_limits<double>::infinity();
  double best_penalty = 0;
  for (const double penalty : {10.0, 1.0, 0.1}) {
    in_parallel(kFolds, [&](std::size_t fold) { minimize_by_rprop(dataset, fold, penalty, fold_weights[fold]); });
    std::vector<float> logits(dataset.items.size());
    for (const std::uint32_t i : dataset.labelled)
      logits[i] = static_cast<float>(logit_of(dataset.items[i], fold_weights[dataset.items[i].fold]));
    const double loss = mean_loss(dataset, logits);
    if (loss >= best_loss) break;
    best_loss = loss;
    best_penalty = penalty;
    fit.out_of_fold = [fold_weights](const Item& item) {
      return static_cast<float>(logit_of(item, fold_weights[item.fold]));
    };
    weights = fold_weights[0];
  }
  minimize_by_rprop(dataset, kFolds, best_penalty, weights);
  fit.stage.inputs = dataset.inputs;
  std::vector<Row> linear(rows);
  for (std::size_t row = 0; row < rows; ++row) linear[row][kLinearLane] = static_cast<float>(weights[row]);
  fit.stage.pack(linear);
  return fit;
}

}  // namespace credence

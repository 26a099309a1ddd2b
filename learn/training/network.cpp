#include "learn/training/network.hpp"

#include <algorithm>
#include <limits>
#include <optional>

#include "core/base/cores.hpp"
#include "learn/training/blind_errors.hpp"
#include "learn/training/curve.hpp"
#include "learn/training/fold_learner.hpp"
#include "learn/training/logistic.hpp"

namespace credence {
namespace {

/// A large log learns in few passes.
int most_passes(std::size_t labels) { return static_cast<int>(std::clamp<std::size_t>(1'300'000 / labels, 6, 30)); }
/// Training stops after this many passes that lower the loss by less than `kLeastGain`.
constexpr int kPatience = 2;
constexpr double kLeastGain = 0.002;
/// The curve counts as much as the blend when the rarer verdict has this many labels.
constexpr float kLabelsToMatchCurve = 55;
/// The blend is taken to be wrong this many times in as many items as it learned from, however sure it is.
constexpr float kDoubtedLabels = 5;

struct Blend {
  float bias = 0;
  float linear = 0.5;
  float network = 0.5;

  float logit(PartialLogits partials) const { return bias + linear * partials.linear + network * partials.network; }
};

Blend fit_blend(const Dataset& dataset, std::span<const PartialLogits> partials, const Blend& even, float blind_rate) {
  constexpr double kStrength = 50;
  constexpr int kRounds = 3;
  const std::array<Prior, 3> priors{{{even.bias, kStrength / 10}, {even.linear, kStrength}, {even.network, kStrength}}};
  std::vector<float> table;
  for (const std::uint32_t i : dataset.labelled)
    table.insert(table.end(), {1, partials[i].linear, partials[i].network});
  Blend blend = even;
  for (int round = 0; round < (blind_rate > 0 ? kRounds : 1); ++round) {
    std::vector<float> targets;
    for (const std::uint32_t i : dataset.labelled) {
      targets.push_back(explained_target(dataset.items[i], sigmoid(blend.logit(partials[i])), blind_rate));
    }
    const std::vector<double> found = fit_logistic(table, targets, priors);
    blend = {static_cast<float>(found[0]), static_cast<float>(found[1]), static_cast<float>(found[2])};
  }
  return blend;
}

struct Learned {
  std::array<Weights, kFolds> folds;
  /// Of the labelled items, out of fold.
  std::vector<PartialLogits> partials;
  float blind_rate = 0;
};

/// Trains the folds in step, and keeps the pass that did best on the held-out items.
Learned learn(const Dataset& dataset, const Blend& even) {
  std::vector<FoldLearner> learners;
  learners.reserve(kFolds);
  for (std::size_t fold = 0; fold < kFolds; ++fold) learners.emplace_back(dataset, fold, even.bias);
  std::vector<PartialLogits> partials(dataset.items.size());
  std::vector<float> logits(partials.size());
  std::vector<std::uint32_t> order = dataset.labelled;
  Random random(kFolds);
  Learned best;
  float blind_rate = 0;
  double best_loss = std::numeric_limits<double>::infinity();
  for (int pass = 0, idle = 0; pass < most_passes(order.size()) && idle < kPatience; ++pass) {
    random.shuffle(order);
    in_parallel(kFolds, [&](std::size_t fold) {
      learners[fold].learn(order, blind_rate);
      learners[fold].predict(partials);
    });
    std::transform(partials.begin(), partials.end(), logits.begin(),
                   [&](PartialLogits item) { return even.logit(item); });
    blind_rate = blind_error_rate(dataset, logits);
    const double loss = mean_loss(dataset, logits, blind_rate);
    idle = loss < best_loss * (1 - kLeastGain) ? 0 : idle + 1;
    if (loss >= best_loss) continue;
    best_loss = loss;
    for (std::size_t fold = 0; fold < kFolds; ++fold) best.folds[fold] = learners[fold].weights();
    best.partials = partials;
    best.blind_rate = blind_rate;
  }
  return best;
}

}  // namespace

Fit fit_network(const Dataset& dataset) {
  std::array<float, 2> verdicts{1, 1};
  for (const std::uint32_t i : dataset.labelled) ++verdicts[dataset.items[i].verdict == Verdict::right ? 1 : 0];
  const Blend even{.bias = std::log(verdicts[1] / verdicts[0])};
  Learned learned = learn(dataset, even);
  const Blend blend = fit_blend(dataset, learned.partials, even, learned.blind_rate);
  std::array<std::optional<Curve>, kFolds> curves;
  in_parallel(kFolds, [&](std::size_t fold) { curves[fold].emplace(dataset, fold); });

  Weights mean = learned.folds[0];
  for (std::size_t fold = 1; fold < kFolds; ++fold)
    mean.approach(learned.folds[fold], 1.0F / static_cast<float>(fold + 1));

  Fit fit;
  Stage& stage = fit.stage;
  stage = {.inputs = dataset.inputs,
           .output = mean.output,
           .bias = blend.bias,
           .curve_share = 1 / (1 + std::pow(std::min(verdicts[0], verdicts[1]) / kLabelsToMatchCurve, 1.5F)),
           .floor = kDoubtedLabels / (verdicts[0] + verdicts[1] + 4 * kDoubtedLabels),
           .blind_rate = learned.blind_rate};
  for (float& weight : stage.output.lanes) weight *= blend.network;
  for (Row& row : mean.rows) row[kLinearLane] *= blend.linear;
  for (const std::optional<Curve>& curve : curves) {
    for (std::size_t row = 0; row < curve->weights.size(); ++row)
      mean.rows[row][kCurveLane] += curve->weights[row] / kFolds;
  }
  stage.pack(mean.rows);
  fit.out_of_fold = [stage, blend, curves, folds = std::move(learned.folds)](const Item& item) {
    const float probability = stage.mix(blend.logit(folds[item.fold].predict(item)), curves[item.fold]->logit(item));
    return std::log(probability / std::max(1 - probability, 1e-7F));
  };
  return fit;
}

}  // namespace credence

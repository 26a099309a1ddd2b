#include "core/training/network.hpp"

#include <algorithm>
#include <limits>

#include "core/base/hash.hpp"
#include "core/training/logistic.hpp"

namespace credence {
namespace {

constexpr float kNetworkRate = 0.3F;
constexpr float kLinearRate = 0.05F;
constexpr float kOutputRate = 0.02F;
constexpr float kDamping = 1.0F;
constexpr float kDropFixed = 0.1F;
constexpr float kDropKeyed = 0.25F;
constexpr float kInitial = 0.2F;
constexpr float kOutInitial = 0.2F;
constexpr float kCurvePenalty = 10;
constexpr float kCurveShare = 1;
constexpr float kAveraging = 0.5;
constexpr float kBlendPrior = 20;
constexpr int kMostEpochs = 30;
constexpr int kPatience = 2;

/// The same numbers with any standard library.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(hash_pair(seed, 1)) {}

  std::uint32_t next() {
    state_ = state_ * 6364136223846793005ULL + 1442695040888963407ULL;
    return static_cast<std::uint32_t>(state_ >> 32);
  }
  /// From -1 to 1.
  float signed_unit() { return static_cast<float>(next()) * 0x1p-31F - 1; }

  void shuffle(std::vector<std::uint32_t>& items) {
    for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[(std::uint64_t{next()} * i) >> 32]);
  }

 private:
  std::uint64_t state_;
};

/// A weight for each slope and for the bias.
using Curve = std::array<float, kBiasRow + 1>;

float curve_logit(const Curve& curve, const Item& item) {
  float logit = 0;
  for (const auto inputs : {item.shared, item.own}) {
    for (const auto [row, value] : inputs) logit += row < curve.size() ? curve[row] * value : 0;
  }
  return logit;
}

Curve fit_curve(const Dataset& dataset, std::size_t held_out) {
  constexpr std::size_t kMostItems = 4000;
  std::vector<std::uint32_t> rows;
  std::vector<Prior> priors;
  std::array<int, kBiasRow + 1> column_of{};
  for (std::uint32_t row = 0; row <= kBiasRow; ++row) {
    if (dataset.inputs.scales[row].factor == 0) continue;
    const bool is_score = row <= static_cast<std::uint32_t>(Scalar::lowest_calibrated);
    column_of[row] = static_cast<int>(rows.size());
    rows.push_back(row);
    priors.push_back(row == kBiasRow ? Prior{0, 0.25} : is_score ? Prior{0.3, 3} : Prior{0, kCurvePenalty});
  }
  std::vector<float> table;
  std::vector<float> targets;
  for (std::size_t i = 0; i < dataset.labelled.size(); i += 1 + dataset.labelled.size() / kMostItems) {
    const Item& item = dataset.items[dataset.labelled[i]];
    if (item.fold == held_out) continue;
    table.resize(table.size() + rows.size());
    targets.push_back(item.target());
    for (const auto inputs : {item.shared, item.own}) {
      for (const auto [row, value] : inputs) {
        if (row <= kBiasRow) table[table.size() - rows.size() + column_of[row]] = value;
      }
    }
  }
  const std::vector<double> weights = fit_logistic(table, targets, priors);
  Curve curve{};
  for (std::size_t column = 0; column < rows.size(); ++column)
    curve[rows[column]] = static_cast<float>(weights[column]) * (rows[column] == kBiasRow ? 1 : kCurveShare);
  return curve;
}

struct Weights {
  std::vector<Row> rows;
  Row output;

  /// Moves `share` of the way to `other`.
  void approach(const Weights& other, float share) {
    const auto move = [&](Row& row, const Row& goal) {
      for (std::size_t lane = 0; lane < kLanes; ++lane) row[lane] += share * (goal[lane] - row[lane]);
    };
    for (std::size_t i = 0; i < rows.size(); ++i) move(rows[i], other.rows[i]);
    move(output, other.output);
  }
};

/// Hidden units start in pairs that cancel, so that the network begins by adding nothing.
Weights initial_weights(const Dataset& dataset) {
  Weights weights{std::vector<Row>(dataset.inputs.row_count())};
  Random random(0);
  for (std::size_t lane = 0; lane + 1 < kLinearLane; lane += 2) {
    for (std::uint32_t row = 0; row <= kBiasRow; ++row) {
      weights.rows[row][lane] = weights.rows[row][lane + 1] = kInitial * random.signed_unit();
    }
    weights.output[lane] = kOutInitial;
    weights.output[lane + 1] = -kOutInitial;
  }
  return weights;
}

/// An item's logit, in the three parts that are blended.
struct Parts {
  float curve = 0;
  float linear = 0;
  float network = 0;
};

/// The model that holds one fold out.
class FoldLearner {
 public:
  FoldLearner(const Dataset& dataset, std::size_t fold)
      : dataset_(dataset),
        fold_(fold),
        curve_(fit_curve(dataset, fold)),
        weights_(initial_weights(dataset)),
        averaged_(weights_),
        squares_(weights_.rows.size(), kDamping),
        random_(fold) {
    curve_logits_.reserve(dataset.items.size());
    for (const Item& item : dataset.items) curve_logits_.push_back(curve_logit(curve_, item));
  }

  void learn(std::span<const std::uint32_t> order) {
    constexpr std::size_t kAhead = 4;
    for (std::size_t i = 0; i < order.size(); ++i) {
      if (i + 2 * kAhead < order.size()) {
        __builtin_prefetch(&dataset_.items[order[i + 2 * kAhead]]);
        const Item& soon = dataset_.items[order[i + kAhead]];
        for (std::size_t at = 0; at < soon.own.size(); at += 8) __builtin_prefetch(&soon.own[at]);
        __builtin_prefetch(soon.shared.data());
      }
      if (dataset_.items[order[i]].fold != fold_) step(dataset_.items[order[i]], curve_logits_[order[i]]);
    }
  }

  void average(float share) { averaged_.approach(weights_, share); }

  void predict(std::vector<Parts>& parts) const {
    for (std::size_t i = 0; i < parts.size(); ++i) {
      const Item& item = dataset_.items[i];
      if (item.fold != fold_) continue;
      Row sum;
      gather_rows(averaged_.rows.data(), item.shared, sum, sum);
      gather_rows(averaged_.rows.data(), item.own, sum, sum);
      parts[i] = {curve_logits_[i], sum[kLinearLane], rectified_dot(sum, averaged_.output)};
    }
  }

  const Curve& curve() const { return curve_; }
  const Weights& weights() const { return averaged_; }

 private:
  std::span<Input> drop_out(const Item& item) {
    kept_.resize(std::max(kept_.size(), item.shared.size() + item.own.size()));
    std::size_t count = 0;
    for (const auto inputs : {item.shared, item.own}) {
      for (const auto [row, value] : inputs) {
        const bool fixed = row < kFixedRows;
        kept_[count] = {row, value * (fixed ? 1 / (1 - kDropFixed) : 1 / (1 - kDropKeyed))};
        count += random_.next() >= static_cast<std::uint32_t>((fixed ? kDropFixed : kDropKeyed) * 0x1p32F) ? 1 : 0;
      }
    }
    return {kept_.data(), count};
  }

  /// Adagrad, with one sum of squares for a whole row.
  void step(const Item& item, float curve_logit) {
    const std::span<Input> inputs = drop_out(item);
    Row sum;
    gather_rows(weights_.rows.data(), inputs, sum, sum);
    const float network_error = sigmoid(curve_logit + rectified_dot(sum, weights_.output)) - item.target();
    const float linear_error = sigmoid(curve_logit + sum[kLinearLane]) - item.target();
    const float square = (network_error * network_error + linear_error * linear_error) / 2;

    output_squares_ += square;
    const float output_step = kOutputRate * network_error / std::sqrt(output_squares_);
    Row descent;
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      descent[lane] = sum[lane] > 0 ? -kNetworkRate * network_error * weights_.output[lane] : 0;
      weights_.output[lane] -= output_step * (sum[lane] > 0 ? sum[lane] : 0);
    }
    descent[kLinearLane] = -kLinearRate * linear_error;
    weights_.output[kLinearLane] = 0;
    for (Input& input : inputs) {
      squares_[input.row] += square * input.value * input.value;
      input.value /= std::sqrt(squares_[input.row]);
    }
    scatter_rows(weights_.rows.data(), inputs, descent);
  }

  const Dataset& dataset_;
  std::size_t fold_;
  Curve curve_;
  std::vector<float> curve_logits_;
  Weights weights_;
  Weights averaged_;
  std::vector<float> squares_;
  float output_squares_ = kDamping;
  Random random_;
  std::vector<Input> kept_;
};

struct Blend {
  float bias = 0;
  float curve = 1;
  float linear = 0.5;
  float network = 0.5;

  std::vector<float> logits(const std::vector<Parts>& parts) const {
    std::vector<float> blended;
    blended.reserve(parts.size());
    for (const Parts& item : parts)
      blended.push_back(bias + curve * item.curve + linear * item.linear + network * item.network);
    return blended;
  }
};

Blend fit_blend(const Dataset& dataset, const std::vector<Parts>& parts) {
  std::vector<float> table;
  std::vector<float> targets;
  for (const std::uint32_t i : dataset.labelled) {
    table.insert(table.end(), {1, parts[i].curve, parts[i].linear, parts[i].network});
    targets.push_back(dataset.items[i].target());
  }
  const Blend usual;
  const std::array<Prior, 4> priors{{{usual.bias, kBlendPrior},
                                     {usual.curve, kBlendPrior},
                                     {usual.linear, kBlendPrior},
                                     {usual.network, kBlendPrior}}};
  const std::vector<double> found = fit_logistic(table, targets, priors);
  return {static_cast<float>(found[0]), static_cast<float>(found[1]), static_cast<float>(found[2]),
          static_cast<float>(found[3])};
}

Weights mean_weights(const std::vector<std::unique_ptr<FoldLearner>>& learners) {
  Weights mean = learners[0]->weights();
  for (std::size_t fold = 1; fold < kFolds; ++fold)
    mean.approach(learners[fold]->weights(), 1.0F / static_cast<float>(fold + 1));
  return mean;
}

}  // namespace

Fit fit_network(const Dataset& dataset) {
  std::vector<std::unique_ptr<FoldLearner>> learners(kFolds);
  std::vector<Parts> parts(dataset.items.size());
  in_parallel(kFolds, [&](std::size_t fold) {
    learners[fold] = std::make_unique<FoldLearner>(dataset, fold);
    learners[fold]->predict(parts);
  });
  Weights best = mean_weights(learners);
  std::vector<Parts> best_parts = parts;
  double best_loss = mean_loss(dataset, Blend().logits(parts));

  std::vector<std::uint32_t> order = dataset.labelled;
  Random random(kFolds);
  int best_epoch = 0;
  for (int epoch = 1; epoch <= std::min(kMostEpochs, best_epoch + kPatience); ++epoch) {
    random.shuffle(order);
    in_parallel(kFolds, [&](std::size_t fold) {
      learners[fold]->learn(order);
      learners[fold]->average(epoch == 1 ? 1 : kAveraging);
      learners[fold]->predict(parts);
    });
    const double loss = mean_loss(dataset, Blend().logits(parts));
    if (loss >= best_loss) continue;
    best_epoch = epoch;
    best_loss = loss;
    best = mean_weights(learners);
    best_parts = parts;
  }

  const Blend blend = fit_blend(dataset, best_parts);
  Fit fit{{dataset.inputs, std::move(best.rows), best.output, blend.bias}, blend.logits(best_parts)};
  for (float& weight : fit.stage.output.lanes) weight *= blend.network;
  for (Row& row : fit.stage.rows) row[kLinearLane] *= blend.linear;
  for (const auto& learner : learners) {
    for (std::size_t row = 0; row <= kBiasRow; ++row)
      fit.stage.rows[row][kLinearLane] += blend.curve * learner->curve()[row] / kFolds;
  }
  return fit;
}

}  // namespace credence

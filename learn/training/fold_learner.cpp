#include "learn/training/fold_learner.hpp"

#include "core/base/hash.hpp"
#include "learn/training/blind_errors.hpp"

namespace credence {
namespace {

constexpr float kNetworkRate = 0.3F;
constexpr float kLinearRate = 0.05F;
constexpr float kOutputRate = 0.02F;
/// Where Adagrad's sums start, which keeps a rare feature's first steps small.
constexpr float kDamping = 2;
constexpr float kInitialSize = 0.2F;
constexpr float kAveraging = 0.4F;

struct Dropout {
  std::uint32_t threshold;
  float boost;

  constexpr explicit Dropout(float share)
      : threshold(static_cast<std::uint32_t>(share * 0x1p32F)), boost(1 / (1 - share)) {}
};

/// For numbers, and for tokens.
constexpr std::array kDropouts{Dropout(0.1F), Dropout(0.25F)};

/// Only the slopes start at random. A token's row starts at nothing, and so stays small if the token is rare.
Weights initial_weights(const Dataset& dataset) {
  Weights weights{std::vector<Row>(dataset.inputs.row_count())};
  Random random(0);
  for (std::size_t unit = 0; unit < kHiddenUnits; ++unit) {
    for (std::uint32_t row = 0; row <= kBiasRow; ++row) {
      weights.rows[row][unit] = kInitialSize * (static_cast<float>(random.next()) * 0x1p-31F - 1);
    }
    weights.output[unit] = unit % 2 == 0 ? kInitialSize : -kInitialSize;
  }
  return weights;
}

}  // namespace

Random::Random(std::uint64_t seed) : state_(hash_pair(seed, 1)) {}

void Random::shuffle(std::vector<std::uint32_t>& items) {
  for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[(std::uint64_t{next()} * i) >> 32]);
}

void Weights::approach(const Weights& other, float share) {
  const auto move = [&](Row& row, const Row goal) {
    for (std::size_t lane = 0; lane < kLanes; ++lane) row[lane] += share * (goal[lane] - row[lane]);
  };
  for (std::size_t i = 0; i < rows.size(); ++i) move(rows[i], other.rows[i]);
  move(output, other.output);
}

PartialLogits Weights::predict(const Item& item) const {
  const Row sum = item.sum_of(rows);
  return {sum[kLinearLane], rectified_dot(sum, output)};
}

FoldLearner::FoldLearner(const Dataset& dataset, std::size_t fold, float starting_logit)
    : dataset_(dataset),
      fold_(fold),
      starting_logit_(starting_logit),
      weights_(initial_weights(dataset)),
      averaged_(weights_),
      squares_(weights_.rows.size(), kDamping),
      output_squares_(kDamping),
      random_(fold) {}

void FoldLearner::learn(std::span<const std::uint32_t> order, float blind_rate) {
  constexpr std::size_t kAhead = 4;
  constexpr std::size_t kInputsInLine = 8;
  for (std::size_t i = 0; i < order.size(); ++i) {
    if (i + 2 * kAhead < order.size()) {
      __builtin_prefetch(&dataset_.items[order[i + 2 * kAhead]]);
      const Item& soon = dataset_.items[order[i + kAhead]];
      for (const auto inputs : {soon.shared, soon.own}) {
        for (std::size_t at = 0; at < inputs.size(); at += kInputsInLine) __builtin_prefetch(&inputs[at]);
      }
    }
    if (const Item& item = dataset_.items[order[i]]; item.fold != fold_) step(item, blind_rate);
  }
  averaged_.approach(weights_, ++passes_ == 1 ? 1 : kAveraging);
}

void FoldLearner::predict(std::span<PartialLogits> partials) const {
  for (const std::uint32_t i : dataset_.labelled) {
    if (dataset_.items[i].fold == fold_) partials[i] = averaged_.predict(dataset_.items[i]);
  }
}

std::span<Input> FoldLearner::drop_out(const Item& item) {
  kept_.resize(std::max(kept_.size(), item.shared.size() + item.own.size()));
  Input* next = kept_.data();
  Random random = random_;
  item.for_each_input([&](Input input) {
    const Dropout dropout = kDropouts[input.row < kFixedRows ? 0 : 1];
    *next = {input.row, input.value * dropout.boost};
    next += random.next() >= dropout.threshold ? 1 : 0;
  });
  random_ = random;
  return {kept_.data(), next};
}

void FoldLearner::step(const Item& item, float blind_rate) {
  const std::span<Input> inputs = drop_out(item);
  Row& sum = sum_;
  gather_rows(weights_.rows.data(), inputs, kZeroRow, sum);
  const auto error_of = [&](float logit) {
    const float explained = sigmoid(starting_logit_ + logit);
    return explained - explained_target(item, explained, blind_rate);
  };
  const float network_error = error_of(rectified_dot(sum, weights_.output));
  const float linear_error = error_of(sum[kLinearLane]);
  const float square = (network_error * network_error + linear_error * linear_error) / 2;

  output_squares_ += square;
  const float output_step = kOutputRate * network_error / std::sqrt(output_squares_);
  backpropagate(sum, kNetworkRate * network_error, output_step, weights_.output, descent_);
  descent_[kLinearLane] = -kLinearRate * linear_error;
  weights_.output[kLinearLane] = 0;
  kKernels.descend(weights_.rows.data(), squares_.data(), inputs, descent_, square);
}

}  // namespace credence

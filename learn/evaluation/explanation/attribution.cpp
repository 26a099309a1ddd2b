#include "learn/evaluation/explanation/attribution.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "core/base/hash.hpp"
#include "core/model/scorer.hpp"

namespace credence {
namespace {

using InputsBySource = std::map<Source, std::vector<Input>>;

void sort_inputs(const Features& features, const InputMap& map, InputsBySource& sorted) {
  std::vector<Input> buffer;
  for (const Input input : map.map(features, buffer)) {
    if (input.row < kFixedRows) sorted[source_of_row(input.row)].push_back(input);
  }
  // A key that the model lacks gives no input, so each is mapped by itself.
  for (const KeyedInput& keyed : features.keyed()) {
    Features one;
    one.key(keyed.source, keyed.key, keyed.value);
    for (const Input input : map.map(one, buffer)) sorted[keyed.source].push_back(input);
  }
}

}  // namespace

Attribution attribute(const Model& model, const Result& result, const Slot* slot) {
  constexpr std::uint64_t kOrders = 2000;
  const Stage& stage = slot != nullptr ? model.parts().slots : model.parts().whole;
  const ItemFeatures features = features_of(model, result, slot);
  InputsBySource inputs;
  sort_inputs(features.shared, stage.inputs, inputs);
  sort_inputs(features.own, stage.inputs, inputs);

  Row start;
  gather_rows(stage.rows.data(), inputs[Source::bias], kZeroRow, start);
  inputs.erase(Source::bias);
  Attribution found{.start = stage.probability(start)};
  for (const auto& [source, own] : inputs) found.shares.push_back({source});

  std::vector<std::size_t> order(inputs.size());
  std::iota(order.begin(), order.end(), 0);
  for (std::uint64_t round = 0; round < kOrders; ++round) {
    std::ranges::sort(order, {}, [&](std::size_t place) { return hash_pair(hash_pair(round, place), 0); });
    Row sum = start;
    found.probability = found.start;
    for (const std::size_t place : order) {
      Attribution::Share& share = found.shares[place];
      gather_rows(stage.rows.data(), inputs[share.source], Row(sum), sum);
      const double next = stage.probability(sum);
      share.shift += (next - found.probability) / kOrders;
      found.probability = next;
    }
  }
  std::ranges::stable_sort(found.shares, std::greater(), [](const auto& share) { return std::abs(share.shift); });
  return found;
}

}  // namespace credence

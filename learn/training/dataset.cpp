#include "learn/training/dataset.hpp"

#include <algorithm>
#include <memory_resource>
#include <numeric>
#include <unordered_map>

namespace credence {
namespace {

struct KeyTally : CallerCount {
  std::uint32_t count = 0;
  Source source = Source::bias;
};

struct Moments {
  double count = 0;
  double sum = 0;
  double squares = 0;

  InputMap::Scale standardizing() const {
    const double mean = sum / std::max(count, 1.0);
    const double variance = squares / std::max(count, 1.0) - mean * mean;
    if (count < kMinCallers || variance < 1e-8) return {};
    return {static_cast<float>(mean), static_cast<float>(1 / std::sqrt(variance))};
  }
};

/// Calls `on_shared` for each example that has wanted items, and then `on_item` for each of those.
template <class OnShared, class OnItem>
void for_each_item(const Corpus& corpus, const ItemKind& kind, std::span<const std::uint32_t> order, bool labelled_only,
                   OnShared&& on_shared, OnItem&& on_item) {
  Evidence evidence;
  Features features;
  std::vector<Verdict> verdicts;
  for (const std::uint32_t example : order) {
    verdicts.clear();
    kind.verdicts(example, verdicts);
    if (labelled_only ? std::none_of(verdicts.begin(), verdicts.end(), is_known) : verdicts.empty()) continue;
    const Result& result = corpus.examples[example].result;
    evidence.gather(result, corpus.lexicon, result.sensitive);
    features.clear();
    corpus.features.shared(evidence, features);
    on_shared(example, features);
    for (std::uint32_t item = 0; item < verdicts.size(); ++item) {
      if ((labelled_only && !is_known(verdicts[item])) || (kind.skips && kind.skips(evidence, item))) continue;
      features.clear();
      kind.describe(example, evidence, item, features);
      on_item(example, item, verdicts[item], features);
    }
  }
}

}  // namespace

Dataset::Dataset(const Corpus& corpus, const ItemKind& kind, const std::set<Source>& withheld) {
  choose_inputs(corpus, kind, withheld);
  std::vector<std::uint32_t> log_order(corpus.examples.size());
  std::iota(log_order.begin(), log_order.end(), 0);
  std::vector<Input> buffer;
  std::span<const Input> shared;
  for_each_item(
      corpus, kind, log_order, false, [&](std::uint32_t, const Features& features) { shared = keep(features, buffer); },
      [&](std::uint32_t example, std::uint32_t position, Verdict verdict, const Features& features) {
        if (is_known(verdict)) labelled.push_back(static_cast<std::uint32_t>(items.size()));
        items.push_back({shared, keep(features, buffer), example, position, corpus.folds.fold[example], verdict});
      });
}

void Dataset::choose_inputs(const Corpus& corpus, const ItemKind& kind, const std::set<Source>& withheld) {
  std::pmr::monotonic_buffer_resource memory;
  std::pmr::unordered_map<std::uint64_t, KeyTally> tallies(&memory);
  std::array<Moments, kFixedRows> moments;
  const auto tally = [&](std::uint32_t example, const Features& features) {
    features.for_each_fixed([&](Input input) {
      moments[input.row].count += 1;
      moments[input.row].sum += input.value;
      moments[input.row].squares += double{input.value} * input.value;
    });
    for (const KeyedInput& input : features.keyed()) {
      KeyTally& key = tallies[input.key];
      key.meet(corpus.folds.caller[example]);
      key.source = input.source;
      ++key.count;
    }
  };
  for_each_item(corpus, kind, corpus.folds.by_caller, true, tally,
                [&](std::uint32_t example, std::uint32_t, Verdict, const Features& own) { tally(example, own); });

  for (std::uint32_t row = 0; row < kFixedRows; ++row) {
    row_sources.push_back(source_of_row(row));
    if (withheld.contains(row_sources.back())) continue;
    inputs.scales[row] = row < kScalars ? moments[row].standardizing() : InputMap::Scale{0, 1};
  }

  for (const Scalar score : kind.main_scores) {
    const auto row = static_cast<std::uint32_t>(score);
    if (inputs.scales[row].factor != 0) main_rows.push_back(row);
  }

  // The commonest rows go first, where they share the cache. A model's size is bounded by leaving out the rarest.
  constexpr std::size_t kMaxKeys = 1 << 17;
  std::vector<std::pair<std::int64_t, std::uint64_t>> ranked;
  for (const auto& [key, seen] : tallies) {
    if (seen.is_enough() && !withheld.contains(seen.source)) ranked.emplace_back(-std::int64_t{seen.count}, key);
  }
  std::sort(ranked.begin(), ranked.end());
  ranked.resize(std::min(ranked.size(), kMaxKeys));
  for (const auto& [order, key] : ranked) {
    inputs.keys.push_back(key);
    row_sources.push_back(tallies[key].source);
  }
  inputs.index();
}

std::span<const Input> Dataset::keep(const Features& features, std::vector<Input>& buffer) {
  const auto count = std::ssize(inputs.map(features, buffer));
  const auto last = buffer.begin() + count;
  return arena_.keep<Input>(
      {buffer.begin(), std::remove_if(buffer.begin(), last, [](Input input) { return input.value == 0; })});
}

double mean_loss(const Dataset& dataset, std::span<const float> logits, float blind_rate) {
  double loss = 0;
  for (const std::uint32_t i : dataset.labelled) {
    const float target = dataset.items[i].target();
    if (blind_rate > 0 && target == 0) {
      loss -= std::log1p(-(1 - blind_rate) * sigmoid(logits[i]));
    } else {
      loss += log_loss(logits[i], target);
    }
    loss -= target * std::log1p(-blind_rate);
  }
  return loss / static_cast<double>(std::max<std::size_t>(dataset.labelled.size(), 1));
}

}  // namespace credence

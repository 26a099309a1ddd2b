#include "learn/training/dataset.hpp"

#include <algorithm>
#include <memory_resource>
#include <optional>
#include <unordered_map>
#include <utility>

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

/// Works out the features of one item after another.
class ItemDescriber {
 public:
  ItemDescriber(const Corpus& corpus, const ItemKind& kind) : corpus_(corpus), kind_(kind) {}

  void turn_to(std::uint32_t example) {
    example_ = example;
    const Result& result = corpus_.examples[example].result;
    evidence_.gather(result, corpus_.lexicon, result.sensitive);
  }

  bool skips(std::uint32_t item) const { return kind_.skips && kind_.skips(evidence_, item); }

  // The features last until the next call.
  const Features& shared() {
    features_.clear();
    corpus_.features.shared(evidence_, features_);
    return features_;
  }
  const Features& own(std::uint32_t item) {
    features_.clear();
    kind_.describe(example_, evidence_, item, features_);
    return features_;
  }

 private:
  const Corpus& corpus_;
  const ItemKind& kind_;
  std::uint32_t example_ = 0;
  Evidence evidence_;
  Features features_;
};

}  // namespace

Dataset::Dataset(const Corpus& corpus, const ItemKind& kind, const std::set<Source>& withheld) {
  choose_inputs(corpus, kind, withheld);
  ItemDescriber describer(corpus, kind);
  std::vector<Input> buffer;
  std::vector<Verdict> verdicts;
  for (std::uint32_t example = 0; example < corpus.examples.size(); ++example) {
    verdicts.clear();
    kind.verdicts(example, verdicts);
    const bool has_label = std::ranges::any_of(verdicts, is_known);
    if (has_label || (kind.skips && !verdicts.empty())) describer.turn_to(example);
    std::span<const Input> shared;
    if (has_label) shared = arena_.keep(inputs_of(describer.shared(), buffer));
    for (std::uint32_t position = 0; position < verdicts.size(); ++position) {
      if (describer.skips(position)) continue;
      items.push_back({.example = example,
                       .position = position,
                       .fold = corpus.folds.fold[example],
                       .verdict = verdicts[position],
                       .count = corpus.examples[example].count});
      if (!is_known(verdicts[position])) continue;
      labelled.push_back(static_cast<std::uint32_t>(items.size() - 1));
      items.back().shared = shared;
      items.back().own = arena_.keep(inputs_of(describer.own(position), buffer));
    }
  }
}

std::vector<float> Dataset::score(const Corpus& corpus, const ItemKind& kind, const OutOfFold& logit_of) {
  ItemDescriber describer(corpus, kind);
  std::vector<Input> shared_buffer;
  std::vector<Input> own_buffer;
  std::optional<std::uint32_t> described;
  std::span<const Input> shared;
  std::vector<float> logits(items.size());
  for (std::size_t i = 0; i < items.size(); ++i) {
    Item item = items[i];
    if (!is_known(item.verdict)) {
      if (std::exchange(described, item.example) != item.example) {
        describer.turn_to(item.example);
        shared = inputs_of(describer.shared(), shared_buffer);
      }
      item.shared = shared;
      item.own = inputs_of(describer.own(item.position), own_buffer);
      if (i % probe_spacing() == 0) {
        items[i].shared = arena_.keep(item.shared);
        items[i].own = arena_.keep(item.own);
      }
    }
    logits[i] = logit_of(item);
  }
  return logits;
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
  ItemDescriber describer(corpus, kind);
  std::vector<Verdict> verdicts;
  for (const std::uint32_t example : corpus.folds.by_caller) {
    verdicts.clear();
    kind.verdicts(example, verdicts);
    if (std::ranges::none_of(verdicts, is_known)) continue;
    describer.turn_to(example);
    tally(example, describer.shared());
    for (std::uint32_t item = 0; item < verdicts.size(); ++item) {
      if (is_known(verdicts[item]) && !describer.skips(item)) tally(example, describer.own(item));
    }
  }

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

std::span<const Input> Dataset::inputs_of(const Features& features, std::vector<Input>& buffer) const {
  const auto count = std::ssize(inputs.map(features, buffer));
  return {buffer.begin(),
          std::remove_if(buffer.begin(), buffer.begin() + count, [](Input input) { return input.value == 0; })};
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

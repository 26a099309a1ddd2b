#pragma once

#include <functional>
#include <set>
#include <vector>

#include "core/evidence/feature_set.hpp"
#include "core/model/stage.hpp"
#include "learn/training/folds.hpp"

namespace credence {

/// What every stage is trained from.
struct Corpus {
  std::span<const Example> examples;
  const Folds& folds;
  const Lexicon& lexicon;
  const FeatureSet& features;
};

/// Which items a stage scores: an example's words, its slots, or itself.
struct ItemKind {
  /// The scores that a simple curve should rest on, best first.
  std::vector<Scalar> main_scores;
  /// One verdict for each item of the example.
  std::function<void(std::size_t example, std::vector<Verdict>& verdicts)> verdicts;
  std::function<void(std::size_t example, const Evidence& evidence, std::size_t item, Features& out)> describe;
  /// Whether to leave an item out altogether.
  std::function<bool(const Evidence& evidence, std::size_t item)> skips;
};

struct Item {
  /// The inputs that it shares with the rest of its result, and its own. Most unlabelled items have none here.
  std::span<const Input> shared;
  std::span<const Input> own;
  std::uint32_t example = 0;
  /// Its place among the example's words or slots.
  std::uint32_t position = 0;
  std::uint8_t fold = 0;
  Verdict verdict = Verdict::unknown;
  /// Its example's.
  std::uint32_t count = 1;

  float target() const { return verdict == Verdict::right ? 1 : 0; }

  template <class Visit>
  void for_each_input(Visit&& visit) const {
    for (const Input input : shared) visit(input);
    for (const Input input : own) visit(input);
  }

  template <class Stored>
  Row sum_of(const std::vector<Stored>& rows) const {
    Row sum;
    gather_rows(rows.data(), shared, sum, sum);
    gather_rows(rows.data(), own, sum, sum);
    return sum;
  }
};

/// The logit that an item gets from a model that never saw its fold.
using OutOfFold = std::function<float(const Item& item)>;

/// The items of one stage, as inputs. Only keys that enough callers' labelled items have get a row.
class Dataset {
 public:
  Dataset(const Corpus& corpus, const ItemKind& kind, const std::set<Source>& withheld = {});

  /// The logit of each item. It works out the inputs of the unlabelled ones as it goes, and keeps only the probes'.
  std::vector<float> score(const Corpus& corpus, const ItemKind& kind, const OutOfFold& logit_of);
  /// Every so many items are probes, on which the influence of each feature is measured.
  std::size_t probe_spacing() const { return 1 + items.size() / 1000; }

  InputMap inputs;
  std::vector<Source> row_sources;
  /// The slopes of those main scores that the log has, best first.
  std::vector<std::uint32_t> main_rows;
  /// In the order of the log, unlabelled ones too.
  std::vector<Item> items;
  /// The positions in `items` of those with a known verdict.
  std::vector<std::uint32_t> labelled;

 private:
  void choose_inputs(const Corpus& corpus, const ItemKind& kind, const std::set<Source>& withheld);
  /// Those that are not zero, in `buffer`.
  std::span<const Input> inputs_of(const Features& features, std::vector<Input>& buffer) const;

  Arena arena_;
};

struct Fit {
  Stage stage;
  OutOfFold out_of_fold;
};

/// The mean negative log-likelihood of the labelled items. See blind_errors.hpp for the rate.
double mean_loss(const Dataset& dataset, std::span<const float> logits, float blind_rate = 0);

inline double log_loss(float logit, float target) {
  const float margin = target > 0 ? logit : -logit;
  return std::log1p(std::exp(-std::fabs(margin))) + std::max(-margin, 0.0F);
}

}  // namespace credence

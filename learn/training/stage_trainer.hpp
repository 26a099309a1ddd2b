#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "core/config/config.hpp"
#include "core/model/model.hpp"
#include "learn/training/dataset.hpp"
#include "learn/training/lexicon_builder.hpp"

namespace credence {

/// A stage with fewer labels is left untrained.
inline constexpr std::size_t kMinLabels = 10;

struct TrainOptions {
  Method method = Method::automatic;
  Approach approach = Approach::automatic;
  Config config;
  /// Told what is being worked on. May be empty.
  std::function<void(std::string_view step)> progress;
  /// Of the log that the examples are from, if it is not held whole.
  std::optional<LogTotals> totals;
};

/// A stage, and its items with their out-of-fold logits.
struct TrainedStage {
  Dataset dataset;
  Stage stage;
  std::vector<float> logits;

  bool is_trained() const { return stage.is_trained(); }
  double loss() const { return mean_loss(dataset, logits); }
};

/// For each example, one probability for each word.
using LogScores = std::vector<std::vector<float>>;

struct SlotStages {
  Approach approach = Approach::w0;
  /// W2's word stage.
  Stage slot_words;
  /// What the slots were given.
  LogScores word_scores;
  TrainedStage slots;
};

/// Trains the stages of one model, all on the same folds, each on the out-of-fold scores of the one before.
class StageTrainer {
 public:
  /// The examples must outlive it. Throws Error if `training.features` names what the log lacks.
  StageTrainer(std::span<const Example> examples, TrainOptions options);

  TrainedStage train_words() const;
  /// The raw scores, replaced by `stage`'s where it has any.
  LogScores word_scores(const TrainedStage& stage) const;
  /// With the approach of the options, or else the best. Throws Error if the log cannot support the one asked for.
  SlotStages train_slots(const TrainedStage& words) const;
  TrainedStage train_slots(const LogScores& scores, const std::set<Source>& withheld) const;
  TrainedStage train_whole(const LogScores& scores) const;

  const Folds& folds() const { return folds_; }
  const Lexicon& lexicon() const { return lexicon_; }
  const FeatureSizes& sizes() const { return sizes_; }
  const SourceNames& source_names() const { return source_names_; }
  /// The sources that the configuration keeps from the slots.
  const std::set<Source>& withheld() const { return withheld_; }

 private:
  TrainedStage train(std::string_view step, const ItemKind& kind, const std::set<Source>& withheld = {}) const;
  ItemKind word_items() const;
  TrainedStage train_slot_words() const;
  LogScores raw_scores() const;

  std::span<const Example> examples_;
  TrainOptions options_;
  FeatureSizes sizes_;
  Folds folds_;
  SourceNames source_names_;
  Lexicon lexicon_;
  std::unique_ptr<FeatureSet> features_;
  std::set<Source> withheld_;
};

}  // namespace credence

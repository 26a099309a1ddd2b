#include "learn/training/train.hpp"

#include <fmt/core.h>

#include "core/base/error.hpp"
#include "core/call/trained_slots.hpp"
#include "core/model/scorer.hpp"
#include "learn/labels/masked_labels.hpp"
#include "learn/labels/overlap.hpp"
#include "learn/training/certificate.hpp"
#include "learn/training/confusions.hpp"
#include "learn/training/harmless_words.hpp"
#include "learn/training/needs_builder.hpp"
#include "learn/training/profile_builder.hpp"

namespace credence {
namespace {

/// Gathers what the summary says of words, whole results or one slot.
class ItemTally {
 public:
  void add_label(const Result& result, Verdict verdict, std::uint8_t lacking) {
    if (!is_known(verdict)) return;
    ++summary_.labelled;
    summary_.wrong += verdict == Verdict::wrong ? 1 : 0;
    summary_.sensitive += result.sensitive ? 1 : 0;
    for (const auto& [kind, title] : kScoreKinds) lacking_[kind] += (lacking & kind) != 0 ? 1 : 0;
  }

  /// `kinds` are the scores that such an item can have.
  ItemSummary finish(std::string_view name, std::uint8_t kinds) {
    summary_.name = name;
    const std::uint64_t enough = enough_cases(summary_.labelled);
    for (const auto& [kind, title] : kScoreKinds) {
      if (lacking_[kind] < enough) summary_.needed_scores |= kind & kinds;
    }
    return std::move(summary_);
  }

 private:
  ItemSummary summary_;
  std::array<std::uint64_t, kAlternatives + 1> lacking_{};
};

/// Calls `visit(example, item, probability)` for each item of a trained stage.
template <class Visit>
void for_each_score(std::span<Example> examples, const TrainedStage& stage, Visit&& visit) {
  for (std::size_t i = 0; i < stage.logits.size(); ++i) {
    const Item& item = stage.dataset.items[i];
    visit(examples[item.example], item, rounded_probability(sigmoid(stage.logits[i])));
  }
}

/// Of a large log the folds have seen only some sessions. A part of the log gets its share of the totals.
void scale_to(const LogTotals& totals, TrainingSummary& summary) {
  summary.sessions = totals.sessions * summary.results / totals.counted_results;
  if (summary.callers > 0) summary.callers = totals.callers * summary.results / totals.counted_results;
  summary.results = totals.results * summary.results / totals.counted_results;
}

void forget_scores(std::span<Example> examples) {
  for (Example& example : examples) {
    example.result.calibrated = {};
    for (Word& word : example.result.words) word.calibrated = {};
    for (Slot& slot : example.result.slots) slot.calibrated = {};
  }
}

ItemSummary record_words(std::span<Example> examples, const TrainedStage& stage) {
  ItemTally tally;
  for_each_score(examples, stage, [&](Example& example, const Item& item, double probability) {
    Word& word = example.result.words[item.position];
    word.calibrated = probability;
    tally.add_label(example.result, item.verdict, lacking_scores(example.result, word));
  });
  return tally.finish("words", kResultScore | kWordScores);
}

ItemSummary record_whole(std::span<Example> examples, const TrainedStage& stage) {
  ItemTally tally;
  for_each_score(examples, stage, [&](Example& example, const Item& item, double probability) {
    Result& result = example.result;
    result.calibrated = probability;
    tally.add_label(result, item.verdict, lacking_scores(result));
  });
  return tally.finish("results", ~kSlotScore);
}

std::vector<ItemSummary> record_slots(std::span<Example> examples, const TrainedStage& stage) {
  std::map<std::string_view, ItemTally> tallies;
  for_each_score(examples, stage, [&](Example& example, const Item& item, double probability) {
    const Result& result = example.result;
    Slot& slot = example.result.slots[item.position];
    slot.calibrated = probability;
    ItemTally& tally = tallies[slot.name];
    tally.add_label(result, item.verdict, lacking_scores(result) | lacking_scores(slot));
  });
  std::vector<ItemSummary> summaries;
  for (auto& [name, tally] : tallies) {
    if (ItemSummary summary = tally.finish(name, ~0); summary.labelled > 0) summaries.push_back(std::move(summary));
  }
  return summaries;
}

std::vector<Influence> influences(const TrainedStage& trained, const SourceNames& names) {
  const Dataset& dataset = trained.dataset;
  const Stage& stage = trained.stage;
  if (!stage.is_trained()) return {};
  std::map<Source, double> shifts;
  double count = 0;
  for (std::size_t i = 0; i < dataset.items.size(); i += dataset.probe_spacing(), ++count) {
    const Row sum = dataset.items[i].sum_of(stage.rows);
    std::map<Source, std::vector<Input>> removals;
    dataset.items[i].for_each_input([&](Input input) {
      removals[dataset.row_sources[input.row]].push_back({input.row, -input.value});
    });
    for (const auto& [source, removal] : removals) {
      Row rest;
      gather_rows(stage.rows.data(), removal, sum, rest);
      shifts[source] += std::fabs(stage.probability(sum) - stage.probability(rest));
    }
  }
  std::vector<Influence> found;
  for (const auto& [source, shift] : shifts) {
    if (names.contains(source)) found.push_back({names.at(source), static_cast<float>(shift / count)});
  }
  std::stable_sort(found.begin(), found.end(), [](auto& a, auto& b) { return a.shift > b.shift; });
  return found;
}

}  // namespace

ModelParts train_model(std::span<Example> examples, const TrainOptions& options) {
  std::vector<Confusion> confusions = learn_confusions(examples, options.config);
  const StageTrainer trainer(examples, options);
  TrainedStage words = trainer.train_words();
  SlotStages stages = trainer.train_slots(words);
  TrainedStage whole = trainer.train_whole(trainer.word_scores(words));
  if (!words.is_trained() && !stages.slots.is_trained() && !whole.is_trained()) {
    throw Error(fmt::format(
        "the log has too few labels: {} words, {} slots and {} whole results, and training needs {} of one kind. Add "
        "transcripts (reference.text), right values (reference.slots) or verdicts (reference.correct), in the log or "
        "with --references",
        words.dataset.labelled.size(), stages.slots.dataset.labelled.size(), whole.dataset.labelled.size(),
        kMinLabels));
  }

  const Folds& folds = trainer.folds();
  TrainingSummary summary{.results = count_results(examples),
                          .sessions = folds.sessions,
                          .labelled_results = folds.labelled_results,
                          .callers = folds.named_callers,
                          .unnamed_results = folds.unnamed_results};
  if (options.totals) scale_to(*options.totals, summary);
  forget_scores(examples);
  summary.words = record_words(examples, words);
  summary.slots = record_slots(examples, stages.slots);
  for (const SlotConfig& slot : options.config.slots) {
    if (slot.sensitive) summary.sensitive_slots.push_back({slot.name, slot.prompts});
    if (!slot.type.empty() && summary.find_slot(slot.name) != nullptr) summary.typed_slots.push_back(stored_form(slot));
  }
  summary.harmless_words = learn_harmless_words(examples, folds, options.config);
  summary.unknown_words = count_unknown_words(examples, summary.harmless_words, options.config);
  summary.confusions = std::move(confusions);
  summary.guessed_slots = guessed_slots(examples);
  summary.unlabelled_if_masked = slots_lacking_masked_labels(examples);
  summary.had_sensitive_slots = std::ranges::any_of(options.config.slots, &SlotConfig::sensitive);
  summary.whole = record_whole(examples, whole);
  summary.word_influences = influences(words, trainer.source_names());
  summary.slot_influences = influences(stages.slots, trainer.source_names());
  std::set<Source> learned;
  for (const TrainedStage* stage : {&words, &stages.slots, &whole}) {
    if (stage->is_trained()) learned.insert(stage->dataset.row_sources.begin(), stage->dataset.row_sources.end());
  }
  record_needs(examples, learned, summary);
  record_error_counts(examples, options.config, summary);
  summary.profile = profile_of(examples, features_to_watch(examples, summary));
  summary.fingerprints = sample_fingerprints(examples);
  return {options.method,
          stages.approach,
          trainer.sizes(),
          trainer.lexicon(),
          std::move(words.stage),
          std::move(stages.slot_words),
          std::move(stages.slots.stage),
          std::move(whole.stage),
          std::move(summary)};
}

}  // namespace credence

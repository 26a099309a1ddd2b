#include "learn/training/stage_trainer.hpp"

#include <fmt/core.h>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/evidence/history_evidence.hpp"
#include "learn/training/network.hpp"
#include "learn/training/rprop.hpp"
#include "learn/training/unanswered.hpp"

namespace credence {
namespace {

std::set<Source> sources_outside(const std::vector<std::string>& wanted, const SourceNames& names) {
  std::set<Source> withheld;
  std::vector<std::string_view> known;
  for (const auto& [source, name] : names) {
    known.push_back(name);
    if (!wanted.empty() && std::find(wanted.begin(), wanted.end(), name) == wanted.end()) withheld.insert(source);
  }
  for (const std::string& name : wanted) {
    if (std::find(known.begin(), known.end(), name) != known.end()) continue;
    const std::string_view nearest = nearest_name(name, known);
    const std::string advice =
        nearest.empty() ? "`credence ablate` lists those that it has" : fmt::format("did you mean \"{}\"?", nearest);
    throw Error(fmt::format("training.features: the log has no feature \"{}\"; {}", name, advice));
  }
  return withheld;
}

/// Earlier turns say something only where callers repeat values. Where a session is a speaker with many unrelated
/// answers, their flags would stand in for the bias, and a real call's first turn would be misjudged.
std::set<Source> without_idle_history(std::set<Source> withheld, std::span<const Example> examples) {
  const auto& names = HistoryEvidence::kNames;
  double slots = 0;
  double repeated = 0;
  double first = 0;
  for (const Example& example : examples) {
    for (const Slot& slot : example.result.slots) {
      const bool is_repeated = static_cast<bool>(find_field(slot.features, names[HistoryEvidence::kSame]));
      slots += example.count;
      if (is_repeated) repeated += example.count;
      if (!is_repeated && !find_field(slot.features, names[HistoryEvidence::kOther])) first += example.count;
    }
  }
  if (repeated >= 0.02 * slots && first >= 0.1 * slots) return withheld;
  for (const std::string_view name : names) {
    withheld.insert(LearnedField{FieldMap::slot_features, name, {}, field_key(FieldMap::slot_features, name)}.source());
  }
  return withheld;
}

void overlay(const TrainedStage& stage, LogScores& scores) {
  for (std::size_t i = 0; i < stage.logits.size(); ++i) {
    scores[stage.dataset.items[i].example][stage.dataset.items[i].position] = sigmoid(stage.logits[i]);
  }
}

}  // namespace

StageTrainer::StageTrainer(std::span<const Example> examples, TrainOptions options)
    : examples_(examples),
      options_(std::move(options)),
      sizes_{options_.config.training.lowest_words, options_.config.training.knots,
             options_.config.training.token_count},
      folds_(examples),
      lexicon_(build_lexicon(examples, folds_, source_names_)),
      features_(make_features(options_.method, sizes_)),
      withheld_(without_idle_history(sources_outside(options_.config.training.features, source_names_), examples)) {}

TrainedStage StageTrainer::train(std::string_view step, const ItemKind& kind, const std::set<Source>& withheld) const {
  if (options_.progress) options_.progress(step);
  const Corpus corpus{examples_, folds_, lexicon_, *features_};
  TrainedStage trained{Dataset(corpus, kind, withheld)};
  if (trained.dataset.labelled.size() < kMinLabels) return trained;
  Fit fit = options_.method == Method::automatic ? fit_network(trained.dataset) : fit_maxent(trained.dataset);
  trained.stage = std::move(fit.stage);
  trained.logits = trained.dataset.score(corpus, kind, fit.out_of_fold);
  const float shift = shift_for_unanswered(trained.dataset, trained.logits);
  trained.stage.odds_factor = std::exp(shift);
  for (float& logit : trained.logits) logit += shift;
  return trained;
}

ItemKind StageTrainer::word_items() const {
  return {
      .main_scores = {Scalar::own_score},
      .verdicts = [this](std::size_t example, std::vector<Verdict>& verdicts) { verdicts = examples_[example].words; },
      .describe = [this](std::size_t, const Evidence& evidence, std::size_t item,
                         Features& out) { features_->word(evidence, static_cast<int>(item), out); }};
}

TrainedStage StageTrainer::train_words() const { return train("words", word_items()); }

TrainedStage StageTrainer::train_slot_words() const {
  ItemKind kind = word_items();
  kind.verdicts = [this](std::size_t position, std::vector<Verdict>& verdicts) {
    const Example& example = examples_[position];
    if (example.slots.empty()) return;
    verdicts = example.words;
    for (std::size_t i = 0; i < example.slots.size(); ++i) {
      for (const std::uint32_t word : example.result.slots[i].words) {
        // Without a transcript, a wrong slot is all that is known against its words.
        if (example.slots[i].verdict == Verdict::right || verdicts[word] == Verdict::unknown) {
          verdicts[word] = is_known(example.slots[i].verdict) ? example.slots[i].verdict : Verdict::unknown;
        }
      }
    }
  };
  kind.skips = [](const Evidence& evidence, std::size_t item) {
    return evidence.word(static_cast<int>(item)).slot < 0;
  };
  return train("the slots' words", kind);
}

LogScores StageTrainer::raw_scores() const {
  LogScores scores(examples_.size());
  for (std::size_t i = 0; i < examples_.size(); ++i) {
    scores[i].reserve(examples_[i].result.words.size());
    for (const Word& word : examples_[i].result.words)
      scores[i].push_back(static_cast<float>(as_probability(word.confidence)));
  }
  return scores;
}

LogScores StageTrainer::word_scores(const TrainedStage& stage) const {
  LogScores scores = raw_scores();
  overlay(stage, scores);
  return scores;
}

TrainedStage StageTrainer::train_slots(const LogScores& scores, const std::set<Source>& withheld) const {
  const ItemKind kind{.main_scores = {Scalar::slot_score, Scalar::joint_score, Scalar::result_score},
                      .verdicts =
                          [&](std::size_t example, std::vector<Verdict>& verdicts) {
                            for (const Label& label : examples_[example].slots) verdicts.push_back(label.verdict);
                          },
                      .describe = [&](std::size_t example, const Evidence& evidence, std::size_t item,
                                      Features& out) { features_->slot(evidence, item, scores[example], out); }};
  return train("slots", kind, withheld);
}

SlotStages StageTrainer::train_slots(const TrainedStage& words) const {
  const auto wanted = [&](Approach approach) {
    return options_.approach == approach || options_.approach == Approach::automatic;
  };
  std::optional<SlotStages> best;
  const auto consider = [&](Approach approach, LogScores scores, Stage slot_words = {}) {
    TrainedStage slots = train_slots(scores, withheld_);
    // Out of fold, W1 is judged on one fold's word scores, and in use it gets better ones. So another approach must
    // beat it clearly.
    const double worthwhile = options_.method == Method::automatic ? 0.95 : 1;
    if (best && (!slots.is_trained() || slots.loss() > worthwhile * best->slots.loss())) return;
    best.emplace(SlotStages{approach, std::move(slot_words), std::move(scores), std::move(slots)});
  };
  if (wanted(Approach::w1) && words.is_trained()) consider(Approach::w1, word_scores(words));
  if (wanted(Approach::w0)) consider(Approach::w0, raw_scores());
  if (best && !best->slots.is_trained()) return std::move(*best);
  if (wanted(Approach::w2)) {
    if (TrainedStage slot_words = train_slot_words(); slot_words.is_trained()) {
      LogScores scores = word_scores(words);
      overlay(slot_words, scores);
      consider(Approach::w2, std::move(scores), std::move(slot_words.stage));
    }
  }
  if (!best) {
    throw Error(fmt::format("approach {} needs at least {} labelled words{}; leave the approach at auto",
                            name_of(options_.approach), kMinLabels,
                            options_.approach == Approach::w1 ? ", from transcripts" : " in slots"));
  }
  return std::move(*best);
}

TrainedStage StageTrainer::train_whole(const LogScores& scores) const {
  const ItemKind kind{.main_scores = {Scalar::joint_score, Scalar::result_score},
                      .verdicts =
                          [&](std::size_t example, std::vector<Verdict>& verdicts) {
                            if (!examples_[example].result.is_silent())
                              verdicts.push_back(examples_[example].whole.verdict);
                          },
                      .describe = [&](std::size_t example, const Evidence& evidence, std::size_t,
                                      Features& out) { features_->whole(evidence, scores[example], out); }};
  return train("whole results", kind);
}

}  // namespace credence

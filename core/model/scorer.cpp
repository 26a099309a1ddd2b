#include "core/model/scorer.hpp"

#include <algorithm>

namespace credence {
namespace {

/// Items go through each step in batches, so that one's wait for memory overlaps the next one's work.
constexpr std::size_t kBatch = 8;

/// A thread's working memory, which all its streams share.
struct Scratch {
  Evidence evidence;
  Features shared;
  std::array<Features, kBatch> own;
  std::array<Row, kBatch> sums;
  Row shared_sum;
  std::vector<float> raw_scores;
  std::vector<float> word_scores;
  std::vector<float> slot_word_scores;
};

/// Scores `count` items of one result: `describe(i, features)` gives each one's own features, and `take(i,
/// probability)` receives its score. What they share is added up once.
template <class Describe, class Take>
void run_stage(const Stage& stage, Scratch& scratch, std::size_t count, Describe&& describe, Take&& take) {
  std::array<float, kBatch> hidden_layers;
  kKernels.add_features(stage, {&scratch.shared, 1}, kZeroRow, &scratch.shared_sum, hidden_layers.data());
  for (std::size_t first = 0; first < count; first += kBatch) {
    const std::size_t size = std::min(kBatch, count - first);
    for (std::size_t i = 0; i < size; ++i) {
      scratch.own[i].clear();
      describe(first + i, scratch.own[i]);
    }
    kKernels.add_features(stage, {scratch.own.data(), size}, scratch.shared_sum, scratch.sums.data(),
                          hidden_layers.data());
    std::array<float, kBatch> probabilities;
    for (std::size_t i = 0; i < size; ++i) probabilities[i] = stage.probability(scratch.sums[i], hidden_layers[i]);
    for (std::size_t i = 0; i < size; ++i) take(first + i, probabilities[i]);
  }
}

/// Without scores that it relies on, a stage is trusted only halfway, in log odds, from the log's share of right items.
float shrunk_to_prior(float probability, const ItemSummary& item, std::uint8_t lacking) {
  if ((item.needed_scores & lacking) == 0) return probability;
  const auto odds = static_cast<float>(item.labelled - item.wrong + 1) / static_cast<float>(item.wrong + 1);
  return 1 / (1 + std::sqrt((1 - probability) / (probability * odds)));
}

void judge(Judgement& judgement, float probability, const ItemSummary& item, std::uint8_t lacking) {
  judgement.calibrated = rounded_probability(shrunk_to_prior(probability, item, lacking));
  if ((item.needed_scores & lacking) != 0) judgement.raise_doubt(Reason::missing_scores);
}

class ResultRun {
 public:
  ResultRun(const Model& model, Result& result, Scratch& scratch)
      : parts_(model.parts()),
        features_(model.features()),
        result_(result),
        scratch_(scratch),
        evidence_(scratch.evidence),
        lacking_(lacking_scores(result)) {
    scratch.evidence.gather(result, parts_.lexicon, model.was_masked_in_training(result));
    scratch.shared.clear();
    features_.shared(evidence_, scratch.shared);
    scratch.raw_scores.resize(result.words.size());
    for (int i = 0; i < evidence_.word_count(); ++i) scratch.raw_scores[i] = evidence_.word(i).score;
    scratch.word_scores = scratch.raw_scores;
  }

  void score_words() {
    if (!parts_.words.is_trained() || result_.words.empty()) return;
    run_words(parts_.words, [&](std::size_t i, float probability) {
      scratch_.word_scores[i] =
          shrunk_to_prior(probability, parts_.summary.words, lacking_scores(result_, result_.words[i]));
      result_.words[i].calibrated = rounded_probability(scratch_.word_scores[i]);
    });
  }

  void score_slots() {
    if (!parts_.slots.is_trained() || result_.slots.empty()) return;
    const WordScores scores = scores_for_slots();
    run_stage(
        parts_.slots, scratch_, result_.slots.size(),
        [&](std::size_t i, Features& out) { features_.slot(evidence_, i, scores, out); },
        [&](std::size_t i, float probability) {
          Slot& slot = result_.slots[i];
          const ItemSummary* known = parts_.summary.find_slot(slot.name);
          if (known != nullptr) judge(slot, probability, *known, lacking_ | lacking_scores(slot));
        });
  }

  void score_whole() {
    if (!parts_.whole.is_trained()) return;
    run_stage(
        parts_.whole, scratch_, 1, [&](std::size_t, Features& out) { describe_whole(out); },
        [&](std::size_t, float probability) { judge(result_, probability, parts_.summary.whole, lacking_); });
  }

  /// Call it after `score_words`.
  void describe_slot(std::size_t position, Features& out) {
    features_.slot(evidence_, position, scores_for_slots(), out);
  }
  void describe_whole(Features& out) const { features_.whole(evidence_, scratch_.word_scores, out); }

 private:
  template <class Take>
  void run_words(const Stage& stage, Take&& take) {
    const auto describe = [&](std::size_t i, Features& out) { features_.word(evidence_, static_cast<int>(i), out); };
    run_stage(stage, scratch_, result_.words.size(), describe, take);
  }

  WordScores scores_for_slots() {
    if (parts_.approach == Approach::w0) return scratch_.raw_scores;
    if (parts_.approach == Approach::w1) return scratch_.word_scores;
    scratch_.slot_word_scores = scratch_.word_scores;
    run_words(parts_.slot_words, [&](std::size_t i, float probability) {
      if (evidence_.word(static_cast<int>(i)).slot >= 0) scratch_.slot_word_scores[i] = probability;
    });
    return scratch_.slot_word_scores;
  }

  const ModelParts& parts_;
  const FeatureSet& features_;
  Result& result_;
  Scratch& scratch_;
  const Evidence& evidence_;
  std::uint8_t lacking_;
};

}  // namespace

double rounded_probability(float probability) {
  constexpr int kSteps = 10000;
  if (!(probability >= 0 && probability <= 1)) return 0.5;
  return std::clamp(static_cast<int>(probability * 2 * kSteps + 1) / 2, 1, kSteps - 1) / double{kSteps};
}

void score_result(const Model& model, Result& result) {
  constexpr std::size_t kMaxKeptWords = 4096;
  thread_local Scratch scratch;
  ResultRun run(model, result, scratch);
  run.score_words();
  run.score_slots();
  run.score_whole();
  if (result.words.size() > kMaxKeptWords) scratch = {};
}

ItemFeatures features_of(const Model& model, const Result& result, const Slot* slot) {
  Result copy;
  static_cast<ResultFields&>(copy) = result;
  Scratch scratch;
  ResultRun run(model, copy, scratch);
  run.score_words();
  ItemFeatures features{scratch.shared};
  slot != nullptr ? run.describe_slot(slot - result.slots.data(), features.own) : run.describe_whole(features.own);
  return features;
}

}  // namespace credence

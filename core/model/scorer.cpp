#include "core/model/scorer.hpp"

#include <algorithm>

namespace credence {
namespace {

/// A thread's working memory, which all its streams share.
struct Scratch {
  Evidence evidence;
  Features shared;
  Features own;
  std::vector<Input> inputs;
  Row shared_sum;
  Row sum;
  std::vector<float> raw_scores;
  std::vector<float> word_scores;
  std::vector<float> slot_word_scores;
};

/// Scores the items of one result with one stage, adding up what they share only once. One runs at a time.
class StageRun {
 public:
  StageRun(const Stage& stage, Scratch& scratch) : stage_(stage), scratch_(scratch) {
    gather_rows(stage.rows.data(), stage.inputs.map(scratch.shared, scratch.inputs), kZeroRow, scratch.shared_sum);
  }

  template <class Describe>
  float probability(Describe&& describe) const {
    scratch_.own.clear();
    describe(scratch_.own);
    gather_rows(stage_.rows.data(), stage_.inputs.map(scratch_.own, scratch_.inputs), scratch_.shared_sum,
                scratch_.sum);
    return stage_.probability(scratch_.sum);
  }

 private:
  const Stage& stage_;
  Scratch& scratch_;
};

/// Whether to score without spellings, which must match how the model saw such results, whatever is marked today.
bool is_blind(const TrainingSummary& summary, const Result& result) {
  const auto as_trained = [&](const ItemSummary& item) {
    return item.sensitive == item.labelled || (item.sensitive > 0 && result.sensitive);
  };
  bool any_known = false;
  for (const Slot& slot : result.slots) {
    const ItemSummary* known = summary.find_slot(slot.name);
    if (known == nullptr) continue;
    if (as_trained(*known)) return true;
    any_known = true;
  }
  return !any_known && as_trained(summary.words.labelled > 0 ? summary.words : summary.whole);
}

/// Without scores that it relies on, a stage is trusted only halfway, in log odds, from the log's share of right items.
float hedged(float probability, const ItemSummary& item, std::uint8_t lacking) {
  if ((item.needed_scores & lacking) == 0) return probability;
  const auto odds = static_cast<float>(item.labelled - item.wrong + 1) / static_cast<float>(item.wrong + 1);
  return 1 / (1 + std::sqrt((1 - probability) / (probability * odds)));
}

void judge(Judgement& judgement, float probability, const ItemSummary& item, std::uint8_t lacking) {
  judgement.calibrated = published(hedged(probability, item, lacking));
  if ((item.needed_scores & lacking) != 0) judgement.reason = Reason::missing_scores;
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
    scratch.evidence.gather(result, parts_.lexicon, is_blind(parts_.summary, result));
    scratch.shared.clear();
    features_.shared(evidence_, scratch.shared);
    scratch.raw_scores.resize(result.words.size());
    for (int i = 0; i < evidence_.word_count(); ++i) scratch.raw_scores[i] = evidence_.word(i).score;
    scratch.word_scores = scratch.raw_scores;
  }

  void score_words() {
    if (!parts_.words.is_trained() || result_.words.empty()) return;
    const StageRun run(parts_.words, scratch_);
    for (int i = 0; i < evidence_.word_count(); ++i) {
      const std::uint8_t lacking = lacking_scores(result_, result_.words[i]);
      scratch_.word_scores[i] = hedged(word_probability(run, i), parts_.summary.words, lacking);
      result_.words[i].calibrated = published(scratch_.word_scores[i]);
    }
  }

  void score_slots() {
    if (!parts_.slots.is_trained() || result_.slots.empty()) return;
    const WordScores scores = scores_for_slots();
    const StageRun run(parts_.slots, scratch_);
    for (std::size_t i = 0; i < result_.slots.size(); ++i) {
      Slot& slot = result_.slots[i];
      const ItemSummary* known = parts_.summary.find_slot(slot.name);
      if (known == nullptr) continue;
      const float probability = run.probability([&](Features& out) { features_.slot(evidence_, i, scores, out); });
      judge(slot, probability, *known, lacking_ | lacking_scores(slot));
    }
  }

  void score_whole() {
    if (!parts_.whole.is_trained()) return;
    const StageRun run(parts_.whole, scratch_);
    const float probability =
        run.probability([&](Features& out) { features_.whole(evidence_, scratch_.word_scores, out); });
    judge(result_, probability, parts_.summary.whole, lacking_);
  }

 private:
  float word_probability(const StageRun& run, int position) const {
    return run.probability([&](Features& out) { features_.word(evidence_, position, out); });
  }

  WordScores scores_for_slots() {
    if (parts_.approach == Approach::w0) return scratch_.raw_scores;
    if (parts_.approach == Approach::w1) return scratch_.word_scores;
    scratch_.slot_word_scores = scratch_.word_scores;
    const StageRun run(parts_.slot_words, scratch_);
    for (int i = 0; i < evidence_.word_count(); ++i) {
      if (evidence_.word(i).slot >= 0) scratch_.slot_word_scores[i] = word_probability(run, i);
    }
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

double published(float probability) {
  constexpr int kSteps = 10000;
  if (!(probability >= 0 && probability <= 1)) return 0.5;
  return std::clamp(static_cast<int>(probability * 2 * kSteps + 1) / 2, 1, kSteps - 1) / double{kSteps};
}

void score_result(const Model& model, Result& result) {
  constexpr std::size_t kMostKeptWords = 4096;
  thread_local Scratch scratch;
  ResultRun run(model, result, scratch);
  run.score_words();
  run.score_slots();
  run.score_whole();
  if (result.words.size() > kMostKeptWords) scratch = {};
}

}  // namespace credence

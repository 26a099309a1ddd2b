#include "core/evidence/rich_features.hpp"

#include "core/evidence/alternatives.hpp"
#include "core/evidence/fields.hpp"

namespace credence {
namespace {

/// Keeps the keys of different features apart. The numbers are part of the model format.
enum Kind : std::uint64_t {
  kPhrase = 1,
  kToken,
  kBefore,
  kAfter,
  kBigramBefore,
  kBigramAfter,
  kTokenPrompt,
  kTokenDoubt,
  kTokenDuration,
  kTokenDisagreement,
  kRival,
  kInSlot,
  kEnding,
  kName,
  kValue,
  kNamePrompt,
  kNameScore,
  kNamePhrase,
  kBag,
  kNameBag,
  kValuePrompt,
  kValueBag,
  kCompanion,
  kWeakest,
};

/// Bounds the work for each slot of a very long result.
constexpr int kMaxBagWords = 24;
constexpr std::size_t kMaxCompanions = 4;
constexpr std::size_t kMaxSearchedBytes = 1024;

/// Like a logarithm for small counts, and cheaper.
float damped(double count) { return static_cast<float>(count / (count + 4)); }

void key(Features& out, Source source, std::uint64_t kind, std::uint64_t hash, float value = 1) {
  out.key(source, hash_pair(kind, hash), value);
}

void open_field(const Evidence& evidence, const LearnedField& field, Features& out) {
  if (field.value.kind != Value::Kind::number) {
    if (evidence.lexicon().is_constant(field.key)) return;
    return out.key(field.source(), hash_pair(field.key, hash_bytes(field.value.text)));
  }
  const Lexicon::FieldEntry* scale = evidence.lexicon().find_field(field.key);
  if (scale == nullptr || scale->knots.size() < 2) return;
  const float position = scale->position(field.value.number);
  const auto knot = static_cast<std::uint32_t>(position);
  out.key(field.source(), field.key, 3 * (position / static_cast<float>(scale->knots.size() - 1) - 0.5F));
  out.key(field.source(), hash_pair(field.key, knot), 1 - (position - knot));
  out.key(field.source(), hash_pair(field.key, knot + 1), position - knot);
}

/// What is measured of a word, and of the weakest word of a slot or result.
[[gnu::always_inline]] inline void word_measures(const Evidence& evidence, int position, Features& out) {
  const WordEvidence& word = evidence.word(position);
  const WordEvidence& after = evidence.word(position + 1);
  out.scalar(Scalar::own_score, word.logit);
  out.scalar(Scalar::frequency, word.log_count);
  if (!std::isnan(word.log_seconds)) {
    out.scalar(Scalar::seconds, word.log_seconds);
    out.scalar(Scalar::log_duration_ratio, word.log_duration_ratio - evidence.pace / 2);
    out.scalar(Scalar::pause_before, word.pause);
    out.scalar(Scalar::pause_after, after.pause);
  }
}

class RichFeatures final : public FeatureSet {
 public:
  explicit RichFeatures(const FeatureSizes& sizes) : lowest_words_(sizes.lowest_words) {}

  void shared(const Evidence& evidence, Features& out) const override {
    const Result& result = evidence.result();
    const int count = evidence.word_count();
    const float own = score_logit(static_cast<float>(as_probability(result.confidence)));
    out.bias();
    out.scalar(Scalar::result_score, own);
    out.scalar(Scalar::result_score_a_word, own / static_cast<float>(count + 1));
    out.scalar(Scalar::word_count, damped(count));
    out.scalar(Scalar::slot_count, damped(result.slots.size()));
    out.scalar(Scalar::turn, damped(std::fabs(*result.turn)));
    out.scalar(Scalar::pace, evidence.pace);
    out.scalar(Scalar::alternative_count, damped(result.alternatives.size()));
    if (!result.alternatives.empty() && result.alternatives[0].confidence) {
      const float runner_up = score_logit(static_cast<float>(as_probability(result.alternatives[0].confidence)));
      out.scalar(Scalar::runner_up, runner_up);
    }

    float lowest = kTopLogit;
    float total = 0;
    float unevenness = 0;
    int scored = 0;
    for (int i = 0; i < count; ++i) {
      const WordEvidence& word = evidence.word(i);
      if (!std::isnan(word.log_duration_ratio)) unevenness += std::fabs(word.log_duration_ratio - evidence.pace);
      if (std::isnan(word.logit)) continue;
      lowest = std::min(lowest, word.logit);
      total += word.logit;
      ++scored;
    }
    if (scored > 0) {
      out.scalar(Scalar::lowest_score, lowest);
      out.scalar(Scalar::mean_score, total / static_cast<float>(scored));
    }
    if (!std::isnan(evidence.pace)) out.scalar(Scalar::unevenness, unevenness / static_cast<float>(count));
    key(out, Source::words, kPhrase, evidence.phrase);
    for_each_learned_field(result, evidence.masked(),
                           [&](const LearnedField& field) { open_field(evidence, field, out); });
  }

  void word(const Evidence& evidence, int position, Features& out) const override {
    const WordEvidence& word = evidence.word(position);
    const WordEvidence& before = evidence.word(position - 1);
    const WordEvidence& after = evidence.word(position + 1);
    word_measures(evidence, position, out);
    out.scalar(Scalar::own_probability, word.score);
    out.scalar(Scalar::score_before, before.logit);
    out.scalar(Scalar::score_after, after.logit);
    out.scalar(Scalar::score_two_before, evidence.word(position - 2).logit);
    out.scalar(Scalar::score_two_after, evidence.word(position + 2).logit);
    out.scalar(Scalar::words_before, damped(position));
    out.scalar(Scalar::words_after, damped(evidence.word_count() - position - 1));
    out.scalar(Scalar::frequency_before, before.log_count);
    out.scalar(Scalar::frequency_after, after.log_count);
    out.scalar(Scalar::log_duration_ratio_before, before.log_duration_ratio);
    out.scalar(Scalar::log_duration_ratio_after, after.log_duration_ratio);
    if (!evidence.masked()) {
      const float letters = damped(word.letters);
      out.scalar(Scalar::letters, letters);
      out.scalar(Scalar::seconds_a_letter, word.log_seconds - 4 * letters);
      out.scalar(Scalar::repeats, static_cast<float>(static_cast<int>(word.spelling == before.spelling) |
                                                     static_cast<int>(word.spelling == after.spelling)));
      if (word.token == kRareToken) key(out, Source::words, kEnding, word.ending);
    }

    key(out, Source::words, kToken, word.token);
    key(out, Source::words, kBefore, before.token);
    key(out, Source::words, kAfter, after.token);
    key(out, Source::words, kBigramBefore, hash_pair(before.token, word.token));
    key(out, Source::words, kBigramAfter, hash_pair(word.token, after.token));
    key(out, Source::words, kTokenPrompt, hash_pair(word.token, evidence.prompt));
    key(out, Source::word_scores, kTokenDoubt, word.token, (kTopLogit - word.logit) / 4);
    key(out, Source::timing, kTokenDuration, word.token, 2 * word.log_duration_ratio);

    if (!std::isnan(word.nbest_disagreement)) {
      out.scalar(Scalar::nbest_disagreement, word.nbest_disagreement);
      out.scalar(Scalar::nbest_disagreement_mass, word.nbest_disagreement_mass);
      out.scalar(Scalar::nbest_disagreement_before, before.nbest_disagreement);
      out.scalar(Scalar::nbest_disagreement_after, after.nbest_disagreement);
      out.scalar(Scalar::nbest_insertions_before, word.nbest_insertions);
      out.scalar(Scalar::nbest_insertions_after, after.nbest_insertions);
      key(out, Source::alternatives, kTokenDisagreement, word.token, word.nbest_disagreement);
      key(out, Source::alternatives, kRival, hash_pair(word.token, word.rival));
    }
    if (word.slot >= 0) {
      const SlotEvidence& slot = evidence.slot(word.slot);
      out.scalar(Scalar::slot_score, slot.logit);
      key(out, Source::bias, kInSlot, slot.name);
    }
  }

  void slot(const Evidence& evidence, std::size_t position, WordScores scores, Features& out) const override {
    const Slot& slot = evidence.result().slots[position];
    const SlotEvidence& own = evidence.slot(position);
    out.scalar(Scalar::slot_score, own.logit);
    out.scalar(Scalar::slot_probability, own.score);
    out.scalar(Scalar::coverage,
               static_cast<float>(slot.words.size()) / static_cast<float>(std::max(evidence.word_count(), 1)));
    out.scalar(Scalar::span, damped(slot.words.size()));
    key(out, Source::bias, kName, own.name);
    key(out, Source::words, kNamePrompt, hash_pair(own.name, evidence.prompt));
    key(out, Source::slot_score, kNameScore, own.name, own.logit / 2);
    key(out, Source::words, kNamePhrase, hash_pair(own.name, evidence.phrase));
    word_group(evidence, slot.words, scores, out);

    companions(evidence, position, out);
    if (const std::string_view prompt = evidence.prompt_text.substr(0, kMaxSearchedBytes); !prompt.empty()) {
      out.scalar(Scalar::named_in_prompt, prompt.find(slot.name) != std::string_view::npos ? 1 : 0);
    }
    const std::uint64_t value = evidence.masked() ? kNoToken : hash_bytes(slot.value.text);
    nearby_words(evidence, position, value, scores, out);
    if (!evidence.masked()) {
      key(out, Source::value, kValue, hash_pair(own.name, value));
      key(out, Source::value, kValuePrompt, hash_pair(hash_pair(own.name, value), evidence.prompt));
      value_in_texts(evidence.result(), slot.value.text, out);
    }
    for_each_learned_field(FieldMap::slot_features, slot.features, evidence.masked(),
                           [&](const LearnedField& field) { open_field(evidence, field, out); });
  }

  void whole(const Evidence& evidence, WordScores scores, Features& out) const override {
    word_group(evidence, Positions{static_cast<std::uint32_t>(scores.size())}, scores, out);
    key(out, Source::words, kBefore, evidence.word(0).token);
    key(out, Source::words, kAfter, evidence.word(evidence.word_count() - 1).token);
  }

 private:
  /// The positions of all the words.
  struct Positions {
    std::uint32_t count;

    std::size_t size() const { return count; }
    std::uint32_t operator[](std::size_t i) const { return static_cast<std::uint32_t>(i); }
  };

  /// The words of a slot or of a whole result, taken together.
  void word_group(const Evidence& evidence, const auto& positions, WordScores scores, Features& out) const {
    if (positions.size() == 0) return;
    LowestWords lowest(scores, lowest_words_);
    double joint = 1;
    double joint_raw = 1;
    float shortest = kTopLogit;
    float longest = -kTopLogit;
    float nbest_disagreement = 0;
    float nbest_insertions = 0;
    for (std::size_t i = 0; i < positions.size(); ++i) {
      const WordEvidence& word = evidence.word(positions[i]);
      lowest.offer(positions[i]);
      joint *= scores[positions[i]];
      joint_raw *= word.score;
      shortest = std::min(shortest, word.log_duration_ratio);
      longest = std::max(longest, word.log_duration_ratio);
      nbest_disagreement += word.nbest_disagreement;
      nbest_insertions += word.nbest_insertions;
    }
    out.scalar(Scalar::joint_score, score_logit(static_cast<float>(joint)));
    out.scalar(Scalar::joint_raw, score_logit(static_cast<float>(joint_raw)));
    out.scalar(Scalar::nbest_disagreement, std::min(nbest_disagreement, 3.0F));
    out.scalar(Scalar::nbest_insertions_before, std::min(nbest_insertions, 3.0F));
    out.scalar(Scalar::nbest_insertions_after, evidence.word(positions[positions.size() - 1] + 1).nbest_insertions);
    if (shortest <= longest) {
      out.scalar(Scalar::shortest, shortest);
      out.scalar(Scalar::longest, longest);
    }

    const std::span<const std::uint32_t> ranked = lowest.positions();
    const WordEvidence& weakest = evidence.word(ranked[0]);
    out.scalar(Scalar::lowest_calibrated, score_logit(scores[ranked[0]]));
    if (ranked.size() > 1) out.scalar(Scalar::second_calibrated, score_logit(scores[ranked[1]]));
    if (ranked.size() > 2) out.scalar(Scalar::third_calibrated, score_logit(scores[ranked[2]]));
    word_measures(evidence, ranked[0], out);
    out.scalar(Scalar::nbest_disagreement_mass, weakest.nbest_disagreement_mass);
    key(out, Source::alternatives, kRival, hash_pair(weakest.token, weakest.rival));
    key(out, Source::words, kWeakest, weakest.token);
  }

  /// The result's other slots: rival values for this one, and support for the rest.
  static void companions(const Evidence& evidence, std::size_t position, Features& out) {
    const SlotEvidence& own = evidence.slot(position);
    const std::size_t last = std::min(evidence.result().slots.size(), position + kMaxCompanions + 1);
    float best_rival = 0;
    float others = 0;
    for (std::size_t i = position - std::min(position, kMaxCompanions); i < last; ++i) {
      if (i == position) continue;
      const SlotEvidence& other = evidence.slot(i);
      const float score = std::isnan(other.score) ? 0.5F : other.score;
      if (other.name == own.name) {
        best_rival = std::max(best_rival, score);
      } else {
        others += score;
      }
      key(out, Source::slot_score, kCompanion, hash_pair(own.name, other.name), 0.3F + score);
    }
    out.scalar(Scalar::competitor_score, best_rival);
    out.scalar(Scalar::companion_scores, others);
  }

  static void nearby_words(const Evidence& evidence, std::size_t position, std::uint64_t value, WordScores scores,
                           Features& out) {
    const std::span<const std::uint32_t> own_words = evidence.result().slots[position].words;
    const int first = std::max(0, static_cast<int>(own_words.empty() ? 0 : own_words[0]) - kMaxBagWords / 2);
    const int last = std::min(evidence.word_count(), first + kMaxBagWords);
    const float share = 1 / std::sqrt(static_cast<float>(last - first + 1));
    float lowest_outside = 1;
    for (int i = first; i < last; ++i) {
      const WordEvidence& word = evidence.word(i);
      if (word.slot != static_cast<std::int32_t>(position)) lowest_outside = std::min(lowest_outside, scores[i]);
      if (evidence.masked()) continue;
      key(out, Source::words, kBag, word.token, share);
      key(out, Source::words, kNameBag, hash_pair(evidence.slot(position).name, word.token), share);
      key(out, Source::value, kValueBag, hash_pair(value, word.token), share);
    }
    out.scalar(Scalar::lowest_outside, lowest_outside);
  }

  static void value_in_texts(const Result& result, std::string_view value, Features& out) {
    const auto held_by = [&](std::string_view text) {
      return text.substr(0, kMaxSearchedBytes).find(value) != std::string_view::npos ? 1.0F : 0.0F;
    };
    if (result.text) out.scalar(Scalar::value_in_text, held_by(*result.text));
    float held = 0;
    float total = 0;
    for (std::size_t rank = 0; rank < std::min(result.alternatives.size(), kMaxAlternatives); ++rank) {
      held += rank_weight(rank) * held_by(result.alternatives[rank].text);
      total += rank_weight(rank);
    }
    if (total > 0) out.scalar(Scalar::value_in_alternatives, held / total);
  }

  int lowest_words_;
};

}  // namespace

std::unique_ptr<FeatureSet> make_rich_features(const FeatureSizes& sizes) {
  return std::make_unique<RichFeatures>(sizes);
}

}  // namespace credence

#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

#include "core/evidence/features.hpp"
#include "core/evidence/lexicon.hpp"
#include "core/result/result.hpp"

namespace credence {

inline constexpr float kMissing = std::numeric_limits<float>::quiet_NaN();

/// The logit of a score, pressed together toward the ends, where recognizers claim more than they know.
/// NaN stays NaN.
inline float score_logit(float score) {
  const float logit = std::log((score + 1e-4F) / (1.0001F - score));
  return logit / (1 + 0.1F * std::fabs(logit));
}

/// Tokens that stand for no word in particular.
enum Token : std::uint64_t { kNoToken, kRareToken, kEdgeToken, kDeletedToken };

/// What a result says about one of its words. A missing number is NaN.
struct WordEvidence {
  /// The hash of the folded word; the same for all words of a masked result.
  std::uint64_t spelling = kEdgeToken;
  /// `spelling`, or `kRareToken` outside the lexicon.
  std::uint64_t token = kEdgeToken;
  /// The length and the last two bytes of the folded word.
  std::uint16_t letters = 0;
  std::uint16_t ending = 0;
  std::uint32_t count = 0;
  float log_count = kMissing;
  float score = kMissing;
  float logit = kMissing;
  float log_seconds = kMissing;
  /// The log of its duration over this word's usual one.
  float log_duration_ratio = kMissing;
  /// The square root of the silence before it, in seconds; negative for an overlap.
  float pause = kMissing;

  /// The share of the alternatives that lack it here, the earlier ones counting more.
  float nbest_disagreement = kMissing;
  /// The same by the alternatives' scores, as a square root.
  float nbest_disagreement_mass = kMissing;
  /// The share of the alternatives with a word more before this one.
  float nbest_insertions = kMissing;
  /// What the first disagreeing alternative has in its place.
  std::uint64_t rival = kNoToken;

  /// The highest-scoring slot that holds it, or -1.
  std::int32_t slot = -1;
};

struct SlotEvidence {
  std::uint64_t name = 0;
  float score = kMissing;
  float logit = kMissing;
};

/// A result, measured once for all the stages. It refers to the result, and reuses its memory for the next.
class Evidence {
 public:
  /// `masked` uses only what masking keeps of a sensitive result: no spelling at all.
  void gather(const Result& result, const Lexicon& lexicon, bool masked);

  const Result& result() const { return *result_; }
  const Lexicon& lexicon() const { return *lexicon_; }
  bool masked() const { return masked_; }
  int word_count() const { return static_cast<int>(result_->words.size()); }
  /// Two places past either end hold `kEdgeToken`.
  const WordEvidence& word(int position) const { return words_[position + kMargin]; }
  const SlotEvidence& slot(std::size_t position) const { return slots_[position]; }

  std::string_view prompt_text;
  std::uint64_t prompt = 0;
  /// The hash of all the words.
  std::uint64_t phrase = 0;
  /// The mean `log_duration_ratio` of the words.
  float pace = kMissing;

 private:
  static constexpr int kMargin = 2;

  void gather_words();
  void gather_slots();

  const Result* result_ = nullptr;
  const Lexicon* lexicon_ = nullptr;
  bool masked_ = false;
  std::vector<WordEvidence> words_;
  std::vector<SlotEvidence> slots_;
};

/// NaN without both times.
inline float log_seconds_of(const Word& word) {
  const double seconds = *word.end - *word.start;
  return std::isnan(seconds) ? kMissing : std::log(static_cast<float>(std::clamp(seconds, 0.0, 10.0)) + 0.02F);
}

}  // namespace credence

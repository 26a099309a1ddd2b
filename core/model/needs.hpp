#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/evidence/fields.hpp"
#include "core/result/result.hpp"

namespace credence {

/// The kinds of raw score and like evidence that an item can be given, as bits.
enum ScoreKind : std::uint8_t { kResultScore = 1, kWordScores = 2, kSlotScore = 4, kWordTimes = 8, kAlternatives = 16 };

inline constexpr std::array<std::pair<ScoreKind, std::string_view>, 5> kScoreKinds{{{kResultScore, "result score"},
                                                                                    {kWordScores, "word scores"},
                                                                                    {kSlotScore, "slot score"},
                                                                                    {kWordTimes, "word times"},
                                                                                    {kAlternatives, "alternatives"}}};

/// The kinds that a result, or one of its words or slots, lacks.
std::uint8_t lacking_scores(const Result& result);
inline std::uint8_t lacking_scores(const Result& result, const Word& word) {
  return (result.confidence ? 0 : kResultScore) | (word.confidence ? 0 : kWordScores);
}
inline std::uint8_t lacking_scores(const Slot& slot) { return slot.confidence ? 0 : kSlotScore; }

/// Where all of a result's raw scores are, as bits. A recognizer without scores sends such placeholders.
enum Extreme : std::uint8_t { kAllZero = 1, kAllOne = 2 };

/// 0 for a result with no score, or with any between the two.
std::uint8_t extreme_of(const Result& result);

/// A member of `context` or `features` that the model learned from, and that training all but always had.
struct NeededField {
  FieldMap map = FieldMap::context;
  std::string name;
  /// Otherwise it is a string or a flag.
  bool is_number = false;
  /// The hashes of its values, rising, if training had only a few. Otherwise empty.
  std::vector<std::uint64_t> categories;

  static void members(auto& self, auto& archive) { archive(self.map, self.name, self.is_number, self.categories); }
};

/// A value that was often right without being spelled, as `dontcare` is for "any will do".
struct UnspelledValue {
  std::uint64_t value_key = 0;
  /// The `folded_hash` of each word that mostly came with the value; rising. Empty unless nearly every such answer had
  /// one.
  std::vector<std::uint64_t> cues;

  /// Whether some hypothesis has a cue, or none is needed.
  bool is_cued(const Result& result) const;

  static void members(auto& self, auto& archive) { archive(self.value_key, self.cues); }
};

/// How far a slot's right values could be found in the words.
struct HearingSummary {
  /// False if the model does not say. Then only a value in the first hypothesis is accepted.
  bool is_known = false;
  /// The worst hearing that was common among the right values.
  Hearing usual = Hearing::first;
  /// By rising key.
  std::vector<UnspelledValue> unspelled_values;
  /// Whether the slots pointed at their words, where the results had any.
  bool had_words = true;
  /// Most results had no words at all, so there was nothing to hear a value in.
  bool was_wordless = false;

  static void members(auto& self, auto& archive) {
    archive(self.is_known, self.usual, self.unspelled_values, self.had_words, self.was_wordless);
  }
};

}  // namespace credence

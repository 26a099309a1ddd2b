#include "core/model/needs.hpp"

#include <algorithm>

#include "core/base/text.hpp"

namespace credence {

std::uint8_t lacking_scores(const Result& result) {
  const bool words_scored = std::all_of(result.words.begin(), result.words.end(),
                                        [](const Word& word) { return static_cast<bool>(word.confidence); });
  const bool words_withheld = result.words.empty() && (!result.text || !result.text->empty());
  const bool untimed = !result.words.empty() && !result.words[0].end;
  return (result.confidence ? 0 : kResultScore) | (words_scored && !words_withheld ? 0 : kWordScores) |
         (untimed ? kWordTimes : 0) |
         (result.alternatives.empty() && !result.alternatives.declared ? kAlternatives : 0);
}

std::uint8_t extreme_of(const Result& result) {
  std::uint8_t possible = kAllZero | kAllOne;
  const auto allows = [&](const Number& score) {
    if (score) possible &= (*score <= 0 ? kAllZero : 0) | (*score >= 1 ? kAllOne : 0);
    return possible != 0;
  };
  const bool alike = allows(result.confidence) && std::ranges::all_of(result.words, allows, &Word::confidence) &&
                     std::ranges::all_of(result.slots, allows, &Slot::confidence);
  return alike && possible != (kAllZero | kAllOne) ? possible : 0;
}

bool UnspelledValue::is_cued(const Result& result) const {
  const auto has_cue = [&](std::string_view text) {
    bool is_found = false;
    for_each_word(text, [&](std::string_view word) {
      is_found = is_found || std::ranges::binary_search(cues, folded_hash(word));
    });
    return is_found;
  };
  return cues.empty() || std::ranges::any_of(result.words, has_cue, &Word::text) || has_cue(result.text.value_or("")) ||
         std::ranges::any_of(result.alternatives, has_cue, &Alternative::text);
}

}  // namespace credence

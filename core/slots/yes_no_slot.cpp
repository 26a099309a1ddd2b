#include "core/slots/yes_no_slot.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>

#include "core/base/text.hpp"

namespace credence::grammar {
namespace {

/// `assent` is a yes only among neutral words, unlike the "right" of "right after lunch". `denial` is a no only with
/// assent or among neutral words: "not right", "it isn't". A `lead` is neutral beside a plain yes or no. `beside_no`
/// agrees with a no, and is unknown otherwise. `polite` is assent that callers also say to decline an offer.
enum Cue : std::uint8_t { yes, assent, polite, no, denial, doubt, neutral, lead, beside_no, unknown, kCues };

/// The names of their lists in a language.
constexpr std::array<std::string_view, 9> kCueLists{"plain-yes", "assent",  "yes-or-polite-no", "plain-no", "denial",
                                                    "doubt",     "neutral", "answer-leads",     "beside-no"};

Cue cue_of(const PhraseMatcher::Match& match) {
  return match.meaning == PhraseMatcher::kUnknown ? unknown : static_cast<Cue>(match.meaning);
}

using Matches = std::span<const PhraseMatcher::Match>;

bool ends_clause(std::string_view word) { return word.ends_with(',') || word.ends_with('.') || word.ends_with('!'); }

/// Whether the answer is only mentioned: under a question mark, or after words that open some other sentence, as in "do
/// I say yes". Words that are not harmless need no such test, since they are unread.
bool is_only_mentioned(Matches matches, Words words, const Language& language) {
  bool has_answer = false;
  bool is_in_clause = false;
  for (const PhraseMatcher::Match& match : matches) {
    if (!has_answer && cue_of(match) == unknown && language.meaning(match.text).is_harmless(Topic::yes_no)) return true;
    if (cue_of(match) <= denial) has_answer = is_in_clause = true;
    const std::uint32_t last = match.last_word;
    if (is_in_clause && (words[last].ends_with('?') || (last + 1 < words.size() && words[last + 1] == "?")))
      return true;
    is_in_clause &= !ends_clause(words[last]);
  }
  return false;
}

/// Whether a no also means "not" to the words after it, as the Spanish one does in "no lo quiero".
bool negates(const PhraseMatcher::Match& match, Words words, const Language& language) {
  const Meaning meaning = language.meaning(match.text);
  return cue_of(match) == no && meaning.is(Term::correction) && meaning.value == 1 &&
         !ends_clause(words[match.last_word]);
}

SlotOptions read_yes_no_options(const Setting& /*slot*/, const Locale& locale) {
  return {.make_type = [locale] { return std::make_unique<YesNoSlot>(locale); }};
}

}  // namespace

const SlotTypeEntry kYesNoType{"yes-no", {}, read_yes_no_options};

YesNoSlot::YesNoSlot(const Locale& locale) : GrammarSlot(locale, Topic::yes_no), matcher_(language()) {
  for (const Cue cue : {yes, assent, polite, no, denial, doubt, neutral, lead, beside_no}) {
    for (const std::string& phrase : language().list(kCueLists[cue])) matcher_.add(phrase, cue);
  }
}

Outcome YesNoSlot::read(Hypothesis& hypothesis, const Result& /*result*/, Reading& reading) const {
  const Words words = hypothesis.words();
  const Matches matches = matcher_.match(words);
  std::array<bool, kCues> heard{};
  for (const PhraseMatcher::Match& match : matches) heard[cue_of(match)] = true;

  if (heard[yes] && (heard[no] || heard[denial] || heard[doubt])) return Outcome::contradicted;
  const bool is_plain = !heard[unknown] && !heard[lead] && !heard[doubt];
  const bool is_no = heard[no] || (heard[denial] && is_plain);
  const bool is_yes = !is_no && (heard[yes] || ((heard[assent] || heard[polite]) && is_plain && !heard[beside_no]));
  if (!is_no && !is_yes) return heard[denial] || heard[doubt] ? Outcome::contradicted : Outcome::absent;

  reading.value = is_yes ? "yes" : "no";
  // "No, it's fine" may mean either.
  reading.ambiguous = is_no ? heard[doubt] || (heard[assent] && !heard[denial]) : heard[polite] && !heard[yes];
  for (const PhraseMatcher::Match& match : matches) {
    if (cue_of(match) <= denial) reading.use_words(match.first_word, match.last_word);
    if (cue_of(match) == neutral || cue_of(match) == lead || (is_no && cue_of(match) == beside_no))
      reading.understand(match.first_word, match.last_word);
  }
  reading.ambiguous |= is_only_mentioned(matches, words, language());
  if (is_no && heard[unknown] && !heard[denial] &&
      std::ranges::none_of(matches, [&](const auto& match) { return negates(match, words, language()); })) {
    // "No, I want it" affirms what was asked about. "No, I want Friday" names something else, which is unread.
    list_unread(hypothesis, reading);
    reading.ambiguous |= reading.unread.empty();
  }
  return Outcome::found;
}

Outcome YesNoSlot::read_value(std::string_view value, const Result& result, Reading& reading) const {
  value = trimmed(value);
  // Programs write these in every locale.
  const auto is_among = [&](std::initializer_list<std::string_view> spellings) {
    return std::ranges::any_of(spellings,
                               [&](std::string_view spelling) { return equal_ignoring_case(value, spelling); });
  };
  if (is_among({"yes", "y", "true", "1"})) reading.value = "yes";
  if (is_among({"no", "n", "false", "0"})) reading.value = "no";
  return reading.value.empty() ? GrammarSlot::read_value(value, result, reading) : Outcome::found;
}

}  // namespace credence::grammar

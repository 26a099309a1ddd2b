#include "core/slots/yes_no_slot.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>

#include "core/base/text.hpp"

namespace credence::grammar {
namespace {

/// `assent` is a yes only among neutral words, unlike the "right" of "right after lunch". `denial` is a no only with
/// assent or among neutral words: "not right", "it isn't".
enum Cue : std::uint8_t { yes, assent, no, denial, doubt, neutral, unknown, kCues };

/// The names of their lists in a language.
constexpr std::array<std::string_view, 6> kCueLists{"plain-yes", "assent", "plain-no", "denial", "doubt", "neutral"};

Cue cue_of(const PhraseMatcher::Match& match) {
  return match.meaning == PhraseMatcher::kUnknown ? unknown : static_cast<Cue>(match.meaning);
}

SlotOptions read_yes_no_options(const Setting& /*slot*/, const Locale& locale) {
  return {.make_type = [locale] { return std::make_unique<YesNoSlot>(locale); }};
}

}  // namespace

const SlotTypeEntry kYesNoType{"yes-no", {}, read_yes_no_options};

YesNoSlot::YesNoSlot(const Locale& locale) : GrammarSlot(locale, Topic::yes_no), matcher_(language()) {
  for (const Cue cue : {yes, assent, no, denial, doubt, neutral}) {
    for (const std::string& phrase : language().list(kCueLists[cue])) matcher_.add(phrase, cue);
  }
}

Outcome YesNoSlot::read(Hypothesis& hypothesis, const Result& /*result*/, Reading& reading) const {
  const std::span<const PhraseMatcher::Match> matches = matcher_.match(hypothesis.words());
  std::array<bool, kCues> heard{};
  for (const PhraseMatcher::Match& match : matches) heard[cue_of(match)] = true;

  if (heard[yes] && (heard[no] || heard[denial] || heard[doubt])) return Outcome::contradicted;
  const bool is_plain = !heard[unknown] && !heard[doubt];
  const bool is_no = heard[no] || (heard[denial] && is_plain);
  const bool is_yes = !is_no && (heard[yes] || (heard[assent] && is_plain));
  if (!is_no && !is_yes) return heard[denial] || heard[doubt] ? Outcome::contradicted : Outcome::absent;

  reading.value = is_yes ? "yes" : "no";
  // "No, it's fine" may mean either.
  reading.ambiguous = is_no && (heard[doubt] || (heard[assent] && !heard[denial]));
  for (const PhraseMatcher::Match& match : matches) {
    if (cue_of(match) <= denial) reading.use_words(match.first_word, match.last_word);
    if (cue_of(match) == neutral) reading.understand(match.first_word, match.last_word);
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

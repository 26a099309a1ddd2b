#pragma once

#include <cstdint>
#include <string_view>

namespace credence::grammar {

/// The part that a word can play in a number, a date or a time. data/README.md describes each.
// clang-format off
enum class Term : std::uint8_t {
  other, end, hesitation, filler, aside, unheard,
  // Numbers. A `numeral` is written in digits, a `scale` is "hundred" or more, and a `multiplier` is "dozen" or "k".
  numeral, cardinal, ordinal, oh, scale, multiplier, repeat, fraction, point, minus, dash, dollars, cents,
  // Dates. A `shift` is this, next or last. `ago` follows its count, and `back` comes before it.
  month, weekday, relative_day, tonight, shift, day_unit, month_unit, ago, back, now,
  // Times. An `hour_mark` stands between the hour and the minutes, and `half_to` is half an hour before the hour.
  meridiem, period, named_hour, hour_name, oclock, hour_mark, hours, minutes, past, after, before, until, half_to,
  // Small words.
  a, about, also, at, either, from, in, of, on, the, to, negation, correction,
};
// clang-format on

enum class Period : std::uint8_t { morning, afternoon, evening, night };

/// What a slot asks for. A word may be harmless beside one kind of value and not beside another.
enum class Topic : std::uint8_t { code, quantity, moment, yes_no, choice };

/// All that a language knows of one word or phrase.
struct Meaning {
  /// A number's value, a month from 1, a weekday from Sunday's 0, days from today, hours from midnight, a fraction's
  /// share of 60, the days or months in a unit, or a Period.
  int value = 0;
  Term term = Term::other;
  /// The small letter that it names, as "kay" and "k" do; 0 for none.
  char letter = 0;
  /// The number that it sounds like, as "for" does; 0 for none.
  std::uint8_t homophone = 0;
  /// The month that it abbreviates besides its own meaning, as the French "sept" does; 0 for none.
  std::uint8_t abbreviated_month = 0;
  /// A bit for each Topic.
  std::uint8_t harmless_topics = 0;
  bool homophone_is_ordinal : 1 = false;
  /// A ten that a unit may follow, as in "twenty one".
  bool takes_unit : 1 = false;
  /// A word for 1 that is also the indefinite article, like the French "un".
  bool is_article : 1 = false;
  /// CLDR spells it so. "Niner" is not standard.
  bool is_standard : 1 = false;
  /// Makes an ordinal of the numeral that it touches, as "th" does.
  bool is_ordinal_ending : 1 = false;
  /// A word of its own before an apostrophe, like the "l" of "l'heure".
  bool is_elision : 1 = false;
  /// A scale that counts once without a word for 1, like the French "mille".
  bool needs_no_count : 1 = false;
  /// It bounds or changes a value so often that no training log can show it to be harmless.
  bool is_never_harmless : 1 = false;
  /// It takes back the value before it, as "oops" does.
  bool retracts : 1 = false;
  /// It takes away the value after it, as "cancel" does.
  bool removes : 1 = false;
  /// A value soon after it is not the one that is wanted, as after "busy" or "old".
  bool excludes : 1 = false;
  /// It finds fault with the value before it, as the "too" of "too late" does.
  bool marks_excess : 1 = false;
  /// What follows it may overrule the value before it, as after "but".
  bool contrasts : 1 = false;
  /// After a number, it says what is counted, as "people" does.
  bool is_counted : 1 = false;
  /// It makes a share of the number beside it, as "percent" does.
  bool is_percent : 1 = false;
  /// It brings in only the end of a code, as "ending in" does.
  bool marks_ending : 1 = false;
  /// A set phrase whose words do not mean what they do alone, like "good morning".
  bool is_aside : 1 = false;
  /// Some longer phrase begins with it.
  bool begins_phrase : 1 = false;

  template <class... Terms>
  bool is(Terms... terms) const {
    return ((term == terms) || ...);
  }
  /// Whether a training log could show it to be harmless. Numbers and the words that change them never are.
  bool may_prove_harmless() const {
    using enum Term;
    return !is_never_harmless && is(other, dash, dollars, month, weekday, relative_day, tonight, day_unit, month_unit,
                                    now, period, hours, minutes, hour_mark, a, also, at, in, of, on, the, to);
  }
  bool is_harmless(Topic topic) const { return (harmless_topics >> static_cast<int>(topic) & 1) != 0; }
};

/// A folded word or phrase as a 64-bit hash, which can be built while the letters are read.
class Spelling {
 public:
  constexpr Spelling() = default;
  constexpr explicit Spelling(std::string_view word) {
    for (const char byte : word) add(byte);
  }

  constexpr void add(char byte) { bits_ = (bits_ + static_cast<unsigned char>(byte)) * kMultiplier; }
  /// The phrase that this and the next word make.
  constexpr Spelling then(Spelling next) const {
    next.bits_ += (bits_ ^ bits_ >> 29) * kMultiplier;
    return next;
  }
  constexpr std::uint64_t bits() const { return bits_; }
  constexpr bool operator==(const Spelling&) const = default;

 private:
  static constexpr std::uint64_t kMultiplier = 0x9E3779B97F4A7C15;
  std::uint64_t bits_ = 0;
};

}  // namespace credence::grammar

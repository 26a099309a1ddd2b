#include "core/slots/lexicon.hpp"

#include <initializer_list>

namespace credence::grammar {
namespace {

/// A hash table that is filled while compiling.
class Lexicon {
 public:
  constexpr Meaning find(Spelling word) const { return entries_[position(word)].meaning; }

  constexpr void add(Term term, int value, std::initializer_list<Spelling> words) {
    for (const Spelling word : words) entries_[position(word)] = {word, {term, value}};
  }

  /// Gives the words the values `first`, `first + step` and so on.
  constexpr void add_series(Term term, int first, int step, std::initializer_list<Spelling> words) {
    for (const Spelling word : words) {
      add(term, first, {word});
      first += step;
    }
  }

 private:
  static constexpr int kBits = 10;

  struct Entry {
    Spelling word;
    Meaning meaning;
  };

  /// Where the word is, or else a free place.
  constexpr std::size_t position(Spelling word) const {
    std::size_t at = word.bits() * 0x9E3779B97F4A7C15ULL >> (64 - kBits);
    while (entries_[at].word != word && entries_[at].word != Spelling()) at = (at + 1) % entries_.size();
    return at;
  }

  std::array<Entry, 1 << kBits> entries_{};
};

constexpr void add_numbers(Lexicon& words) {
  words.add_series(
      Term::cardinal, 0, 1,
      {"zero", "one",    "two",    "three",    "four",     "five",    "six",     "seven",     "eight",    "nine",
       "ten",  "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"});
  words.add_series(Term::cardinal, 20, 10,
                   {"twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"});
  words.add_series(
      Term::ordinal, 1, 1,
      {"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh",
       "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth", "eighteenth", "nineteenth"});
  words.add_series(Term::ordinal, 20, 10, {"twentieth", "thirtieth", "fortieth", "fiftieth"});
  words.add(Term::cardinal, 0, {"nought"});
  words.add(Term::cardinal, 9, {"niner"});
  words.add(Term::oh, 0, {"oh", "o"});
  words.add_series(Term::scale, 100, 900, {"hundred", "thousand"});
  words.add(Term::scale, 1'000'000, {"million"});
  words.add(Term::scale, 1'000'000'000, {"billion"});
  words.add_series(Term::repeat, 2, 1, {"double", "triple", "quadruple"});
  words.add(Term::repeat, 3, {"treble"});
  words.add_series(Term::fraction, 15, 15, {"quarter", "half"});
  // These change a number in ways that no grammar follows, and so must not pass as unrelated words.
  words.add(Term::fraction, 0, {"quarters", "thirds", "dozen", "grand", "trillion"});
  words.add(Term::point, 0, {"point", "dot"});
  words.add(Term::minus, 0, {"minus", "negative"});
  words.add(Term::dash, 0, {"dash", "hyphen", "then"});
  words.add(Term::dollars, 0, {"dollar", "dollars", "euro", "euros", "pound", "pounds"});
  words.add(Term::cents, 0, {"cent", "cents", "pence"});
}

constexpr void add_dates(Lexicon& words) {
  words.add_series(Term::month, 1, 1,
                   {"january", "february", "march", "april", "may", "june", "july", "august", "september", "october",
                    "november", "december"});
  words.add_series(Term::month, 1, 1,
                   {"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"});
  words.add(Term::month, 9, {"sept"});
  for (int day = 0; day < 7; ++day) words.add(Term::weekday, day, {Spelling(kWeekdays[day])});
  words.add_series(Term::weekday, 1, 1, {"mon", "tue", "wed", "thu", "fri"});
  words.add_series(Term::weekday, 2, 2, {"tues", "thurs"});
  words.add_series(Term::relative_day, -1, 1, {"yesterday", "today", "tomorrow"});
  words.add(Term::tonight, 0, {"tonight"});
  words.add_series(Term::shift, -1, 1, {"last", "this", "next"});
  words.add(Term::day_unit, 1, {"day", "days"});
  words.add(Term::day_unit, 7, {"week", "weeks"});
  words.add(Term::long_unit, 0, {"fortnight", "month", "months", "year", "years"});
  words.add(Term::ago, 0, {"ago"});
  words.add(Term::now, 0, {"now"});
}

constexpr void add_times(Lexicon& words) {
  words.add_series(Term::meridiem, 0, 12, {"am", "pm"});
  words.add_series(Term::period, 0, 1, {"morning", "afternoon", "evening", "night"});
  words.add(Term::named_hour, 12, {"noon", "midday"});
  words.add(Term::named_hour, 0, {"midnight"});
  words.add(Term::oclock, 0, {"oclock"});
  words.add(Term::hours, 0, {"hour", "hours"});
  words.add(Term::minutes, 0, {"minute", "minutes"});
  words.add(Term::past, 0, {"past"});
  words.add(Term::after, 0, {"after"});
  words.add(Term::before, 0, {"before"});
  words.add(Term::until, 0, {"until", "till", "til"});
}

constexpr void add_small_words(Lexicon& words) {
  for (const std::string_view word : kHesitations) words.add(Term::filler, 0, {Spelling(word)});
  words.add(Term::filler, 0,
            {"please", "thanks", "thank", "you", "like", "well", "okay", "ok", "yes", "yeah", "its", "maybe"});
  words.add(Term::a, 0, {"a"});
  words.add(Term::about, 0, {"about", "around"});
  words.add(Term::also, 0, {"and"});
  words.add(Term::at, 0, {"at"});
  words.add(Term::either, 0, {"or"});
  words.add(Term::from, 0, {"from", "between"});
  words.add(Term::good, 0, {"good"});
  words.add(Term::in, 0, {"in"});
  words.add(Term::of, 0, {"of"});
  words.add(Term::on, 0, {"on"});
  words.add(Term::the, 0, {"the"});
  words.add(Term::to, 0, {"to"});
  words.add(
      Term::negation, 0,
      {"not", "never", "except", "cannot", "cant", "wont", "dont", "doesnt", "didnt", "isnt", "wasnt", "couldnt"});
  words.add(Term::correction, 0, {"no", "nope", "wait", "sorry", "wrong"});
}

constexpr Lexicon kLexicon = [] {
  Lexicon words;
  add_numbers(words);
  add_dates(words);
  add_times(words);
  add_small_words(words);
  return words;
}();

}  // namespace

Meaning look_up(Spelling word) { return kLexicon.find(word); }

}  // namespace credence::grammar

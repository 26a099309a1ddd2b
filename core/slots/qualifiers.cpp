#include "core/slots/qualifiers.hpp"

#include <algorithm>
#include <cstddef>
#include <string>

#include "core/base/text.hpp"
#include "core/slots/first_hypothesis.hpp"

namespace credence {
namespace {

bool is_passed_over(const grammar::Meaning& word) {
  return word.is_harmless(grammar::Topic::choice) || word.is(grammar::Term::hesitation, grammar::Term::filler);
}

bool is_capitalized(std::string_view word) {
  return word.size() > 1 && word[0] >= 'A' && word[0] <= 'Z' && word[1] >= 'a' && word[1] <= 'z';
}

/// Whether capitals show that the words from `first` to `last` are only a part of a name, as "York" is of "New York".
/// The rest of the name may be another slot's value.
bool continues_name(const Result& result, std::span<const std::string_view> words, std::size_t first, std::size_t last,
                    const Language& language) {
  const auto is_unused_name = [&](std::string_view word) {
    if (!is_capitalized(word)) return false;
    const std::string letters = folded(word);
    const grammar::Meaning meaning = language.meaning(letters);
    return meaning.is(grammar::Term::other) && meaning.harmless_topics == 0 &&
           std::ranges::none_of(result.slots, [&](const Slot& slot) {
             return folded(slot.value.text).find(letters) != std::string::npos;
           });
  };
  return (first > 0 && is_capitalized(words[first]) && !ends_clause(words[first - 1]) &&
          is_unused_name(words[first - 1])) ||
         (last + 1 < words.size() && is_capitalized(words[last]) && !ends_clause(words[last]) &&
          is_unused_name(words[last + 1]));
}

/// By the words that follow it.
bool is_taken_back(std::span<const std::string_view> after, const Language& language) {
  using grammar::Term;
  constexpr std::size_t kMaxWords = 8;
  for (std::size_t i = 0; i < std::min(after.size(), kMaxWords); ++i) {
    const grammar::Meaning next = language.meaning(folded_view(after[i]));
    if (next.retracts || (i == 0 && next.is(Term::either)) ||
        (i < 2 && (next.contrasts || next.is(Term::negation, Term::correction))))
      return true;
  }
  return false;
}

/// Whether nearby words of its clause set the value aside, as in "I'm busy on Friday" and "seven is too late".
bool is_set_aside(std::span<const std::string_view> words, std::size_t first, std::size_t last,
                  const Language& language) {
  constexpr std::size_t kMaxWords = 4;
  const auto meaning_at = [&](std::size_t at) { return language.meaning(folded_view(words[at])); };
  for (std::size_t at = first; at > 0 && first - at < kMaxWords && !ends_clause(words[at - 1]); --at) {
    if (meaning_at(at - 1).is(grammar::Term::also)) break;
    if (meaning_at(at - 1).excludes) return true;
  }
  for (std::size_t at = last + 1; at + 1 < words.size() && at - last <= kMaxWords; ++at) {
    if (ends_clause(words[at - 1]) && !meaning_at(at - 1).is(grammar::Term::meridiem)) break;
    if (meaning_at(at).marks_excess && !ends_clause(words[at]) && !is_passed_over(meaning_at(at + 1))) return true;
  }
  return false;
}

/// Whether the next words move a day of the week, as in "Tuesday after next" and "Friday in two weeks".
bool is_shifted(std::span<const std::string_view> words, std::size_t last, const Language& language) {
  using grammar::Term;
  const auto meaning_at = [&](std::size_t at) { return language.meaning(folded_view(words[at])); };
  if (last + 2 >= words.size() || !meaning_at(last).is(Term::weekday)) return false;
  const bool is_numeral = std::ranges::any_of(words[last + 2], is_digit);
  if (meaning_at(last + 1).is(Term::in)) return is_numeral || meaning_at(last + 2).is(Term::cardinal, Term::a);
  return meaning_at(last + 1).is(Term::after, Term::before) && !is_numeral &&
         !meaning_at(last + 2).is(Term::cardinal, Term::named_hour);
}

/// Whether the words from `first` to `last` are only a part of a number, as "five" is of "twenty five" and "five
/// dollars ten".
bool continues_number(std::span<const std::string_view> words, std::size_t first, std::size_t last,
                      const Language& language) {
  using grammar::Term;
  const auto meaning_at = [&](std::size_t at) {
    return at < words.size() ? language.meaning(folded_view(words[at])) : grammar::Meaning();
  };
  const auto is_number = [&](std::size_t at) {
    return at < words.size() && !words[at].empty() &&
           (is_digit(words[at].front()) ||
            meaning_at(at).is(Term::cardinal, Term::scale, Term::multiplier, Term::fraction, Term::point));
  };
  if (first > 0 && is_number(first) && !ends_clause(words[first - 1]) && is_number(first - 1)) return true;
  if (last + 1 == words.size() || !is_number(last) || ends_clause(words[last])) return false;
  std::size_t next = last + 1;
  const std::string_view letter = folded_view(words[next]);
  if ((letter.size() == 1 && letter != "i" && words[next].front() != 'a') || is_number(next)) return true;
  if (meaning_at(next).is(Term::cents)) return true;
  if (meaning_at(next).is(Term::dollars) && !ends_clause(words[next])) {
    next += meaning_at(next + 1).is(Term::also) ? 2 : 1;
    if (is_number(next)) return true;
  }
  while (meaning_at(next).is(Term::also, Term::a)) ++next;
  return meaning_at(next).is(Term::fraction);
}

}  // namespace

bool is_qualified(const Result& result, std::span<const std::string_view> words, std::span<const std::string_view> read,
                  const Language& language) {
  using grammar::Term;
  const auto meaning_of = [&](std::string_view word) { return language.meaning(folded_view(word)); };
  const auto last = find_read_word(words, read.back());
  if (last == words.end()) return false;
  const auto first = find_read_word(words, read.front());
  if (is_taken_back(words.subspan(last + 1 - words.begin()), language) ||
      continues_number(words, first - words.begin(), last - words.begin(), language) ||
      is_set_aside(words, first - words.begin(), last - words.begin(), language) ||
      is_shifted(words, last - words.begin(), language) ||
      continues_name(result, words, first - words.begin(), last - words.begin(), language))
    return true;
  const bool is_amount =
      !meaning_of(read.front()).is(Term::other) || std::ranges::any_of(read.front().substr(0, 2), is_digit);
  for (auto at = first; at != words.begin() && !ends_clause(at[-1]);) {
    const grammar::Meaning before = meaning_of(*--at);
    if (before.is(Term::negation, Term::either) || before.is_never_harmless) return true;
    // Without a pause, "no onions" is no correction.
    if (!is_amount && (before.removes || (at + 1 == first && before.is(Term::correction) && before.value != 0)))
      return true;
    if (is_amount && before.is(Term::minus, Term::before, Term::after, Term::until, Term::fraction)) return true;
    if (is_passed_over(before)) continue;
    // A verb may stand between, as in "I can't eat Thai" and "I don't want to go to Boston".
    while (at != words.begin() && !ends_clause(at[-1]) && is_passed_over(meaning_of(at[-1]))) --at;
    if (at == words.begin() || ends_clause(at[-1])) return false;
    return meaning_of(at[-1]).is(Term::negation) || (!is_amount && meaning_of(at[-1]).removes);
  }
  return false;
}

bool has_qualifier(std::span<const std::string_view> words, const Language& language) {
  using grammar::Term;
  return std::ranges::any_of(words, [&](std::string_view text) {
    const grammar::Meaning& word = language.meaning(folded_view(text));
    return word.is_never_harmless || word.retracts || word.removes || word.excludes || word.marks_excess ||
           word.is(Term::negation, Term::correction, Term::either, Term::minus, Term::before, Term::after, Term::until);
  });
}

bool qualifies_what_follows(std::span<const std::string_view> words, const Language& language) {
  using grammar::Term;
  for (; !words.empty(); words = words.first(words.size() - 1)) {
    const grammar::Meaning last = language.meaning(folded_view(words.back()));
    if (last.is_never_harmless ||
        last.is(Term::negation, Term::either, Term::minus, Term::before, Term::after, Term::until))
      return true;
    if (!is_passed_over(last)) break;
  }
  return false;
}

}  // namespace credence

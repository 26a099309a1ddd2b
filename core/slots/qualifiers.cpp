#include "core/slots/qualifiers.hpp"

#include <algorithm>
#include <cstddef>

#include "core/base/text.hpp"

namespace credence {
namespace {

/// By the words that follow it.
bool is_taken_back(std::span<const std::string_view> after, const Language& language) {
  using grammar::Term;
  constexpr std::size_t kMaxWords = 8;
  for (std::size_t i = 0; i < std::min(after.size(), kMaxWords); ++i) {
    const grammar::Meaning next = language.meaning(folded_view(after[i]));
    if (next.retracts || (i == 0 && next.is(Term::either, Term::correction)) || (i < 2 && next.is(Term::negation)))
      return true;
  }
  return false;
}

/// Whether the words from `first` to `last` are only a part of a number, as "five" is of "twenty five".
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
  const auto pauses = [&](std::size_t at) { return words[at].ends_with(',') || words[at].ends_with('.'); };
  if (first > 0 && is_number(first) && !pauses(first - 1) && is_number(first - 1)) return true;
  if (last + 1 == words.size() || !is_number(last) || pauses(last)) return false;
  std::size_t next = last + 1;
  if (is_number(next)) return true;
  while (meaning_at(next).is(Term::also, Term::a)) ++next;
  return meaning_at(next).is(Term::fraction);
}

}  // namespace

bool is_qualified(std::span<const std::string_view> words, std::span<const std::string_view> read,
                  const Language& language) {
  using grammar::Term;
  const auto place_of = [&](std::string_view word) {
    return std::ranges::find(words, word.data(), &std::string_view::data);
  };
  const auto meaning_of = [&](std::string_view word) { return language.meaning(folded_view(word)); };
  const auto last = place_of(read.back());
  if (last == words.end()) return false;
  const auto first = place_of(read.front());
  if (is_taken_back(words.subspan(last + 1 - words.begin()), language) ||
      continues_number(words, first - words.begin(), last - words.begin(), language))
    return true;
  const bool is_amount = !meaning_of(read.front()).is(Term::other) || is_digit(read.front().front());
  for (auto at = first; at != words.begin() && !at[-1].ends_with(',') && !at[-1].ends_with('.');) {
    const grammar::Meaning before = meaning_of(*--at);
    if (before.is(Term::negation, Term::either) || before.is_never_harmless) return true;
    if (is_amount && before.is(Term::minus, Term::before, Term::after, Term::until)) return true;
    if (!before.is_harmless(grammar::Topic::choice) && !before.is(Term::hesitation, Term::filler)) break;
  }
  return false;
}

}  // namespace credence

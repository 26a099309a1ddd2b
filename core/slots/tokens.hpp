#pragma once

#include <cstdint>
#include <string_view>

#include "core/slots/grammar_slot.hpp"
#include "core/slots/lexicon.hpp"

namespace credence::grammar {

/// A run of letters or of digits. "9:30pm" is three tokens, and "p.m." or "9th" is one.
struct Token : Meaning {
  /// The mark between this and the token before: a space, punctuation such as `:`, or 0 if they touch.
  char joint = ' ';
  /// A numeral's digits. Its `value` is the largest int if it has more than nine.
  std::string_view digits;
  Spelling spelling;
  std::uint32_t first_word = 0;
  std::uint32_t last_word = 0;

  template <class... Terms>
  bool is(Terms... terms) const {
    return ((term == terms) || ...);
  }
  bool is_number() const { return is(Term::numeral, Term::cardinal, Term::ordinal, Term::scale); }
  /// One digit, in any form.
  bool is_digit() const { return is(Term::oh) || digits.size() == 1 || (is(Term::cardinal) && value < 10); }
};

/// A place among the tokens. `end` tokens pad both sides, so a grammar may look four tokens ahead or back.
using Cursor = const Token*;

/// The first token of the words, without their fillers. Valid until the thread's next call.
Cursor tokenize(Words words);

/// Steps over the token if it is one of `terms`.
template <class... Terms>
bool skip(Cursor& at, Terms... terms) {
  const bool matches = at->is(terms...);
  at += matches ? 1 : 0;
  return matches;
}

/// Records the words of the tokens from `first` up to `end`, but for those that only link others.
void use_tokens(Cursor first, Cursor end, Reading& reading);

/// The outcome for a value that begins at `value`, in the tokens that begin at `all`. Right after "not" it is
/// contradicted. A denial elsewhere, or a correction after it, makes it ambiguous.
Outcome weigh_denials(Cursor all, Cursor value, Reading& reading);

}  // namespace credence::grammar

#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/base/arena.hpp"
#include "core/language/characters.hpp"
#include "core/language/language.hpp"

namespace credence::grammar {

using Words = std::span<const std::string_view>;

/// A run of letters or of digits, a symbol, or a phrase of the language. "9:30pm" is three tokens, and "p.m." is one.
struct Token : Meaning {
  /// The mark between this and the token before: a space, punctuation such as `:`, or 0 if they touch.
  char joint = ' ';
  /// A comma or the end of a sentence closed the word before.
  bool follows_pause = false;
  bool is_run_of_letters = false;
  /// As it was written. Of a phrase, only its first run.
  std::string_view text;
  Spelling spelling;
  std::uint32_t first_word = 0;
  std::uint32_t last_word = 0;

  /// A numeral's digits, and otherwise empty. Its `value` is the largest int if it has more than nine.
  std::string_view digits() const { return is(Term::numeral) ? text : std::string_view(); }
  bool is_number() const { return is(Term::numeral, Term::cardinal, Term::ordinal, Term::scale); }
  /// It stands for a word that another slot has read.
  bool is_taken() const { return text == kTakenWord; }
  /// One digit, in any form.
  bool is_digit() const { return is(Term::oh) || digits().size() == 1 || (is(Term::cardinal) && value < 10); }
};

/// How many `end` tokens stand on each side of the others, so that a grammar may look ahead or back.
inline constexpr std::size_t kPadding = 6;

/// A place among the tokens.
using Cursor = const Token*;

/// Holds the tokens of one text, until it is used for another.
struct TokenStore {
  std::vector<Token> tokens;
  Arena arena;
};

// Each of these gives the first token of the words. Without a store, the tokens are valid until the thread's next call
// without one.

/// For grammars: without hesitations and fillers, and with one token for each phrase and for "9th".
Cursor tokenize(Words words, const Language& language, TokenStore& store);
Cursor tokenize(Words words, const Language& language);
/// For letters and codes: one token for each run and symbol.
Cursor split_every_token(Words words, const Language& language);

/// Steps over the token if it is one of `terms`.
template <class... Terms>
bool skip(Cursor& at, Terms... terms) {
  const bool matches = at->is(terms...);
  at += matches ? 1 : 0;
  return matches;
}

}  // namespace credence::grammar

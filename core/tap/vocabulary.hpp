#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "core/base/text.hpp"
#include "core/language/characters.hpp"
#include "core/tap/common_words.hpp"

namespace credence {

/// What a word can give away. A language without common words here is masked more, and never less.
enum class WordKind : std::uint8_t {
  /// It may be a number in some language.
  unknown,
  /// It is no part of a number, though it may be a name.
  uncommon,
  /// One of the `common_words`.
  common,
  /// A common word that sounds like a digit or a letter, such as "for". It is harmless among common words.
  homophone,
  letter,
  /// Figures, a number word or a month.
  numeral,
  punctuation,
};

/// `word` is folded, and not empty.
WordKind kind_of_word(std::string_view word);

struct ClassifiedWord {
  /// Its `folded_hash`.
  std::uint64_t hash = 0;
  WordKind kind = WordKind::unknown;
  /// None unless it is a common word or a homophone.
  WordRoles roles = 0;
};

/// Folds a token and looks it up.
ClassifiedWord classify_word(std::string_view token);

/// Whether a word is in a list that has white space between its words.
bool is_among(std::string_view list, std::string_view word);

/// Whether the last word of a key, as in "pin_tries" or "retryCount", names a count or a measurement.
bool ends_in_measure(std::string_view key);

inline bool is_all_ascii(std::string_view text) {
  return std::ranges::none_of(text, [](char c) { return (c & 0x80) != 0; });
}

/// Calls `visit` with each run between spaces and ASCII punctuation. An apostrophe is part of its word.
template <class Visit>
void for_each_token(std::string_view text, Visit&& visit) {
  const auto joins = [](char c) {
    return is_ascii_letter(c) || is_digit(c) || c == '\'' || static_cast<unsigned char>(c) >= 0x80;
  };
  for (std::size_t start = 0; start < text.size();) {
    std::size_t end = start;
    while (end < text.size() && joins(text[end])) ++end;
    if (end > start) visit(text.substr(start, end - start));
    start = end + 1;
  }
}

}  // namespace credence

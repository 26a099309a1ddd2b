#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace credence {

/// Appends the form in which words are compared: composed, case-folded and without punctuation or spaces, in any
/// script. Bytes that are not UTF-8 are kept as they are.
void append_folded(std::string_view word, std::string& out);
std::string folded(std::string_view word);

/// As `folded`, without allocating once warm. The view lasts until this thread folds another word.
std::string_view folded_view(std::string_view word);

/// `hash_bytes(folded(word))`, without allocating once warm.
std::uint64_t folded_hash(std::string_view word);

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

constexpr std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

/// Calls `visit` with each run of characters between ASCII spaces.
template <class Visit>
void for_each_word(std::string_view text, Visit&& visit) {
  for (std::size_t start = 0; start < text.size();) {
    std::size_t end = start;
    while (end < text.size() && !is_space(text[end])) ++end;
    if (end > start) visit(text.substr(start, end - start));
    start = end + 1;
  }
}

/// The finite number that is all of `text`; NaN if there is none.
double number_in(std::string_view text);

/// Equality apart from the case of ASCII letters.
bool equal_ignoring_case(std::string_view a, std::string_view b);

/// "1 row" or "2 rows".
std::string counted(std::size_t count, std::string_view noun);

/// The candidate that `name` is most likely a slip for, to offer as "did you mean". Empty if none is close.
std::string_view nearest_name(std::string_view name, std::span<const std::string_view> candidates);

}  // namespace credence

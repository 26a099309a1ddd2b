#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace credence {

constexpr bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return (c & 0x80) == 0; });
}

constexpr bool is_ascii_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }

/// Whether the character is of a script that has no spaces between its words, such as Chinese or Thai.
bool is_unspaced(int code);

/// Appends the character, without its accent if it is Latin, Greek or Cyrillic. Other scripts need their marks.
void append_without_accent(int code, std::string& out);
void append_without_accents(std::string_view text, std::string& out);
std::string without_accents(std::string_view text);

/// A recognizer's or a transcriber's mark in place of a word, such as `<sil>`, `[NOISE]` or `[unk]`.
constexpr bool is_mark(std::string_view word) {
  return word.starts_with("++") || word.starts_with("%H") || (word.starts_with('<') && word.ends_with('>')) ||
         (word.starts_with('[') && word.ends_with(']'));
}

/// A mark that is known to stand for silence, noise or hesitation. Any other may hide a word.
bool marks_no_speech(std::string_view word);

/// Stands in a hypothesis for a word that another slot has used. It is harmless, and it ends a run of digits.
inline constexpr std::string_view kTakenWord = "<taken>";

}  // namespace credence

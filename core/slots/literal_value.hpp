#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/text.hpp"

namespace credence {

struct WordRange {
  std::size_t first = 0;
  std::size_t end = 0;
};

/// A number or an amount of money, with no unit or letter.
inline bool is_plain_number(std::string_view value) {
  return value.find_first_not_of("0123456789.,$ ") == std::string_view::npos && std::ranges::any_of(value, is_digit);
}

/// "1.5" is not "15", and "-5" is not "5". A long number may be grouped in any way, but "1/2" and "5 10" are not short
/// numbers in groups. Those may only be said digit by digit.
bool has_marks_of(std::string_view value, std::span<const std::string_view> words);

/// Finds a value as whole words, apart from letter case, punctuation and where the spaces fall.
class LiteralValue {
 public:
  LiteralValue(std::string_view value, bool has_digits) : value_(value), has_digits_(has_digits) {
    thread_local std::string letters;
    letters_ = letters = folded_view(value);
    letter_set_ = letter_set(letters_);
    is_ascii_ = letter_set_ != ~0U;
  }

  std::optional<WordRange> find_in(std::string_view text) const {
    // Most texts lack one of the letters.
    if (is_ascii_ && (letter_set_ & ~letter_set(text)) != 0) return std::nullopt;
    thread_local std::vector<std::string_view> words;
    words.clear();
    for_each_word(text, [&](std::string_view word) { words.push_back(word); });
    return find_in(words);
  }

  std::optional<WordRange> find_in(std::span<const std::string_view> words) const {
    const std::size_t count = words.size();
    if (letters_.empty() || letters_.size() > kMaxBytes) return std::nullopt;
    for (std::size_t first = 0; first < count; ++first) {
      const std::string_view opening = words[first];
      if (is_ascii_ && !opening.empty() && opening[0] >= 'a' && opening[0] <= 'z' && opening[0] != letters_[0])
        continue;
      // Scripts without spaces may hold the value inside a word.
      if (!is_ascii_ && folded_view(opening).find(letters_) != std::string_view::npos)
        return WordRange{first, first + 1};
      std::string_view rest = letters_;
      std::size_t end = first;
      for (; end < count && !rest.empty(); ++end) {
        const std::string_view word = folded_view(words[end]);
        if (!rest.starts_with(word) || (word.empty() && end == first)) break;
        rest.remove_prefix(word.size());
      }
      if (!rest.empty()) continue;
      if (!has_digits_) return WordRange{first, end};
      const bool goes_on =
          (first > 0 && continues_code(words[first - 1])) || (end < count && continues_code(words[end]));
      if (!goes_on && has_marks_of(value_, words.subspan(first, end - first))) return WordRange{first, end};
    }
    return std::nullopt;
  }

 private:
  /// One bit for each ASCII letter in either case. A text beyond ASCII may fold to any.
  static std::uint32_t letter_set(std::string_view text) {
    std::uint32_t set = 0;
    unsigned char all = 0;
    for (const unsigned char c : text) {
      set |= 1U << (c & 31U);
      all |= c;
    }
    return all < 0x80 ? set : ~0U;
  }

  /// "AB12" is only a part of "A B 1 2 3".
  static bool continues_code(std::string_view neighbour) {
    const std::string_view word = folded_view(neighbour);
    return word.size() == 1 || (!word.empty() && is_digit(word.front()));
  }

  /// Keeps the search linear in the words.
  static constexpr std::size_t kMaxBytes = 512;

  std::string_view value_;
  /// Valid until the thread makes another.
  std::string_view letters_;
  bool has_digits_;
  std::uint32_t letter_set_;
  bool is_ascii_;
};

}  // namespace credence

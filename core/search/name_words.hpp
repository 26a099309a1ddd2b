#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/arena.hpp"
#include "core/base/text.hpp"

namespace credence::search {

/// A word in the form that names and queries share, however it was written or said.
struct NameWord {
  /// Without case, accents or punctuation. "&" is "and", "K. F. C." is "kfc", "seven eleven" and "7-11" are "711",
  /// and "first" and "1st" are "1th".
  std::string_view text;
  /// The same, but with number words still in letters.
  std::string_view as_said;
  /// The bytes of the original text that it came from.
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  /// It was given letter by letter.
  bool spelled = false;
};

/// Splits names and queries into words. Allocates nothing once warm.
class NameSplitter {
 public:
  /// The words last until the next call. Bytes that are not UTF-8 separate words.
  std::span<const NameWord> split(std::string_view text);

  /// The words with nothing between them, by which cities and categories are told apart. Lasts as long.
  std::string_view joined_words(std::string_view text);

 private:
  void cut(std::string_view text);
  void read_numbers();
  void join_runs();

  Arena arena_;
  std::vector<NameWord> words_;
  std::string scratch_;
  std::string folded_;
};

constexpr bool is_ascii_lower(char c) { return c >= 'a' && c <= 'z'; }

/// Whether initials keep words such as "of" and "the".
enum class SmallWords { kept, dropped };

/// The first letter of each word, and every letter of a spelled one.
std::string initials_of(std::span<const NameWord> words, SmallWords small_words);

}  // namespace credence::search

#include "core/search/likeness.hpp"

#include <algorithm>
#include <bit>

#include "core/search/name_words.hpp"

namespace credence::search {
namespace {

constexpr std::size_t kMaxLetters = 64;
constexpr int kSoundBits = 5;
constexpr int kMaxSounds = 12;

constexpr bool is_vowel(char c) { return c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u' || c == 'y'; }

struct Spelling {
  std::size_t letters;
  /// "a" is any vowel, "x" is as in "shop" and "chop", and "q" as in "thin".
  std::string_view sounds;
};

/// The sounds of the letters from `at` on.
Spelling pronounce(std::string_view word, std::size_t at, bool after_vowel) {
  const std::string_view rest = word.substr(at);
  const char next = rest.size() > 1 ? rest[1] : ' ';
  const char before = at > 0 ? word[at - 1] : ' ';
  const Spelling itself = {1, rest.substr(0, 1)};
  switch (rest[0]) {
    case 'c':
      return next == 'h' ? Spelling{2, "x"} : Spelling{1, next == 'e' || next == 'i' || next == 'y' ? "s" : "k"};
    case 'd':
      return next == 'g' ? Spelling{2, "j"} : itself;
    case 'e':
      return {1, after_vowel && (rest == "e" || rest == "es") ? "" : "a"};
    case 'g':
      return next == 'h' && at > 0 ? Spelling{2, ""} : itself;
    case 'h':
      return at == 0 ? itself : Spelling{1, ""};
    case 'k':
      return at == 0 && next == 'n' ? Spelling{2, "n"} : itself;
    case 'p':
      return next == 'h' ? Spelling{2, "f"} : itself;
    case 'q':
      return next == 'u' && !rest.starts_with("que") ? Spelling{2, "kw"} : Spelling{1, "k"};
    case 's':
      return rest.starts_with("sch") ? Spelling{3, "sk"} : next == 'h' ? Spelling{2, "x"} : itself;
    case 't':
      return rest.starts_with("tch") ? Spelling{3, "x"} : next == 'h' ? Spelling{2, "q"} : itself;
    case 'w':
      return next == 'r' || (is_vowel(before) && (before == 'o' || !is_vowel(next))) ? Spelling{1, ""} : itself;
    case 'x':
      return {1, at == 0 && is_vowel(next) ? "s" : "ks"};
    case 'z':
      return {1, "s"};
    default:
      return is_vowel(rest[0]) ? Spelling{1, "a"} : itself;
  }
}

}  // namespace

std::uint64_t sound_key(std::string_view word) {
  if (!std::all_of(word.begin(), word.end(), is_ascii_lower)) return 0;
  std::uint64_t key = 0;
  int count = 0;
  char last = ' ';
  bool after_vowel = false;
  for (std::size_t at = 0; at < word.size();) {
    const Spelling spelling = pronounce(word, at, after_vowel);
    at += spelling.letters;
    for (const char sound : spelling.sounds) {
      if (sound == last || count == kMaxSounds) continue;
      key |= static_cast<std::uint64_t>(sound - 'a' + 1) << (kSoundBits * (kMaxSounds - ++count));
      after_vowel |= sound == 'a';
      last = sound;
    }
  }
  return key;
}

LetterMatcher::LetterMatcher(std::string_view text) : size_(std::min(text.size(), kMaxLetters)) {
  for (std::size_t at = 0; at < size_; ++at) positions_[static_cast<unsigned char>(text[at])] |= std::uint64_t{1} << at;
}

float LetterMatcher::match(std::string_view other) const {
  other = other.substr(0, kMaxLetters);
  if (size_ == 0 || other.empty()) return 0;
  // One row of the usual table is one word, whose zero bits mark where the subsequence grows.
  std::uint64_t row = ~std::uint64_t{0};
  for (const unsigned char letter : other) {
    const std::uint64_t matches = row & positions_[letter];
    row = (row + matches) | (row - matches);
  }
  const int common = std::popcount(~row);
  return static_cast<float>(common * common) / static_cast<float>(size_ * other.size());
}

}  // namespace credence::search

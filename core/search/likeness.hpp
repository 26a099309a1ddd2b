#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace credence::search {

/// The first twelve sounds of a word as English would say it, with all vowels as one. Words that begin alike have near
/// keys. 0 for a word with anything but the letters a to z. Indexes store these.
std::uint64_t sound_key(std::string_view word);

/// Compares one text with many. Only the first 64 bytes of each count.
class LetterMatcher {
 public:
  explicit LetterMatcher(std::string_view text);

  /// M² / (|text| |other|), where M is the length of their longest common subsequence.
  float match(std::string_view other) const;

 private:
  std::array<std::uint64_t, 256> positions_{};
  std::size_t size_;
};

}  // namespace credence::search

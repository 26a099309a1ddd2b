#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace credence::search {

/// The first twelve sounds of a word as English would say it, with all vowels as one. Words that begin alike have near
/// keys. 0 for a word with anything but the letters a to z. Indexes store these.
std::uint64_t sound_key(std::string_view word);

/// Speech sounds as small letters, where "x" is as in "shop", "q" as in "thin", "c" is a written "ch", and "R" is an r
/// after a vowel. Any other character stands for itself.
using Sounds = std::u32string;
using SoundsView = std::u32string_view;

/// Appends the sounds of a folded word without accents, as English would say it.
void append_sounds(std::string_view word, Sounds& sounds);

/// The cost of the edits between them: 1 for a sound that is quite different, and less for one that is easily misheard
/// or lost. Any cost above `limit` may be given as infinity. Only the first 64 sounds count.
float sound_distance(SoundsView a, SoundsView b, float limit);

/// Finds which of many words may be near one that was heard, far quicker than `sound_distance` could.
///
/// The distance is the cost of losing every sound of both words, less what is saved by each pair of sounds in their
/// best alignment. The savings are rounded up to bytes, so one vector aligns sixteen words at once and gives a lower
/// bound for each. Constant once built, so any thread may use it.
class SoundFilter {
 public:
  SoundFilter() = default;
  explicit SoundFilter(std::span<const SoundsView> words);

  /// Appends, in any order, the number of each word whose distance from `heard` is at most `limit` for each sound of
  /// the shorter of the two. It may append some others too.
  void find(SoundsView heard, float limit, std::vector<std::uint32_t>& numbers) const;

 private:
  static constexpr std::size_t kLanes = 16;
  using Lanes [[gnu::vector_size(kLanes)]] = std::uint8_t;
  struct Column {
    Lanes lanes{};
  };

  /// Up to `kLanes` words of about the same length.
  struct Group {
    std::size_t count = 0;
    std::size_t longest = 0;
    std::array<std::uint32_t, kLanes> numbers{};
    std::array<float, kLanes> sizes{};
    /// The cost of losing every sound.
    std::array<float, kLanes> losses{};
    /// For each kind of heard sound, what it saves at each of `longest` places.
    std::vector<Column> savings;
  };

  std::vector<Group> groups_;
  /// Words whose savings might not fit in a byte.
  std::vector<std::uint32_t> long_words_;
};

/// A bit for each family of consonants that is present. Each bit that differs stands for half an edit or more.
std::uint32_t sound_families(SoundsView sounds);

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

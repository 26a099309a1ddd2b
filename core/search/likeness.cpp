#include "core/search/likeness.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>

#include "core/base/utf8.hpp"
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

using SoundCosts = std::array<std::array<float, 128>, 128>;

constexpr SoundCosts kSubstitutionCosts = [] {
  SoundCosts costs{};
  for (auto& row : costs) row.fill(1);
  const auto relate = [&](std::initializer_list<std::string_view> groups, float cost) {
    for (const std::string_view group : groups) {
      for (const char a : group) {
        for (const char b : group) costs[a][b] = cost;
      }
    }
  };
  relate({"pbtdkgc", "fvqsxjh", "mnlrRw", "pbfvm", "tdsqn", "tcxj"}, 0.7F);
  relate({"pb", "td", "kg", "fv", "fq", "sx", "xj", "gj", "mn", "lr", "vw", "pf", "bv", "aeiou", "uw"}, 0.4F);
  relate({"ck", "cx", "rR", "ei", "ou"}, 0.2F);
  for (std::size_t sound = 0; sound < costs.size(); ++sound) costs[sound][sound] = 0;
  return costs;
}();

float substitution_cost(char32_t a, char32_t b) {
  return (a | b) < kSubstitutionCosts.size() ? kSubstitutionCosts[a][b] : a == b ? 0 : 1;
}

constexpr std::array<float, 128> kGapCosts = [] {
  std::array<float, 128> costs{};
  costs.fill(1);
  for (const char weak : std::string_view("aeiouhwrltds")) costs[weak] = 0.6F;
  costs['R'] = 0.3F;
  return costs;
}();

float gap_cost(char32_t sound) { return sound < kGapCosts.size() ? kGapCosts[sound] : 1; }

/// The small letters, "R", and one kind for all other sounds.
constexpr std::u32string_view kSoundKinds = U"abcdefghijklmnopqrstuvwxyzR?";
constexpr float kSavingStep = 0.2F;
/// A pair of sounds saves at most ten steps.
constexpr std::size_t kMostFilteredSounds = 25;

constexpr std::size_t kind_of(char32_t sound) {
  return sound >= 'a' && sound <= 'z' ? sound - 'a' : sound == 'R' ? 26 : 27;
}

constexpr auto kSavings = [] {
  std::array<std::array<std::uint8_t, kSoundKinds.size()>, kSoundKinds.size()> savings{};
  for (const char32_t a : kSoundKinds) {
    for (const char32_t b : kSoundKinds) {
      // Every cost is a whole number of half steps, so this rounds up.
      const float steps = (kGapCosts[a] + kGapCosts[b] - kSubstitutionCosts[a][b]) / kSavingStep + 0.75F;
      savings[kind_of(a)][kind_of(b)] = steps > 0 ? static_cast<std::uint8_t>(steps) : 0;
    }
  }
  return savings;
}();

float cost_of_losing(SoundsView sounds) {
  float cost = 0;
  for (const char32_t sound : sounds) cost += gap_cost(sound);
  return cost;
}

}  // namespace

void append_sounds(std::string_view word, Sounds& sounds) {
  if (!std::ranges::all_of(word, is_ascii_lower)) {
    while (!word.empty()) sounds += static_cast<char32_t>(take_character(word).code);
    return;
  }
  bool after_vowel = false;
  for (std::size_t at = 0; at < word.size();) {
    const char letter = word[at];
    const bool follows_vowel = at > 0 && is_vowel(word[at - 1]);
    const Spelling spelling = pronounce(word, at, after_vowel);
    at += spelling.letters;
    for (char sound : spelling.sounds) {
      after_vowel |= sound == 'a';
      if (sound == 'a' && follows_vowel) continue;
      if (sound == 'a') sound = letter == 'y' ? 'i' : letter;
      if (sound == 'x' && letter == 'c') sound = 'c';
      if (sound == 'r' && follows_vowel && (at == word.size() || !is_vowel(word[at]))) sound = 'R';
      if (sounds.empty() || sounds.back() != static_cast<char32_t>(sound)) sounds += sound;
    }
  }
}

float sound_distance(SoundsView a, SoundsView b, float limit) {
  a = a.substr(0, kMaxLetters);
  b = b.substr(0, kMaxLetters);
  std::array<float, kMaxLetters + 1> row;
  row[0] = 0;
  for (std::size_t j = 0; j < b.size(); ++j) row[j + 1] = row[j] + gap_cost(b[j]);
  for (const char32_t sound : a) {
    const float gap = gap_cost(sound);
    float diagonal = row[0];
    float least = row[0] += gap;
    for (std::size_t j = 0; j < b.size(); ++j) {
      const float cost =
          std::min({diagonal + substitution_cost(sound, b[j]), row[j + 1] + gap, row[j] + gap_cost(b[j])});
      diagonal = row[j + 1];
      row[j + 1] = cost;
      least = std::min(least, cost);
    }
    if (least > limit) return INFINITY;
  }
  return row[b.size()];
}

SoundFilter::SoundFilter(std::span<const SoundsView> words) {
  std::vector<std::uint32_t> numbers;
  for (std::uint32_t number = 0; number < words.size(); ++number)
    (words[number].size() > kMostFilteredSounds ? long_words_ : numbers).push_back(number);
  std::ranges::sort(numbers, std::greater(), [&](std::uint32_t number) { return words[number].size(); });
  for (const std::uint32_t number : numbers) {
    const SoundsView word = words[number];
    if (groups_.empty() || groups_.back().count == kLanes)
      groups_.push_back({.longest = word.size(), .savings = std::vector<Column>(kSoundKinds.size() * word.size())});
    Group& group = groups_.back();
    const std::size_t lane = group.count++;
    group.numbers[lane] = number;
    group.sizes[lane] = static_cast<float>(word.size());
    group.losses[lane] = cost_of_losing(word);
    for (std::size_t kind = 0; kind < kSoundKinds.size(); ++kind) {
      for (std::size_t at = 0; at < word.size(); ++at)
        group.savings[kind * group.longest + at].lanes[lane] = kSavings[kind][kind_of(word[at])];
    }
  }
}

void SoundFilter::find(SoundsView heard, float limit, std::vector<std::uint32_t>& numbers) const {
  constexpr float kRoundingSlack = 0.01F;
  const auto larger = [](Lanes a, Lanes b) { return a > b ? a : b; };
  heard = heard.substr(0, kMaxLetters);
  const float heard_loss = cost_of_losing(heard);
  const auto heard_size = static_cast<float>(heard.size());
  numbers.insert(numbers.end(), long_words_.begin(), long_words_.end());
  for (const Group& group : groups_) {
    std::array<Column, kMostFilteredSounds> row;
    Lanes saved{};
    for (const char32_t sound : heard) {
      const Column* savings = group.savings.data() + kind_of(sound) * group.longest;
      Lanes diagonal{};
      saved = Lanes{};
      for (std::size_t at = 0; at < group.longest; ++at) {
        saved = larger(saved, larger(row[at].lanes, diagonal + savings[at].lanes));
        diagonal = row[at].lanes;
        row[at].lanes = saved;
      }
    }
    const auto steps = std::bit_cast<std::array<std::uint8_t, kLanes>>(saved);
    std::array<float, kLanes> excess;
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      const float least = heard_loss + group.losses[lane] - kSavingStep * static_cast<float>(steps[lane]);
      excess[lane] = least - limit * std::min(heard_size, group.sizes[lane]);
    }
    for (std::size_t lane = 0; lane < group.count; ++lane) {
      if (excess[lane] < kRoundingSlack) numbers.push_back(group.numbers[lane]);
    }
  }
}

std::uint32_t sound_families(SoundsView sounds) {
  static constexpr std::array<std::uint8_t, 128> kBits = [] {
    std::array<std::uint8_t, 128> bits{};
    int bit = 1;
    for (const std::string_view family : {"pbfvqw", "td", "kgc", "sxj", "mn", "lr"}) {
      for (const char sound : family) bits[sound] = bit;
      bit <<= 1;
    }
    return bits;
  }();
  std::uint32_t families = 0;
  for (const char32_t sound : sounds) families |= sound < kBits.size() ? kBits[sound] : 0x100U << sound % 24;
  return families;
}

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

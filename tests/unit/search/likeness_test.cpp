#include "core/search/likeness.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>
#include <vector>

namespace credence::search {
namespace {

TEST(SoundFilter, KeepsEveryNearWordAndFewOthers) {
  constexpr SoundsView kSounds = U"abcdefghijklmnopqrRstuvwx7жя";
  constexpr float kLimit = 0.45F;
  std::mt19937 random(1);
  const auto any_sound = [&] { return kSounds[random() % kSounds.size()]; };
  std::vector<Sounds> words(100);
  for (Sounds& word : words) std::generate_n(std::back_inserter(word), 1 + random() % 28, any_sound);
  const SoundFilter filter(std::vector<SoundsView>(words.begin(), words.end()));

  std::size_t near = 0;
  std::size_t kept = 0;
  constexpr std::size_t kTrials = 500;
  for (std::size_t trial = 0; trial < kTrials; ++trial) {
    Sounds heard = words[trial % words.size()];
    for (std::size_t edits = random() % (heard.size() + 1); edits > 0 && !heard.empty(); --edits)
      heard.replace(random() % heard.size(), random() % 2, random() % 2, any_sound());
    std::vector<std::uint32_t> numbers;
    filter.find(heard, kLimit, numbers);
    kept += numbers.size();
    for (std::uint32_t number = 0; number < words.size(); ++number) {
      const float limit = kLimit * static_cast<float>(std::min(heard.size(), words[number].size()));
      if (sound_distance(heard, words[number], limit) > limit) continue;
      ++near;
      EXPECT_THAT(numbers, testing::Contains(number)) << trial;
    }
  }
  EXPECT_GT(near, kTrials / 2);
  EXPECT_LT(kept, kTrials * words.size() / 4);
}

}  // namespace
}  // namespace credence::search

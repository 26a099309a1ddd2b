#include "core/search/name_words.hpp"

#include <gtest/gtest.h>

#include <random>

#include "core/search/likeness.hpp"

namespace credence::search {
namespace {

std::string words_of(std::string_view text) {
  NameSplitter splitter;
  std::string words;
  for (const NameWord& word : splitter.split(text)) words += (words.empty() ? "" : " ") + std::string(word.text);
  return words;
}

TEST(NameWords, AreTheSameWrittenOrSpoken) {
  // The words, and then ways to give them.
  const std::vector<std::vector<std::string>> cases = {
      {"cafe zoe", "Café Zoë", "CAFE\u0301  ZOE!", "ｃａｆｅ-zoe™"},
      {"lodz strasse orsted", "Łódź Straße Ørsted"},
      {"rays bar and grill", "Ray’s Bar & Grill", "ray's bar&&grill"},
      {"kfc", "K.F.C.", "k f c", "KFC"},
      {"at and t", "AT&T", "a. t. and t."},
      {"711", "7-Eleven", "seven eleven", "7/11"},
      {"711 4021", "7-Eleven #4021"},
      {"motel 6", "Motel6", "motel six"},
      {"21th century", "21st Century", "twenty-first century"},
      {"365", "three sixty five", "three hundred and sixty five", "three six five"},
      {"1905", "nineteen oh five", "nineteen hundred five", "one thousand nine hundred and five"},
      {"100 and co", "one hundred and co", "Hundred & Co."},
      {"2000", "two thousand"},
      {"москва", "МОСКВА"},
      {"दिल्ली", "दिल्ली"},
      {"ab yz", "ab\xFFyz"},
  };
  for (const auto& spellings : cases) {
    for (const std::string& spelling : std::span(spellings).subspan(1)) {
      EXPECT_EQ(words_of(spelling), spellings[0]) << spelling;
    }
  }
}

TEST(SoundKey, JoinsWordsThatSoundAlikeAndNoOthers) {
  for (const auto& [one, other] : {std::pair{"wallmart", "walmart"},
                                   {"night", "nite"},
                                   {"foto", "photo"},
                                   {"kwik", "quick"},
                                   {"knight", "night"},
                                   {"flour", "flower"},
                                   {"rite", "wright"}}) {
    EXPECT_EQ(sound_key(one), sound_key(other)) << one;
  }
  EXPECT_NE(sound_key("mart"), sound_key("merit"));
  EXPECT_NE(sound_key("cell"), sound_key("call"));
}

TEST(LetterMatcher, AgreesWithTheTextbookTable) {
  std::mt19937 chance(1);
  for (int trial = 0; trial < 300; ++trial) {
    std::string a(1 + chance() % 64, ' ');
    std::string b(1 + chance() % 64, ' ');
    for (std::string* text : {&a, &b}) {
      for (char& letter : *text) letter = static_cast<char>('a' + chance() % 4);
    }
    std::vector table(a.size() + 1, std::vector<int>(b.size() + 1));
    for (std::size_t i = 0; i < a.size(); ++i) {
      for (std::size_t j = 0; j < b.size(); ++j) {
        table[i + 1][j + 1] = a[i] == b[j] ? table[i][j] + 1 : std::max(table[i][j + 1], table[i + 1][j]);
      }
    }
    const double common = table.back().back();
    EXPECT_NEAR(LetterMatcher(a).match(b), common * common / (a.size() * b.size()), 1e-6);
  }
}

}  // namespace
}  // namespace credence::search

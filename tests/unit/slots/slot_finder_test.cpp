#include "core/slots/slot_finder.hpp"

#include <gmock/gmock.h>

#include <string>

#include "tests/support/support.hpp"

namespace credence {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view kZip = "slots: {zip: {type: digits, length: 5}}";

Result with_slots(std::string_view yaml, std::string_view json) {
  Result result = parsed(json);
  SlotFinder(parse_config(yaml, "test.yaml").definitions()).add_slots(result);
  return result;
}

bool holds_secret(std::string_view yaml, std::string_view json) {
  return SlotFinder(parse_config(yaml, "test.yaml").definitions()).holds_sensitive_value(parsed(json));
}

TEST(SlotFinder, RecordsTheWordsThatGaveTheValue) {
  const Result result = with_slots("slots: {when: {type: datetime}}", R"({"words": [{"word": " On"}, {"word": " April"},
      {"word": " um"}, {"word": " 9th"}, {"word": " at"}, {"word": " 9:30"}, {"word": " p"}, {"word": ".m."}]})");
  ASSERT_EQ(result.slots.size(), 1);
  EXPECT_EQ(result.slots[0].value.text, "--04-09T21:30");
  EXPECT_THAT(result.slots[0].words, ElementsAre(1, 3, 5, 6, 7));
  EXPECT_FALSE(result.slots[0].confidence);
}

TEST(SlotFinder, FindsInTheTextWhereThereAreNoWords) {
  EXPECT_THAT(written(with_slots(kZip, R"({"text": "it's 98052"})")),
              HasSubstr(R"("slots":[{"name":"zip","value":"98052","features":{"rank":0}}])"));
}

TEST(SlotFinder, PollsTheAlternatives) {
  const Result result = with_slots(kZip, R"({"text": "98052",
      "alternatives": [{"text": "uh 98052"}, {"text": "98053"}, {"text": "9805"}, {"text": "98054"}]})");
  EXPECT_THAT(written(result), HasSubstr(R"({"rank":0,"agreeing":0.25,"disagreeing":0.5,"rival":0.5})"));
}

TEST(SlotFinder, OffersTheFirstValidAlternativeWithoutWords) {
  const Result result = with_slots(kZip, R"({"words": [{"word": "9805"}],
      "alternatives": [{"text": "980"}, {"text": "98052"}, {"text": "98053"}]})");
  ASSERT_EQ(result.slots.size(), 1);
  EXPECT_EQ(result.slots[0].value.text, "98052");
  EXPECT_TRUE(result.slots[0].words.empty());
  EXPECT_EQ(find_field(result.slots[0].features, "rank").number, 2);
}

TEST(SlotFinder, ReadsEachOfManyAlternatives) {
  std::string json = R"({"text": "98", "alternatives": [)";
  for (int rank = 1; rank < 38; ++rank) json += R"({"text": "980"}, )";
  json += R"({"text": "98052"}, {"text": "98053"}, {"text": "98052"}]})";
  for (const std::string_view yaml : {kZip, std::string_view("slots: {zip: {type: code, pattern: '99999'}}")}) {
    const Result result = with_slots(yaml, json);
    ASSERT_EQ(result.slots.size(), 1) << yaml;
    EXPECT_EQ(result.slots[0].value.text, "98052");
    EXPECT_EQ(result.slots[0].runner_up.text, "98053");
    EXPECT_EQ(find_field(result.slots[0].features, "rank").number, 38);
    EXPECT_EQ(find_field(result.slots[0].features, "agreeing").number, 0.05);
  }
}

TEST(SlotFinder, AWordThatWasFarFromOneListIsStillGuessedAtElsewhere) {
  constexpr std::string_view kMilk = "slots: {x: {type: phrases, values: [soy milk, cappuccino]}}";
  EXPECT_TRUE(with_slots("slots: {x: {type: phrases, values: [tea]}}", R"({"text": "capucino"})").slots.empty());
  EXPECT_EQ(with_slots(kMilk, R"({"text": "capucino"})").slots.size(), 1);
  EXPECT_TRUE(with_slots(kMilk, R"({"text": "soil"})").slots.empty());
  EXPECT_EQ(with_slots(kMilk, R"({"text": "soil milk"})").slots.size(), 1);
}

TEST(SlotFinder, NoAlternativeStandsInForAContradictionOrSilence) {
  for (const std::string text : {"yes no", "not sure", ""}) {
    const std::string json = R"({"text": ")" + text + R"(", "alternatives": [{"text": "yes"}]})";
    EXPECT_TRUE(with_slots("slots: {ok: {type: yes-no}}", json).slots.empty()) << text;
  }
}

TEST(SlotFinder, KeepsASentSlotAndAddsTheEvidence) {
  const Result result = with_slots(kZip, R"({"text": "11111", "alternatives": [{"text": "nine eight oh five two"}],
      "slots": [{"name": "zip", "value": 98052, "features": {"own": 7}}]})");
  EXPECT_THAT(
      written(result),
      HasSubstr(
          R"([{"name":"zip","value":98052,"features":{"own":7,"rank":1,"agreeing":1,"disagreeing":0,"rival":0}}])"));
}

TEST(SlotFinder, FindingTwiceEqualsFindingOnce) {
  constexpr std::string_view kYaml = "slots: {when: {type: time}}";
  for (const char* json : {R"({"text": "nine thirty"})", R"({"text": "x", "alternatives": [{"text": "noon"}]})",
                           R"({"slots": [{"name": "when", "value": "9:30"}], "alternatives": [{"text": "noon"}]})"}) {
    const std::string once = written(with_slots(kYaml, json));
    EXPECT_NE(once, written(parsed(json)));
    EXPECT_EQ(written(with_slots(kYaml, once)), once);
  }
}

TEST(SlotFinder, LooksOnlyUnderTheListedPromptsAndInFinalResults) {
  constexpr std::string_view kYaml = "slots: {zip: {type: digits, prompts: [ask]}}";
  EXPECT_EQ(with_slots(kYaml, R"({"text": "1", "context": {"prompt": "ask"}})").slots.size(), 1);
  EXPECT_TRUE(with_slots(kYaml, R"({"text": "1", "context": {"prompt": "other"}})").slots.empty());
  EXPECT_TRUE(with_slots(kYaml, R"({"text": "1"})").slots.empty());
  EXPECT_TRUE(with_slots(kYaml, R"({"text": "1", "final": false, "context": {"prompt": "ask"}})").slots.empty());
}

TEST(SlotFinder, FindsWhateverMayGiveAwayASensitiveValue) {
  constexpr std::string_view kYaml = "slots: {zip: {type: digits, length: 5, prompts: [ask], sensitive: true}}";
  for (const char* json :
       {R"({"text": "no it's 98052"})", R"({"text": "nine eight oh", "final": false})",
        R"({"words": [{"word": "980521"}]})", R"({"text": "hello", "alternatives": [{"text": "98052"}]})",
        R"({"text": "not 98052"})", R"({"slots": [{"name": "zip", "value": "x"}]})"}) {
    EXPECT_TRUE(holds_secret(kYaml, json)) << json;
  }
  EXPECT_FALSE(holds_secret(kYaml, R"({"text": "two tickets", "context": {"prompt": "menu"}})"));
  EXPECT_FALSE(holds_secret(kZip, R"({"text": "98052"})"));
}

TEST(SlotFinder, ReadsAnHourOfWords) {
  Result result;
  result.words.assign(200'000, {"sixty"});
  result.words.push_back({"billing"});
  SlotFinder(parse_config("slots: {a: {type: digits}, b: {type: number}, c: {type: datetime}, d: {type: yes-no},"
                          " e: {type: phrases, values: [billing, sixty sixty one]}}",
                          "test.yaml")
                 .definitions())
      .add_slots(result);
  ASSERT_EQ(result.slots.size(), 1);
  EXPECT_THAT(result.slots[0].words, ElementsAre(200'000));
}

}  // namespace
}  // namespace credence

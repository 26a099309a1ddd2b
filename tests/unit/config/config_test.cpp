#include "core/config/config.hpp"

#include <gmock/gmock.h>

#include <string>
#include <utility>

#include "tests/support/support.hpp"

namespace credence {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Config config_of(std::string_view yaml) { return parse_config(yaml, "ivr/app.yaml"); }

std::string refusal(std::string_view yaml) {
  return error_of([&] { config_of(yaml); });
}

const Thresholds& under(const DecisionRule& rule, std::string_view prompt) {
  for (const PromptThresholds& exception : rule.by_prompt) {
    if (exception.prompt == prompt) return exception.thresholds;
  }
  return rule.thresholds;
}

TEST(Config, AnEmptyFileGivesTheDefaults) {
  for (const char* yaml : {"", "# nothing\n", "---\n", "model:\nslots:\n"}) {
    const Config config = config_of(yaml);
    EXPECT_EQ(config.model, "");
    EXPECT_EQ(config.rule.thresholds.accept, std::nullopt);
    EXPECT_EQ(config.rule.thresholds.max_error, 0.02);
    EXPECT_EQ(config.rule.thresholds.confirm, 0.5);
  }
}

TEST(Config, ReadsEveryKey) {
  const Config config = config_of(R"(
model: ivr.model
accept: {max-error: 0.01}
confirm: 0.4
audit: 0.05
training: {lowest-words: 2, knots: 6, token-count: 10, features: [rank, gap]}
slots:
  card: {type: digits, length: 15-16, luhn: true, sensitive: true, prompts: [pay, retry]}
  pin: {type: digits, length: {min: 4, max: 6}, prompts: ask_pin}
  guests: {type: number, min: 1, max: 12}
  size: {type: phrases, values: {small: [little, tiny], large: big, medium: }}
  food:
  business: {type: search, index: /data/listings.index, category-weight: 0.25}
)");
  EXPECT_EQ(config.model, "ivr/ivr.model");
  EXPECT_EQ(config.audit, 0.05);
  EXPECT_EQ(config.training.lowest_words, 2);
  EXPECT_EQ(config.training.knots, 6);
  EXPECT_EQ(config.training.token_count, 10);
  EXPECT_THAT(config.training.features, ElementsAre("rank", "gap"));
  const SlotConfig& card = *config.find_slot("card");
  EXPECT_TRUE(card.type == "digits" && card.sensitive);
  EXPECT_EQ(card.options.text, "{length: 15-16, luhn: true}");
  EXPECT_THAT(card.prompts, ElementsAre("pay", "retry"));
  EXPECT_EQ(card.rule.thresholds.max_error, 0.01);
  EXPECT_EQ(card.rule.thresholds.confirm, 0.4);
  EXPECT_EQ(config.find_slot("pin")->options.text, "{length: 4-6, luhn: false}");
  EXPECT_THAT(config.find_slot("pin")->prompts, ElementsAre("ask_pin"));
  EXPECT_EQ(config.find_slot("guests")->options.text, R"({"min":1,"max":12})");
  EXPECT_EQ(config.find_slot("size")->options.text,
            R"({"values":{"large":["big"],"medium":[],"small":["little","tiny"]}})");
  EXPECT_EQ(config.find_slot("food")->type, "");
  EXPECT_EQ(config.find_slot("business")->options.index, "/data/listings.index");
  EXPECT_EQ(config.find_slot("business")->options.text, R"({"category-weight":0.25})");
}

TEST(Config, ReadsAFileAsPeopleSaveIt) {
  const Config config = config_of(
      "\xEF\xBB\xBF"
      "Accept: {Max_Error: 2 %}\r\n\r\nCONFIRM: 0,25\r\nSlots:\r\n  Ok:\r\n    Type: Yes/No\r\n    Sensitive: Yes\r\n");
  EXPECT_EQ(config.rule.thresholds.max_error, 0.02);
  EXPECT_EQ(config.rule.thresholds.confirm, 0.25);
  EXPECT_EQ(config.find_slot("Ok")->type, "yes-no");
  EXPECT_TRUE(config.find_slot("Ok")->sensitive);
  EXPECT_EQ(config_of("# old line ends\raudit: 0.1\r").audit, 0.1);
}

TEST(Config, TheMoreParticularThresholdWins) {
  const Config config = config_of(R"(
accept: 0.8
by-prompt: {pay: {accept: 0.95, confirm: 0.7}}
slots:
  plain:
  picky:
    confirm: 0.6
    by-prompt: {retry: {accept: {max-error: 1%}}}
)");
  EXPECT_EQ(under(config.rule, "pay").accept, 0.95);
  EXPECT_EQ(under(config.slots[0].rule, "pay").confirm, 0.7);
  const DecisionRule& picky = config.slots[1].rule;
  EXPECT_EQ(picky.thresholds.accept, 0.8);
  EXPECT_EQ(under(picky, "pay").accept, 0.95);
  EXPECT_EQ(under(picky, "pay").confirm, 0.6);
  EXPECT_EQ(under(picky, "retry").accept, std::nullopt);
  EXPECT_EQ(under(picky, "retry").max_error, 0.01);
  EXPECT_EQ(under(picky, "retry").confirm, 0.6);
}

TEST(Config, ADefaultConfirmDropsToALowAcceptOnlyWhereThatApplies) {
  const Config config = config_of("accept: 0.3\nslots: {a: {accept: 0.9}}");
  EXPECT_EQ(config.rule.thresholds.confirm, 0.3);
  EXPECT_EQ(config.slots[0].rule.thresholds.confirm, 0.5);
}

TEST(Config, FollowsAliasesAndMerges) {
  const Config config = config_of("slots:\n  a: &zip {type: digits, length: 5}\n  b: *zip\n  c: {<<: *zip, length: 9}");
  EXPECT_EQ(config.find_slot("b")->options.text, "{length: 5-5, luhn: false}");
  EXPECT_EQ(config.find_slot("c")->type, "digits");
  EXPECT_EQ(config.find_slot("c")->options.text, "{length: 9-9, luhn: false}");
}

TEST(Config, NamesTheLineAndTheCause) {
  const std::pair<const char*, const char*> cases[] = {
      {"max-error: 2%", "unknown key `max-error` in the configuration; it belongs under `accept`"},
      {"\nacept: 0.9", "app.yaml:2: unknown key `acept` in the configuration; did you mean `accept`?"},
      {"slots:\n  zip:\n    type: digits\n    lenght: 5", ":4: unknown key `lenght` in `zip`; did you mean `length`?"},
      {"slots:\n  zip:\n    type: digit", ":3: `type` cannot be `digit`; did you mean `digits`?"},
      {"slots:\n  zip: {type: currency}", ":2: `type` cannot be `currency`; choose from: "},
      {"slots:\n  zip: {length: 5}", ":2: `length` needs `type: digits`"},
      {"confirm: 0.1\nConfirm: 0.2", ":2: `Confirm` is given twice; it is also on line 1"},
      {"slots:\n  a:\n  b:\n  a:", ":4: `a` is given twice; it is also on line 2"},
      {"accept: 90", ":1: `accept` is `90`, but a number from 0 to 1"},
      {"accept: nan", ":1: `accept` is `nan`"},
      {"accept:\nconfirm: 0.5", ":1: `accept` is empty"},
      {"accept: {max-error: 0}", ":1: `max-error` is `0`, but a rate above 0"},
      {"accept: {}", ":1: `accept` needs a probability"},
      {"accept: 2%", ":1: `accept: 0.02` would accept nearly everything"},
      {"confirm: 0.6\nslots:\n  a: {accept: 0.55}", ":3: `accept` is 0.55, below `confirm`"},
      {"slots:\n  a: {type: digits, length: [5, 9]}", ":2: `length` is a list"},
      {"slots:\n  a: {type: digits, length: 6-4}", ":2: `length` is `6-4`"},
      {"slots:\n  a: {type: digits, length: 65}", "at most 64"},
      {"slots:\n  a: {type: number, min: 2, max: 1}", "no lower than `min`"},
      {"slots:\n  a: {sensitive: maybe}", "`true` or `false`"},
      {"slots:\n  a: {type: phrases}", ":2: a `phrases` slot needs `values`"},
      {"slots:\n  a:\n    type: phrases\n    values:\n      x: [one]\n      y: [One]", ":6: `One` would mean both"},
      {"slots:\n  a: {type: search}", "needs an `index`"},
      {"slots: [zip]", "`slots` is a list, but a map"},
      {"training: {knots: 2.5}", "a whole number from 1 to 16"},
      {"accept:0.9", "the configuration is `accept:0.9`, but a map of `key: value`"},
      {"audit: 0\nslots: {a: {", ":2: not valid YAML"},
      {"audit: 0\n---\naudit: 1", ":3: a second YAML document"},
      {",", "a stray `,`"},
      {"\nmodel: caf\xE9.model", ":2: this is not UTF-8"},
      {"slots: &loop {a: *loop}", "an alias refers to a node that contains it"},
  };
  for (const auto& [yaml, message] : cases) EXPECT_THAT(refusal(yaml), HasSubstr(message)) << yaml;
}

TEST(Config, RefusesInputPastItsLimits) {
  EXPECT_THAT(refusal(std::string((1 << 20) + 1, '#')), HasSubstr("longer than the limit"));
  EXPECT_THAT(refusal(std::string(5000, '[')), HasSubstr("nested deeper than the limit of 16"));
  std::string doubling = "a0: &a0 [x, x]\n";
  for (int level = 1; level < 12; ++level) {
    const std::string name = "a" + std::to_string(level);
    doubling.append(name).append(": &").append(name).append(" [");
    for (int copy = 0; copy < 9; ++copy) doubling += "*a" + std::to_string(level - 1) + ", ";
    doubling += "]\n";
  }
  EXPECT_THAT(refusal(doubling), HasSubstr("aliases expand past the limit"));
}

TEST(Config, LoadsAFileAndNamesAMissingOne) {
  const TemporaryFolder folder;
  EXPECT_EQ(load_config(folder.write("a.yaml", "model: m")).model, folder.path("m"));
  EXPECT_THAT(error_of([&] { load_config(folder.path("b.yaml")); }), HasSubstr("b.yaml: cannot open it"));
}

}  // namespace
}  // namespace credence

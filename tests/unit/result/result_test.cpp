#include <gmock/gmock.h>

#include <cstdlib>
#include <random>

#include "core/result/context.hpp"
#include "tests/support/support.hpp"

namespace credence {
namespace {

using testing::HasSubstr;

TEST(Result, ComesOutAsItWentIn) {
  for (
      const std::string_view json : {
          R"({})",
          R"({"id":7,"text":"","confidence":null,"words":[],"slots":[],"context":{}})",
          R"({"id":"c17/3","session":"c17","turn":3,"final":true,"text":"a \"b\"\n","confidence":1.0008,)"
          R"("words":[{"word":"thaï","confidence":1.0,"start":0.40,"end":7e-1,"speaker":{"a":[1,null]}}],)"
          R"("slots":[{"name":"n","value":[1,2],"confidence":"0.66","words":[0],"features":{"rank":1},"x":true},)"
          R"({"name":"m","value":5,"words":[]}],"alternatives":[{"text":"tie","confidence":0.1,"am":-3}],)"
          R"("context":{"prompt":"ask"},"reference":{"text":"x"},"big":123456789012345678901234567890,"reason":"own"})",
          R"({"id":"a","error":"bad","line":4,"decision":"reject"})",
      }) {
    EXPECT_EQ(written(parsed(json)), json);
  }
}

TEST(Result, WritesLongRecordsWhole) {
  for (std::size_t size = 2000; size < 2100; ++size) {
    const std::string json = R"({"text":")" + std::string(size, 'a') + R"(","words":[{"word":"a"}]})";
    EXPECT_EQ(written(parsed(json)), json);
  }
}

TEST(Result, ReadsNumbersAsTheCLibraryDoes) {
  std::mt19937 random(1);
  for (int round = 0; round < 20'000; ++round) {
    std::string spelling = std::to_string(random() % 12) + '.';
    for (int digits = 0; digits <= round % 10; ++digits) spelling += static_cast<char>('0' + random() % 10);
    if (round % 7 == 0) spelling += "e1";
    ASSERT_EQ(*parsed(R"({"turn":)" + spelling + "}").turn, std::strtod(spelling.c_str(), nullptr)) << spelling;
  }
  for (const std::string spelling : {"0.", "0.x", "0.1.2", "0.5-", "0./", "0.1:"})
    EXPECT_TRUE(parsed(R"({"turn":)" + spelling + "}").is_error()) << spelling;
}

TEST(Result, EscapesTextThatSpansItsSource) {
  Result result = parsed(R"({"text":"a","context":{"prompt":"a prompt that makes the record long enough"}})");
  result.text = result.source;
  EXPECT_EQ(parsed(written(result)).text, result.source);
}

TEST(Result, WritesComputedNumbersShortly) {
  for (const auto& [number, spelling] : {std::pair{0.0, "0"},
                                         {0.5, "0.5"},
                                         {0.0001, "0.0001"},
                                         {10.0, "10"},
                                         {0.123456, "0.123456"},
                                         {-1.0, "-1"},
                                         {9999.25, "9999.25"},
                                         {10000.0, "10000"}}) {
    Result result;
    result.turn = number;
    EXPECT_EQ(written(result), std::string(R"({"turn":)") + spelling + "}");
  }
}

TEST(Result, PrettyPrintedInputBecomesOneLine) {
  EXPECT_EQ(written(parsed("{\r\n \"x\": {\r\n \"a\": 1\r\n },\r\n \"text\" : \"hi\" \r\n}\r\n")),
            R"({"text":"hi","x":{"a":1}})");
}

TEST(Result, ReadsKeysInAnotherCase) {
  EXPECT_EQ(written(parsed(R"({"Text":"a","WORDS":[{"Word":"a"}]})")), R"({"text":"a","words":[{"word":"a"}]})");
  EXPECT_EQ(written(parsed(R"({"Text":"a","reference":{"text":"b"}})")), R"({"text":"a","reference":{"text":"b"}})");
  EXPECT_EQ(written(parsed(R"({"Text":"b","text" : "a"})")), R"({"text":"a","Text":"b"})");
  EXPECT_EQ(written(parsed(R"({"id":"a","ID":"b"})")), R"({"id":"a","ID":"b"})");
}

TEST(Result, NamesThePlaceAndCauseOfAFault) {
  const std::string deep = R"({"id":"r","x":)" + std::string(64, '[') + std::string(64, ']') + "}";
  for (const auto& [json, cause] : std::initializer_list<std::pair<std::string_view, const char*>>{
           {R"({"words":[{},{"confidence":57}],"id":"r"})",
            "words[1].confidence is above 1, but a confidence from 0 to 1"},
           {R"({"id":"r","confidence":-3})", "logarithm"},
           {R"({"id":"r","words":"a"})", "words must be an array"},
           {R"({"id":"r","slots":[{"words":[1]}]})", "slots[0].words goes past"},
           {R"({"id":"r","text":"cut sho)", "invalid JSON"},
           {R"({"id":"r","x":[tru]})", "invalid JSON"},
           {R"({"id":"r","x":1}{})", "follows"},
           {R"({"id":"r","x":{"a":"b":1},"c":2}})", "invalid JSON"},
           {R"({"id":"r","slots":[{"decision":"accept":1}}]})", "invalid JSON"},
           {"{\"id\":\"r\",\"text\":\"\xff\"}", "UTF-8"},
           {deep, "nested deeper"},
       }) {
    Result result;
    parse_result(json, result, 9);
    EXPECT_THAT(std::string(result.error), HasSubstr(cause)) << json;
    EXPECT_EQ(result.id.text, "r") << json;
    EXPECT_THAT(written(result), testing::EndsWith(R"("line":9,"decision":"reject"})"));
  }
  EXPECT_FALSE(parsed(R"({"x":)" + std::string(63, '[') + std::string(63, ']') + "}").is_error());
}

TEST(DialogContext, YieldsToTheResultsOwnKeys) {
  Result result = parsed(R"({"turn":1,"text":"a","context":{"city":"Oslo"}})");
  DialogContext(R"({"session":"s","turn":2,"city":"Rome","prompt":"ask"})").add_to(result);
  EXPECT_EQ(written(result), R"({"session":"s","turn":1,"text":"a","context":{"city":"Oslo","prompt":"ask"}})");
  EXPECT_THAT(error_of([] { DialogContext("[1]"); }), HasSubstr("JSON object"));
}

}  // namespace
}  // namespace credence

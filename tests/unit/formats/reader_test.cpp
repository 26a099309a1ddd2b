#include "core/formats/reader.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>

#include "core/formats/writer.hpp"
#include "tests/support/support.hpp"

namespace credence {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Lines = std::vector<std::string>;

void drain(ResultReader& reader, Lines& found) {
  for (Result result; reader.next(result);) {
    found.push_back(std::to_string(result.line) + " " +
                    (result.is_error() ? std::string(result.error) : written(result)));
  }
}

/// Each record as its line, and its JSON or the cause of its error.
Lines read(std::string_view input, std::size_t piece = std::string_view::npos) {
  ResultReader reader;
  Lines found;
  while (!input.empty()) {
    const std::string bytes(input.substr(0, piece));
    input.remove_prefix(bytes.size());
    reader.feed(bytes);
    drain(reader, found);
  }
  reader.finish();
  drain(reader, found);
  return found;
}

std::string nested(int depth) {
  return "{\"text\":\"\",\"a\":" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + "}";
}

TEST(Reader, ReadsEveryLayoutOfJson) {
  EXPECT_THAT(read("\xEF\xBB\xBF{\"id\":1}\r\n\r\n {\"id\":2}{\"id\":3}\n{\"id\":4}"),
              ElementsAre("1 {\"id\":1}", "3 {\"id\":2}", "3 {\"id\":3}", "4 {\"id\":4}"));
  EXPECT_THAT(read("[\n {\"id\":1},\n {\n  \"id\": 2\n }\n]\n[]\n[{\"id\":3},{\"id\":4}]"),
              ElementsAre("2 {\"id\":1}", "3 {\"id\":2}", "8 {\"id\":3}", "8 {\"id\":4}"));
  EXPECT_THAT(read("{\"words\":[\n{\"word\":\"}\\\\\"}\n]}{\"context\":{}\n,\"id\":\"\\\"{\"}"),
              ElementsAre(R"(1 {"words":[{"word":"}\\"}]})", R"(3 {"id":"\"{","context":{}})"));
}

TEST(Reader, ALineTornAnywhereIsOneErrorAndSpoilsNoOther) {
  const std::string line = R"({"id":"a\"}","words":[{"word":"x"},{"word":"y"}],"context":{"n":[1,2]},"turn":12})";
  for (const std::string before : {"\n", "{}\n"}) {
    for (const std::string after : {"{\"id\":1}\n", "{\"id\":1}\n{\"id\":2}\n"}) {
      for (std::size_t size = 1; size < line.size(); ++size) {
        std::string input = before + line.substr(0, size);
        Lines found = read(input.append("\n").append(after));
        if (before != "\n") found.erase(found.begin());
        ASSERT_EQ(found.size(), after.size() > 10 ? 3 : 2) << input;
        EXPECT_THAT(found[0], testing::StartsWith("2 invalid JSON")) << input;
        EXPECT_EQ(found[1], "3 {\"id\":1}") << input;
      }
    }
  }
}

TEST(Reader, ADocumentTornAnywhereIsOneErrorAndSpoilsNoOther) {
  for (const std::string document :
       {"{\n  \"words\": [\n    {\n      \"word\": \"x\"\n    }\n  ],\n  \"context\": {\n    \"a\": 1\n  }\n}",
        "<?xml version=\"1.0\"?><result>\n  <!-- a -->\n"
        "  <interpretation confidence=\"0.5\">\n    <input>a</input>\n  </interpretation>\n</result>"}) {
    const std::string whole = read(document).at(0).substr(2);
    for (std::size_t size = 1; size < document.size(); ++size) {
      std::string input = document.substr(0, size);
      const Lines found = read(input.append("\n").append(document));
      ASSERT_EQ(found.size(), 2) << input;
      EXPECT_THAT(found[1], testing::EndsWith(whole)) << input;
    }
  }
}

TEST(Reader, GivesTheSameWhereverItsInputIsCut) {
  std::vector<std::string> files;
  for (const auto& entry :
       std::filesystem::directory_iterator(std::string(std::getenv("CREDENCE_SOURCE")) + "/tests/fixtures/formats")) {
    files.push_back(read_file(entry.path(), 1 << 20));
  }
  ASSERT_GT(files.size(), 20);
  std::sort(files.begin(), files.end());
  std::mt19937 random(1);
  constexpr std::string_view kDamage = "{}[]\",:\\\n<>/ \xEF";
  for (int round = 0; round < 400; ++round) {
    std::string input = files[round % files.size()] + files[random() % files.size()];
    for (int i = 0; i < round % 5; ++i) input[random() % input.size()] = kDamage[random() % kDamage.size()];
    const Lines whole = read(input);
    for (const std::size_t piece : {1, 7, 64, 100}) ASSERT_EQ(read(input, piece), whole) << input;
  }
}

TEST(Reader, RefusesWhatIsTooDeep) {
  EXPECT_THAT(read(nested(kMaxDepth) + "\n"), ElementsAre("1 " + nested(kMaxDepth)));
  for (const int depth : {kMaxDepth + 1, 1000000}) {
    EXPECT_THAT(read(nested(depth) + "\n{}"), ElementsAre(HasSubstr("deeper than the limit of 64"), "2 {}"));
  }
}

TEST(Reader, RefusesWhatIsTooLongBeforeItEnds) {
  const std::string block(1 << 20, 'a');
  for (const std::string_view opening : {R"({"text":")", "<result>", "file 1 "}) {
    ResultReader reader;
    Lines found;
    reader.feed(opening);
    for (std::size_t size = 0; size <= kMaxRecordBytes; size += block.size()) {
      reader.feed(block);
      drain(reader, found);
    }
    EXPECT_THAT(found, ElementsAre(HasSubstr("longer than the limit of 64 MiB")));
    reader.feed("\n{}\n");
    drain(reader, found);
    EXPECT_EQ(found.back(), "2 {}");
  }
}

TEST(Reader, NamesAnEncodingThatItCannotRead) {
  EXPECT_THAT(read(std::string("\xFF\xFE{\0}\0\n\0{\0}\0", 12), 1), ElementsAre(HasSubstr("UTF-16")));
  EXPECT_THAT(read("\x1F\x8B\x08 a\nb"), ElementsAre(HasSubstr("gzipped")));
}

TEST(Reader, AnArrayThatIsCutShortIsAnError) {
  EXPECT_THAT(read("[{},5,{},"), ElementsAre("1 {}", HasSubstr("object was expected"), "1 {}", HasSubstr("cut short")));
}

TEST(Reader, SetsTheSourceOnlyForOurOwnLines) {
  ResultReader reader;
  reader.feed("{\"id\": 1}\n{\n\"id\": 2}\n{\"partial\": \"a\"}\n{\"confidence\": 57}\n");
  Lines sources;
  for (Result result; reader.next(result);) sources.emplace_back(result.source);
  EXPECT_THAT(sources, ElementsAre("{\"id\": 1}", "", "", ""));
}

TEST(Reader, TheEndOfAMessageIsNotTheEndOfATurn) {
  ResultReader reader;
  Lines found;
  reader.feed(R"({"is_final":true,"speech_final":false,"channel":{"alternatives":[{"transcript":"a"}]}})");
  reader.end_message();
  drain(reader, found);
  EXPECT_THAT(found, ElementsAre());
  EXPECT_TRUE(reader.in_turn());
  reader.finish();
  drain(reader, found);
  EXPECT_THAT(found, ElementsAre(R"(1 {"recognizer":"deepgram","text":"a"})"));
  EXPECT_FALSE(reader.in_turn());
}

/// What each message gives at once. A null message ends the turn.
std::vector<Lines> answers_to(std::initializer_list<const char*> messages, const std::string& format = "auto") {
  ResultReader reader({.format = format});
  std::vector<Lines> answers;
  for (const char* message : messages) {
    if (message != nullptr) reader.feed(message);
    message != nullptr ? reader.end_message() : reader.finish();
    Lines& texts = answers.emplace_back();
    for (Result result; reader.next(result);)
      texts.emplace_back(result.is_error() ? "error" : result.text.value_or(""));
  }
  return answers;
}

TEST(Reader, AMessageThatIsCutShortIsAnErrorAtOnce) {
  EXPECT_THAT(answers_to({"{\"id\":"}), ElementsAre(Lines{"error"}));
}

TEST(Reader, AnEmptyMessageIsSilenceExceptAmongAVendorsJson) {
  EXPECT_THAT(answers_to({"", "\r\n"}, "nlsml"), ElementsAre(Lines{""}, Lines{""}));
  EXPECT_THAT(answers_to({"", R"({"partial":"a"})", ""}), ElementsAre(Lines{""}, Lines{"a"}, Lines{}));
}

TEST(Reader, ACompletionCauseIsAnsweredWithoutALineEnd) {
  ResultReader reader;
  Lines found;
  reader.feed("Completion-Cause: 002");
  drain(reader, found);
  EXPECT_THAT(found, ElementsAre(R"(1 {"recognizer":"nlsml","text":""})"));
  for (const std::size_t piece : {1, 100}) {
    EXPECT_THAT(read("Completion-Cause: 001 no-matchCompletion-Cause: 006{}", piece),
                ElementsAre(HasSubstr("no-match"), HasSubstr("(code 006)"), "1 {}"));
  }
}

TEST(Reader, UnderManualTurnsOnlyTheApplicationEndsATurn) {
  const char* ended = R"({"speech_final":true,"channel":{"alternatives":[{"transcript":"a"}]}})";
  const char* reconnected = R"({"channel":{"alternatives":[{"transcript":"b"}]},"metadata":{"request_id":"2"}})";
  const char* open = R"({"speech_final":false,"channel":{"alternatives":[{"transcript":"c"}]}})";
  const char* interim = R"({"is_final":false,"channel":{"alternatives":[{"transcript":"x"}]}})";
  EXPECT_THAT(answers_to({interim, ended, reconnected, nullptr, open, nullptr, nullptr}, "auto:turns=manual"),
              ElementsAre(Lines{"x"}, Lines{}, Lines{}, Lines{"a b"}, Lines{}, Lines{"c"}, Lines{}));
  EXPECT_EQ(answers_to({ended, interim, reconnected, nullptr}, "auto:turns=manual").back(), Lines{"error"});
  const char* tokens = R"([{"text":"o","start_ms":0,"is_final":true},{"text":"ne","start_ms":9,"is_final":true}])";
  EXPECT_EQ(answers_to({tokens, tokens, nullptr}, "auto:turns=manual").back(), Lines{"one one"});
  EXPECT_EQ(answers_to({ended, R"({"error":"x"})", ended, nullptr}, "auto:turns=manual").back(), Lines{"error"});
}

TEST(Writer, MakesADocumentAnewIfTheOriginalDoesNotFit) {
  for (const std::string_view format : {"vosk", "kaldi-gstreamer", "nlsml", "ctm", "json"}) {
    Result result = parsed(R"({"text":"a b","words":[{"word":"a"},{"word":"b"}],"decision":"confirm"})");
    std::string expected;
    ResultWriter(format).write(result, expected);
    for (const std::string_view document : {"{}", "[", "<result/>", "f 1 0 1 a"}) {
      result.original = {format, document};
      std::string out;
      ResultWriter(format).write(result, out);
      EXPECT_EQ(out, expected);
    }
  }
}

}  // namespace
}  // namespace credence

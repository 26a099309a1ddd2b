#include <credence.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <atomic>
#include <cmath>
#include <thread>

#include "tests/support/support.hpp"

namespace credence {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::array kWords{"nine", "oh", "two", "one", "oh"};
constexpr std::array kScores{0.9, 0.8, 1.0, 0.7, 0.6};
constexpr credence_input kZip{.word_count = 5, .words = kWords.data(), .word_confidences = kScores.data()};

class CApi : public testing::Test {
 protected:
  ~CApi() override {
    credence_close(engine_);
    credence_call_free(call_);
  }

  int push(std::string_view message) { return credence_push(call_, message.data(), message.size()); }

  std::string next_written() { return credence_next(call_) != nullptr ? credence_write(call_) : "nothing"; }

  std::string refusal(const credence_input& input) {
    const credence_result* result = credence_calibrate(call_, &input);
    EXPECT_EQ(result->decision, CREDENCE_REJECT);
    return result->error;
  }

  TemporaryFolder folder_;
  std::string config_ = folder_.write("ivr.yaml", "slots: {zip: {type: digits, length: 5, sensitive: true}}");
  credence_engine* engine_ = credence_open(config_.c_str(), nullptr);
  credence_call* call_ = credence_call_new(engine_);
};

TEST_F(CApi, FindsASlotInArrays) {
  const credence_result* result = credence_calibrate(call_, &kZip);
  EXPECT_STREQ(result->text, "nine oh two one oh");
  EXPECT_STREQ(credence_decision_name(result->decision), "confirm");
  EXPECT_STREQ(result->reason, "no-model");
  EXPECT_STRNE(result->id, "");
  EXPECT_STREQ(result->error, "");
  ASSERT_EQ(result->deciding, result->slots);
  EXPECT_STREQ(result->deciding->value, "90210");
  EXPECT_TRUE(std::isnan(result->deciding->calibrated));
  EXPECT_STREQ(result->words[4].word, "oh");
  EXPECT_TRUE(result->sensitive);
}

TEST_F(CApi, CopiesEveryArrayAndKeepsMissingScoresMissing) {
  std::string word = "th\"ai";
  const std::array<const char*, 2> words{"cheap", word.c_str()};
  const std::array scores{0.5, std::nan("")};
  const std::array times{0.25, 1.0};
  const std::uint32_t position = 1;
  const int turn = 0;
  const credence_input_slot slot{"food", "thai", scores.data(), 1, &position};
  credence_set_context(call_, R"({"session": "s", "prompt": "other", "turn": 9})");
  const credence_input input{"a",          nullptr,       "ask",        &turn,   nullptr, 0,     2,
                             words.data(), scores.data(), times.data(), nullptr, 1,       &slot, 1,
                             words.data(), nullptr};
  credence_calibrate(call_, &input);
  word.assign(word.size(), 'x');
  EXPECT_THAT(
      credence_write(call_),
      testing::StartsWith(R"({"id":"a","session":"s","turn":0,"text":"cheap th\"ai",)"
                          R"("words":[{"word":"cheap","confidence":0.5,"start":0.25},{"word":"th\"ai","start":1}],)"
                          R"("slots":[{"name":"food","value":"thai","confidence":0.5,"words":[1],)"
                          R"("decision":"confirm","reason":"no-model"}],)"
                          R"("alternatives":[{"text":"cheap"}],"context":{"prompt":"ask"},)"));
}

TEST_F(CApi, AnInputMayPointIntoTheLatestResult) {
  const credence_input again{.id = "2", .text = credence_calibrate(call_, &kZip)->text};
  EXPECT_STREQ(credence_calibrate(call_, &again)->text, "nine oh two one oh");
}

TEST_F(CApi, BadArraysAreRejectedAndTheCallGoesOn) {
  const double percent = 87;
  const std::uint32_t past_the_end = 0;
  const credence_input_slot slot{.name = "a", .word_count = 1, .words = &past_the_end};
  const std::array<const char*, 1> no_word{nullptr};
  EXPECT_THAT(refusal({.id = "kept", .confidence = &percent}), HasSubstr("percentage"));
  EXPECT_THAT(credence_write(call_), HasSubstr(R"("id":"kept")"));
  EXPECT_THAT(refusal({.id = "\xff"}), HasSubstr("UTF-8"));
  EXPECT_THAT(credence_write(call_), Not(HasSubstr("\xff")));
  EXPECT_THAT(refusal({.word_count = 2}), HasSubstr("words is NULL"));
  EXPECT_THAT(refusal({.word_count = 1, .words = no_word.data()}), HasSubstr("a word is NULL"));
  EXPECT_THAT(refusal({.word_count = SIZE_MAX, .words = kWords.data()}), HasSubstr("more than"));
  EXPECT_THAT(refusal({.slot_count = 1, .slots = &slot}), HasSubstr("go past"));

  const credence_input nothing{};
  EXPECT_EQ(credence_calibrate(call_, &nothing)->decision, CREDENCE_NO_INPUT);
}

TEST_F(CApi, GivesPushedResultsInOrderWithErrorsInPlace) {
  ASSERT_EQ(push("{\"id\": 1, \"text\": \"a\"}\n{\"id\": 2, \"words\": 3}\n{\"id\": 3, \"text\": \"c\"}"), 3);
  EXPECT_STREQ(credence_next(call_)->id, "1");
  EXPECT_THAT(credence_next(call_)->error, HasSubstr("words must be an array"));
  EXPECT_STREQ(credence_next(call_)->text, "c");
  EXPECT_EQ(credence_next(call_), nullptr);
}

TEST_F(CApi, ATurnKeepsTheContextThatItBeganUnder) {
  credence_set_context(call_, R"({"prompt": "first"})");
  push(R"({"text": "a"})");
  push(R"({"text": "b", "final": false})");
  credence_set_context(call_, R"({"prompt": "second"})");
  push(R"({"text": "b"})");
  push(R"({"text": "c"})");
  for (const char* prompt : {"first", "first", "first", "second"}) EXPECT_THAT(next_written(), HasSubstr(prompt));
}

TEST_F(CApi, EndTurnCompletesWhatWasHeldBack) {
  ASSERT_EQ(credence_set_formats(call_, "ctm", nullptr), 0) << credence_error();
  credence_set_context(call_, R"({"prompt": "first"})");
  EXPECT_EQ(push("call 1 0.0 0.4 cheap 0.9\n"), 0);
  credence_set_context(call_, R"({"prompt": "second"})");
  EXPECT_EQ(credence_set_formats(call_, nullptr, nullptr), -1);
  EXPECT_EQ(push("call 1 0.4 0.4 food 0.8\n"), 0);
  EXPECT_EQ(credence_end_turn(call_), 1);
  EXPECT_THAT(next_written(), testing::AllOf(HasSubstr("cheap food"), HasSubstr("first")));
}

TEST_F(CApi, RefusesToQueueWithoutEnd) {
  int ready = 0;
  while (ready >= 0 && ready < 20'000) ready = push(R"({"text": ""})");
  EXPECT_EQ(ready, -1);
  EXPECT_THAT(credence_error(), HasSubstr("credence_next"));
}

TEST_F(CApi, TapsResultsAndFeedbackMasked) {
  EXPECT_EQ(credence_feedback(call_, "", "zip", CREDENCE_YES, nullptr), -1);
  const std::string log = folder_.path("calls.jsonl");
  ASSERT_EQ(credence_set_tap(call_, log.c_str()), 0);
  const credence_result* result = credence_calibrate(call_, &kZip);
  EXPECT_EQ(credence_feedback(call_, result->id, "zip", CREDENCE_CORRECTED, "77777"), 0);
  EXPECT_EQ(credence_flush(call_), 0);
  EXPECT_EQ(credence_warning(call_), nullptr);
  EXPECT_STREQ(result->deciding->value, "90210");
  EXPECT_THAT(read_file(log, 9999), testing::AllOf(HasSubstr(R"("value":"*")"), HasSubstr(R"("correct":{"zip":false})"),
                                                   Not(HasSubstr("\"77777")), Not(HasSubstr("nine"))));
}

TEST_F(CApi, LogsASkippedQuestionApartFromSilence) {
  const std::string log = folder_.path("calls.jsonl");
  ASSERT_EQ(credence_set_tap(call_, log.c_str()), 0);
  const auto logged_after = [&](credence_answer answer) {
    EXPECT_EQ(credence_feedback(call_, credence_calibrate(call_, &kZip)->id, "zip", answer, nullptr), 0);
    EXPECT_EQ(credence_flush(call_), 0);
    return read_file(log, 9999);
  };
  const auto silence = HasSubstr(R"("correct":{"zip":null})");
  EXPECT_THAT(logged_after(CREDENCE_NOT_ASKED),
              testing::AllOf(HasSubstr(R"("correct":{"zip":"not-asked"})"), Not(silence)));
  // The caller has refused nothing.
  EXPECT_STREQ(credence_calibrate(call_, &kZip)->reason, "no-model");
  EXPECT_THAT(logged_after(CREDENCE_SILENCE), silence);
}

TEST_F(CApi, ReportsALogThatCannotBeWritten) {
  std::filesystem::create_directory(folder_.path("logs"));
  ASSERT_EQ(credence_set_tap(call_, folder_.path("logs/calls.jsonl").c_str()), 0);
  std::filesystem::remove_all(folder_.path("logs"));
  EXPECT_EQ(credence_calibrate(call_, &kZip)->decision, CREDENCE_CONFIRM);
  EXPECT_EQ(credence_flush(call_), -1);
  EXPECT_THAT(credence_error(), HasSubstr("No such file"));
  EXPECT_THAT(credence_warning(call_), HasSubstr("trying again"));
  std::filesystem::create_directory(folder_.path("logs"));
  while (credence_flush(call_) != 0) continue;
  EXPECT_THAT(read_file(folder_.path("logs/calls.jsonl"), 9999), HasSubstr("confirm"));
}

TEST_F(CApi, FailuresKeepTheirReason) {
  EXPECT_EQ(credence_open(folder_.path("absent.yaml").c_str(), nullptr), nullptr);
  EXPECT_THAT(credence_error(), HasSubstr("absent.yaml"));
  EXPECT_EQ(credence_open(nullptr, nullptr), nullptr);
  EXPECT_EQ(credence_set_context(call_, "ask_zip"), -1);
  EXPECT_THAT(credence_error(), HasSubstr("JSON object"));
  EXPECT_EQ(credence_set_formats(call_, "vask", nullptr), -1);
  EXPECT_THAT(credence_error(), HasSubstr("vosk"));
  EXPECT_EQ(credence_write(call_), nullptr);
  EXPECT_EQ(credence_calibrate(nullptr, &kZip), nullptr);
  EXPECT_STREQ(credence_error(), "the call is NULL");
  std::thread([] { EXPECT_STREQ(credence_error(), ""); }).join();
}

TEST_F(CApi, AReloadSwitchesCallsAndABadFileChangesNothing) {
  const credence_result* before = credence_calibrate(call_, &kZip);
  folder_.write("ivr.yaml", "slots: {code: {type: digits}}");
  EXPECT_EQ(credence_reload(engine_), -1);
  EXPECT_THAT(credence_error(), HasSubstr("no longer sensitive"));
  folder_.write("ivr.yaml", "slots: {code: {type: digits}, zip: {type: digits, length: 9, sensitive: true}}");
  ASSERT_EQ(credence_reload(engine_), 0);
  EXPECT_STREQ(before->deciding->name, "zip");
  EXPECT_THAT(credence_write(call_), HasSubstr("\"zip\""));
  folder_.write("ivr.yaml", "slots: {code: {type: digitz}}");
  EXPECT_EQ(credence_reload(engine_), -1);
  EXPECT_STREQ(credence_calibrate(call_, &kZip)->deciding->name, "code");
}

TEST_F(CApi, CallsRunOnManyThreadsThroughReloads) {
  std::atomic<int> found = 0;
  std::vector<std::jthread> threads(4);
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      credence_call* call = credence_call_new(engine_);
      credence_set_tap(call, folder_.path("calls.jsonl").c_str());
      for (int i = 0; i < 500; ++i) found += credence_calibrate(call, &kZip)->deciding->value == std::string("90210");
      credence_flush(call);
      credence_call_free(call);
    });
  }
  for (int i = 0; i < 20; ++i) EXPECT_EQ(credence_reload(engine_), 0);
  threads.clear();
  EXPECT_EQ(found, 2000);
  EXPECT_EQ(std::ranges::count(read_file(folder_.path("calls.jsonl"), 1 << 24), '\n'), 2000);
}

}  // namespace
}  // namespace credence

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>

#include "core/call/shared_engine.hpp"
#include "core/tap/mask.hpp"
#include "core/tap/tap.hpp"
#include "tests/support/support.hpp"

namespace credence {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kPin =
    R"({"id":"p","session":"s","text":"four two one","words":[{"word":"four"},{"word":"two"},{"word":"one"}],)"
    R"("slots":[{"name":"pin","value":"421","words":[0,1,2]}],"sensitive":true,"decision":"confirm"})";
constexpr std::string_view kFood =
    R"({"id":"f","session":"s","text":"thai","slots":[{"name":"food","value":"thai"}],"decision":"confirm"})";

std::string masked(std::string_view json, std::string_view secrets = {}) {
  Result result = parsed(json);
  result.sensitive = true;
  Result shown;
  mask(result, AllowList(MaskingPolicy()), shown);
  if (!secrets.empty()) shown.extra.push_back({"masked_for", Value::of_json(secrets)});
  return written(shown);
}

TEST(Mask, KeepsOnlyWhatTrains) {
  const std::string once = masked(
      R"({"id":"a","session":"s","turn":2,"text":"four two","confidence":0.5,"vendor":"42",)"
      R"("words":[{"word":"four","confidence":0.9,"start":0,"end":1,"phones":"f ao r"},{"word":"two"}],)"
      R"("slots":[{"name":"pin","value":42,"confidence":0.7,"words":[0,1],"features":{"rank":1,"as":"42"},"raw":"42",)"
      R"("decision":"confirm","reason":"audit","ask_chance":0.1}],)"
      R"("alternatives":[{"text":"for two oh","confidence":0.1,"itn":"420"}],"context":{"prompt":"ask","was":42},)"
      R"("features":{"snr":12,"loud":true,"say":"42","list":[4,2]},"original_format":"nlsml","original_document":"42",)"
      R"("reference":{"text":"four three","slots":{"pin":"43"},"note":"43"},"decision":"confirm"})");
  EXPECT_EQ(once, R"({"id":"a","session":"s","turn":2,"text":"* *","confidence":0.5,)"
                  R"("words":[{"word":"*","confidence":0.9,"start":0,"end":1},{"word":"*"}],)"
                  R"("slots":[{"name":"pin","value":"*","confidence":0.7,"words":[0,1],"features":{"rank":1},)"
                  R"("decision":"confirm","reason":"audit","ask_chance":0.1}],)"
                  R"("alternatives":[{"text":"* * *","confidence":0.1}],"context":{"prompt":"ask"},)"
                  R"("features":{"snr":12,"loud":true},)"
                  R"("reference":{"correct":{"pin":false},"words":[true,false],"whole":false},)"
                  R"("masked":true,"sensitive":true,"decision":"confirm"})");
  EXPECT_EQ(masked(once), once);
}

TEST(Mask, KeepsAVerdictForEachSlotOfAName) {
  EXPECT_THAT(
      masked(R"({"slots":[{"name":"a","value":"x"},{"name":"a","value":"y"}],"reference":{"slots":{"a":"y"}}})"),
      HasSubstr(R"("reference":{"correct":{"a":[false,true]}})"));
}

TEST(Mask, DropsAReferenceThatItCannotRead) {
  EXPECT_THAT(masked(R"({"text":"a","reference":{"text":["421"]}})"), HasSubstr(R"("reference":{})"));
}

class Privacy : public testing::Test {
 protected:
  std::string last_line() {
    tap_.drain();
    const std::string log = read_file(path_, 1 << 26);
    const std::size_t start = log.rfind('\n', log.size() - 2) + 1;
    return log.substr(start, log.size() - 1 - start);
  }

  std::string logged(std::string_view json) {
    record(json);
    return last_line();
  }

  std::string logged(const Feedback& feedback) {
    tap_.feedback(feedback, policy());
    return last_line();
  }

  void record(std::string_view json) { tap_.record(parsed(json), policy()); }
  MaskingPolicy policy() const { return engine_ ? engine_->current()->masking() : MaskingPolicy(); }

  void use_sensitive_config() {
    engine_ = SharedEngine::open(
        {.config = folder_.write(
             "pin.yaml",
             "slots: {pin: {sensitive: true, prompts: [ask_pin]}, food: {}}\nharmless-words: [thai, greek]")});
  }

  std::shared_ptr<SharedEngine> engine_;
  TemporaryFolder folder_;
  std::string path_ = folder_.path("calls.jsonl");
  Tap tap_{path_};
};

TEST_F(Privacy, KeepsAnAnswerToAnotherQuestion) {
  use_sensitive_config();
  EXPECT_EQ(logged(kPin), masked(kPin, R"(["pin"])"));
  EXPECT_EQ(logged(kFood), kFood);
  EXPECT_EQ(logged(R"({"final":false,"text":"hello"})"), R"({"final":false,"text":"hello"})");
  EXPECT_THAT(logged(R"({"sensitive" : true, "final": false, "text": "four"})"), Not(HasSubstr("four")));
  EXPECT_EQ(tap_.stats().masked, 2);
}

TEST_F(Privacy, LogsWhatMaskingGivesWhicheverMemberNeedsIt) {
  use_sensitive_config();
  for (const std::string_view member :
       {R"("turn":1)", R"("turn":4539)", R"("caller":"+1\"425")", R"("session":7,"caller":4255550100)",
        R"("recognizer":"r4539")", R"("mode":"m4539")", R"("model":"4539")", R"("other":45)",
        R"("words":[{"word":"yes","other":45}])", R"("alternatives":[{"text":"four"}])",
        R"("alternatives":[{"text":"yeah","other":45}])", R"("context":{"other":45})", R"("features":{"snr":4539})",
        R"("slots":[{"name":"food","value":"thai","runner_up":"four"}])",
        R"("slots":[{"name":"food","value":"thai","other":45}])",
        R"("slots":[{"name":"food","value":"thai","features":{"other":45}}])", R"("reference":{"text":"four"})",
        R"("original_format":"nlsml","original_document":"4539")"}) {
    const std::string json = R"({"id":"a","text":"yes","decision":"confirm",)" + std::string(member) + "}";
    const Result result = parsed(json);
    Result shown;
    mask(result, AllowList(policy()), shown);
    EXPECT_EQ(logged(json), written(shown));
  }
}

TEST_F(Privacy, KeepsACorrectionOnlyOfAValueThatIsInTheLog) {
  record(kFood);
  record(kPin);
  EXPECT_THAT(logged({"f", "food", Answer::corrected, "greek"}), HasSubstr("greek"));
  for (const std::string_view id : {"p", "f", "never seen"}) {
    for (const std::string_view slot : {"pin", ""}) {
      const std::string line = logged({id, slot, Answer::corrected, "777"});
      EXPECT_THAT(line, Not(HasSubstr("777")));
      EXPECT_THAT(line, HasSubstr("false"));
    }
  }
}

TEST_F(Privacy, ACorrectionOfAnotherTapsResultMayBeASecretWord) {
  use_sensitive_config();
  Tap(path_).record(parsed(R"({"id":"m","text":"novak","context":{"prompt":"ask_pin"}})"), policy());
  EXPECT_EQ(logged({"m", "food", Answer::corrected, "nowak"}),
            R"({"id":"m","reference":{"by":"caller","correct":{"food":false}}})");
  record(kFood);
  EXPECT_THAT(logged({"f", "food", Answer::corrected, "greek"}), HasSubstr("greek"));
}

TEST_F(Privacy, AnIdThatWasMaskedStaysSoWhenItIsUsedAgain) {
  record(kPin);
  record(R"({"id":"p","slots":[{"name":"pin","value":"hair"}],"decision":"confirm"})");
  EXPECT_THAT(logged({"p", "pin", Answer::corrected, "777"}), Not(HasSubstr("777")));
}

TEST_F(Privacy, ForgettingLeaksNothing) {
  record(kPin);
  for (int i = 0; i < 40'000; ++i) record(kFood);
  EXPECT_THAT(logged({"p", "pin", Answer::corrected, "777"}), Not(HasSubstr("777")));
}

TEST_F(Privacy, TurnsALabelLineIntoVerdicts) {
  record(kFood);
  record(kPin);
  EXPECT_EQ(
      logged(R"({"id":"p","reference":{"text":"four two nine","slots":{"pin":"429"}}})"),
      R"({"id":"p","reference":{"correct":{"pin":false},"words":[true,true,false],"whole":false},"masked":true})");
  EXPECT_EQ(logged(R"({"id":"old","reference":{"by":"caller","correct":{"pin":null},"slots":{"pin":"429"}}})"),
            R"({"id":"old","reference":{"by":"caller","correct":{"pin":null}},"masked":true})");
  EXPECT_THAT(logged(R"({"id":"f","reference":{"text":"tie"}})"), HasSubstr("tie"));
}

TEST_F(Privacy, AReferenceMayHoldWhatTheRecognizerMissed) {
  use_sensitive_config();
  record(kFood);
  EXPECT_THAT(logged(R"({"id":"f","reference":{"slots":{"PIN":"421"}}})"), Not(HasSubstr("421")));
  EXPECT_EQ(logged(R"({"text":"no","reference":{"text":"no 421","slots":{"pin":"421","food":"thai"}}})"),
            R"({"text":"no","reference":{"whole":false,"text":"no *","slots":{"food":"thai"}}})");
}

TEST_F(Privacy, ALaterTurnDoesNotRepeatTheValue) {
  record(kPin);
  EXPECT_EQ(logged(R"({"session":"s","text":"yes","context":{"prompt":"check","a":421,"b":"Is it 4 2 1?",)"
                   R"("c":["four two one"],"tries":1},"decision":"accept"})"),
            R"({"session":"s","text":"yes","context":{"prompt":"check","tries":1},"decision":"accept"})");
  EXPECT_THAT(logged(R"({"session":"s","text":"yes four two one","decision":"accept"})"), HasSubstr("* * * *"));
  for (const std::string_view harmless : {R"({"session":"s","text":"yes","confidence":0.9421,"decision":"accept"})",
                                          R"({"session":"other","text":"room 421","decision":"accept"})"}) {
    EXPECT_EQ(logged(harmless), harmless);
  }
}

TEST_F(Privacy, OtherSlotsOfAMaskedResultAreNoSecret) {
  use_sensitive_config();
  record(R"({"session":"s","slots":[{"name":"pin","value":"421"},{"name":"food","value":"thai"}],"sensitive":true})");
  EXPECT_EQ(logged(kFood), kFood);
}

TEST_F(Privacy, AnotherEngineChangesNothing) {
  const auto other = SharedEngine::open({.config = folder_.write("other.yaml", "slots: {pin: {sensitive: true}}")});
  constexpr std::string_view kRaw = R"({"id":"r","text":"four two one","reference":{"slots":{"pin":"421"}}})";
  EXPECT_EQ(logged(kRaw), kRaw);
}

TEST_F(Privacy, ATapThatCannotWaitToSeeAMaskedLogStillMasksItsFirstLines) {
  const std::string old = masked(kPin) + '\n';
  const std::string path = folder_.write("old.jsonl", old);
  Tap tap(path, {.never_waits = true});
  tap.record(parsed(kFood), {});
  tap.feedback({"f", "food", Answer::corrected, "greek"}, {});
  tap.finish();
  const std::string log = read_file(path, 1 << 16);
  EXPECT_THAT(log, testing::StartsWith(old + masked(kFood) + '\n'));
  EXPECT_THAT(log, testing::AllOf(HasSubstr(R"("correct":{"food":false})"), Not(HasSubstr("greek"))));
  EXPECT_THAT(tap.take_warning(), HasSubstr("masks every result"));
}

TEST_F(Privacy, ATapThatCannotWaitMasksItsFirstLinesOnlyIfItHasLostASecret) {
  use_sensitive_config();
  for (const bool is_lost : {false, true}) {
    const std::string_view secrets = is_lost ? R"(["card","pin"])" : R"(["pin"])";
    const std::string old = masked(kPin, secrets) + '\n';
    const std::string path = folder_.write(is_lost ? "lost.jsonl" : "kept.jsonl", old);
    Tap tap(path, {.never_waits = true});
    tap.record(parsed(kFood), policy());
    tap.finish();
    EXPECT_EQ(read_file(path, 1 << 16), old + (is_lost ? masked(kFood, secrets) : std::string(kFood)) + '\n');
    EXPECT_EQ(tap.take_warning().find(R"("card")") != std::string::npos, is_lost);
  }
}

TEST_F(Privacy, ALogThatHadNoSecretIsSearchedAgainOnceItHasChanged) {
  std::string plain;
  for (int i = 0; i < 500; ++i) plain += std::string(kFood) + '\n';
  const std::string secret = masked(kPin, R"(["pin"])") + '\n';
  const std::string path = folder_.path("changing.jsonl");
  const auto finds_secret = [&](const std::string& log) {
    std::ofstream(path) << log;
    Tap tap(path);
    tap.record(parsed(kFood), {});
    tap.finish();
    return tap.stats().masked > 0;
  };
  EXPECT_FALSE(finds_secret(plain + plain));
  EXPECT_TRUE(finds_secret(plain + plain + secret + plain));
  EXPECT_TRUE(finds_secret(plain + secret + plain + plain));
}

TEST_F(Privacy, AnErrorRecordQuotesNothing) {
  constexpr std::string_view kError =
      R"({"id":"e","error":"cannot read 421","line":3,"raw":"421","decision":"reject"})";
  EXPECT_EQ(logged(kError), kError);
  use_sensitive_config();
  const std::string line = logged(kError);
  EXPECT_THAT(line, Not(HasSubstr("421")));
  EXPECT_TRUE(parsed(line).is_error());
  EXPECT_EQ(parsed(line).line, 3);
  EXPECT_THAT(logged(R"({"text":"421","sensitive":true,"words":[)"), Not(HasSubstr("421")));
}

}  // namespace
}  // namespace credence

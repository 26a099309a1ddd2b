// A turn keeps the context that it began under.

#include "tests/support/support.hpp"
#include "tests/unit/plugin/rig.hpp"

namespace credence {
namespace {

constexpr const char* kFinal = R"({"text":"yes"})";
constexpr const char* kPartial = R"({"final":false,"text":"ye"})";

std::string asking(const std::string& prompt) { return R"({"prompt":")" + prompt + R"("})"; }

using Ask = void (*)(const Rig&, const std::string&);
void by_property(const Rig& rig, const std::string& prompt) { rig.set("asrcalibrate", "context", asking(prompt)); }
void by_event(const Rig& rig, const std::string& prompt) { rig.send(json_event("asr-context", asking(prompt))); }

/// The prompts of the next `count` results.
Strings prompts(const Rig& rig, std::size_t count) {
  Strings found;
  eventually([&] {
    for (const std::string& json : rig.results()) found.emplace_back(parsed(json).prompt());
    return found.size() >= count;
  });
  return found;
}

class Context : public testing::TestWithParam<Ask> {
 protected:
  static void ask(const Rig& rig, const std::string& prompt) { GetParam()(rig, prompt); }
};

INSTANTIATE_TEST_SUITE_P(EitherWay, Context, testing::Values(by_property, by_event),
                         [](const auto& test) { return test.param == by_property ? "Property" : "Event"; });

TEST_P(Context, QueuedResultsKeepTheirOwn) {
  const Rig rig("queue ! asrcalibrate");
  Gate gate(rig["queue"], "src");
  rig.send_result(kFinal);
  ask(rig, "zip");
  rig.send_result(kFinal);
  rig.send_result(kFinal);
  ask(rig, "unanswered");
  ask(rig, "date");
  rig.send_result(kFinal);
  ask(rig, "goodbye");
  gate.open();
  EXPECT_THAT(prompts(rig, 4), ElementsAre("", "zip", "zip", "date"));
  rig.send_result(kFinal);
  EXPECT_THAT(prompts(rig, 1), ElementsAre("goodbye"));
}

TEST_P(Context, AQueuedResultIsDecidedUnderItsOwnPrompt) {
  const TemporaryFolder folder;
  const Rig rig(
      "asrbridge ! queue ! asrcalibrate config=" +
      folder.write("ivr.yaml", "slots:\n  zip: {type: digits, prompts: [zip]}\n  ok: {type: yes-no, prompts: [ok]}\n") +
      " ! asrenc");
  Gate gate(rig["queue"], "src");
  for (const char* prompt : {"zip", "ok"}) {
    ask(rig, prompt);
    g_signal_emit_by_name(rig["asrbridge"], "push-result", R"({"text":"yes","words":[{"word":"yes"}]})");
  }
  ask(rig, "zip");
  gate.open();
  for (const Decision decision : {Decision::no_match, Decision::confirm}) {
    EXPECT_EQ(parsed(bytes_of(Owned<GstBuffer>(gst_harness_pull(rig.harness)).get())).decision, decision);
  }
}

TEST_P(Context, ATurnBeginsAtItsFirstPartialWithWords) {
  const Rig rig("asrcalibrate");
  ask(rig, "silent");
  rig.send_result(R"({"final":false,"text":""})");
  ask(rig, "zip");
  rig.send_result(kPartial);
  ask(rig, "date");
  for (const char* json : {kPartial, kFinal, kFinal}) rig.send_result(json);
  EXPECT_THAT(prompts(rig, 5), ElementsAre("silent", "zip", "zip", "zip", "date"));
}

TEST_P(Context, ATurnThatIsGatheredBeginsAtItsFirstChunk) {
  const Rig rig("asrbridge ! asrcalibrate");
  ask(rig, "zip");
  g_signal_emit_by_name(rig["asrbridge"], "push-result", deepgram_chunk("nine", false).c_str());
  ask(rig, "date");
  for (int i = 0; i < 2; ++i) {
    g_signal_emit_by_name(rig["asrbridge"], "push-result", deepgram_chunk("two", true).c_str());
  }
  Strings finals;
  for (const std::string& json : rig.results()) {
    if (!parsed(json).is_partial()) finals.emplace_back(parsed(json).prompt());
  }
  EXPECT_THAT(finals, ElementsAre("zip", "date"));
}

TEST_P(Context, AFlushOrEndTurnAbandonsATurnAndKeepsTheContext) {
  const Rig rig("asrbridge ! asrcalibrate");
  const std::function<void()> end_turn = [&] { g_signal_emit_by_name(rig["asrbridge"], "end-turn"); };
  const std::function<void()> flush = [&] { rig.flush(); };
  for (const auto& abandon : {end_turn, flush}) {
    ask(rig, "zip");
    g_signal_emit_by_name(rig["asrbridge"], "push-result", kPartial);
    ask(rig, "date");
    abandon();
    g_signal_emit_by_name(rig["asrbridge"], "push-result", kFinal);
    EXPECT_THAT(prompts(rig, 2), ElementsAre("zip", "date"));
  }
}

TEST(ContextRules, TheLaterOfPropertyAndEventHolds) {
  const Rig rig("queue ! asrcalibrate");
  Gate gate(rig["queue"], "src");
  rig.send_result(kFinal);
  by_event(rig, "first");
  by_property(rig, "second");
  rig.send_result(kFinal);
  by_property(rig, "third");
  by_event(rig, "fourth");
  rig.send_result(kFinal);
  gate.open();
  EXPECT_THAT(prompts(rig, 3), ElementsAre("", "second", "fourth"));
}

TEST(ContextRules, SessionAndTurnGoToTheResultWhoseOwnKeysWin) {
  const Rig rig("asrcalibrate");
  rig.set("asrcalibrate", "context", R"({"session":"c17","turn":3,"prompt":"zip","barge":true})");
  rig.send_result(R"({"id":"a","turn":4,"context":{"prompt":"own"}})");
  EXPECT_THAT(rig.results(),
              ElementsAre(HasSubstr(R"("session":"c17","turn":4,"context":{"prompt":"own","barge":true})")));
}

TEST(ContextRules, OneThatCannotBeReadWarnsAndCountsAsNone) {
  const Rig rig("asrcalibrate");
  by_property(rig, "zip");
  rig.set("asrcalibrate", "context", "secret");
  rig.send_result(kFinal);
  EXPECT_THAT(prompts(rig, 1), ElementsAre(""));
  EXPECT_THAT(rig.messages(), ElementsAre(AllOf(HasSubstr("JSON object"), Not(HasSubstr("secret")))));
}

TEST(ContextRules, ARestartReturnsToTheProperty) {
  const Rig rig("asrcalibrate");
  by_property(rig, "welcome");
  by_event(rig, "zip");
  rig.restart();
  rig.send_result(kFinal);
  EXPECT_THAT(prompts(rig, 1), ElementsAre("welcome"));
}

TEST(ContextRules, TheLatestOfEndlessChangesHolds) {
  const Rig rig("asrcalibrate");
  for (int i = 0; i <= 10000; ++i) by_property(rig, std::to_string(i));
  rig.send_result(kFinal);
  EXPECT_THAT(prompts(rig, 1), ElementsAre("10000"));
}

}  // namespace
}  // namespace credence

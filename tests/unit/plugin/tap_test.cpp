#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <sstream>
#include <thread>

#include "tests/support/support.hpp"
#include "tests/unit/plugin/rig.hpp"

namespace credence {
namespace {

Strings lines_of(const std::string& path) {
  Strings lines;
  std::istringstream log(read_file(path, 1 << 20));
  for (std::string line; std::getline(log, line);) lines.push_back(line);
  return lines;
}

TEST(AsrTap, HasLoggedAllThatPassedByTheEndOfTheStream) {
  const TemporaryFolder folder;
  const Rig rig("asrtap location=" + folder.write("calls.jsonl", "{\"id\":\"old\"}\n"));
  rig.send_result("{\n\"id\": \"new\"\n}");
  rig.push("audio");
  rig.send(gst_event_new_eos());
  EXPECT_THAT(lines_of(folder.path("calls.jsonl")), ElementsAre(R"({"id":"old"})", R"({"id":"new"})"));
  EXPECT_THAT(rig.results(), ElementsAre("{\n\"id\": \"new\"\n}"));
  EXPECT_THAT(rig.buffers(), ElementsAre("audio"));
}

TEST(AsrTap, FeedbackFromAResultHandlerFollowsItsResult) {
  const TemporaryFolder folder;
  const Rig rig("asrcalibrate ! asrtap location=" + folder.path("calls.jsonl"));
  const auto agree = +[](GstElement*, const GstStructure* result, GstElement* tap) {
    g_signal_emit_by_name(tap, "feedback", field(result, "id").c_str(), "food", "yes", nullptr);
  };
  g_signal_connect(rig["asrcalibrate"], "result", G_CALLBACK(agree), rig["asrtap"]);
  rig.send_result(R"({"id":"a","slots":[{"name":"food","value":"thai"}]})");
  g_signal_emit_by_name(rig["asrtap"], "feedback", "a", "food", "perhaps", nullptr);
  gst_element_set_state(rig.bin, GST_STATE_READY);
  g_signal_emit_by_name(rig["asrtap"], "feedback", "a", "food", "no", nullptr);

  EXPECT_THAT(lines_of(folder.path("calls.jsonl")),
              ElementsAre(HasSubstr("thai"), HasSubstr(R"("correct":{"food":true})")));
  EXPECT_THAT(rig.messages(), ElementsAre(HasSubstr("silence"), HasSubstr("stopped")));
  EXPECT_EQ(rig.stat("asrtap", "results"), 1);
  EXPECT_EQ(rig.stat("asrtap", "labels"), 1);
}

TEST(AsrTap, MasksASensitiveSlotThatTheDialogStillGets) {
  const TemporaryFolder folder;
  const Rig rig(
      "asrparse ! asrcalibrate config=" + folder.write("ivr.yaml", "slots: {pin: {type: digits, sensitive: true}}") +
      " ! asrtap location=" + folder.path("calls.jsonl") + " ! asrenc");
  rig.push(R"({"id":"a","text":"4711","words":[{"word":"4711","confidence":0.5}]})");
  rig.send(gst_event_new_eos());
  EXPECT_THAT(rig.buffers(), ElementsAre(HasSubstr(R"("value":"4711")")));
  EXPECT_THAT(lines_of(folder.path("calls.jsonl")), ElementsAre(AllOf(HasSubstr("0.5"), Not(HasSubstr("4711")))));
  EXPECT_EQ(rig.stat("asrtap", "masked"), 1);
}

/// Fills a tap whose log is a pipe that is read slowly, interrupts it, and expects the stream to be let go with the
/// buffer still full. Writes keep succeeding, so nothing but the interruption can release it.
void expect_release_by(const std::function<void(const Rig&)>& interrupt) {
  constexpr guint64 kFull = 62 << 20;
  const TemporaryFolder folder;
  const std::string path = folder.path("pipe");
  ASSERT_EQ(mkfifo(path.c_str(), 0600), 0);
  const int pipe = open(path.c_str(), O_RDWR | O_NONBLOCK);
  std::atomic<bool> hurry = false;
  std::jthread reader([&](const std::stop_token& stop) {
    for (std::array<char, 1 << 16> bytes; !stop.stop_requested();) {
      if (read(pipe, bytes.data(), bytes.size()) <= 0 || !hurry) g_usleep(hurry ? 100 : 50'000);
    }
  });
  {
    const Rig rig("asrtap location=" + path);
    gst_pad_set_event_function(rig.harness->sinkpad, [](GstPad*, GstObject*, GstEvent* event) -> gboolean {
      gst_event_unref(event);
      return TRUE;
    });
    std::atomic<bool> released = false;
    const std::jthread source([&] {
      const Owned<GstEvent> event(json_event("asr-result", R"({"text":")" + std::string(1 << 20, 'a') + R"("})"));
      while (rig.send(gst_event_ref(event.get()))) continue;
      released = true;
    });
    EXPECT_TRUE(eventually([&] { return rig.stat("asrtap", "waiting-bytes") > kFull; }));
    interrupt(rig);
    EXPECT_TRUE(eventually([&] { return released.load(); }));
    EXPECT_GT(rig.stat("asrtap", "waiting-bytes"), kFull / 4);
    EXPECT_EQ(rig.stat("asrtap", "dropped"), 0);
    hurry = true;
    gst_element_set_state(rig["asrtap"], GST_STATE_PLAYING);
    EXPECT_TRUE(eventually([&] { return rig.stat("asrtap", "waiting-bytes") == 0; }));
  }
  reader = {};
  close(pipe);
}

TEST(AsrTap, AFlushUnblocksIt) {
  expect_release_by([](const Rig& rig) { rig.send(gst_event_new_flush_start()); });
}

TEST(AsrTap, AStateChangeUnblocksIt) {
  expect_release_by([](const Rig& rig) { gst_element_set_state(rig["asrtap"], GST_STATE_READY); });
}

}  // namespace
}  // namespace credence

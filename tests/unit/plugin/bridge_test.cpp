#include <thread>

#include "tests/support/support.hpp"
#include "tests/unit/plugin/rig.hpp"

namespace credence {
namespace {

void push_result(const Elements& elements, const std::string& message) {
  g_signal_emit_by_name(elements["asrbridge"], "push-result", message.c_str());
}

Strings final_texts(const Rig& rig) {
  Strings texts;
  for (const std::string& json : rig.results()) {
    if (const Result result = parsed(json); !result.is_partial()) texts.emplace_back(result.text.value_or(json));
  }
  return texts;
}

/// Imitates a transcriber of gst-plugins-rs, which registers its meta and attaches it to a buffer of text.
template <class Items>
void push_items(const Rig& rig, const char* meta, const char* name, GType type, Items items) {
  std::array<const char*, 1> no_tags{};
  if (gst_meta_get_info(meta) == nullptr) gst_meta_register_custom(meta, no_tags.data(), nullptr, nullptr, nullptr);
  GstBuffer* buffer = buffer_of("text");
  gst_structure_set(gst_custom_meta_get_structure(gst_buffer_add_custom_meta(buffer, meta)), name, type, items,
                    nullptr);
  EXPECT_EQ(gst_harness_push(rig.harness, buffer), GST_FLOW_OK);
}

void push_aws(const Rig& rig, const std::string& word, const std::string& confidence) {
  const std::string item = R"({"start_time":1.5,"end_time":2.5,"type":"pronunciation","content":")" + word +
                           R"(","vocabulary_filter_match":false,"speaker":null,"confidence":)" + confidence +
                           R"(,"stable":true})";
  push_items(rig, "AWSTranscribeItemMeta", "item", G_TYPE_STRING, item.c_str());
}

void push_speechmatics(const Rig& rig, const std::string& word, bool full_stop) {
  const std::string item = R"({"type":"word","start_time":0.3,"end_time":0.6,"is_eos":false,"alternatives":[)"
                           R"({"content":")" +
                           word + R"(","confidence":0.75}]})";
  const char* stop = R"({"type":"punctuation","start_time":0.6,"end_time":0.6,"is_eos":true,"alternatives":[)"
                     R"({"content":".","confidence":1.0}]})";
  const std::array<const char*, 3> items{item.c_str(), full_stop ? stop : nullptr, nullptr};
  push_items(rig, "SpeechmaticsItemMeta", "items", G_TYPE_STRV, items.data());
}

GstEvent* named_event(const char* name) {
  return gst_event_new_custom(GST_EVENT_CUSTOM_DOWNSTREAM, gst_structure_new_empty(name));
}

TEST(AsrBridge, DeliversEachMessageAtOnceEvenIfItIsBad) {
  const Rig rig("asrbridge");
  push_result(rig, "{\n \"result\": [{\"word\": \"one\", \"conf\": 0.5}],\n \"text\": \"one\"\n}");
  EXPECT_THAT(rig.results(), ElementsAre(HasSubstr(R"({"word":"one","confidence":0.5})")));
  push_result(rig, R"({"text": "cut sh)");
  EXPECT_THAT(rig.results(), ElementsAre(HasSubstr("reject")));
  push_result(rig, R"({"text":"two"})");
  EXPECT_THAT(final_texts(rig), ElementsAre("two"));
  EXPECT_THAT(rig.buffers(), IsEmpty());
}

TEST(AsrBridge, GathersChunksUntilTheVendorTheApplicationOrTheStreamEndsTheTurn) {
  const Rig rig("asrbridge format=deepgram");
  push_result(rig, deepgram_chunk("twenty", false));
  EXPECT_THAT(final_texts(rig), IsEmpty());
  push_result(rig, deepgram_chunk("first", true));
  push_result(rig, deepgram_chunk("nine", false));
  for (int i = 0; i < 2; ++i) g_signal_emit_by_name(rig["asrbridge"], "end-turn");
  push_result(rig, deepgram_chunk("flushed", false));
  rig.flush();
  push_result(rig, deepgram_chunk("bye", false));
  rig.send(gst_event_new_eos());
  EXPECT_THAT(final_texts(rig), ElementsAre("twenty first", "nine", "bye"));
}

TEST(AsrBridge, DeliversWhileTheSourceIsIdle) {
  const Pipeline pipeline("appsrc is-live=true ! asrbridge ! asrcalibrate ! asrenc ! appsink");
  gst_element_set_state(pipeline.bin, GST_STATE_PLAYING);
  push_result(pipeline, R"({"text":"hello"})");
  EXPECT_THAT(pipeline.pull(), HasSubstr("hello"));
}

TEST(AsrBridge, KeepsEachThreadsOrderWhileTheSourceIsBusy) {
  const Pipeline pipeline("audiotestsrc ! asrbridge ! asrcalibrate ! asrenc ! appsink");
  ASSERT_TRUE(pipeline.reach(GST_STATE_PLAYING));
  std::array<int, 4> next{};
  std::vector<std::jthread> threads;
  for (std::size_t thread = 0; thread < next.size(); ++thread) {
    threads.emplace_back([&, thread] {
      for (int turn = 0; turn < 50; ++turn) {
        push_result(pipeline, R"({"session":)" + std::to_string(thread) + R"(,"turn":)" + std::to_string(turn) + "}");
      }
    });
  }
  threads.clear();
  EXPECT_EQ(pipeline.stat("asrcalibrate", "results"), 200);
  for (int i = 0; i < 200; ++i) {
    const Result result = parsed(pipeline.pull());
    ASSERT_EQ(*result.turn, next.at(static_cast<std::size_t>(result.session.number))++);
  }
}

TEST(AsrBridge, AResultHandlerMayPushTheNextResult) {
  const Rig rig("asrbridge ! asrcalibrate");
  const auto answer = +[](GstElement*, const GstStructure* result, const Rig* self) {
    if (field(result, "text") == "one") push_result(*self, R"({"text":"three"})");
  };
  g_signal_connect(rig["asrcalibrate"], "result", G_CALLBACK(answer), const_cast<Rig*>(&rig));
  push_result(rig, "{\"text\":\"one\"}\n{\"text\":\"two\"}");
  EXPECT_THAT(final_texts(rig), ElementsAre("one", "two", "three"));
}

TEST(AsrBridge, WarnsOfAResultThatComesTooEarlyOrTooLate) {
  const Pipeline pipeline("fakesrc num-buffers=1 ! asrbridge ! asrenc ! appsink");
  push_result(pipeline, "{}");
  ASSERT_TRUE(pipeline.reach(GST_STATE_PLAYING));
  EXPECT_EQ(pipeline.pull(), "");
  push_result(pipeline, "{}");
  EXPECT_THAT(pipeline.messages(), ElementsAre(HasSubstr("Ignored push-result"), HasSubstr("Ignored push-result")));
}

TEST(AsrBridge, GathersAwsItemsUntilTheFinalTranscript) {
  const Rig rig("asrbridge");
  push_aws(rig, "nine", "0.25");
  rig.send(gst_event_new_gap(0, GST_SECOND));
  push_aws(rig, "eight", "null");
  EXPECT_THAT(rig.event_names(), ElementsAre("stream-start", "caps", "segment", "asr-turn-start", "gap"));
  rig.send(named_event("rstranscribe/final-transcript"));
  EXPECT_THAT(rig.results(),
              ElementsAre(HasSubstr(R"("text":"nine eight","words":[{"word":"nine","confidence":0.25,"start":1.5,)"
                                    R"("end":2.5},{"word":"eight","start":1.5,"end":2.5}])")));
  EXPECT_THAT(rig.buffers(), SizeIs(2));
}

TEST(AsrBridge, GathersSpeechmaticsItemsUntilTheSentenceOrTheSpeakerEnds) {
  const Rig rig("asrbridge");
  push_speechmatics(rig, "twenty", false);
  push_speechmatics(rig, "first", true);
  const Strings results = rig.results();
  ASSERT_THAT(results, SizeIs(1));
  const Result result = parsed(results[0]);
  ASSERT_THAT(result.words, SizeIs(2));
  EXPECT_EQ(*result.words[1].confidence, 0.75);

  push_speechmatics(rig, "yes", false);
  rig.send(named_event("rstranscribe/speaker-change"));
  push_speechmatics(rig, "bye", false);
  rig.send(gst_event_new_eos());
  EXPECT_THAT(final_texts(rig), ElementsAre("yes", "bye"));
}

TEST(AsrBridge, RejectsATurnWithAnItemThatCannotBeRead) {
  const Rig rig("asrbridge");
  push_aws(rig, "nine", "oops");
  rig.send(named_event("rstranscribe/final-transcript"));
  EXPECT_THAT(rig.results(), ElementsAre(HasSubstr("reject")));
}

}  // namespace
}  // namespace credence

// asrparse and asrenc, and how the elements behave in a stream.

#include <atomic>

#include "tests/unit/plugin/rig.hpp"

namespace credence {
namespace {

constexpr const char* kFirst = R"({"id":"a","text":"café thaï"})";
constexpr const char* kSecond = R"({"id":"b","words":[{"word":"no"},{"word":"thanks"}]})";
const std::string kLog = std::string(kFirst) + "\n" + kSecond;

TEST(AsrParse, FollowsEachEventWithItsTranscript) {
  const Rig rig("asrparse");
  EXPECT_EQ(rig.push(kLog + "\n{}\n"), GST_FLOW_OK);
  EXPECT_THAT(rig.event_names(),
              ElementsAre("stream-start", "caps", "segment", "asr-result", "asr-result", "asr-result"));
  EXPECT_THAT(rig.buffers(), ElementsAre("café thaï", "no thanks", ""));
  const Owned<GstCaps> caps(gst_pad_get_current_caps(rig.harness->sinkpad));
  EXPECT_STREQ(Owned<gchar>(gst_caps_to_string(caps.get())).get(), "text/x-raw, format=(string)utf8");
}

TEST(AsrParse, ReadsInputCutAtAnyByte) {
  const std::string log = "\xEF\xBB\xBF" + std::string(kFirst) + "\r\n{\"id\":\"torn\",\"te\n" + kSecond;
  for (std::size_t cut = 0; cut <= log.size(); ++cut) {
    const Rig rig("asrparse");
    rig.push(log.substr(0, cut));
    rig.push(log.substr(cut));
    rig.send(gst_event_new_eos());
    EXPECT_THAT(rig.results(), ElementsAre(kFirst, AllOf(HasSubstr(R"("line":2)"), HasSubstr("reject")), kSecond))
        << "cut at " << cut;
  }
}

TEST(AsrParse, WarnsOfBadRecordsSparinglyAndWithoutTheirWords) {
  const Rig rig("asrparse ! asrcalibrate ! asrenc");
  for (int i = 0; i < 200; ++i) EXPECT_EQ(rig.push("{\"text\":\"secret\",\"confidence\":57}\n"), GST_FLOW_OK);
  EXPECT_THAT(rig.buffers(), AllOf(SizeIs(200), testing::Each(HasSubstr(R"("decision":"reject")"))));
  const Strings warnings = rig.messages();
  ASSERT_THAT(warnings, AllOf(Not(IsEmpty()), SizeIs(testing::Lt(10)), testing::Each(Not(HasSubstr("secret")))));
  EXPECT_THAT(warnings[1], AllOf(HasSubstr("line 2"), HasSubstr("from 0 to 1")));
  EXPECT_EQ(rig.stat("asrparse", "errors"), 200);
  EXPECT_EQ(rig.stat("asrcalibrate", "errors"), 200);
}

TEST(AsrParse, ForgetsHalfARecordOnAFlushOrARestart) {
  for (const auto interrupt : {&Rig::flush, &Rig::restart}) {
    const Rig rig("asrparse ! asrenc");
    rig.push(R"({"id":"lost","te)");
    (rig.*interrupt)();
    EXPECT_EQ(rig.push(std::string(kFirst) + "\n"), GST_FLOW_OK);
    EXPECT_THAT(rig.buffers(), ElementsAre(std::string(kFirst) + "\n"));
  }
}

TEST(AsrParse, EndsOneInputWhereTheNextBegins) {
  const Rig rig("asrparse");
  rig.push(kFirst);
  rig.send(gst_event_new_stream_start("next"));
  rig.send(gst_event_new_eos());
  EXPECT_THAT(rig.results(), ElementsAre(kFirst));
}

TEST(AsrEnc, WritesAnyonesEventOnOneLine) {
  const Rig rig("asrenc");
  rig.send_result("{\n  \"id\": \"a\",\n  \"text\": \"café thaï\"\n}");
  rig.send_result("not JSON");
  EXPECT_THAT(rig.buffers(), ElementsAre(std::string(kFirst) + "\n", HasSubstr(R"("line":2,"decision":"reject"})")));
  EXPECT_THAT(rig.messages(), SizeIs(1));
}

TEST(AsrEnc, SendsAGapForTheFirstBufferThatItDrops) {
  const Rig rig("asrenc");
  for (int i = 0; i < 3; ++i) EXPECT_EQ(rig.push("audio"), GST_FLOW_OK);
  EXPECT_THAT(rig.event_names(), ElementsAre("stream-start", "caps", "segment", "gap"));
  rig.flush();
  rig.push("audio");
  rig.send(gst_event_new_eos());
  EXPECT_THAT(rig.event_names(), ElementsAre("flush-start", "flush-stop", "segment", "gap", "eos"));
  EXPECT_THAT(rig.buffers(), IsEmpty());
}

TEST(AsrEnc, PassesAGapOnInRunningTime) {
  const Rig rig("asrenc");
  GstSegment segment;
  gst_segment_init(&segment, GST_FORMAT_TIME);
  segment.start = 100 * GST_SECOND;
  rig.send(gst_event_new_segment(&segment));
  rig.send(gst_event_new_gap(103 * GST_SECOND, GST_SECOND));
  GstClockTime start = 0;
  GstClockTime duration = 0;
  gst_event_parse_gap(rig.events().back().get(), &start, &duration);
  EXPECT_EQ(start, 3 * GST_SECOND);
  EXPECT_EQ(duration, GST_SECOND);
}

TEST(AsrEnc, ReturnsItsLastFlowResultFromTheNextBuffer) {
  const Rig rig("asrparse ! asrenc");
  gst_pad_set_chain_function(rig.harness->sinkpad, [](GstPad*, GstObject*, GstBuffer* buffer) {
    gst_buffer_unref(buffer);
    return GST_FLOW_ERROR;
  });
  EXPECT_EQ(rig.push(kLog + "\n"), GST_FLOW_ERROR);
}

TEST(Stream, ATeeFromAudioPlaysPausesAndResumesWithNoResultYet) {
  for (const std::string live : {"true", "false"}) {
    const Pipeline pipeline("audiotestsrc is-live=" + live +
                            " ! tee name=t ! queue ! fakesink sync=true "
                            "t. ! queue ! asrbridge ! asrcalibrate ! asrenc ! appsink");
    for (const GstState state :
         {GST_STATE_PLAYING, GST_STATE_PAUSED, GST_STATE_PLAYING, GST_STATE_NULL, GST_STATE_PLAYING}) {
      ASSERT_TRUE(pipeline.reach(state)) << "live: " << live << ", state " << state;
    }
    g_signal_emit_by_name(pipeline["asrbridge"], "push-result", kFirst);
    EXPECT_THAT(pipeline.pull(), HasSubstr(R"("decision":"confirm")"));
  }
}

TEST(Stream, APipelinePausesAndResumesWhileItsSourceIsIdle) {
  const Pipeline pipeline("appsrc ! asrbridge ! asrenc ! appsink");
  gst_element_set_state(pipeline.bin, GST_STATE_PLAYING);
  GstFlowReturn flow = GST_FLOW_OK;
  g_signal_emit_by_name(pipeline["appsrc"], "push-buffer", Owned<GstBuffer>(buffer_of("audio")).get(), &flow);
  ASSERT_TRUE(pipeline.reach(GST_STATE_PLAYING));
  g_signal_emit_by_name(pipeline["asrbridge"], "push-result", kFirst);
  for (const GstState state : {GST_STATE_PAUSED, GST_STATE_PLAYING, GST_STATE_PAUSED, GST_STATE_NULL}) {
    ASSERT_TRUE(pipeline.reach(state)) << state;
  }
}

TEST(Stream, ASinkOrAProbeGetsEachResultOfABurstWithoutWaitingForMoreInput) {
  for (const bool probed : {false, true}) {
    const Pipeline pipeline("appsrc ! asrparse ! asrcalibrate ! asrenc format=ctm ! appsink emit-signals=true");
    std::atomic<int> samples = 0;
    std::atomic<int> probes = 0;
    const auto on_sample = +[](GstElement*, std::atomic<int>* count) { return ++*count, GST_FLOW_OK; };
    const auto on_buffer = [](GstPad*, GstPadProbeInfo*, gpointer count) {
      return ++*static_cast<std::atomic<int>*>(count), GST_PAD_PROBE_OK;
    };
    g_signal_connect(pipeline["appsink"], "new-sample", G_CALLBACK(on_sample), &samples);
    const Owned<GstPad> pad(gst_element_get_static_pad(pipeline["appsink"], "sink"));
    if (probed) gst_pad_add_probe(pad.get(), GST_PAD_PROBE_TYPE_BUFFER, on_buffer, &probes, nullptr);
    gst_element_set_state(pipeline.bin, GST_STATE_PLAYING);

    std::string burst;
    for (int i = 0; i < 100; ++i)
      burst += R"({"words":[{"word":"w)" + std::to_string(i) +
               R"(","start":0,"end":1}]})"
               "\n";
    // The format has no line for a label.
    burst += R"({"id":"a","reference":{"text":"w"}})"
             "\n";
    GstFlowReturn flow = GST_FLOW_OK;
    g_signal_emit_by_name(pipeline["appsrc"], "push-buffer", Owned<GstBuffer>(buffer_of(burst)).get(), &flow);
    for (int i = 0; i < 100; ++i) ASSERT_THAT(pipeline.pull(), HasSubstr("w" + std::to_string(i)));
    ASSERT_TRUE(pipeline.reach(GST_STATE_NULL));
    EXPECT_EQ(samples, 100);
    EXPECT_EQ(probes, probed ? 100 : 0);
  }
}

TEST(Stream, EachBranchOfATeeSeesTheResultAsItWasSent) {
  const Pipeline pipeline(
      R"(asrbridge ! tee name=t ! asrcalibrate context="{\"prompt\":\"a\"}" ! fakesink async=false )"
      "t. ! asrcalibrate ! asrenc ! appsink async=false");
  ASSERT_TRUE(pipeline.reach(GST_STATE_PLAYING));
  g_signal_emit_by_name(pipeline["asrbridge"], "push-result", kFirst);
  EXPECT_THAT(pipeline.pull(), AllOf(HasSubstr("confirm"), Not(HasSubstr("prompt"))));
}

TEST(Stream, AProbeThatEditsTheEventIsObeyed) {
  const Rig rig("asrparse ! asrcalibrate ! asrenc");
  const auto edit = [](GstPad*, GstPadProbeInfo* info, gpointer) {
    if (!gst_event_has_name(GST_PAD_PROBE_INFO_EVENT(info), "asr-result")) return GST_PAD_PROBE_OK;
    GstEvent* event = gst_event_make_writable(GST_PAD_PROBE_INFO_EVENT(info));
    gst_structure_set(gst_event_writable_structure(event), "json", G_TYPE_STRING, kSecond, nullptr);
    info->data = event;
    return GST_PAD_PROBE_OK;
  };
  const Owned<GstPad> pad(gst_element_get_static_pad(rig["asrparse"], "src"));
  gst_pad_add_probe(pad.get(), GST_PAD_PROBE_TYPE_EVENT_DOWNSTREAM, edit, nullptr, nullptr);
  rig.push(std::string(kFirst) + "\n");
  EXPECT_THAT(rig.buffers(), ElementsAre(HasSubstr("thanks")));
}

}  // namespace
}  // namespace credence

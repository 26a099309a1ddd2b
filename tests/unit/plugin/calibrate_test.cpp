#include "tests/support/support.hpp"
#include "tests/unit/plugin/rig.hpp"

namespace credence {
namespace {

constexpr const char* kFood = R"({"id":7,"text":"thai food","slots":[{"name":"food","value":"thai"}]})";

std::string config_for(const std::string& slot) { return "slots: {" + slot + ": {type: digits}}\n"; }

/// The slot that the configuration in force finds.
std::string slot_found(const Rig& rig) {
  rig.send_result(R"({"text":"four two","words":[{"word":"four"},{"word":"two"}]})");
  return field(gst_event_get_structure(rig.events().back().get()), "slot");
}

bool reload(const Rig& rig) {
  gboolean done = FALSE;
  g_signal_emit_by_name(rig["asrcalibrate"], "reload", &done);
  return done != FALSE;
}

TEST(AsrCalibrate, PassesAnAudioStreamUntouchedAndInOrder) {
  const Rig rig("asrcalibrate");
  const Owned<GstBuffer> audio(buffer_of("audio"));
  gst_harness_push(rig.harness, gst_buffer_ref(audio.get()));
  rig.send(gst_event_new_gap(0, GST_SECOND));
  rig.send_result(kFood);
  rig.send(json_event("someone-elses", "{}"));
  rig.flush();
  rig.send(gst_event_new_eos());
  EXPECT_EQ(Owned<GstBuffer>(gst_harness_try_pull(rig.harness)), audio);
  EXPECT_THAT(rig.event_names(), ElementsAre("stream-start", "caps", "segment", "gap", "asr-result", "someone-elses",
                                             "flush-start", "flush-stop", "caps", "segment", "eos"));
}

TEST(AsrCalibrate, LetsItsNeighboursNegotiate) {
  const Pipeline pipeline("audiotestsrc ! asrbridge ! asrcalibrate ! audio/x-raw,rate=8000 ! fakesink");
  EXPECT_TRUE(pipeline.reach(GST_STATE_PAUSED));
}

TEST(AsrCalibrate, GivesTheSameStructureToTheEventTheSignalAndTheBus) {
  const Rig rig("asrcalibrate");
  Strings signalled;
  const auto on_result = +[](GstElement*, const GstStructure* result, Strings* seen) {
    seen->emplace_back(Owned<gchar>(gst_structure_to_string(result)).get());
  };
  g_signal_connect(rig["asrcalibrate"], "result", G_CALLBACK(on_result), &signalled);
  rig.send_result(kFood);
  EXPECT_EQ(gst_bus_pop_filtered(rig.bus, GST_MESSAGE_ELEMENT), nullptr);

  rig.set("asrcalibrate", "post-messages", "true");
  rig.send_result(kFood);
  const Owned<GstEvent> event = std::move(rig.events().back());
  const GstStructure* result = gst_event_get_structure(event.get());
  Strings fields;
  for (const char* name : {"id", "text", "decision", "reason", "slot", "value"}) fields.push_back(field(result, name));
  EXPECT_THAT(fields, ElementsAre("7", "thai food", "confirm", "no-model", "food", "thai"));
  EXPECT_FALSE(gst_structure_has_field(result, "calibrated"));
  EXPECT_THAT(signalled, ElementsAre(testing::_, Owned<gchar>(gst_structure_to_string(result)).get()));
  GstMessage* message = gst_bus_pop_filtered(rig.bus, GST_MESSAGE_ELEMENT);
  ASSERT_NE(message, nullptr);
  EXPECT_TRUE(gst_structure_is_equal(gst_message_get_structure(message), result));
  gst_message_unref(message);
}

TEST(AsrCalibrate, NoFieldLingersFromTheLastResultNorChangesInAnEventThatWasKept) {
  const Rig rig("asrparse ! asrcalibrate");
  const auto next_event = [&](const std::string& json) {
    rig.push(json + "\n");
    return std::move(rig.events().back());
  };
  const auto described = [](const Owned<GstEvent>& event) {
    const GstStructure* result = gst_event_get_structure(event.get());
    return field(result, "id") + "|" + field(result, "text") + "|" + field(result, "decision") + "|" +
           field(result, "value");
  };
  EXPECT_EQ(described(next_event(kFood)), "7|thai food|confirm|thai");
  EXPECT_EQ(described(next_event(R"({"final":false,"text":"th"})")), "(none)|th|(none)|(none)");
  const Owned<GstEvent> kept = next_event(kFood);
  EXPECT_EQ(described(next_event(R"({"id":"8"})")), "8||no-input|(none)");
  EXPECT_EQ(described(kept), "7|thai food|confirm|thai");
}

TEST(AsrCalibrate, RejectsWhatItCannotReadAndGoesOn) {
  const Rig rig("asrcalibrate");
  const std::string earlier_error = R"({"id":"e","error":"torn","line":9,"decision":"reject"})";
  const std::string partial = R"({"id":"p","final":false,"text":"thai"})";
  rig.send_result(R"({"id":"a","confidence":-3})");
  rig.send(gst_event_new_custom(GST_EVENT_CUSTOM_DOWNSTREAM, gst_structure_from_string("asr-result,json=3", nullptr)));
  for (const std::string& json : {earlier_error, partial, std::string("{}")}) rig.send_result(json);
  EXPECT_THAT(rig.results(), ElementsAre(HasSubstr(R"({"id":"a","error":)"), HasSubstr("no string field named json"),
                                         earlier_error, partial, HasSubstr("no-input")));
  EXPECT_THAT(rig.messages(), SizeIs(2));
  for (const auto& [name, count] :
       {std::pair{"results", 5}, {"errors", 3}, {"reject", 3}, {"partials", 1}, {"no-input", 1}, {"accept", 0}}) {
    EXPECT_EQ(rig.stat("asrcalibrate", name), count) << name;
  }
  rig.restart();
  EXPECT_EQ(rig.stat("asrcalibrate", "results"), 0);
}

TEST(AsrCalibrate, OneReloadSwitchesEveryStreamThatSharesTheFiles) {
  const TemporaryFolder folder;
  const std::string chain = "asrcalibrate config=" + folder.write("ivr.yaml", config_for("old"));
  const Rig first(chain);
  const Rig second(chain);
  folder.write("ivr.yaml", config_for("new"));
  EXPECT_EQ(slot_found(second), "old");
  EXPECT_TRUE(reload(first));
  EXPECT_EQ(slot_found(first), "new");
  EXPECT_EQ(slot_found(second), "new");
}

TEST(AsrCalibrate, SettingAFileWhilePlayingSwitchesToIt) {
  const TemporaryFolder folder;
  const Rig rig("asrcalibrate");
  rig.set("asrcalibrate", "config", folder.write("ivr.yaml", config_for("first")));
  EXPECT_EQ(slot_found(rig), "first");
  rig.set("asrcalibrate", "config", folder.write("ivr.yaml", config_for("second")));
  EXPECT_EQ(slot_found(rig), "second");
}

TEST(AsrCalibrate, ABadFileKeepsTheOldOneAndWarns) {
  const TemporaryFolder folder;
  const Rig rig("asrcalibrate config=" + folder.write("ivr.yaml", config_for("old")));
  rig.set("asrcalibrate", "model", folder.write("foreign.model", "not a model"));
  folder.write("ivr.yaml", "slotz: {}\n");
  EXPECT_FALSE(reload(rig));
  EXPECT_THAT(rig.messages(), ElementsAre(HasSubstr("foreign.model"), HasSubstr("slotz")));
  EXPECT_EQ(slot_found(rig), "old");
  gchar* model = nullptr;
  g_object_get(rig["asrcalibrate"], "model", &model, nullptr);
  EXPECT_EQ(model, nullptr);
}

}  // namespace
}  // namespace credence

#include "tests/unit/plugin/rig.hpp"

#include <chrono>
#include <cstdlib>
#include <stdexcept>
#include <thread>

namespace credence {
namespace {

constexpr GstClockTime kPatience = 30 * GST_SECOND;

}  // namespace

void load_plugin() {
  if (gst_is_initialized()) return;
  gst_init(nullptr, nullptr);
  g_log_set_always_fatal(static_cast<GLogLevelFlags>(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL));
  const char* file = std::getenv("CREDENCE_PLUGIN");
  if (file == nullptr || !Owned<GstPlugin>(gst_plugin_load_file(file, nullptr))) {
    throw std::runtime_error("CREDENCE_PLUGIN must name the plugin: run this through meson test");
  }
}

GstEvent* json_event(const char* name, const std::string& json) {
  return gst_event_new_custom(GST_EVENT_CUSTOM_DOWNSTREAM,
                              gst_structure_new(name, "json", G_TYPE_STRING, json.c_str(), nullptr));
}

GstBuffer* buffer_of(std::string_view bytes) {
  return bytes.empty() ? gst_buffer_new() : gst_buffer_new_memdup(bytes.data(), bytes.size());
}

std::string bytes_of(GstBuffer* buffer) {
  std::string bytes(gst_buffer_get_size(buffer), '\0');
  gst_buffer_extract(buffer, 0, bytes.data(), bytes.size());
  return bytes;
}

std::string field(const GstStructure* structure, const char* name) {
  const char* text = gst_structure_get_string(structure, name);
  return text != nullptr ? text : "(none)";
}

std::string deepgram_chunk(const std::string& word, bool ends_turn) {
  return R"({"type":"Results","is_final":true,"speech_final":)" + std::string(ends_turn ? "true" : "false") +
         R"(,"channel":{"alternatives":[{"transcript":")" + word + R"(","confidence":0.9,"words":[{"word":")" + word +
         R"(","start":0.1,"end":0.4,"confidence":0.9}]}]}})";
}

bool eventually(const std::function<bool()>& condition) {
  const GstClockTime deadline = gst_util_get_timestamp() + kPatience;
  while (!condition()) {
    if (gst_util_get_timestamp() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return true;
}

Elements::~Elements() {
  gst_bus_set_flushing(bus, TRUE);
  gst_object_unref(bus);
}

GstElement* Elements::operator[](const char* name) const {
  for (GList* child = GST_BIN_CHILDREN(bin); child != nullptr; child = child->next) {
    if (g_str_has_prefix(GST_OBJECT_NAME(child->data), name)) return GST_ELEMENT(child->data);
  }
  throw std::runtime_error(std::string("no element is named ") + name);
}

void Elements::set(const char* element, const char* property, const std::string& value) const {
  gst_util_set_object_arg(G_OBJECT((*this)[element]), property, value.c_str());
}

guint64 Elements::stat(const char* element, const char* name) const {
  GstStructure* stats = nullptr;
  g_object_get((*this)[element], "stats", &stats, nullptr);
  guint64 count = 0;
  EXPECT_TRUE(gst_structure_get_uint64(stats, name, &count)) << name;
  gst_structure_free(stats);
  return count;
}

Strings Elements::messages(GstMessageType type) const {
  Strings texts;
  while (GstMessage* message = gst_bus_pop_filtered(bus, type)) {
    GError* error = nullptr;
    (type == GST_MESSAGE_WARNING ? gst_message_parse_warning : gst_message_parse_error)(message, &error, nullptr);
    texts.emplace_back(error->message);
    g_error_free(error);
    gst_message_unref(message);
  }
  return texts;
}

Rig::Rig(const std::string& chain, const char* caps) : harness(gst_harness_new_parse(chain.c_str())), caps_(caps) {
  bin = harness->element;
  bus = gst_bus_new();
  gst_element_set_bus(bin, bus);
  gst_harness_set_src_caps_str(harness, caps);
}

Rig::~Rig() {
  gst_bus_set_flushing(bus, TRUE);
  gst_element_set_bus(bin, nullptr);
  gst_harness_teardown(harness);
}

void Rig::flush() const {
  send(gst_event_new_flush_start());
  send(gst_event_new_flush_stop(TRUE));
  gst_harness_set_src_caps_str(harness, caps_);
}

void Rig::restart() const {
  ASSERT_EQ(gst_element_set_state(bin, GST_STATE_READY), GST_STATE_CHANGE_SUCCESS);
  ASSERT_EQ(gst_element_set_state(bin, GST_STATE_PLAYING), GST_STATE_CHANGE_SUCCESS);
  send(gst_event_new_stream_start("again"));
  gst_harness_set_src_caps_str(harness, caps_);
}

std::vector<Owned<GstEvent>> Rig::events() const {
  std::vector<Owned<GstEvent>> events;
  while (GstEvent* event = gst_harness_try_pull_event(harness)) events.emplace_back(event);
  return events;
}

Strings Rig::event_names() const {
  Strings names;
  for (const Owned<GstEvent>& event : events()) {
    const bool custom = GST_EVENT_TYPE(event.get()) == GST_EVENT_CUSTOM_DOWNSTREAM;
    names.emplace_back(custom ? gst_structure_get_name(gst_event_get_structure(event.get()))
                              : GST_EVENT_TYPE_NAME(event.get()));
  }
  return names;
}

Strings Rig::results() const {
  Strings results;
  for (const Owned<GstEvent>& event : events()) {
    if (!gst_event_has_name(event.get(), "asr-result")) continue;
    results.push_back(field(gst_event_get_structure(event.get()), "json"));
  }
  return results;
}

Strings Rig::buffers() const {
  Strings buffers;
  while (const Owned<GstBuffer> buffer{gst_harness_try_pull(harness)}) buffers.push_back(bytes_of(buffer.get()));
  return buffers;
}

Pipeline::Pipeline(const std::string& description) {
  bin = GST_ELEMENT(gst_object_ref_sink(gst_parse_launch(description.c_str(), nullptr)));
  bus = gst_element_get_bus(bin);
}

Pipeline::~Pipeline() {
  gst_element_set_state(bin, GST_STATE_NULL);
  gst_object_unref(bin);
}

bool Pipeline::reach(GstState state) const {
  gst_element_set_state(bin, state);
  const GstStateChangeReturn outcome = gst_element_get_state(bin, nullptr, nullptr, kPatience);
  return outcome == GST_STATE_CHANGE_SUCCESS || outcome == GST_STATE_CHANGE_NO_PREROLL;
}

std::string Pipeline::pull() const {
  GstSample* sample = nullptr;
  g_signal_emit_by_name((*this)["appsink"], "try-pull-sample", kPatience, &sample);
  if (sample == nullptr) return {};
  std::string bytes = bytes_of(gst_sample_get_buffer(sample));
  gst_sample_unref(sample);
  return bytes;
}

Gate::Gate(GstElement* element, const char* pad) : pad_(gst_element_get_static_pad(element, pad)) {
  const auto hold = [](GstPad*, GstPadProbeInfo* info, gpointer) {
    return gst_event_has_name(GST_PAD_PROBE_INFO_EVENT(info), "asr-result") ? GST_PAD_PROBE_OK : GST_PAD_PROBE_PASS;
  };
  const auto type = static_cast<GstPadProbeType>(GST_PAD_PROBE_TYPE_BLOCK | GST_PAD_PROBE_TYPE_EVENT_DOWNSTREAM);
  probe_ = gst_pad_add_probe(pad_.get(), type, hold, nullptr, nullptr);
}

void Gate::open() { gst_pad_remove_probe(pad_.get(), probe_); }

}  // namespace credence

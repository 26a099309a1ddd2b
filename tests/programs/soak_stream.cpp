#include "tests/programs/soak_stream.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <limits>

#include "core/result/json.hpp"

namespace credence {
namespace {

constexpr std::uint64_t kUnderWay = std::numeric_limits<std::uint64_t>::max();

GstBusSyncReply fail_on_error(GstBus*, GstMessage* message, gpointer) {
  if (GST_MESSAGE_TYPE(message) != GST_MESSAGE_ERROR) {
    gst_message_unref(message);
    return GST_BUS_DROP;
  }
  GError* error = nullptr;
  gst_message_parse_error(message, &error, nullptr);
  fail(error->message);
}

gboolean accept_event(GstPad*, GstObject*, GstEvent* event) {
  gst_event_unref(event);
  return TRUE;
}

Owned<GstPad> new_pad(GstPadDirection direction) {
  return Owned<GstPad>(GST_PAD(gst_object_ref_sink(gst_pad_new(nullptr, direction))));
}

}  // namespace

void fail(const std::string& message) {
  fmt::print(stderr, "soak: {}\n", message);
  std::_Exit(1);
}

SoakStream::SoakStream(std::size_t number, const std::string& model, const std::string& log)
    : number_(number), input_(new_pad(GST_PAD_SRC)), output_(new_pad(GST_PAD_SINK)) {
  const std::string description = fmt::format(
      R"({} name=first {} ! asrcalibrate name=calibrate model="{}" ! asrtap name=tap location="{}" ! asrenc name=last)",
      number % 2 == 0 ? "asrparse" : "asrbridge", number % 10 == 0 ? "! queue max-size-buffers=4" : "", model, log);
  GError* error = nullptr;
  GstElement* pipeline = gst_parse_launch(description.c_str(), &error);
  if (error != nullptr) fail(error->message);
  pipeline_.reset(GST_ELEMENT(gst_object_ref_sink(pipeline)));
  const auto named = [&](const char* name) { return Owned<GstElement>(gst_bin_get_by_name(GST_BIN(pipeline), name)); };
  first_ = named("first");
  calibrate_ = named("calibrate");
  tap_ = named("tap");
  gst_bus_set_sync_handler(GST_ELEMENT_BUS(pipeline), fail_on_error, nullptr, nullptr);

  gst_pad_set_element_private(output_.get(), this);
  gst_pad_set_chain_function(output_.get(), on_output);
  gst_pad_set_event_function(output_.get(), accept_event);
  gst_pad_link(input_.get(), Owned<GstPad>(gst_element_get_static_pad(first_.get(), "sink")).get());
  gst_pad_link(Owned<GstPad>(gst_element_get_static_pad(named("last").get(), "src")).get(), output_.get());
  gst_pad_set_active(input_.get(), TRUE);
  gst_pad_set_active(output_.get(), TRUE);
  set_state(GST_STATE_PLAYING);
  gst_pad_push_event(input_.get(), gst_event_new_stream_start("call"));
  send_segment();
}

SoakStream::~SoakStream() { set_state(GST_STATE_NULL); }

void SoakStream::send(std::string_view members) {
  const std::scoped_lock lock(sending_);
  const std::uint64_t turn = sent_++;
  g_object_set(calibrate_.get(), "context", fmt::format(R"({{"prompt":"{}"}})", turn).c_str(), nullptr);
  const std::string line = fmt::format("{{\"session\":{},\"turn\":{},{}\n", number_, turn, members);
  if (number_ % 2 == 0) {
    gst_pad_push(input_.get(), gst_buffer_new_memdup(line.data(), line.size()));
  } else {
    g_signal_emit_by_name(first_.get(), "push-result", line.c_str());
  }
}

void SoakStream::flush() {
  interrupted_at_ = kUnderWay;
  gst_pad_push_event(input_.get(), gst_event_new_flush_start());
  const std::scoped_lock lock(sending_);
  gst_pad_push_event(input_.get(), gst_event_new_flush_stop(TRUE));
  send_segment();
  interrupted_at_ = sent_.load();
}

void SoakStream::restart() {
  interrupted_at_ = kUnderWay;
  set_state(GST_STATE_NULL);
  const std::scoped_lock lock(sending_);
  tapped_before_restart_ += tap_stat("results");
  set_state(GST_STATE_PLAYING);
  gst_pad_push_event(input_.get(), gst_event_new_stream_start("call"));
  send_segment();
  interrupted_at_ = sent_.load();
}

void SoakStream::pause_and_resume() {
  set_state(GST_STATE_PAUSED);
  set_state(GST_STATE_PLAYING);
}

void SoakStream::reload() {
  gboolean done = FALSE;
  g_signal_emit_by_name(calibrate_.get(), "reload", &done);
  if (done == FALSE) fail("a reload failed");
}

void SoakStream::settle() const {
  const gint64 deadline = g_get_monotonic_time() + 2 * G_TIME_SPAN_MINUTE;
  while (next_turn_ < sent_ || tap_stat("waiting-bytes") > 0) {
    if (g_get_monotonic_time() > deadline) fail(fmt::format("stream {} never gave turn {}", number_, sent_ - 1));
    g_usleep(1000);
  }
}

GstFlowReturn SoakStream::on_output(GstPad* pad, GstObject*, GstBuffer* buffer) {
  GstMapInfo map;
  gst_buffer_map(buffer, &map, GST_MAP_READ);
  static_cast<SoakStream*>(gst_pad_get_element_private(pad))->check({reinterpret_cast<char*>(map.data), map.size});
  gst_buffer_unmap(buffer, &map);
  gst_buffer_unref(buffer);
  return GST_FLOW_OK;
}

void SoakStream::check(std::string_view json) {
  thread_local Result result;
  parse_result(json, result);
  const auto turn = static_cast<std::uint64_t>(result.turn.value_or(0));
  const auto expect = [&](bool holds, const char* fault) {
    if (!holds) fail(fmt::format("stream {}, expecting turn {}, {}: {}", number_, next_turn_.load(), fault, json));
  };
  expect(!result.model.empty() && result.decision != Decision::none, "got no judgement");
  expect(result.session.number == static_cast<double>(number_), "got another stream's result");
  expect(turn >= next_turn_, "got a result again or out of order");
  expect(turn == next_turn_ || turn <= interrupted_at_, "lost a result");
  expect(result.prompt() == std::to_string(turn), "got another turn's context");
  if (model_ != result.model) {
    if (!model_.empty()) ++model_switches_;
    model_ = result.model;
  }
  ++delivered_;
  next_turn_ = turn + 1;
}

void SoakStream::send_segment() {
  GstSegment segment;
  gst_segment_init(&segment, GST_FORMAT_BYTES);
  gst_pad_push_event(input_.get(), gst_event_new_segment(&segment));
}

void SoakStream::set_state(GstState state) {
  if (gst_element_set_state(pipeline_.get(), state) != GST_STATE_CHANGE_SUCCESS) fail("a state change failed");
}

std::uint64_t SoakStream::tap_stat(const char* name) const {
  GstStructure* stats = nullptr;
  g_object_get(tap_.get(), "stats", &stats, nullptr);
  guint64 count = 0;
  gst_structure_get_uint64(stats, name, &count);
  gst_structure_free(stats);
  return count;
}

}  // namespace credence

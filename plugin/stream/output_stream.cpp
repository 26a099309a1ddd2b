#include "plugin/stream/output_stream.hpp"

#include <utility>

#include "plugin/stream/events.hpp"
#include "plugin/stream/upstream.hpp"

namespace credence {
namespace {

constexpr std::size_t kLargestBatch = 1 << 15;

}  // namespace

OutputStream::OutputStream(Element& element) : element_(element) { gst_pad_use_fixed_caps(element.src()); }

void OutputStream::start(const char* caps) {
  caps_.reset(gst_caps_from_string(caps));
  batch_.clear();
  gst_segment_init(&input_segment_, GST_FORMAT_TIME);
  needs_stream_start_ = true;
  needs_segment_ = true;
}

void OutputStream::send_opening_events() {
  GstPad* src = element_.src();
  if (std::exchange(needs_stream_start_, false)) {
    const Owned<gchar> id(g_strdup_printf("%08x%08x", g_random_int(), g_random_int()));
    gst_pad_push_event(src, gst_event_new_stream_start(id.get()));
  }
  if (!gst_pad_has_current_caps(src)) gst_pad_push_event(src, gst_event_new_caps(caps_.get()));
  GstSegment segment;
  gst_segment_init(&segment, GST_FORMAT_TIME);
  gst_pad_push_event(src, gst_event_new_segment(&segment));
  needs_segment_ = false;
}

Owned<GstBuffer> OutputStream::make_buffer(std::string_view bytes, std::string_view ending) {
  const std::size_t size = bytes.size() + ending.size();
  if (size == 0) return Owned<GstBuffer>(gst_buffer_new());
  auto* data = static_cast<char*>(g_malloc(size));
  ending.copy(data + bytes.copy(data, bytes.size()), ending.size());
  return Owned<GstBuffer>(gst_buffer_new_wrapped(data, size));
}

GstFlowReturn OutputStream::push(Owned<GstBuffer> buffer) {
  open();
  return gst_pad_push(element_.src(), buffer.release());
}

GstFlowReturn OutputStream::push(std::string_view bytes, std::string_view ending, bool more_follow) {
  if (batch_.empty() && !(more_follow && feeds_a_file()))
    return bytes.empty() ? GST_FLOW_OK : push(make_buffer(bytes, ending));
  batch_.append(bytes).append(ending);
  return more_follow && batch_.size() < kLargestBatch ? GST_FLOW_OK : push_batch();
}

GstFlowReturn OutputStream::push_batch() {
  if (batch_.empty()) return GST_FLOW_OK;
  Owned<GstBuffer> buffer = make_buffer(batch_);
  batch_.clear();
  if (batch_.capacity() > 2 * kLargestBatch) batch_.shrink_to_fit();
  return push(std::move(buffer));
}

bool OutputStream::feeds_a_file() const {
  const Owned<GstElement> sink = unwatched_element_after(element_.src());
  return sink && (factory_name(sink.get()) == "fdsink" || factory_name(sink.get()) == "filesink");
}

bool OutputStream::relay(Owned<GstEvent> event) {
  if (GST_EVENT_TYPE(event.get()) == GST_EVENT_FLUSH_STOP) batch_.clear();
  if (is_serialized(event.get())) push_batch();
  switch (GST_EVENT_TYPE(event.get())) {
    case GST_EVENT_STREAM_START:
      needs_stream_start_ = false;
      needs_segment_ = true;
      break;
    case GST_EVENT_FLUSH_STOP:
      needs_segment_ = true;
      break;
    case GST_EVENT_CAPS:
      return true;
    case GST_EVENT_SEGMENT:
      gst_event_copy_segment(event.get(), &input_segment_);
      open();
      return true;
    case GST_EVENT_GAP:
      return relay_gap(event.get());
    default:
      if (is_serialized(event.get())) open();
  }
  return element_.forward(std::move(event));
}

bool OutputStream::relay_gap(GstEvent* gap) {
  GstClockTime start = 0;
  GstClockTime duration = 0;
  gst_event_parse_gap(gap, &start, &duration);
  if (input_segment_.format == GST_FORMAT_TIME) {
    start = gst_segment_to_running_time(&input_segment_, GST_FORMAT_TIME, start);
  }
  open();
  return gst_pad_push_event(element_.src(), gst_event_new_gap(GST_CLOCK_TIME_IS_VALID(start) ? start : 0, duration));
}

}  // namespace credence

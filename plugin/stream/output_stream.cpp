#include "plugin/stream/output_stream.hpp"

#include <utility>

#include "plugin/stream/events.hpp"

namespace credence {
namespace {

constexpr guint kLargestBatch = 64;

}  // namespace

OutputStream::OutputStream(Element& element) : element_(element) { gst_pad_use_fixed_caps(element.src()); }

void OutputStream::start(const char* caps) {
  caps_.reset(gst_caps_from_string(caps));
  batch_.reset();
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

GstFlowReturn OutputStream::push(Owned<GstBuffer> buffer, bool more_follow) {
  open();
  if (!batch_ && more_follow && feeds_an_unwatched_sink()) batch_.reset(gst_buffer_list_new());
  if (!batch_) return gst_pad_push(element_.src(), buffer.release());
  gst_buffer_list_add(batch_.get(), buffer.release());
  return more_follow && gst_buffer_list_length(batch_.get()) < kLargestBatch ? GST_FLOW_OK : push_batch();
}

GstFlowReturn OutputStream::push_batch() {
  return batch_ ? gst_pad_push_list(element_.src(), batch_.release()) : GST_FLOW_OK;
}

/// A probe for buffers is not shown lists, so a batch goes only where there is no probe to miss it.
bool OutputStream::feeds_an_unwatched_sink() const {
  const auto has_probes = [](GstPad* pad) {
    const ObjectLock lock(pad);
    return pad->num_probes > 0;
  };
  const Owned<GstPad> peer(gst_pad_get_peer(element_.src()));
  const Owned<GstElement> sink(peer ? gst_pad_get_parent_element(peer.get()) : nullptr);
  return sink && !GST_IS_BIN(sink.get()) && GST_OBJECT_FLAG_IS_SET(sink.get(), GST_ELEMENT_FLAG_SINK) &&
         !has_probes(element_.src()) && !has_probes(peer.get());
}

bool OutputStream::relay(Owned<GstEvent> event) {
  if (GST_EVENT_TYPE(event.get()) == GST_EVENT_FLUSH_STOP) batch_.reset();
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

#include "plugin/stream/preroll.hpp"

#include <utility>

namespace credence {
namespace {

/// False if the pipeline is only passing through PAUSED on its way down.
bool is_to_stay_paused(GstElement* element) {
  Owned<GstElement> top(GST_ELEMENT(gst_object_ref(element)));
  while (GstObject* parent = gst_element_get_parent(top.get())) top.reset(GST_ELEMENT(parent));
  const ObjectLock lock(top.get());
  return GST_STATE_TARGET(top.get()) >= GST_STATE_PAUSED;
}

}  // namespace

void Preroll::send_gap_if_due(GstClockTime time) {
  time_ = time;
  if (due_ && due_.exchange(false)) gst_pad_push_event(element_.src(), gst_event_new_gap(time, GST_CLOCK_TIME_NONE));
}

void Preroll::pause() {
  expect();
  was_paused_ = is_to_stay_paused(element_.gst());
  if (was_paused_) gst_element_call_async(element_.gst(), send_gap_from_pool, this, nullptr);
}

void Preroll::resume() {
  if (!std::exchange(was_paused_, false)) return;
  expect();
  gst_element_call_async(element_.gst(), send_gap_from_pool, this, nullptr);
}

void Preroll::send_gap_from_pool(GstElement*, gpointer self) {
  auto& preroll = *static_cast<Preroll*>(self);
  const Element& element = preroll.element_;
  GST_PAD_STREAM_LOCK(element.sink());
  const Owned<GstEvent> segment(gst_pad_get_sticky_event(element.src(), GST_EVENT_SEGMENT, 0));
  if (segment && element.is_streaming()) preroll.send_gap_if_due(preroll.time_);
  GST_PAD_STREAM_UNLOCK(element.sink());
}

}  // namespace credence

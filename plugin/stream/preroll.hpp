#pragma once

#include <gst/gst.h>

#include <atomic>

#include "plugin/stream/element.hpp"

namespace credence {

/// A sink that waited for the first result would hold up the whole pipeline, and with it the audio. A GAP frees it.
class Preroll {
 public:
  explicit Preroll(Element& element) : element_(element) {}

  /// After a start or a flush.
  void expect() { due_ = true; }

  /// Needs the stream lock. `time` is where the stream has got to.
  void send_gap_if_due(GstClockTime time);

  /// For PLAYING to PAUSED. The source may be blocked or idle by now, so the GAP comes from one of GStreamer's threads.
  void pause();
  /// For PAUSED to PLAYING. A sink that was paused just as it woke from its last preroll asks for one only now.
  void resume();

 private:
  static void send_gap_from_pool(GstElement* gst, gpointer self);

  Element& element_;
  std::atomic<bool> due_ = true;
  /// Guarded by the state lock.
  bool was_paused_ = false;
  /// Guarded by the stream lock.
  GstClockTime time_ = 0;
};

}  // namespace credence

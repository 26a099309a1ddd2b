#pragma once

#include <gst/gst.h>

#include <string_view>

#include "plugin/stream/element.hpp"

namespace credence {

/// The source pad of an element whose buffers are its own: it has its own caps, and a time segment that counts in
/// running time. Buffers have no timestamps, so a sink shows each at once. For the streaming thread only.
class OutputStream {
 public:
  explicit OutputStream(Element& element);

  /// Begins anew, with these caps.
  void start(const char* caps);

  /// Sends whichever of stream-start, caps and segment are due.
  void open() {
    if (needs_segment_) send_opening_events();
  }

  /// A buffer that holds `bytes` and then `ending`.
  static Owned<GstBuffer> make_buffer(std::string_view bytes, std::string_view ending = {});
  /// If more follow at once, the buffer may join a batch, for which a sink makes one system call.
  GstFlowReturn push(Owned<GstBuffer> buffer, bool more_follow = false);
  /// Sends the batch, if there is one.
  GstFlowReturn push_batch();

  /// Passes on an event from upstream, unless it is one that we replace.
  bool relay(Owned<GstEvent> event);

 private:
  void send_opening_events();
  bool relay_gap(GstEvent* gap);
  bool feeds_an_unwatched_sink() const;

  Element& element_;
  Owned<GstCaps> caps_;
  Owned<GstBufferList> batch_;
  GstSegment input_segment_{};
  bool needs_stream_start_ = true;
  bool needs_segment_ = true;
};

}  // namespace credence

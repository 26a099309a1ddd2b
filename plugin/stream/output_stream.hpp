#pragma once

#include <gst/gst.h>

#include <string>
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
  GstFlowReturn push(Owned<GstBuffer> buffer);
  /// Sends `bytes` and `ending` as a buffer. A file cannot tell where buffers end, so those that follow each other at
  /// once go to it as one, and take one system call.
  GstFlowReturn push(std::string_view bytes, std::string_view ending, bool more_follow);

  /// Passes on an event from upstream, unless it is one that we replace.
  bool relay(Owned<GstEvent> event);

 private:
  void send_opening_events();
  bool relay_gap(GstEvent* gap);
  GstFlowReturn push_batch();
  bool feeds_a_file() const;

  Element& element_;
  Owned<GstCaps> caps_;
  std::string batch_;
  GstSegment input_segment_{};
  bool needs_stream_start_ = true;
  bool needs_segment_ = true;
};

}  // namespace credence

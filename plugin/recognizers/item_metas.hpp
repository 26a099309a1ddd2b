#pragma once

#include <gst/gst.h>

#include <string>

namespace credence {

/// Gathers the items that the AWS and Speechmatics transcribers of gst-plugins-rs attach to their text buffers, and
/// gives each turn back as the vendor's own message, for that vendor's reader.
class ItemMetas {
 public:
  /// Takes the buffer's items, if it has any. Returns whether they end the turn.
  bool gather(GstBuffer* buffer);

  /// Whether this is one of the events with which those transcribers end a turn.
  static bool ends_turn(GstEvent* event);

  bool empty() const { return items_.empty(); }

  /// The message for what was gathered, which is then forgotten.
  std::string take_message();

 private:
  void add(const char* item);

  bool from_aws_ = false;
  /// JSON objects, with commas between.
  std::string items_;
};

}  // namespace credence

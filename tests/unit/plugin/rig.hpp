#pragma once

#include <gmock/gmock.h>
#include <gst/check/gstharness.h>
#include <gtest/gtest.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "plugin/stream/handles.hpp"

namespace credence {

using Strings = std::vector<std::string>;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

/// Starts GStreamer, with its complaints made fatal, and loads the plugin of this build.
void load_plugin();

GstEvent* json_event(const char* name, const std::string& json);
GstBuffer* buffer_of(std::string_view bytes);
std::string bytes_of(GstBuffer* buffer);
/// A string field; "(none)" if there is none.
std::string field(const GstStructure* structure, const char* name);
/// A message of Deepgram's live stream that closes a chunk of one word.
std::string deepgram_chunk(const std::string& word, bool ends_turn);
/// Waits up to 30 seconds.
bool eventually(const std::function<bool()>& condition);

/// Elements under test, named as gst-launch names them but without the number.
class Elements {
 public:
  Elements(const Elements&) = delete;
  Elements& operator=(const Elements&) = delete;

  GstElement* operator[](const char* name) const;
  void set(const char* element, const char* property, const std::string& value) const;
  guint64 stat(const char* element, const char* name) const;
  /// The warnings or errors posted since the last call.
  Strings messages(GstMessageType type = GST_MESSAGE_WARNING) const;

  GstElement* bin = nullptr;
  GstBus* bus = nullptr;

 protected:
  Elements() { load_plugin(); }
  ~Elements();
};

/// A chain of elements in a GstHarness, fed with a stream of `caps`.
class Rig : public Elements {
 public:
  explicit Rig(const std::string& chain, const char* caps = "audio/x-raw");
  ~Rig();

  GstFlowReturn push(std::string_view bytes) const { return gst_harness_push(harness, buffer_of(bytes)); }
  bool send(GstEvent* event) const { return gst_harness_push_event(harness, event); }
  bool send_result(const std::string& json) const { return send(json_event("asr-result", json)); }
  void flush() const;
  /// To READY and back, with a new stream.
  void restart() const;

  // Each gives what has come out since the last call.
  std::vector<Owned<GstEvent>> events() const;
  /// Custom events by their own names, and others by their types'.
  Strings event_names() const;
  /// The JSON of the `asr-result` events.
  Strings results() const;
  Strings buffers() const;

  GstHarness* harness;

 private:
  const char* caps_;
};

/// A whole pipeline, which may have an `appsink`.
class Pipeline : public Elements {
 public:
  explicit Pipeline(const std::string& description);
  ~Pipeline();

  /// Whether it got there within 30 seconds.
  bool reach(GstState state) const;
  /// The appsink's next buffer; empty if none comes.
  std::string pull() const;
};

/// Holds up the first result at a pad, and so all that follows it, until `open`.
class Gate {
 public:
  Gate(GstElement* element, const char* pad);
  void open();

 private:
  Owned<GstPad> pad_;
  gulong probe_;
};

}  // namespace credence

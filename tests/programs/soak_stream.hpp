#pragma once

#include <gst/gst.h>

#include <atomic>
#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>

#include "plugin/stream/handles.hpp"

namespace credence {

/// Says what went wrong and ends the program.
[[noreturn]] void fail(const std::string& message);

/// One call's pipeline, which numbers its results and checks them as they come out. One thread sends, while another
/// interrupts. Even streams take bytes, a fifth of them through a queue, and odd ones take `push-result`.
class SoakStream {
 public:
  SoakStream(std::size_t number, const std::string& model, const std::string& log);
  ~SoakStream();
  SoakStream(const SoakStream&) = delete;
  SoakStream& operator=(const SoakStream&) = delete;

  /// Sends the next turn under a prompt of its own. `members` is a result without its opening brace.
  void send(std::string_view members);

  void flush();
  void restart();
  void pause_and_resume();
  void reload();

  /// Waits until the last result sent has come out, and the log's buffer is empty.
  void settle() const;

  std::uint64_t sent() const { return sent_; }
  std::uint64_t delivered() const { return delivered_; }
  std::uint64_t tapped() const { return tapped_before_restart_ + tap_stat("results"); }
  std::uint64_t model_switches() const { return model_switches_; }

 private:
  static GstFlowReturn on_output(GstPad* pad, GstObject*, GstBuffer* buffer);
  void check(std::string_view json);
  void send_segment();
  void set_state(GstState state);
  std::uint64_t tap_stat(const char* name) const;

  const std::size_t number_;
  Owned<GstElement> pipeline_;
  Owned<GstElement> first_;
  Owned<GstElement> calibrate_;
  Owned<GstElement> tap_;
  Owned<GstPad> input_;
  Owned<GstPad> output_;

  /// A source's stream lock.
  std::mutex sending_;
  std::atomic<std::uint64_t> sent_ = 0;
  /// Only the turns below this may have been discarded.
  std::atomic<std::uint64_t> interrupted_at_ = 0;
  std::uint64_t tapped_before_restart_ = 0;

  std::atomic<std::uint64_t> next_turn_ = 0;
  std::atomic<std::uint64_t> delivered_ = 0;
  std::atomic<std::uint64_t> model_switches_ = 0;
  std::string model_;
};

}  // namespace credence

#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "core/reference/feedback.hpp"
#include "core/tap/log_queue.hpp"
#include "core/tap/logged_results.hpp"
#include "core/tap/masking_policy.hpp"
#include "core/tap/redactor.hpp"

namespace credence {

struct TapStats {
  /// What this tap was given, and how much of it was masked or dropped.
  std::uint64_t results = 0;
  std::uint64_t labels = 0;
  std::uint64_t masked = 0;
  std::uint64_t dropped = 0;
  /// For the file, over all of the process's taps.
  std::uint64_t waiting_bytes = 0;
  std::uint64_t write_failures = 0;
};

struct TapOptions {
  QueueLimits limits;
  /// For an event loop: only `drain` and `finish` wait for the disk. A file that cannot be opened is then reported as
  /// a failing write is, and lines are dropped once twice the limit is queued.
  bool never_waits = false;
};

/// One stream's way into a log, as docs/live.md describes it. Any thread may call any method, also after a fork.
class Tap {
 public:
  /// Throws Error if the file cannot be opened, or is not a log.
  explicit Tap(const std::string& location, const TapOptions& options = {});
  /// Drains, unless it is flushing or never waits.
  ~Tap();

  /// Logs one result, masked if need be. Waits only while the queue is full and writes succeed, and to look up the
  /// result of a late transcript in the log.
  /// `written`, if the caller has it, is what `write_result` gives for the result, and saves writing it again.
  void record(const Result& result, const MaskingPolicy& policy, std::string_view written = {});
  /// Logs a label line. Throws Error if the id is empty or any text is not UTF-8.
  void feedback(const Feedback& feedback, const MaskingPolicy& policy);

  /// While set, nothing waits: for a flush or a state change. No line is lost by it.
  void set_flushing(bool flushing);
  /// Waits until what was logged is in the file. False if a write fails or the time is up, and while flushing.
  /// The lines are then still written later, at the latest when the process exits.
  bool drain(std::chrono::milliseconds longest = kLongestDrain);
  /// Drains at the end of a stream. Throws Error with the count of this tap's lines that are not in the file: those
  /// still waiting, and those dropped since the last call.
  void finish();

  /// Each outage gives one message when it begins, and one when it first costs this tap a line. One more says that a
  /// tap lacks one of the log's secrets, and another that a late label was lost. Otherwise empty.
  std::string take_warning();
  std::string last_failure() const { return queue_->last_failure(); }
  TapStats stats() const;

 private:
  /// As `LoggedResults::find`, but empty also if the disk is behind.
  std::string logged_line(std::string_view id);
  void push(LogQueue::Line line);

  const std::shared_ptr<LogQueue> queue_;
  Redactor redactor_;
  LoggedResults logged_;
  const bool never_waits_;
  LogQueue::Receipts receipts_;
  std::atomic<bool> flushing_ = false;
  std::atomic<bool> has_lost_label_ = false;
  std::atomic<bool> has_told_of_lost_label_ = false;
  std::atomic<std::uint64_t> results_ = 0;
  std::atomic<std::uint64_t> labels_ = 0;
  std::atomic<std::uint64_t> masked_ = 0;
  std::atomic<std::uint64_t> dropped_ = 0;
  std::atomic<std::uint64_t> dropped_at_finish_ = 0;
  /// Numbers of outages: the latest that was reported, that dropped a line, and whose drop was reported.
  std::atomic<std::uint64_t> reported_ = 0;
  std::atomic<std::uint64_t> dropped_in_ = 0;
  std::atomic<std::uint64_t> drop_reported_ = 0;
};

}  // namespace credence

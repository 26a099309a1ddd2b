#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>

#include "core/tap/line_appender.hpp"

namespace credence {

inline constexpr std::chrono::hours kLongestDrain{24};

struct QueueLimits {
  std::size_t bytes = std::size_t{64} << 20;
  /// A write that takes longer than this counts as failing.
  std::chrono::milliseconds patience = std::chrono::minutes(1);
  /// A write that takes longer than this ends a drain.
  std::chrono::milliseconds drain_patience = std::chrono::seconds(5);
};

/// The lines waiting for one file, and the thread that writes them. Any thread may call any method.
///
/// The thread is never joined, so a hung disk cannot hang a caller. It ends once nobody holds the queue and all is
/// written. An exiting process waits for it as `drain` does.
class LogQueue {
 public:
  /// The process's one queue for that file, with the limits of whoever came first. Throws Error if the file cannot
  /// be opened.
  static std::shared_ptr<LogQueue> open(const std::string& path, const QueueLimits& limits = {});

  /// For `open` alone.
  LogQueue(const std::string& path, const QueueLimits& limits);

  /// Queues a line, given without its end. A full queue makes it wait, until `hurry` is set. Returns false if it
  /// dropped the line, because the queue is full and writes are failing.
  bool push(std::string_view line, const std::atomic<bool>& hurry);
  /// Waits for the lines queued so far. False if a write fails or hangs, `hurry` is set or the time is up; they stay
  /// queued.
  bool drain(const std::atomic<bool>& hurry, std::chrono::milliseconds longest = kLongestDrain);
  /// Call after setting a `hurry`.
  void wake_waiters();

  std::size_t waiting_bytes() const;
  std::uint64_t write_failures() const;
  bool is_failing() const { return failing_; }
  /// Counts the times that writes began to fail.
  std::uint64_t outages() const { return outages_; }
  /// The message of the latest failure.
  std::string last_failure() const;

 private:
  using Clock = std::chrono::steady_clock;
  using Lock = std::unique_lock<std::mutex>;
  class Registry;

  /// Returns when there has been nothing to write for a while.
  void write_until_idle();

  // These expect `mutex_` to be held.
  void write_batch(Lock& lock);
  /// False if the write under way has outlasted `patience`.
  bool await_progress(Lock& lock, Clock::duration patience, Clock::time_point latest = Clock::time_point::max());
  void note_failure(std::string message);
  std::string stall_message() const;
  std::size_t waiting() const { return queued_bytes_ - written_bytes_; }

  const std::string path_;
  const QueueLimits limits_;
  LineAppender appender_;

  mutable std::mutex mutex_;
  std::condition_variable work_;
  std::condition_variable progress_;
  std::deque<std::string> batches_;
  std::string spare_batch_;
  std::uint64_t queued_bytes_ = 0;
  std::uint64_t written_bytes_ = 0;
  /// Somebody is waiting for the bytes up to here.
  std::uint64_t wanted_bytes_ = 0;
  bool retry_now_ = false;
  Clock::time_point write_began_ = Clock::time_point::max();
  std::atomic<bool> failing_ = false;
  std::string last_failure_;
  std::uint64_t write_failures_ = 0;
  std::atomic<std::uint64_t> outages_ = 0;
};

}  // namespace credence

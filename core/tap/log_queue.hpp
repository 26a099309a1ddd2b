#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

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

/// The lines waiting for one file. The process's `LogWriters` write them, and their mutex guards every queue. Any
/// thread may call any method.
class LogQueue : public std::enable_shared_from_this<LogQueue> {
 public:
  /// The numbers of one sender's lines that may not be written yet. Only the queue touches it.
  using Receipts = std::vector<std::uint64_t>;

  struct Line {
    /// Without its end.
    std::string_view json;
    /// The version of `secrecy` that its tap went by. It is masked later if the file turns out to show more.
    const Secrecy* assumed = nullptr;
  };

  /// Use `LogWriters::queue_for`.
  LogQueue(const std::string& path, const QueueLimits& limits) : limits_(limits), appender_(path, secrecy_) {}

  const std::string& path() const { return appender_.path(); }

  /// Opens the file now, and not only for the first write. Throws Error.
  void open() { appender_.open(); }
  /// The secrets that the file has shown, and those that its taps in this process know.
  SharedSecrecy& secrecy() { return secrecy_; }
  /// Those of them that some tap did not know, so that its results were masked.
  SharedSecrecy& lost_secrets() { return lost_secrets_; }
  /// Whether there are any, but it says so only once.
  bool take_sign_of_loss() {
    return lost_secrets_.current().level() == Secrecy::Level::configured && !gave_sign_ && !gave_sign_.exchange(true);
  }

  /// Queues a line. A full queue makes it wait, unless `hurry` is set. Returns false if it dropped the line, because
  /// the queue is full and writes are failing, or it is twice full.
  bool push(Line line, const std::atomic<bool>& hurry, Receipts& receipts);
  /// Waits for the lines queued so far. False if a write fails or hangs, `hurry` is set or the time is up; they stay
  /// queued.
  bool drain(const std::atomic<bool>& hurry, std::chrono::milliseconds longest = kLongestDrain);
  /// Call after setting a `hurry`.
  static void wake_waiters();

  std::size_t waiting_lines(const Receipts& receipts) const;
  std::size_t waiting_bytes() const;
  std::uint64_t write_failures() const;
  bool is_failing() const { return failing_; }
  /// Counts the times that writes began to fail.
  std::uint64_t outages() const { return outages_; }
  /// The message of the latest failure.
  std::string last_failure() const;

 private:
  friend class LogWriters;
  using Clock = std::chrono::steady_clock;
  using Lock = std::unique_lock<std::mutex>;

  struct Batch {
    std::string bytes;
    std::size_t lines = 0;
    /// That of all its lines.
    const Secrecy* assumed = nullptr;
  };

  /// As `LineAppender::append_some`, but it masks a line for which too little was assumed.
  void append_some(std::string_view& lines, const Secrecy& assumed);

  // These expect the mutex to be held.
  /// When its next batch should be written; never, while one is being written.
  Clock::time_point due() const;
  void write_batch(Lock& lock);
  /// In a forked child: the parent writes the lines that were waiting.
  void forget_parents_lines();
  bool await_written(Lock& lock, const std::atomic<bool>& hurry, Clock::time_point latest);
  /// False if the write under way has outlasted `patience`.
  bool await_progress(Lock& lock, Clock::duration patience, Clock::time_point latest = Clock::time_point::max());
  void note_failure(std::string message);
  std::string stall_message() const;
  std::size_t waiting() const { return queued_bytes_ - written_bytes_; }
  bool is_being_written() const { return write_began_ != Clock::time_point::max(); }

  const QueueLimits limits_;
  SharedSecrecy secrecy_;
  SharedSecrecy lost_secrets_;
  std::atomic<bool> gave_sign_ = false;
  LineAppender appender_;

  std::deque<Batch> batches_;
  std::string spare_bytes_;
  std::uint64_t queued_bytes_ = 0;
  std::uint64_t written_bytes_ = 0;
  std::uint64_t queued_lines_ = 0;
  std::uint64_t written_lines_ = 0;
  /// Somebody is waiting for the bytes up to here.
  std::uint64_t wanted_bytes_ = 0;
  bool retry_now_ = false;
  /// When the first line came, or the latest write ended.
  Clock::time_point waiting_since_;
  Clock::time_point write_began_ = Clock::time_point::max();
  std::atomic<bool> failing_ = false;
  std::string last_failure_;
  std::uint64_t write_failures_ = 0;
  std::atomic<std::uint64_t> outages_ = 0;
};

}  // namespace credence

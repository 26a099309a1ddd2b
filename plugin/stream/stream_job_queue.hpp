#pragma once

#include <gst/gst.h>

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <mutex>

namespace credence {

/// Lets any thread act on a pad's stream, between two of its buffers, whether the source is busy or idle.
///
/// Waiting for the stream lock would not do: a busy source takes it back before the waiter wakes. So jobs are queued,
/// and whoever holds the lock runs them.
class StreamJobQueue {
 public:
  /// Must not throw.
  using Job = std::function<void()>;

  /// Made by each of the pad's own functions that holds the stream lock. It runs the queued jobs as it ends.
  class Scope {
   public:
    explicit Scope(StreamJobQueue& queue) : queue_(queue) { ++queue_.depth_; }
    ~Scope();
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;

   private:
    StreamJobQueue& queue_;
  };

  explicit StreamJobQueue(GstPad* sink) : sink_(sink) {}

  /// Returns once `job` has run under the stream lock. If this thread is already inside a scope, as a `result`
  /// handler may be, it returns at once and the job runs as that scope ends.
  void run(Job job);

 private:
  void run_queued();

  GstPad* sink_;
  /// Guarded by the stream lock.
  int depth_ = 0;

  /// Spares a stream without jobs the mutex.
  std::atomic<bool> has_jobs_ = false;
  std::mutex mutex_;
  std::condition_variable progress_;
  std::deque<Job> jobs_;
  std::uint64_t queued_ = 0;
  std::uint64_t done_ = 0;
};

}  // namespace credence

#pragma once

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "core/tap/log_queue.hpp"

namespace credence {

/// The process's open logs, and the threads that write them. One thread serves any number of logs while a second
/// stands by, and takes over when a write hangs, so that one bad disk holds up no other log.
///
/// The threads are never joined, so a hung disk cannot hang a caller. They end when idle, and a forked child starts
/// its own. An exiting process waits for them as `LogQueue::drain` does, and says on standard error what it loses.
class LogWriters {
 public:
  using Clock = std::chrono::steady_clock;
  using Lock = std::unique_lock<std::mutex>;

  /// Never destroyed, since the threads may outlive `main`.
  static LogWriters& of_process();

  /// The one queue for that path, with the limits of whoever came first. It does not touch the disk.
  std::shared_ptr<LogQueue> queue_for(const std::string& path, const QueueLimits& limits);

  /// Waits for every log, and says on standard error what is lost. `exit` calls it.
  void at_exit();

  Lock lock() { return Lock(mutex_); }

  // These expect the lock.
  /// Takes on a queue that was empty, until it is empty again.
  void add(std::shared_ptr<LogQueue> queue);
  /// Call when a queue has become due sooner.
  void wake() { signals_.work.notify_all(); }
  /// Notified after each write.
  std::condition_variable& progress() { return signals_.progress; }
  /// When the latest write began, if every thread is in one; otherwise never.
  Clock::time_point stalled_since() const { return writing_ == threads_ ? latest_start_ : Clock::time_point::max(); }

 private:
  struct Signals {
    std::condition_variable work;
    std::condition_variable progress;
  };

  LogWriters();

  // These expect the lock.
  void start_thread();
  void write_until_idle(Lock& lock);
  void write(const std::shared_ptr<LogQueue>& queue, Lock& lock);

  void before_fork();
  void after_fork_in_child();

  std::mutex mutex_;
  Signals signals_;
  std::map<std::string, std::weak_ptr<LogQueue>> open_;
  std::size_t sweep_at_ = 0;
  /// The queues that hold lines.
  std::vector<std::shared_ptr<LogQueue>> busy_;
  std::size_t threads_ = 0;
  std::size_t writing_ = 0;
  Clock::time_point latest_start_;
  /// Whether the write that began then is still under way.
  bool latest_is_running_ = false;
};

}  // namespace credence

#include "core/tap/log_queue.hpp"

#include <pthread.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <map>
#include <thread>
#include <utility>

namespace credence {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kBatchBytes = std::size_t{256} << 10;
/// How long a line waits for others to share its write.
constexpr auto kGatherTime = 10ms;
constexpr auto kRetryTime = 200ms;
constexpr auto kIdleTime = 1s;

/// A thread started in this scope takes none of the host's signals, and gets errors instead of SIGPIPE and SIGXFSZ.
class SignalsBlocked {
 public:
  SignalsBlocked() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before_);
  }
  ~SignalsBlocked() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }
  SignalsBlocked(const SignalsBlocked&) = delete;
  SignalsBlocked& operator=(const SignalsBlocked&) = delete;

 private:
  sigset_t before_{};
};

}  // namespace

class LogQueue::Registry {
 public:
  /// Never destroyed, since the writers may outlive `main`.
  static Registry& instance() {
    static auto* const registry = new Registry;
    return *registry;
  }

  std::shared_ptr<LogQueue> open(const std::string& path, const QueueLimits& limits) {
    auto fresh = std::make_shared<LogQueue>(std::filesystem::absolute(path), limits);
    std::error_code unresolved;
    const std::string real_path = std::filesystem::canonical(path, unresolved);
    const Key key{getpid(), unresolved ? path : real_path};

    const std::lock_guard lock(mutex_);
    if (const auto found = queues_.find(key); found != queues_.end()) return found->second;
    const SignalsBlocked blocked;
    std::thread([this, key, queue = fresh.get()] {
      pthread_setname_np(pthread_self(), "credence-tap");
      do {
        queue->write_until_idle();
      } while (!retire(key));
    }).detach();
    return queues_[key] = fresh;
  }

 private:
  /// A forked child inherits the queues but not their threads, so it must make its own.
  using Key = std::pair<pid_t, std::string>;

  Registry() {
    std::atexit([] { instance().drain_all(); });
  }

  bool retire(const Key& key) {
    const std::lock_guard lock(mutex_);
    const std::shared_ptr<LogQueue>& queue = queues_.at(key);
    if (queue.use_count() > 1 || queue->waiting_bytes() > 0) return false;
    queues_.erase(key);
    return true;
  }

  void drain_all() {
    const std::lock_guard lock(mutex_);
    for (const auto& [key, queue] : queues_) {
      if (key.first == getpid()) queue->drain(false);
    }
  }

  std::mutex mutex_;
  std::map<Key, std::shared_ptr<LogQueue>> queues_;
};

std::shared_ptr<LogQueue> LogQueue::open(const std::string& path, const QueueLimits& limits) {
  return Registry::instance().open(path, limits);
}

LogQueue::LogQueue(const std::string& path, const QueueLimits& limits)
    : path_(path), limits_(limits), appender_(path) {}

bool LogQueue::push(std::string_view line, const std::atomic<bool>& hurry) {
  Lock lock(mutex_);
  while (waiting() >= limits_.bytes && !failing_ && !hurry) {
    if (!await_progress(lock, limits_.patience)) note_failure(stall_message());
  }
  // A flush lets its line past the limit rather than lose it.
  if (waiting() >= (failing_ ? limits_.bytes : 2 * limits_.bytes)) return false;

  const bool starts_batch = batches_.empty() || batches_.back().size() + line.size() >= kBatchBytes;
  if (starts_batch) batches_.push_back(std::exchange(spare_batch_, {}));
  batches_.back().reserve(std::max(kBatchBytes, line.size() + 1));
  batches_.back().append(line).push_back('\n');
  queued_bytes_ += line.size() + 1;
  lock.unlock();
  if (starts_batch) work_.notify_one();
  return true;
}

bool LogQueue::drain(const std::atomic<bool>& hurry, std::chrono::milliseconds longest) {
  Lock lock(mutex_);
  const std::uint64_t goal = wanted_bytes_ = queued_bytes_;
  const std::uint64_t earlier_failures = write_failures_;
  const Clock::time_point latest = Clock::now() + longest;
  retry_now_ = failing_;
  work_.notify_one();
  while (written_bytes_ < goal && write_failures_ == earlier_failures && !hurry && Clock::now() < latest) {
    if (await_progress(lock, limits_.drain_patience, latest)) continue;
    // Worth a warning, but not yet a reason to drop lines.
    last_failure_ = stall_message();
    ++outages_;
    break;
  }
  return written_bytes_ >= goal;
}

void LogQueue::wake_waiters() {
  const Lock lock(mutex_);
  progress_.notify_all();
}

std::size_t LogQueue::waiting_bytes() const {
  const Lock lock(mutex_);
  return waiting();
}

std::uint64_t LogQueue::write_failures() const {
  const Lock lock(mutex_);
  return write_failures_;
}

std::string LogQueue::last_failure() const {
  const Lock lock(mutex_);
  return last_failure_;
}

void LogQueue::write_until_idle() {
  Lock lock(mutex_);
  while (work_.wait_for(lock, kIdleTime, [&] { return !batches_.empty(); })) {
    work_.wait_for(lock, failing_ ? kRetryTime : kGatherTime,
                   [&] { return failing_ ? retry_now_ : batches_.size() > 1 || wanted_bytes_ > written_bytes_; });
    retry_now_ = false;
    write_batch(lock);
    progress_.notify_all();
  }
}

void LogQueue::write_batch(Lock& lock) {
  std::string batch = std::move(batches_.front());
  batches_.pop_front();
  write_began_ = Clock::now();
  lock.unlock();

  std::string_view unwritten = batch;
  std::string failure;
  try {
    for (appender_.append_some(unwritten); !unwritten.empty(); appender_.append_some(unwritten)) {
      const std::lock_guard noting_progress(mutex_);
      write_began_ = Clock::now();
      failing_ = false;
    }
  } catch (const std::exception& error) {
    failure = error.what();
  }
  const std::size_t written = batch.size() - unwritten.size();
  batch.erase(0, written);

  lock.lock();
  write_began_ = Clock::time_point::max();
  written_bytes_ += written;
  if (batch.empty()) {
    failing_ = false;
    if (batch.capacity() < 2 * kBatchBytes) spare_batch_ = std::move(batch);
  } else {
    batches_.push_front(std::move(batch));
    note_failure(std::move(failure));
  }
}

bool LogQueue::await_progress(Lock& lock, Clock::duration patience, Clock::time_point latest) {
  const Clock::time_point now = Clock::now();
  const Clock::time_point deadline = std::min(write_began_, now) + patience;
  if (now >= deadline) return false;
  progress_.wait_until(lock, std::min(deadline, latest));
  return true;
}

std::string LogQueue::stall_message() const { return path_ + ": cannot append to it: a write is not finishing"; }

void LogQueue::note_failure(std::string message) {
  last_failure_ = std::move(message);
  ++write_failures_;
  if (!failing_) ++outages_;
  failing_ = true;
}

}  // namespace credence

#include "plugin/stream/stream_job_queue.hpp"

#include <chrono>
#include <utility>

namespace credence {
namespace {

/// The lock's holder may leave without seeing the job, so a waiter tries again this often.
constexpr std::chrono::microseconds kRetryInterval{500};

}  // namespace

StreamJobQueue::Scope::~Scope() {
  if (queue_.depth_ == 1 && queue_.has_jobs_) queue_.run_queued();
  --queue_.depth_;
}

void StreamJobQueue::run(Job job) {
  std::unique_lock lock(mutex_);
  jobs_.push_back(std::move(job));
  has_jobs_ = true;
  const std::uint64_t ticket = ++queued_;
  while (!GST_PAD_STREAM_TRYLOCK(sink_)) {
    if (progress_.wait_for(lock, kRetryInterval, [&] { return done_ >= ticket; })) return;
  }
  lock.unlock();
  { const Scope scope(*this); }
  GST_PAD_STREAM_UNLOCK(sink_);
}

void StreamJobQueue::run_queued() {
  std::unique_lock lock(mutex_);
  while (!jobs_.empty()) {
    const Job job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    job();
    lock.lock();
    ++done_;
    progress_.notify_all();
  }
  has_jobs_ = false;
}

}  // namespace credence

#include "plugin/stream/side_door.hpp"

#include <chrono>
#include <utility>

namespace credence {
namespace {

/// The lock's holder may leave without seeing the job, so a waiter tries again this often.
constexpr std::chrono::microseconds kRetryInterval{500};

}  // namespace

SideDoor::Visit::~Visit() {
  if (door_.visits_ == 1) door_.run_queued();
  --door_.visits_;
}

void SideDoor::run(Job job) {
  std::unique_lock lock(mutex_);
  jobs_.push_back(std::move(job));
  const std::uint64_t ticket = ++queued_;
  while (!GST_PAD_STREAM_TRYLOCK(sink_)) {
    if (progress_.wait_for(lock, kRetryInterval, [&] { return done_ >= ticket; })) return;
  }
  lock.unlock();
  { const Visit visit(*this); }
  GST_PAD_STREAM_UNLOCK(sink_);
}

void SideDoor::run_queued() {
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
}

}  // namespace credence

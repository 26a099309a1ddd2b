#include "core/tap/log_queue.hpp"

#include <algorithm>
#include <utility>

#include "core/base/exception_message.hpp"
#include "core/base/quoting.hpp"
#include "core/result/json.hpp"
#include "core/tap/log_writers.hpp"
#include "core/tap/mask.hpp"

namespace credence {
namespace {

constexpr std::size_t kBatchBytes = std::size_t{256} << 10;
/// How long a line waits for others to share its write.
constexpr std::chrono::milliseconds kGatherTime{10};
constexpr std::chrono::milliseconds kRetryTime{200};

LogWriters& writers() { return LogWriters::of_process(); }

/// What a tap that went by `assumed` would have made of the line, had it known the log.
std::string masked_for_log(std::string_view json, const Secrecy& assumed, const Secrecy& log) {
  Result record;
  parse_result(json, record);
  if (assumed.has_secrets_of(log) && (!record.is_label() || record.masked)) return std::string(json);
  record.sensitive = true;
  Result shown;
  mask(record, AllowList(MaskingPolicy()), shown);
  if (shown.sensitive) shown.extra.push_back(log.as_member());
  std::string line;
  write_result(shown, line);
  return line;
}

}  // namespace

bool LogQueue::push(Line line, const std::atomic<bool>& hurry, Receipts& receipts) {
  Lock lock = writers().lock();
  while (waiting() >= limits_.bytes && !failing_ && !hurry) {
    if (!await_progress(lock, limits_.patience)) note_failure(stall_message());
  }
  // One who cannot wait may go past the limit rather than lose a line.
  if (waiting() >= (failing_ ? limits_.bytes : 2 * limits_.bytes)) return false;

  if (waiting() == 0) {
    waiting_since_ = Clock::now();
    writers().add(shared_from_this());
  }
  const bool is_full = !batches_.empty() && batches_.back().bytes.size() + line.json.size() >= kBatchBytes;
  if (batches_.empty() || is_full || batches_.back().assumed != line.assumed) {
    batches_.push_back({.bytes = std::exchange(spare_bytes_, {}), .assumed = line.assumed});
    if (is_full) batches_.back().bytes.reserve(kBatchBytes);
    if (batches_.size() == 2) writers().wake();
  }
  Batch& batch = batches_.back();
  // Room first, so that running out of memory leaves no half line.
  batch.bytes.reserve(batch.bytes.size() + line.json.size() + 1);
  if (receipts.size() == receipts.capacity())
    receipts.erase(receipts.begin(), std::ranges::upper_bound(receipts, written_lines_));
  receipts.push_back(queued_lines_ + 1);
  batch.bytes.append(line.json).push_back('\n');
  ++batch.lines;
  ++queued_lines_;
  queued_bytes_ += line.json.size() + 1;
  return true;
}

bool LogQueue::drain(const std::atomic<bool>& hurry, std::chrono::milliseconds longest) {
  Lock lock = writers().lock();
  return await_written(lock, hurry, Clock::now() + longest);
}

void LogQueue::wake_waiters() {
  const Lock lock = writers().lock();
  writers().progress().notify_all();
}

std::size_t LogQueue::waiting_lines(const Receipts& receipts) const {
  const Lock lock = writers().lock();
  return receipts.end() - std::ranges::upper_bound(receipts, written_lines_);
}

std::size_t LogQueue::waiting_bytes() const {
  const Lock lock = writers().lock();
  return waiting();
}

std::uint64_t LogQueue::write_failures() const {
  const Lock lock = writers().lock();
  return write_failures_;
}

std::string LogQueue::last_failure() const {
  const Lock lock = writers().lock();
  return last_failure_.empty() ? stall_message() : last_failure_;
}

LogQueue::Clock::time_point LogQueue::due() const {
  if (is_being_written()) return Clock::time_point::max();
  if (failing_) return retry_now_ ? waiting_since_ : waiting_since_ + kRetryTime;
  return batches_.size() > 1 || wanted_bytes_ > written_bytes_ ? waiting_since_ : waiting_since_ + kGatherTime;
}

void LogQueue::write_batch(Lock& lock) {
  if (batches_.empty()) return;
  Batch batch = std::move(batches_.front());
  batches_.pop_front();
  retry_now_ = false;
  write_began_ = Clock::now();
  lock.unlock();

  std::string_view unwritten = batch.bytes;
  std::string failure;
  const auto append = [&] { append_some(unwritten, *batch.assumed); };
  try {
    for (append(); !unwritten.empty(); append()) {
      const Lock noting_progress = writers().lock();
      write_began_ = Clock::now();
      failing_ = false;
    }
  } catch (const std::exception& error) {
    failure = message_of(error);
  }
  const std::size_t written = batch.bytes.size() - unwritten.size();
  const std::size_t lines_left = std::ranges::count(unwritten, '\n');
  batch.bytes.erase(0, written);

  lock.lock();
  write_began_ = Clock::time_point::max();
  waiting_since_ = Clock::now();
  written_bytes_ += written;
  written_lines_ += std::exchange(batch.lines, lines_left) - lines_left;
  if (batch.bytes.empty()) {
    failing_ = false;
    if (batch.bytes.capacity() <= 2 * kBatchBytes) spare_bytes_ = std::move(batch.bytes);
  } else {
    batches_.push_front(std::move(batch));
    note_failure(std::move(failure));
  }
}

void LogQueue::append_some(std::string_view& lines, const Secrecy& assumed) {
  if (appender_.append_some(lines, assumed)) return;
  const Secrecy& log = secrecy_.current();
  if (!assumed.has_secrets_of(log)) lost_secrets_.add(log.without(assumed));
  const std::size_t size = lines.find('\n') + 1;
  const std::string line = masked_for_log(lines.substr(0, size - 1), assumed, log) + '\n';
  std::string_view unwritten = line;
  if (appender_.append_some(unwritten, log)) lines.remove_prefix(size);
}

void LogQueue::forget_parents_lines() {
  batches_.clear();
  written_bytes_ = queued_bytes_;
  written_lines_ = queued_lines_;
  write_began_ = Clock::time_point::max();
  failing_ = false;
  appender_.close_parents_file();
}

bool LogQueue::await_written(Lock& lock, const std::atomic<bool>& hurry, Clock::time_point latest) {
  const std::uint64_t goal = wanted_bytes_ = queued_bytes_;
  const std::uint64_t earlier_failures = write_failures_;
  retry_now_ = failing_;
  if (written_bytes_ < goal) writers().wake();
  while (written_bytes_ < goal && write_failures_ == earlier_failures && !hurry && Clock::now() < latest) {
    if (await_progress(lock, limits_.drain_patience, latest)) continue;
    // Worth a warning, but not yet a reason to drop lines.
    last_failure_ = stall_message();
    ++outages_;
    break;
  }
  return written_bytes_ >= goal;
}

bool LogQueue::await_progress(Lock& lock, Clock::duration patience, Clock::time_point latest) {
  const Clock::time_point now = Clock::now();
  // If every writer hangs on another file, this one's turn never comes.
  const Clock::time_point since = is_being_written() ? write_began_ : writers().stalled_since();
  const Clock::time_point deadline = std::min(since, now) + patience;
  if (now >= deadline) return false;
  writers().progress().wait_until(lock, std::min(deadline, latest));
  return true;
}

std::string LogQueue::stall_message() const {
  return printable(appender_.path()) + ": cannot append to it: a write is not finishing";
}

void LogQueue::note_failure(std::string message) {
  last_failure_ = std::move(message);
  ++write_failures_;
  if (!failing_) ++outages_;
  failing_ = true;
}

}  // namespace credence

#include "core/tap/tap.hpp"

#include "core/base/error.hpp"
#include "core/base/quoting.hpp"
#include "core/base/text.hpp"
#include "core/tap/log_writers.hpp"

namespace credence {
namespace {

const std::string& named(const std::string& location) {
  if (location.empty()) throw Error(ErrorKind::usage, "the tap needs the location of a log file");
  return location;
}

/// True for the one caller that moves `reported` to `latest`.
bool is_news(std::atomic<std::uint64_t>& reported, std::uint64_t latest) {
  return reported != latest && reported.exchange(latest) != latest;
}

std::string loss_of(const Secrecy& lost) {
  std::string names;
  for (const std::string& slot : lost.slots()) names += (names.empty() ? "" : ", ") + quoted_name(slot);
  return "it holds masked lines, but a tap " +
         (names.empty() ? "knows no sensitive slot" : "does not know " + names + " to be sensitive") +
         ", so that tap masks every result; give it the configuration that names all the secrets, or restart with a "
         "new log if they are secret no more";
}

}  // namespace

Tap::Tap(const std::string& location, const TapOptions& options)
    : queue_(LogWriters::of_process().queue_for(named(location), options.limits)),
      redactor_(*queue_),
      logged_(queue_->path()),
      never_waits_(options.never_waits),
      reported_(queue_->outages() - (queue_->is_failing() ? 1 : 0)) {
  if (!never_waits_) queue_->open();
}

Tap::~Tap() { drain(never_waits_ ? std::chrono::milliseconds(0) : kLongestDrain); }

void Tap::record(const Result& result, const MaskingPolicy& policy, std::string_view written) {
  const bool is_late_label =
      !result.reference.empty() && !never_waits_ && result.is_label() && redactor_.lacks_result_of(result, policy);
  const Redactor::Line line = is_late_label ? redactor_.fit_late_label(result, logged_line(result.id.text), policy)
                                            : redactor_.fit_for_log(result, policy, written);
  if (line.lost_label) has_lost_label_ = true;
  ++results_;
  if (line.masked) ++masked_;
  push({line.json, line.assumed});
}

void Tap::feedback(const Feedback& feedback, const MaskingPolicy& policy) {
  const Redactor::Line line = redactor_.fit_for_log(feedback, policy);
  ++labels_;
  if (line.masked) ++masked_;
  push({line.json, line.assumed});
}

std::string Tap::logged_line(std::string_view id) {
  // A line that is still waiting could be a masked result with the same id.
  constexpr std::chrono::milliseconds kLongestWait{100};
  return !queue_->is_failing() && drain(kLongestWait) ? logged_.find(id) : std::string();
}

void Tap::push(LogQueue::Line line) {
  static const std::atomic<bool> always = true;
  if (queue_->push(line, never_waits_ ? always : flushing_, receipts_)) return;
  ++dropped_;
  dropped_in_ = queue_->outages() + 1;
}

void Tap::set_flushing(bool flushing) {
  flushing_ = flushing;
  if (flushing) LogQueue::wake_waiters();
}

bool Tap::drain(std::chrono::milliseconds longest) { return queue_->drain(flushing_, longest); }

void Tap::finish() {
  // After a whole drain, only lines that another thread has added since can be waiting.
  const bool is_drained = drain();
  const std::uint64_t dropped = dropped_;
  const std::uint64_t lost =
      dropped - dropped_at_finish_.exchange(dropped) + (is_drained || flushing_ ? 0 : queue_->waiting_lines(receipts_));
  if (lost > 0) throw Error(ErrorKind::file, counted(lost, "line") + " could not be written: " + last_failure());
}

std::string Tap::take_warning() {
  if (is_news(reported_, queue_->outages())) return queue_->last_failure() + "; keeping its lines and trying again";
  if (is_news(drop_reported_, dropped_in_))
    return queue_->last_failure() + "; the buffer is full, so lines are dropped";
  if (has_lost_label_ && !has_told_of_lost_label_.exchange(true)) {
    return printable(queue_->path()) +
           ": transcripts and values are left out for old results that are masked or not in the log, since those may "
           "have "
           "been secret; give late labels to `credence train` with --references";
  }
  if (queue_->take_sign_of_loss()) return printable(queue_->path()) + ": " + loss_of(queue_->lost_secrets().current());
  return {};
}

TapStats Tap::stats() const {
  return {results_, labels_, masked_, dropped_, queue_->waiting_bytes(), queue_->write_failures()};
}

}  // namespace credence

#include "core/formats/log_filter.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "core/base/cores.hpp"
#include "core/formats/result_batch.hpp"

namespace credence {
namespace {

constexpr std::size_t kSmallestSharedFile = 1 << 18;

void run_step(const std::function<void(Result&)>& step, std::span<Result> results) {
  if (step) std::ranges::for_each(results, std::cref(step));
}

void filter_alone(const LogFilter& filter, LogFile& file, ResultReader& reader) {
  std::string out;
  const auto process = [&](std::span<Result> results) {
    for (const auto* step : {&filter.steps.before, &filter.steps.in_order, &filter.steps.after})
      run_step(*step, results);
    for (Result& result : results) {
      if (result.is_error()) filter.report(result);
      filter.writer.write(result, out);
    }
  };
  const auto print_and_read = [&] {
    filter.print(out);
    out.clear();
    return file.read();
  };
  read_records(print_and_read, reader, process);
  filter.print(out);
}

/// Lets numbered jobs through one at a time, in order.
class Turnstile {
 public:
  /// `work` must not throw.
  template <class Work>
  void pass(std::uint64_t number, Work&& work) {
    std::unique_lock lock(mutex_);
    passed_.wait(lock, [&] { return next_ == number; });
    work();
    ++next_;
    lock.unlock();
    passed_.notify_all();
  }

 private:
  std::mutex mutex_;
  std::condition_variable passed_;
  std::uint64_t next_ = 0;
};

/// Each thread takes a block of lines through these steps: it fetches it in turn, parses it, changes and writes its
/// results, and prints them in turn. Lines of our own JSON are parsed ahead, side by side. Any others depend on what
/// came before, so the one reader parses them in turn.
class SharedFilter {
 public:
  SharedFilter(const LogFilter& filter, LogFile& file, ResultReader& reader)
      : filter_(filter), file_(file), reader_(reader) {}

  void run(int threads) {
    {
      std::vector<std::jthread> others;
      for (int i = 1; i < threads; ++i) others.emplace_back([this] { work(); });
      work();
    }
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  struct Job {
    /// Runs a step unless an earlier one has failed. A failed job still takes its turns, or the others would wait.
    template <class Step>
    void attempt(Step&& step) {
      try {
        if (!failure) step();
      } catch (...) {
        failure = std::current_exception();
      }
    }

    std::uint64_t number = 0;
    std::string bytes;
    bool is_last = false;
    ResultBatch batch;
    std::string out;
    std::exception_ptr failure;
  };

  void work() {
    Job job;
    while (fetch(job)) {
      bool ahead = false;
      job.attempt([&] { ahead = !job.is_last && job.batch.read_ahead(job.bytes); });
      reading_.pass(job.number, [&] { job.attempt([&] { read(job, ahead); }); });
      job.attempt([&] { run_step(filter_.steps.before, job.batch.results()); });
      if (filter_.steps.in_order) {
        following_.pass(job.number,
                        [&] { job.attempt([&] { run_step(filter_.steps.in_order, job.batch.results()); }); });
      }
      job.attempt([&] { write(job); });
      printing_.pass(job.number, [&] {
        if (failure_) return;
        job.attempt([&] { print(job); });
        failure_ = job.failure;
      });
      if (job.failure) ended_ = true;
    }
  }

  bool fetch(Job& job) {
    const std::scoped_lock lock(fetching_);
    if (ended_) return false;
    job.number = fetched_++;
    job.attempt([&] {
      const std::string_view bytes = file_.read();
      const std::size_t line_end = bytes.rfind('\n');
      const std::size_t size = line_end == std::string_view::npos ? bytes.size() : line_end + 1;
      job.bytes.assign(begun_line_).append(bytes.substr(0, size));
      begun_line_ = bytes.substr(size);
      job.is_last = bytes.empty();
    });
    if (job.is_last || job.failure) ended_ = true;
    return true;
  }

  void read(Job& job, bool ahead) {
    if (ahead && reader_.adopt(job.batch.results())) return;
    reader_.feed(job.bytes);
    if (job.is_last) reader_.finish();
    job.batch.read_all(reader_);
  }

  void write(Job& job) const {
    job.out.clear();
    run_step(filter_.steps.after, job.batch.results());
    for (Result& result : job.batch.results()) {
      filter_.writer.write(result, job.out);
      // Else each place in the store would come to keep the memory of the longest record that it ever held.
      if (result.words.capacity() > kMaxKeptWords && !result.is_error()) result = Result();
    }
  }

  void print(Job& job) const {
    for (const Result& result : job.batch.results()) {
      if (result.is_error()) filter_.report(result);
    }
    filter_.print(job.out);
  }

  static constexpr std::size_t kMaxKeptWords = 256;

  const LogFilter& filter_;
  LogFile& file_;
  ResultReader& reader_;
  std::mutex fetching_;
  std::uint64_t fetched_ = 0;
  std::string begun_line_;
  std::atomic<bool> ended_ = false;
  Turnstile reading_;
  Turnstile following_;
  Turnstile printing_;
  /// The first in the log's order.
  std::exception_ptr failure_;
};

}  // namespace

void LogFilter::run(LogFile& file) const {
  ReadOptions read_options = file.described(options);
  read_options.keep_original = writer.wants_original();
  ResultReader reader(read_options);
  if (const int threads = file.size() < kSmallestSharedFile ? 1 : allowed_cores(); threads > 1) {
    SharedFilter(*this, file, reader).run(threads);
  } else {
    filter_alone(*this, file, reader);
  }
}

}  // namespace credence

#include "tools/filter.hpp"

#include <fmt/core.h>

#include <chrono>
#include <cstdio>

#include "core/base/error.hpp"
#include "core/formats/log_filter.hpp"
#include "tools/common_arguments.hpp"

namespace credence {
namespace {

/// Names the first bad records, and then one a second.
class BadRecords {
 public:
  void report(const std::string& file, const Result& record) {
    failures_ += record.fault == Fault::recognizer;
    const auto now = std::chrono::steady_clock::now();
    if (++count_ > kAlwaysNamed && now - last_named_ < std::chrono::seconds(1)) return;
    last_named_ = now;
    print_message(fmt::format("credence: {}:{}: {}", file, record.line, record.error));
  }

  void print_summary() const {
    const auto plural = [](std::uint64_t count) { return count == 1 ? "" : "s"; };
    if (failures_ > 0) {
      print_message(fmt::format("credence: the recognizer failed in {} record{}", failures_, plural(failures_)));
    }
    if (const std::uint64_t unread = count_ - failures_; unread > 0) {
      print_message(fmt::format("credence: {} record{} could not be read", unread, plural(unread)));
    }
  }

  std::uint64_t count() const { return count_; }

 private:
  static constexpr std::uint64_t kAlwaysNamed = 10;

  std::uint64_t count_ = 0;
  /// Those in which the recognizer reported a failure.
  std::uint64_t failures_ = 0;
  std::chrono::steady_clock::time_point last_named_;
};

}  // namespace

void Filter::add_arguments(Arguments& arguments) {
  arguments.add("LOG", logs_, "Logs of results, plain or gzipped; standard input if there are none");
  add_read_arguments(arguments, options_);
  arguments.add("--to FORMAT", output_format_,
                "The format to write: json, nlsml, nlsml-v1, vosk, kaldi-gstreamer or ctm");
}

int Filter::run(const LogFilter::Steps& steps) const {
  const ResultWriter writer(output_format_);
  // A wrong format is refused once, and not for each log.
  const ResultReader format_check(options_);
  BadRecords bad_records;
  bool read_all = true;
  for (const std::string& path : inputs()) {
    try {
      LogFile file(path);
      const auto report = [&](const Result& record) {
        if (record.is_new_error()) bad_records.report(file.name(), record);
      };
      LogFilter{options_, writer, steps, print_data, report}.run(file);
    } catch (const Error& error) {
      if (std::ferror(stdout) != 0) throw;
      print_message(fmt::format("credence: {}", error.what()));
      read_all = false;
    }
  }
  bad_records.print_summary();
  return read_all && bad_records.count() == 0 ? 0 : 1;
}

}  // namespace credence

#pragma once

#include <string>
#include <vector>

#include "core/formats/log_filter.hpp"
#include "tools/command.hpp"

namespace credence {

/// What `apply` and `convert` share: logs go in, and records come out on standard output.
class Filter {
 public:
  /// `LOG...`, `--from` and `--to`.
  void add_arguments(Arguments& arguments);

  /// The logs to read, of which "-" is standard input.
  std::vector<std::string> inputs() const { return logs_.empty() ? std::vector<std::string>{"-"} : logs_; }

  /// Goes on after a bad record or an unreadable file, and then returns the exit status 1.
  int run(const LogFilter::Steps& steps) const;

 private:
  std::vector<std::string> logs_;
  ReadOptions options_;
  std::string output_format_ = "json";
};

}  // namespace credence

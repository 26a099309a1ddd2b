#pragma once

#include <sys/types.h>

#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

namespace credence {

/// Finds readable results near the end of a log, for labels that come after a tap has forgotten them. It reads nothing
/// until it is asked, and then only what the log has gained. Any thread may call it.
class LoggedResults {
 public:
  explicit LoggedResults(std::string path) : path_(std::move(path)) {}

  /// The line of the latest final result with that id. Empty if there is none, if any with that id is masked, or if the
  /// log cannot be read.
  std::string find(std::string_view id);

 private:
  struct Place {
    off_t start = 0;
    off_t end = 0;
    bool is_masked = false;
  };

  void read_up_to(int file, off_t size);
  void note(std::string_view line, off_t start);

  const std::string path_;
  std::mutex mutex_;
  /// By the hash of an id, for the bytes from `first_` to `end_` of the file `inode_`.
  std::unordered_map<std::uint64_t, Place> places_;
  ino_t inode_ = 0;
  off_t first_ = 0;
  off_t end_ = 0;
};

}  // namespace credence

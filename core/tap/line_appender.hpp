#pragma once

#include <sys/stat.h>

#include <atomic>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "core/base/descriptor.hpp"
#include "core/tap/secrecy.hpp"

namespace credence {

/// Appends whole lines to whichever file has the path now, taking turns with other processes. It appends to no plain
/// file but a log.
class LineAppender {
 public:
  /// It adds to `known` the secrets that it finds in the file.
  LineAppender(std::string path, SharedSecrecy& known) : path_(std::move(path)), known_(known) {}
  ~LineAppender();
  LineAppender(const LineAppender&) = delete;
  LineAppender& operator=(const LineAppender&) = delete;

  const std::string& path() const { return path_; }

  /// Creates a missing file, private to its owner. Throws Error if it cannot be appended to. Any thread may call it.
  void open();

  /// Writes at least one line, and removes from `lines` what was written. Throws Error if writing fails; a plain file
  /// is then cut back to its last whole line. One thread at a time may call it.
  /// If the file turns out to show more than `assumed`, under which the lines were masked, it writes nothing and
  /// returns false.
  bool append_some(std::string_view& lines, const Secrecy& assumed);

  /// In a forked child, closes the file that the parent was writing. Its lock would otherwise outlive the parent.
  void close_parents_file();

 private:
  /// Empty if the path is a stream, which is then in `stream_`.
  Descriptor open_plain_file(struct stat& status);
  void inspect(int file, const struct stat& status);
  /// Reads what other processes have appended since the last write.
  void catch_up(int file, const struct stat& status);
  void note(const Secrecy& found);
  void append_to_plain_file(int file, std::string_view& lines);
  [[noreturn]] void refuse(std::string_view cause) const;
  [[noreturn]] void fail(int error_number) const;

  std::string path_;
  SharedSecrecy& known_;
  /// The part of `known_` that comes from the file. A rotation does not lower it.
  SharedSecrecy found_;
  /// A pipe or a device stays open, since closing it would end its reader's input.
  std::atomic<int> stream_ = -1;
  std::atomic<int> locked_file_ = -1;
  std::atomic<ino_t> known_log_ = 0;
  /// The hash of its first bytes.
  std::atomic<std::uint64_t> known_start_ = 0;
  /// Up to here, that log's lines have been searched for secrets or are this appender's own.
  std::atomic<off_t> known_size_ = 0;
};

}  // namespace credence

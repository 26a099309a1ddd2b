#pragma once

#include <sys/stat.h>

#include <atomic>
#include <string>
#include <string_view>
#include <utility>

#include "core/base/descriptor.hpp"
#include "core/tap/log_recognition.hpp"

namespace credence {

/// Appends whole lines to whichever file has the path now, taking turns with other processes. It appends to no plain
/// file but a log.
class LineAppender {
 public:
  explicit LineAppender(std::string path) : path_(std::move(path)) {}
  ~LineAppender();
  LineAppender(const LineAppender&) = delete;
  LineAppender& operator=(const LineAppender&) = delete;

  const std::string& path() const { return path_; }

  /// Creates a missing file, private to its owner. Throws Error if it cannot be appended to. Any thread may call it.
  void open();

  /// Writes at least one line, and removes from `lines` what was written. Throws Error if writing fails; a plain file
  /// is then cut back to its last whole line. One thread at a time may call it.
  void append_some(std::string_view& lines);

  /// What the file showed near its start and its end when it was opened. A rotation does not lower it.
  Secrecy secrecy() const { return secrecy_; }
  /// Whether that is `configured`, but it says so only once.
  bool take_sign_of_masking() { return secrecy_ == Secrecy::configured && !gave_sign_ && !gave_sign_.exchange(true); }

  /// In a forked child, closes the file that the parent was writing. Its lock would otherwise outlive the parent.
  void close_parents_file();

 private:
  /// Empty if the path is a stream, which is then in `stream_`.
  Descriptor open_plain_file();
  void inspect(int file, const struct stat& status);
  Secrecy secrecy_of_log(int file, std::string_view start, off_t size) const;
  void note_secrecy(Secrecy found);
  void append_to_plain_file(int file, std::string_view& lines);
  [[noreturn]] void refuse(std::string_view cause) const;
  [[noreturn]] void fail(int error_number) const;

  std::string path_;
  /// A pipe or a device stays open, since closing it would end its reader's input.
  std::atomic<int> stream_ = -1;
  std::atomic<int> locked_file_ = -1;
  std::atomic<ino_t> known_log_ = 0;
  std::atomic<Secrecy> secrecy_ = Secrecy::unknown;
  std::atomic<bool> gave_sign_ = false;
};

}  // namespace credence

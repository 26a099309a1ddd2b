#pragma once

#include <string>
#include <string_view>

#include "core/base/descriptor.hpp"

namespace credence {

/// Appends whole lines to whichever file has the path now, taking turns with other processes.
class LineAppender {
 public:
  /// Creates a missing file, private to its owner. Throws Error if it cannot be opened.
  explicit LineAppender(std::string path);

  /// Writes at least one line, and removes from `lines` what was written. Throws Error if writing fails; a plain file
  /// is then cut back to its last whole line.
  void append_some(std::string_view& lines);

 private:
  Descriptor open_file() const;
  void append_to_plain_file(int file, std::string_view& lines) const;
  [[noreturn]] void fail(int error_number) const;

  std::string path_;
  /// A pipe or a device stays open, since closing it would end its reader's input.
  Descriptor stream_;
};

}  // namespace credence

#pragma once

#include <sys/types.h>
#include <unistd.h>

#include <string>
#include <string_view>

#include "core/base/files.hpp"

namespace credence {

/// The bytes from `start` up to `end`, or to the end of a shorter file. Throws Error, naming `path`.
inline std::string read_part(int file, std::string_view path, off_t start, off_t end) {
  std::string part(end - start, '\0');
  const ssize_t count = pread(file, part.data(), part.size(), start);
  if (count < 0) fail_on_file(path, "read");
  part.resize(count);
  return part;
}

}  // namespace credence

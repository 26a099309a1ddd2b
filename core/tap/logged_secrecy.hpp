#pragma once

#include <sys/stat.h>

#include <string_view>

#include "core/tap/secrecy.hpp"

// Reads from a log's masked results which secrets it was masked for. Each of them names all that its tap knew of, so
// the latest ones are enough. A failure to read throws Error.

namespace credence {

/// For a log that has just been opened, and whose first bytes are `start`.
Secrecy secrecy_of_log(int file, std::string_view path, const struct stat& status, std::string_view start);

/// For the lines from `start` up to `end`. It goes back as far as a configured secret, but no more than 8 MiB.
Secrecy latest_secrecy(int file, std::string_view path, off_t start, off_t end);

}  // namespace credence

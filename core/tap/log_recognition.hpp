#pragma once

#include <string_view>

// Tells a log from the other files that a tap may be pointed at by mistake. `start` is a file's first bytes. A crash
// may have torn its first line or left zeros before it.

namespace credence {

/// What a file of that name is expected to be, such as "a compressed file", if that cannot be a log. Otherwise empty.
std::string_view kind_that_name_promises(std::string_view path);

/// Whether it is empty, or begins with a JSON object on one line.
bool opens_like_json_lines(std::string_view start);

/// Whether it is empty, or at least half of its whole lines are results, labels or error records. Without a whole line,
/// it must begin as one does.
bool holds_records(std::string_view start);

}  // namespace credence

#pragma once

#include <cstdint>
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

/// What a log shows of secrets, from the least to the most.
enum class Secrecy : std::uint8_t {
  /// Nobody has looked yet.
  unknown,
  none,
  /// It has masked lines, which a program's own marks explain.
  marked,
  /// It has a masked result without `kMaskedByMark`, so its taps need a sensitive slot.
  configured,
};

/// The key by which a masked result says that only a mark caused its masking, and no configuration.
inline constexpr std::string_view kMaskedByMark = "masked_by_mark";

/// Judges any part of a log.
Secrecy secrecy_of(std::string_view part);

}  // namespace credence

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/language/tokens.hpp"

namespace credence::grammar {

/// A distance from now, in one unit. Negative for the past.
struct Offset {
  enum class Unit : std::uint8_t { minutes, days, months };

  int count = 0;
  Unit unit = Unit::days;

  bool operator==(const Offset&) const = default;
  /// Appends `yesterday`, `today`, `tomorrow`, or an ISO 8601 duration such as `P3D`, `-P2M` or `PT1H30M`.
  void append_to(std::string& out) const;
};

/// Reads "tomorrow", "the day after tomorrow", "in three days", "a month from today", "in half an hour" or
/// "two weeks ago".
std::optional<Offset> read_offset_from_now(Cursor& at);

/// Reads the durations that `append_to` writes.
std::optional<Offset> parse_iso_offset(std::string_view text);

/// False if `read_offset_from_now` can find nothing from here to the end.
bool may_hold_offset(Cursor at);

}  // namespace credence::grammar

#pragma once

#include <optional>
#include <string>

#include "core/language/tokens.hpp"

namespace credence::grammar {

/// A time of day as it was said.
struct ClockTime {
  int hour = 0;
  /// Negative in "ten to five".
  int minute = 0;
  int second = 0;
  /// `hour` is from 0 to 23. Otherwise it is from 1 to 12, in either half of the day.
  bool is_definite = false;
  /// The words may name two hours, as "10 to 11" and "10-11" do.
  bool may_be_span = false;

  bool operator==(const ClockTime& other) const {
    return hour == other.hour && minute == other.minute && second == other.second && is_definite == other.is_definite;
  }
  /// Whether people differ on which half of the day is meant, as with "four at night".
  bool is_at_edge_of(Period period) const;
  /// Settles the half of the day. False if the period contradicts it.
  bool place_in(Period period);
  /// Appends `21:30` or `21:30:15`. An indefinite time keeps the hour that a clock face shows.
  void append_to(std::string& out) const;
};

/// Reads "nine thirty p.m.", "quarter to five", "noon", "fourteen hundred hours", "21:30" or "at nine".
/// With `only_times`, a number that stands alone is a time too.
std::optional<ClockTime> read_clock_time(Cursor& at, const Language& language, bool only_times);

}  // namespace credence::grammar

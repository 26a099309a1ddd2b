#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/result/result.hpp"
#include "core/slots/calendar.hpp"

// How the partial dates that callers say relate to the whole ones that programs supply.

namespace credence::grammar {

/// None unless the date is whole and possible.
std::optional<std::chrono::sys_days> exact_day(const CalendarDate& date);

CalendarDate calendar_date(std::chrono::year_month_day day);

/// The date in `context.now`, as the caller's clock shows it.
std::optional<std::chrono::sys_days> today_of(const Result& result);

/// The position of the `T` before a time, or else the end.
std::size_t time_mark(std::string_view value);

/// For a canonical value, with its day filled in as the next that fits, if today is known.
MeaningKeys meaning_keys_of(std::string_view value, const Result& result);

/// Whether `context.now` is there, but gives no date.
bool has_unreadable_now(const Result& result);

struct Circumstances {
  std::optional<std::chrono::sys_days> today;
  /// The caller may not have said whether the time is in the morning or the evening.
  bool half_day_is_open = false;
  /// The caller said this day of the week too, from Sunday's 0.
  std::optional<int> weekday;
};

/// Whether `supplied` only fills in what `said` left open, as a Tuesday's date does for "next Tuesday". Both are
/// canonical. Where today is known, the date must also be the nearest on one side of it. `DateSides` tells which side.
bool resolves_to(std::string_view said, std::string_view supplied, const Circumstances& circumstances);

}  // namespace credence::grammar

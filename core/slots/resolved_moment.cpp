#include "core/slots/resolved_moment.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

#include "core/base/text.hpp"
#include "core/slots/value_hash.hpp"

namespace credence::grammar {
namespace {

struct DayAndTime {
  explicit DayAndTime(std::string_view value) {
    const std::size_t mark = time_mark(value);
    if (mark == value.size() && value.find(':') != std::string_view::npos) {
      time = value;
    } else {
      day = value.substr(0, mark);
      time = value.substr(std::min(mark + 1, value.size()));
    }
  }

  std::string_view day;
  std::string_view time;
};

bool time_resolves_to(std::string_view said, std::string_view supplied, bool half_day_is_open) {
  if (said == supplied) return true;
  return half_day_is_open && said.size() == 5 && supplied.size() == 5 && said.substr(2) == supplied.substr(2) &&
         std::abs(number_in(said.substr(0, 2)) - number_in(supplied.substr(0, 2))) == 12;
}

/// People differ on which week "next Tuesday" is in, so both count.
bool weekday_resolves_to(std::string_view said, std::chrono::sys_days day, const Circumstances& circumstances) {
  if (!said.ends_with(kWeekdays[std::chrono::weekday(day).c_encoding()])) return false;
  if (!circumstances.today) return true;
  const auto ahead = (day - *circumstances.today).count();
  if (said.starts_with("next-")) return ahead >= 1 && ahead <= 13;
  return said.starts_with("last-") ? ahead <= -1 && ahead >= -13 : ahead >= -7 && ahead <= 7;
}

bool day_resolves_to(std::string_view said, std::string_view supplied, const Circumstances& circumstances) {
  if (said == supplied) return true;
  const std::optional<CalendarDate> whole = parse_iso_date(supplied);
  if (!whole) return false;
  const std::optional<std::chrono::sys_days> day = exact_day(*whole);
  if (day && circumstances.weekday && std::chrono::weekday(*day) != std::chrono::weekday(*circumstances.weekday))
    return false;
  const std::optional<CalendarDate> part = parse_iso_date(said);
  if (!part) return day && weekday_resolves_to(said, *day, circumstances);

  if (part->day != whole->day || (part->month != 0 && part->month != whole->month)) return false;
  if (part->year != 0) return part->lacks_century && whole->year != 0 && part->year % 100 == whole->year % 100;
  if (!circumstances.today) return true;
  if (day) {
    const int period = part->month == 0 ? 31 : 366;
    const auto ahead = (*day - *circumstances.today).count();
    // Models often fill in the year before, so a day of the year lies at most six months back.
    return ahead <= period && -ahead <= std::min(period, 183);
  }
  if (part->month != 0 || whole->month == 0) return true;
  const auto ahead = std::chrono::month(whole->month) - std::chrono::year_month_day(*circumstances.today).month();
  return ahead.count() <= 1 || ahead.count() == 11;
}

/// None for a whole date, and for one that names no day.
std::optional<std::chrono::sys_days> next_day_that_fits(std::string_view said, std::chrono::sys_days today) {
  namespace chrono = std::chrono;
  if (const std::optional<CalendarDate> part = parse_iso_date(said)) {
    if (part->year != 0 || part->day == 0) return std::nullopt;
    const chrono::year_month_day now(today);
    for (int step = 0; step <= 2; ++step) {
      const chrono::year_month month = part->month == 0 ? now.year() / now.month() + chrono::months(step)
                                                        : (now.year() + chrono::years(step)) / part->month;
      if (const chrono::year_month_day day = month / part->day; day.ok() && day >= now) return day;
    }
    return std::nullopt;
  }
  const chrono::days step(said.starts_with("last-") ? -1 : 1);
  for (int count = 1; count <= 7; ++count) {
    if (said.ends_with(kWeekdays[chrono::weekday(today + count * step).c_encoding()])) return today + count * step;
  }
  return std::nullopt;
}

std::uint64_t likeliest_day_key(std::string_view said, const Result& result) {
  const std::optional<std::chrono::sys_days> today = today_of(result);
  const std::string_view day = today ? DayAndTime(said).day : "";
  const std::optional<std::chrono::sys_days> next = day.empty() ? std::nullopt : next_day_that_fits(day, *today);
  if (!next) return value_hash(said);
  std::string whole;
  calendar_date(*next).append_to(whole);
  return value_hash(whole.append(said.substr(day.size())));
}

}  // namespace

std::optional<std::chrono::sys_days> exact_day(const CalendarDate& date) {
  if (date.year == 0 || date.lacks_century || date.day == 0 || !date.is_possible()) return std::nullopt;
  return std::chrono::year(date.year) / date.month / date.day;
}

CalendarDate calendar_date(std::chrono::year_month_day day) {
  return {static_cast<int>(day.year()), static_cast<int>(static_cast<unsigned>(day.month())),
          static_cast<int>(static_cast<unsigned>(day.day()))};
}

std::optional<std::chrono::sys_days> today_of(const Result& result) {
  const std::optional<CalendarDate> date = parse_iso_date(find_field(result.context, "now").text.substr(0, 10));
  return date ? exact_day(*date) : std::nullopt;
}

bool has_unreadable_now(const Result& result) {
  const Value now = find_field(result.context, "now");
  return now && now.text != "null" && !today_of(result);
}

MeaningKeys meaning_keys_of(std::string_view value, const Result& result) {
  const std::uint64_t whole = likeliest_day_key(value, result);
  const DayAndTime parts(value);
  if (parts.day.empty() || parts.time.empty()) return {.whole = whole};
  return {whole, likeliest_day_key(parts.day, result), value_hash(parts.time)};
}

std::size_t time_mark(std::string_view value) {
  const std::size_t mark = value.rfind('T');
  return mark != std::string_view::npos && mark + 1 < value.size() && is_digit(value[mark + 1]) ? mark : value.size();
}

bool resolves_to(std::string_view said, std::string_view supplied, const Circumstances& circumstances) {
  const DayAndTime heard(said);
  const DayAndTime given(supplied);
  return time_resolves_to(heard.time, given.time, circumstances.half_day_is_open) &&
         day_resolves_to(heard.day, given.day, circumstances);
}

}  // namespace credence::grammar

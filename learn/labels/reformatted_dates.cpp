#include "learn/labels/reformatted_dates.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <map>
#include <optional>
#include <string>

#include "core/base/text.hpp"
#include "core/reference/values.hpp"
#include "core/slots/calendar.hpp"

namespace credence {
namespace {

using grammar::CalendarDate;

/// The day of a date or of a datetime, if it has a day and a month.
std::optional<CalendarDate> date_in(const SlotFinder& finder, const Slot& slot, const Value& value,
                                    const Result& result) {
  const std::optional<std::string> text = canonical_value(finder, slot.name, value, result);
  if (!text) return {};
  const auto date = grammar::parse_iso_date(std::string_view(*text).substr(0, text->find('T')));
  return date && date->day != 0 && date->month != 0 ? date : std::nullopt;
}

bool is_same_day(const CalendarDate& a, const CalendarDate& b) { return a.month == b.month && a.day == b.day; }

/// Spreadsheets count days from the end of 1899, and the time of day is the fraction.
bool is_serial_of(std::string_view cell, const CalendarDate& heard) {
  namespace chrono = std::chrono;
  const double days = number_in(cell);
  if (!(days >= 1 && days < 1e5)) return false;
  const chrono::year_month_day date(chrono::sys_days(chrono::year(1899) / 12 / 30) +
                                    chrono::days(static_cast<int>(days)));
  return date.month() / date.day() == chrono::month(heard.month) / heard.day &&
         (heard.year == 0 || static_cast<int>(date.year()) % 100 == heard.year % 100);
}

/// The rows that one change would explain, and those that show that it was not made.
struct Signs {
  std::size_t explained = 0;
  std::size_t against = 0;
  FileLine first;

  void add(FileLine at) {
    if (explained++ == 0) first = at;
  }
};

}  // namespace

void refuse_reformatted_dates(const LabelledLog& log, const Sheet& sheet, const LabelColumn& column,
                              const SlotFinder& finder) {
  if (column.claim != Claim::value) return;
  const std::vector<bool> has_verdict = rows_with_verdicts(sheet, column);
  Signs serials;
  Signs swaps;
  std::map<int, Signs> added_years;
  std::size_t dates_with_years = 0;
  for (const Cell& cell : column.cells) {
    const SheetRow& row = sheet.rows[cell.row];
    const Slot* slot = slot_in(column, row);
    if (slot == nullptr || has_verdict[cell.row]) continue;
    const auto heard = date_in(finder, *slot, slot->value, row.example->result);
    if (!heard) continue;
    if (is_serial_of(cell.value.text, *heard)) serials.add(row.at);
    const auto written = date_in(finder, *slot, cell.value, row.example->result);
    if (!written) continue;
    const bool is_year_first = cell.value.text.starts_with(std::to_string(written->year) + '-');
    if (!is_same_day(*heard, *written)) {
      if (!is_year_first && heard->day == written->month && heard->month == written->day) swaps.add(row.at);
      continue;
    }
    ++serials.against;
    swaps.against += written->day <= 12 && written->day != written->month;
    if (written->year == 0) continue;
    ++dates_with_years;
    if (heard->year == 0) added_years[written->year].add(row.at);
  }
  const auto refuse_if_proven = [&](const Signs& signs, std::string_view change, std::string_view advice) {
    constexpr std::size_t kFewestRows = 3;
    if (signs.explained < kFewestRows || signs.explained <= signs.against) return;
    log.refuse(signs.first, fmt::format("{} has the date that was heard, but {}, here and in {}. {}", column.title,
                                        change, counted(signs.explained - 1, "other row"), advice));
  };
  refuse_if_proven(serials, "as a spreadsheet's serial number", "Format the column as dates such as 2027-04-09");
  refuse_if_proven(swaps, "with the day and the month in the other order than the slot's locale has",
                   "Format the column as dates such as 2027-04-09");
  for (auto& [year, signs] : added_years) {
    signs.against = dates_with_years - signs.explained;
    refuse_if_proven(signs, "with a year that was not heard",
                     "A spreadsheet adds the year by itself. Format the column as text, and write a date that was said "
                     "without a year as in \"April 9\"");
  }
}

}  // namespace credence

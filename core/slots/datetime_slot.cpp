#include "core/slots/datetime_slot.hpp"

#include <algorithm>
#include <array>
#include <chrono>

#include "core/base/text.hpp"
#include "core/slots/relative_moment.hpp"
#include "core/slots/resolved_moment.hpp"

namespace credence::grammar {
namespace {

bool is_possible(const Moment& moment) {
  if (!moment.date) return true;
  // "Monday in April" and "April at nine" name no day.
  if (moment.date->day == 0 && (moment.weekday || moment.time || moment.period)) return false;
  const std::optional<std::chrono::sys_days> day = exact_day(*moment.date);
  return moment.date->is_possible() &&
         (!day || !moment.weekday || std::chrono::weekday(*day) == std::chrono::weekday(moment.weekday->day));
}

/// Whether "Friday the 13th" is no Friday in this month or the ones beside it; likewise with a month, in these years.
bool has_doubtful_weekday(const Moment& moment, const Result& result) {
  namespace chrono = std::chrono;
  if (!moment.weekday || !moment.date || moment.date->year != 0) return false;
  const std::optional<chrono::sys_days> today = today_of(result);
  if (!today) return false;
  const chrono::year_month_day now(*today);
  const int month = moment.date->month;
  return std::ranges::none_of(std::array{-1, 0, 1}, [&](int step) {
    const chrono::year_month near =
        month == 0 ? now.year() / now.month() + chrono::months(step) : (now.year() + chrono::years(step)) / month;
    const chrono::year_month_day day = near / moment.date->day;
    return day.ok() && chrono::weekday(day) == chrono::weekday(moment.weekday->day);
  });
}

void append_day(const Moment& moment, std::string& out) {
  if (moment.date) {
    moment.date->append_to(out);
  } else if (moment.from_today) {
    moment.from_today->append_to(out);
  } else if (moment.weekday) {
    out += std::array{"last-", "", "next-"}[moment.weekday->shift + 1];
    out += kWeekdays[moment.weekday->day];
  }
}

/// "14:30:00.000+02:00" gives "14:30", since programs add what no caller says. The time stays as the zone shows it.
std::string_view without_seconds_and_zone(std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos || colon < 2 || text.size() <= colon + 3 || !is_digit(text[colon - 2]))
    return text;
  std::size_t end = colon + 3;
  std::string_view rest = text.substr(end);
  const auto skip_digits = [&] { rest.remove_prefix(std::min(rest.find_first_not_of("0123456789", 1), rest.size())); };
  if (rest.starts_with(':')) {
    if (!rest.starts_with(":00")) end += 3;
    skip_digits();
    if (rest.starts_with('.')) skip_digits();
  }
  rest = trimmed(rest);
  const bool has_sign = rest.starts_with('+') || rest.starts_with('-');
  // "14:00-15:00" is a span, and no zone is so far from Greenwich.
  const bool is_offset = has_sign && (rest.size() == 3 || rest.size() == 5 || (rest.size() == 6 && rest[3] == ':')) &&
                         rest.find_first_not_of("0123456789:", 1) == std::string_view::npos &&
                         rest.substr(1, 2) <= (rest[0] == '+' ? "14" : "12");
  return rest.empty() || rest == "Z" || rest == "UTC" || is_offset ? text.substr(0, end) : text;
}

/// Rewrites what VoiceXML's built-in grammars give, such as "0130p" and "????0409". Empty for any other value.
std::string from_voicexml(std::string_view value) {
  const auto is_known = [](std::string_view part) { return std::ranges::all_of(part, is_digit); };
  if (value.size() == 5 && is_known(value.substr(0, 4))) {
    const std::string time = std::string(value.substr(0, 2)) + ':' + std::string(value.substr(2, 2));
    return value[4] == 'a' ? time + " am" : value[4] == 'p' ? time + " pm" : value[4] == 'h' ? time : "";
  }
  if (value.size() != 8) return {};
  const std::string year(value.substr(0, 4));
  const std::string month(value.substr(4, 2));
  const std::string day(value.substr(6));
  if (is_known(year)) return is_known(month) && day == "??" ? year + '-' + month : "";
  if (year != "????") return {};
  if (month == "??") return is_known(day) ? "---" + day : "";
  if (!is_known(month)) return {};
  return "--" + month + (day == "??" ? "" : '-' + day);
}

constexpr std::array<std::string_view, 3> kDateKeys{"whole", "min", "max"};

template <bool kDay, bool kTime>
SlotOptions read_moment_options(const Setting& slot, const Locale& locale) {
  const DateLimits limits = kTime ? DateLimits() : DateLimits(slot);
  return {limits.text(), [=] {
            return std::make_unique<DateTimeSlot>(MomentParts{kDay, kTime, limits.wants_whole()}, limits, locale);
          }};
}

}  // namespace

const SlotTypeEntry kDateType{"date", kDateKeys, read_moment_options<true, false>};
const SlotTypeEntry kTimeType{"time", {}, read_moment_options<false, true>};
const SlotTypeEntry kDateTimeType{"datetime", {}, read_moment_options<true, true>};

bool DateTimeSlot::says(const Reading& heard, std::string_view value, const Result& result) const {
  if (heard.value == value) return true;
  return !has_unreadable_now(result) &&
         resolves_to(heard.value, value,
                     {.today = today_of(result), .half_day_is_open = heard.ambiguous, .weekday = heard.weekday});
}

Outcome DateTimeSlot::read_tokens(TokenReading& tokens, const Result& result) const {
  Moment moment;
  const Outcome outcome = read_moment(tokens, wanted_, locale(), moment);
  return outcome == Outcome::found ? write(moment, result, tokens.reading()) : outcome;
}

Outcome DateTimeSlot::read_value(std::string_view value, const Result& result, Reading& reading) const {
  if (const std::string plain = from_voicexml(value); !plain.empty())
    return read_value_in(Language::english(), plain, result, reading);
  // Values such as `next-monday` are English in every locale.
  const Outcome outcome = read_value_in(Language::english(), trimmed(value), result, reading);
  if (&language() == &Language::english() || (outcome == Outcome::found && reading.unread.empty())) return outcome;
  reading.clear();
  return read_value_in(language(), trimmed(value), result, reading);
}

Outcome DateTimeSlot::read_value_in(const Language& language, std::string_view value, const Result& result,
                                    Reading& reading) const {
  std::optional<Offset> offset = parse_iso_offset(value);
  const std::size_t mark = offset ? value.size() : time_mark(value);
  const std::string_view day = value.substr(0, mark);
  Moment moment{.date = parse_iso_date(day)};
  offset = parse_iso_offset(day);
  if (offset) (offset->unit == Offset::Unit::minutes ? moment.from_now : moment.from_today) = offset;
  const bool is_iso = moment.date || offset;
  // One word may hold many tokens, so the two parts need no splitting.
  const std::array<std::string_view, 2> parts{is_iso ? "" : without_seconds_and_zone(day),
                                              without_seconds_and_zone(value.substr(std::min(mark + 1, value.size())))};
  TokenReading tokens(tokenize(parts, language), topic(), reading);
  const Outcome outcome = read_moment(tokens, wanted_, locale(), moment);
  if (outcome != Outcome::found && !(is_iso && outcome == Outcome::absent)) return outcome;
  // No one can be asked which of two dates a written "4/9" means.
  if (moment.date && moment.date->is_ambiguous) return Outcome::invalid;
  return write(moment, result, reading);
}

/// Settles the half of the day, and the day of a time at night. False if the period contradicts the time.
bool DateTimeSlot::place_time(Moment& moment, Reading& reading) const {
  if (!moment.time) {
    // The value cannot hold the "morning" of "tomorrow morning".
    reading.ambiguous |= wanted_.time && (moment.period || moment.at_night);
    return true;
  }
  ClockTime& time = *moment.time;
  if (moment.at_night && !moment.period) moment.period = Period::night;
  if (moment.period) {
    reading.ambiguous |= wanted_.time && time.is_at_edge_of(*moment.period);
    if (!time.place_in(*moment.period)) return false;
  }
  const bool has_day = moment.date || moment.from_today || moment.weekday;
  if (has_day && wanted_.day && time.is_definite && time.hour < 12 && time.minute >= 0) {
    // The small hours of tonight are tomorrow's. With another day, people differ on which date they mean.
    const bool is_tonight = moment.at_night && moment.from_today == Offset() && !moment.date && !moment.weekday;
    if (is_tonight) moment.from_today = Offset{1};
    reading.ambiguous |= is_tonight ? time.hour >= 6 : moment.at_night || (time.hour == 0 && time.minute == 0);
  }
  return true;
}

Outcome DateTimeSlot::write(Moment moment, const Result& result, Reading& reading) const {
  if (!place_time(moment, reading) || !resolve_relative_parts(moment, wanted_, result, reading.ambiguous))
    return Outcome::invalid;
  if (moment.from_now) {
    if (wanted_.time) moment.from_now->append_to(reading.value);
    return wanted_.time ? Outcome::found : Outcome::absent;
  }
  if (wanted_.day) {
    std::optional<CalendarDate>& date = moment.date;
    if ((date && !limits_.admit(*date, result)) || !is_possible(moment)) return Outcome::invalid;
    if (wanted_.whole_date && (!date || date->year == 0 || date->day == 0)) return Outcome::invalid;
    append_day(moment, reading.value);
    // The value of "Monday in two weeks" would lose the Monday.
    const bool loses_weekday = !date && moment.weekday && moment.from_today && moment.from_today != Offset{0} &&
                               moment.from_today != Offset{1};
    if (moment.weekday) reading.weekday = moment.weekday->day;
    reading.ambiguous |= (date && date->is_ambiguous) || loses_weekday || has_doubtful_weekday(moment, result);
  }
  if (wanted_.time && moment.time) {
    if (!reading.value.empty()) reading.value += 'T';
    moment.time->append_to(reading.value);
    reading.ambiguous |= !moment.time->is_definite || moment.time->may_be_span;
  }
  return reading.value.empty() ? Outcome::absent : Outcome::found;
}

}  // namespace credence::grammar

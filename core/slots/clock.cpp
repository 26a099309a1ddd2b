#include "core/slots/clock.hpp"

#include <cstdlib>

#include "core/language/numbers.hpp"

namespace credence::grammar {
namespace {

constexpr int kMinutesInDay = 24 * 60;

std::optional<int> read_minutes(Cursor& at) {
  const std::optional<int> minutes = at->is(Term::fraction) ? at++->value : read_small_number(at);
  return minutes && *minutes > 0 && *minutes < 60 ? minutes : std::nullopt;
}

/// The minutes that come before the hour, with their sign: "quarter past", "ten to", "za dziesięć", or the British
/// "half".
std::optional<int> read_minutes_before_hour(Cursor& cursor) {
  Cursor at = cursor;
  const std::optional<int> minutes = read_minutes(at);
  if (!minutes) return std::nullopt;
  const bool names_minutes = skip(at, Term::minutes) || cursor->is(Term::fraction);
  if (cursor[-1].is(Term::in) && at->is(Term::hour_name)) {
    cursor = at;
    return -*minutes;
  }
  if (cursor->is(Term::fraction) && *minutes == 30 && at->is(Term::cardinal, Term::numeral) && at->value <= 12) {
    cursor = at;
    return minutes;
  }
  // "Two to five" and "from five to ten" are spans.
  const bool is_customary = *minutes % 5 == 0 && *minutes < 30 && !cursor[-1].is(Term::from);
  const bool is_past = at->is(Term::past, Term::after);
  const bool is_to = at->is(Term::back) || (at->is(Term::of) && cursor->is(Term::fraction) && *minutes == 15) ||
                     (at->is(Term::to, Term::until, Term::before) && (names_minutes || is_customary));
  if (!is_past && !is_to) return std::nullopt;
  cursor = at + 1;
  return is_past ? *minutes : -*minutes;
}

/// Whether what was read as the minutes of a time could be another hour of its day. Only a clock of 24 hours has more
/// than twelve.
bool may_be_hour(int minutes, const ClockTime& time, Cursor end) {
  return minutes <= 12 ||
         (minutes <= 24 && time.is_definite && !end[-1].is(Term::named_hour) && !end->is(Term::meridiem));
}

/// Whether the figures at `minutes` are set apart from the hour before them, unlike those of "10:11" and "ten eleven".
bool stands_apart(Cursor minutes) {
  if (minutes->value == 0 || minutes->digits().starts_with('0')) return false;
  if (minutes->is(Term::numeral)) return minutes->joint != ':' && minutes->joint != '.';
  return minutes->follows_pause || minutes->joint == '-';
}

/// The minutes that follow the hour in "tres y media", "trois heures moins le quart" or "drei Uhr fünf".
std::optional<int> read_minutes_after_hour(Cursor& cursor) {
  Cursor at = cursor;
  const bool is_before = at->is(Term::minus);
  const bool is_linked = skip(at, Term::also, Term::minus, Term::point);
  if (!is_linked && !at[-1].is(Term::hour_mark, Term::hour_name, Term::named_hour)) return std::nullopt;
  if (is_before) skip(at, Term::the, Term::a);
  std::optional<int> minutes = read_digit_pair(at);
  if (!minutes) minutes = read_minutes(at);
  // The "5" of "drei Uhr, 5. Mai" is a day.
  if (!minutes || at->is(Term::month) || (at->is(Term::of) && at[1].is(Term::month))) return std::nullopt;
  skip(at, Term::minutes);
  cursor = at;
  return is_before ? -*minutes : *minutes;
}

bool begins_period(Cursor at) {
  skip(at, Term::in, Term::at, Term::shift, Term::relative_day);
  skip(at, Term::the);
  return at->is(Term::period, Term::tonight);
}

/// Whether the number from `start` up to `end` is a time, though it has no minutes, "p.m." or "o'clock".
bool is_announced(Cursor start, Cursor end, bool only_times) {
  if (end->is(Term::hours, Term::minutes, Term::day_unit, Term::month_unit)) return false;
  if (start[-1].is(Term::at, Term::period, Term::tonight) || begins_period(end)) return true;
  const bool is_likely =
      start->digits().size() > 2 || end[-1].is(Term::scale) || (start->value >= 1 && start->value <= 12);
  const bool counts_something = end->is(Term::other) && !end->is_harmless(Topic::moment);
  return is_likely && !counts_something && (only_times || start[-1].is(Term::about));
}

/// `bare` figures, such as "nine" or "930", might be any number.
enum class Figures : std::uint8_t { none, bare, time };

/// Reads the hour and any minutes.
Figures read_clock_figures(Cursor& at, ClockTime& time) {
  const std::string_view digits = at->digits();
  if (digits.size() == 3 || digits.size() == 4) {
    time = {.hour = at->value / 100, .minute = at->value % 100, .is_definite = digits.front() == '0'};
    if (!skip(++at, Term::hours)) return Figures::bare;
    time.is_definite = true;
    return Figures::time;
  }
  if (at[1].is_digit() && at[2].is(Term::scale) && at->is_digit() && at->value == 0) ++at;
  const bool is_named = at->is(Term::hour_name);
  const std::optional<int> hour = is_named ? at++->value : read_small_number(at);
  if (!hour) return Figures::none;
  time = {.hour = *hour, .is_definite = digits.size() == 2 && digits.front() == '0'};
  if (at->is(Term::scale) && at->value == 100) {
    time.is_definite = true;
    return skip(++at, Term::hours) ? Figures::time : Figures::bare;
  }
  const Cursor minutes = at;
  const std::optional<int> minute = read_digit_pair(at);
  if (!minute) return is_named ? Figures::time : Figures::bare;
  time.minute = *minute;
  time.may_be_span = stands_apart(minutes);
  if (at->joint == ':' && at->digits().size() == 2) time.second = at++->value;
  return Figures::time;
}

/// Reads the hour with the minutes and marks that follow it.
Figures read_hour_onwards(Cursor& at, const Language& language, ClockTime& time) {
  if (at->is(Term::cardinal, Term::numeral) && at->value == 12 && at[1].is(Term::named_hour)) ++at;
  const Cursor start = at;
  Figures figures = Figures::time;
  if (at->is(Term::named_hour)) {
    time = {.hour = at++->value, .is_definite = true};
  } else if (figures = read_clock_figures(at, time); figures == Figures::none) {
    return figures;
  }
  const bool has_minutes = time.minute != 0 || (at - start > 1 && figures == Figures::time);
  if (skip(at, Term::hour_mark)) figures = Figures::time;
  if (!has_minutes && language.has_minutes_after_hour()) {
    const Cursor link = at;
    if (const auto minutes = read_minutes_after_hour(at)) {
      time.minute = *minutes;
      // "10 Uhr - 11 Uhr" names the unit twice.
      time.may_be_span = link->follows_pause || link->joint == '-' || at->is(Term::hour_mark);
      figures = Figures::time;
      if (at->is(Term::hour_mark)) ++at;
    }
  }
  return time.minute == 0 && skip(at, Term::oclock) ? Figures::time : figures;
}

}  // namespace

bool ClockTime::is_at_edge_of(Period period) const {
  if (is_definite) return false;
  if (period == Period::night) return hour == 3 || hour == 4;
  return period == Period::morning ? hour == 12 : period == Period::afternoon ? hour == 10 || hour == 11 : hour <= 2;
}

bool ClockTime::place_in(Period period) {
  const int face_hour = hour % 12;
  const bool is_after_noon = period == Period::night     ? face_hour >= 4
                             : period == Period::evening ? face_hour != 0
                                                         : period == Period::afternoon;
  const int placed = face_hour + (is_after_noon ? 12 : 0);
  if (is_definite) return hour == placed || period == Period::night;
  hour = placed;
  is_definite = true;
  return true;
}

void ClockTime::append_to(std::string& out) const {
  int minutes = (hour * 60 + minute + kMinutesInDay) % kMinutesInDay;
  if (!is_definite && minutes < 60) minutes += kMinutesInDay / 2;
  append_two_digits(minutes / 60, out);
  append_two_digits(minutes % 60, out += ':');
  if (second != 0) append_two_digits(second, out += ':');
}

std::optional<ClockTime> read_clock_time(Cursor& cursor, const Language& language, bool only_times) {
  Cursor at = cursor;
  std::optional<int> offset = read_minutes_before_hour(at);
  const bool has_bare_count = offset && at[-1].is(Term::to, Term::until) && at[-2].is_number();
  if (at->is(Term::half_to)) offset = offset.value_or(0) - at++->value;
  ClockTime time;
  const Figures figures = read_hour_onwards(at, language, time);
  if (figures == Figures::none || time.hour > 23 || time.minute > 59 || time.second > 59 ||
      (offset && time.minute != 0))
    return std::nullopt;
  if (offset) time.minute = *offset;

  const bool is_24_hour = time.hour == 0 || time.hour > 12;
  time.is_definite |= is_24_hour;
  time.may_be_span = (time.may_be_span || has_bare_count) && may_be_hour(std::abs(time.minute), time, at);
  if (at->is(Term::meridiem)) {
    const int hour = time.hour % 12 + at++->value;
    if (is_24_hour && hour != time.hour) return std::nullopt;
    time.hour = hour;
    time.is_definite = true;
  } else if (!offset && figures == Figures::bare && !is_announced(cursor, at, only_times)) {
    return std::nullopt;
  }
  cursor = at;
  return time;
}

}  // namespace credence::grammar

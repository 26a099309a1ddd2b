#include "core/slots/moment.hpp"

#include <algorithm>

#include "core/language/numbers.hpp"
#include "core/slots/spoken_date.hpp"

namespace credence::grammar {
namespace {

/// Whether a token that no part took shows that some of the moment was not understood.
bool is_loose_end(Cursor at) {
  if (at->is(Term::day_unit)) return at->value > 1 || at[1].is(Term::after, Term::before, Term::from);
  if (at->is(Term::past)) return at[1].is_number();
  if (at->is(Term::hours, Term::minutes)) return at[1].is(Term::after, Term::before, Term::past, Term::to);
  return at->is(Term::meridiem, Term::oclock, Term::fraction, Term::half_to, Term::month_unit) || at->joint == ':';
}

std::optional<ShiftedUnit::Unit> shiftable_unit(Cursor at) {
  if (at->is(Term::month_unit)) return at->value == 1 ? ShiftedUnit::Unit::month : ShiftedUnit::Unit::year;
  return at->is(Term::day_unit) && at->value == 7 ? std::optional(ShiftedUnit::Unit::week) : std::nullopt;
}

/// Whether the year of the date from `start` up to `end` may be more days or an hour, as in "April 9-12" and "April
/// twenty, twenty-one". The year of "9-Apr-12", "April 9 '12" and "April ninth of twelve" cannot.
bool has_doubtful_year(const CalendarDate& date, Cursor start, Cursor end) {
  const int last_digits = date.year % 100;
  if (date.year == 0 || last_digits < 10 || last_digits > 31 || !end[-1].is_number()) return false;
  const Cursor month = std::find_if(start, end, [](const Token& token) { return token.is(Term::month); });
  if (month == end) return false;
  const Cursor year = end - (is_compound(end - 2, Term::cardinal) && end[-1].value != last_digits ? 2 : 1);
  if (!date.lacks_century)
    return year->value < 100 && (year->follows_pause || (year->joint == '-' && year->is(Term::numeral)));
  const bool is_written = year == month + 1 && year->joint != ' ' && year->joint == month->joint;
  return !is_written && year->joint != '\'' && !year[-1].is(Term::of);
}

class MomentReader {
 public:
  MomentReader(TokenReading& tokens, MomentParts wanted, const Locale& locale, Moment& moment)
      : tokens_(tokens),
        wanted_(wanted),
        locale_(locale),
        moment_(moment),
        may_hold_offset_(may_hold_offset(tokens.all())) {}

  Outcome read() {
    // In "a table for 4 at 7 pm", the 4 is no second time.
    takes_bare_hour_ = !wanted_.day;
    for (Cursor at = tokens_.all(); takes_bare_hour_ && !at->is(Term::end); ++at)
      takes_bare_hour_ = !at->is(Term::meridiem, Term::oclock);
    for (Cursor at = tokens_.all(); !at->is(Term::end);) {
      if (is_price(at)) {
        ++at;
      } else if (const Cursor start = at; read_part(at)) {
        note_part(start, at);
      } else {
        note_other(at++);
      }
    }
    if (is_contradicted_) return Outcome::contradicted;
    // A whole date is still worth offering beside a stray number, such as the stutter in "12 12 January 1917".
    if (is_invalid_ && wanted_.whole_date && tokens_.reading().may_guess) {
      is_invalid_ = false;
      tokens_.reading().ambiguous = true;
    }
    if (is_invalid_ || (!tokens_.has_value() && stray_number_ != nullptr)) return Outcome::invalid;
    const Outcome outcome = tokens_.finish();
    return tokens_.has_value() ? outcome : Outcome::absent;
  }

 private:
  static bool is_price(Cursor at) {
    if (!at->is_number()) return false;
    const bool is_cents = at->joint == '.' && at[-2].is(Term::dollars);
    return at[1].is(Term::dollars, Term::cents) || is_cents || (at[-1].is(Term::dollars) && at->joint == 0);
  }

  /// A part may be said again, but not differently.
  template <class Part>
  bool set(std::optional<Part>& part, const std::optional<Part>& heard, bool is_wanted) {
    if (!heard) return false;
    if (part && part != heard && is_wanted) is_contradicted_ = true;
    part = heard;
    uses_part_ = is_wanted;
    return true;
  }

  bool read_part(Cursor& at) {
    if (at->is(Term::other, Term::at, Term::the, Term::of)) return false;
    const auto read_time = [&] {
      return set(moment_.time, read_clock_time(at, locale_.language(), takes_bare_hour_), wanted_.time);
    };
    if (read_named_part(at) || (may_hold_offset_ && read_offset(at))) return true;
    if (at[-1].is(Term::at) && read_time()) return true;
    return read_date(at) || read_time();
  }

  bool read_date(Cursor& at) {
    Cursor end = at;
    std::optional<CalendarDate> date = read_calendar_date(end, locale_, !wanted_.time);
    tokens_.reading().ambiguous |= wanted_.day && date && has_doubtful_year(*date, at, end);
    const bool may_guess = wanted_.whole_date && tokens_.reading().may_guess && (!date || date->year == 0);
    if (const auto guess = may_guess ? guess_whole_date(at, locale_) : std::nullopt) {
      date = guess;
    } else {
      at = end;
    }
    if (wanted_.whole_date && date && date->year != 0 && moment_.date && moment_.date->year == 0) {
      moment_.date.reset();
      tokens_.reading().ambiguous = true;
    }
    return set(moment_.date, date, wanted_.day);
  }

  bool read_offset(Cursor& at) {
    const std::optional<Offset> offset = read_offset_from_now(at);
    if (!offset) return false;
    if (offset->unit == Offset::Unit::minutes) return set(moment_.from_now, offset, true);
    return set(moment_.from_today, offset, wanted_.day);
  }

  /// "[Next] Monday", "lundi [prochain]", "next week", "[this] morning", "last night" or "tonight".
  bool read_named_part(Cursor& at) {
    const Cursor name = at->is(Term::shift) ? at + 1 : at;
    Cursor end = name + 1;
    int shift = name == at ? 0 : at->value;
    const std::optional<ShiftedUnit::Unit> unit = shiftable_unit(name);
    const bool shift_follows = name == at && (unit || name->is(Term::weekday)) && end->is(Term::shift) &&
                               end->value != 0 && !shiftable_unit(end + 1) &&
                               !end[1].is(Term::weekday, Term::period, Term::month);
    if (shift_follows) shift = end++->value;
    if (name->is(Term::weekday)) {
      set(moment_.weekday, {{name->value, shift}}, wanted_.day);
    } else if (unit && (name != at || shift_follows)) {
      set(moment_.shifted, {{*unit, shift}}, wanted_.day);
    } else if (name->is(Term::period, Term::tonight) && shift <= 0) {
      const bool names_day = name != at || name->is(Term::tonight);
      if (names_day) set(moment_.from_today, {{shift}}, wanted_.day);
      if (const auto period = static_cast<Period>(name->value); period == Period::night) {
        moment_.at_night = true;
      } else {
        set(moment_.period, {period}, wanted_.time);
      }
      uses_part_ = wanted_.time || names_day;
    } else {
      return false;
    }
    at = end;
    return true;
  }

  void note_part(Cursor start, Cursor end) {
    Cursor before = start - 1;
    while (before->is(Term::the, Term::of, Term::to, Term::either, Term::also)) --before;
    // "A table for two tomorrow" is fine, but "nine, ninth of April" and "five or six p.m." are not.
    if (before == stray_number_ && (start->is_number() || start->is(Term::month))) is_invalid_ = true;
    last_end_ = end;
    uses_part_ ? tokens_.use(start, end) : tokens_.understand(start, end);
  }

  void note_other(Cursor at) {
    is_invalid_ |= is_loose_end(at);
    if (at == last_end_ && at->is(Term::the, Term::of, Term::at, Term::to, Term::either, Term::also, Term::oh))
      ++last_end_;
    if (!at->is_number()) return;
    is_invalid_ |= at == last_end_ || at[-1].is(Term::end, Term::at, Term::the) || at[-1].is_number();
    stray_number_ = at;
  }

  TokenReading& tokens_;
  MomentParts wanted_;
  const Locale& locale_;
  Moment& moment_;
  bool may_hold_offset_;
  /// Just past the latest part, and any links after it.
  Cursor last_end_ = nullptr;
  Cursor stray_number_ = nullptr;
  bool takes_bare_hour_ = false;
  bool uses_part_ = false;
  bool is_invalid_ = false;
  bool is_contradicted_ = false;
};

}  // namespace

Outcome read_moment(TokenReading& tokens, MomentParts wanted, const Locale& locale, Moment& moment) {
  return MomentReader(tokens, wanted, locale, moment).read();
}

}  // namespace credence::grammar

#include "core/slots/offset.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cstdlib>
#include <iterator>

#include "core/language/numbers.hpp"

namespace credence::grammar {
namespace {

/// One of the unit that the token names.
std::optional<Offset> unit_of(Cursor at) {
  if (at->is(Term::day_unit)) return Offset{at->value, Offset::Unit::days};
  if (at->is(Term::month_unit)) return Offset{at->value, Offset::Unit::months};
  if (at->is(Term::minutes)) return Offset{1, Offset::Unit::minutes};
  if (at->is(Term::hours) || (at->is(Term::hour_mark) && at->value == 60)) return Offset{60, Offset::Unit::minutes};
  return std::nullopt;
}

/// "And a half", as a share of 60; 0 if there is none.
int read_and_fraction(Cursor& cursor) {
  Cursor at = cursor;
  if (!skip(at, Term::also) && at->joint != 0) return 0;
  skip(at, Term::a);
  if (!at->is(Term::fraction) || at->value == 0) return 0;
  cursor = at + 1;
  return at->value;
}

/// "Three days", "a week", "half an hour" or "two hours and a half". Sets `is_counted` unless it is a bare "day".
std::optional<Offset> read_span(Cursor& cursor, bool& is_counted) {
  constexpr std::int64_t kMaxCount = 999;
  Cursor at = cursor;
  std::int64_t sixtieths = 60;
  if (const auto count = read_whole_number(at)) {
    if (*count > kMaxCount) return std::nullopt;
    sixtieths = *count * 60 + read_and_fraction(at);
  } else if (skip(at, Term::a); at->is(Term::fraction) && at->value != 0) {
    sixtieths = at++->value;
    skip(at, Term::of);
    skip(at, Term::a);
  }
  std::optional<Offset> span = unit_of(at);
  if (!span) return std::nullopt;
  is_counted = at != cursor || at->needs_no_count;
  sixtieths += read_and_fraction(++at);
  // Half a week is no whole number of days.
  if (sixtieths * span->count % 60 != 0) return std::nullopt;
  span->count = static_cast<int>(sixtieths * span->count / 60);
  cursor = at;
  return span;
}

}  // namespace

void Offset::append_to(std::string& out) const {
  const int size = std::abs(count);
  if (unit == Unit::days && size <= 1) return void(out += std::array{"yesterday", "today", "tomorrow"}[count + 1]);
  out += count < 0 ? "-P" : "P";
  const auto append = [&](int number, char letter) { out.append(fmt::format_int(number).c_str()) += letter; };
  if (unit != Unit::minutes) return append(size, unit == Unit::days ? 'D' : 'M');
  out += 'T';
  if (size >= 60) append(size / 60, 'H');
  if (size % 60 != 0 || size == 0) append(size % 60, 'M');
}

bool may_hold_offset(Cursor at) {
  while (!at->is(Term::end, Term::relative_day) && !unit_of(at)) ++at;
  return !at->is(Term::end);
}

std::optional<Offset> read_offset_from_now(Cursor& cursor) {
  if (cursor->is(Term::relative_day)) return Offset{cursor++->value};
  Cursor at = cursor;
  bool is_past = skip(at, Term::back);
  bool is_counted = false;
  std::optional<Offset> offset = read_span(at, is_counted);
  if (!offset) return std::nullopt;
  // "An hour and twenty minutes", "two weeks and a day".
  Cursor next = at;
  skip(next, Term::also);
  bool rest_is_counted = false;
  if (const auto rest = read_span(next, rest_is_counted); rest && rest_is_counted && rest->unit == offset->unit) {
    offset->count += rest->count;
    at = next;
  }

  // "A week from tomorrow", which the British say as "a week tomorrow".
  const bool has_link = at->is(Term::after, Term::from, Term::before);
  const Cursor base = at + (has_link ? 1 : 0);
  const bool counts_weeks = is_counted && !is_past && offset->unit == Offset::Unit::days && offset->count % 7 == 0;
  if (has_link ? base->is(Term::relative_day, Term::now) : counts_weeks && base->is(Term::relative_day)) {
    if (base->value != 0 && offset->unit != Offset::Unit::days) return std::nullopt;
    cursor = base + 1;
    offset->count = base->value + (at->is(Term::before) ? -offset->count : offset->count);
    return offset;
  }
  is_past |= skip(at, Term::ago);
  if (!is_counted || (!is_past && !cursor[-1].is(Term::in))) return std::nullopt;
  // "A year ago today".
  cursor = at + (at->is(Term::relative_day) && at->value == 0 ? 1 : 0);
  if (is_past) offset->count = -offset->count;
  return offset;
}

std::optional<Offset> parse_iso_offset(std::string_view text) {
  const bool is_past = text.starts_with('-');
  text.remove_prefix(is_past ? 1 : 0);
  if (!text.starts_with('P')) return std::nullopt;
  const bool is_time = text.starts_with("PT");
  text.remove_prefix(is_time ? 2 : 1);
  const auto take = [&](char letter) {
    std::uint16_t number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (error != std::errc() || end == text.end() || *end != letter) return 0;
    text.remove_prefix(end + 1 - text.begin());
    return int{number};
  };
  if (text.empty()) return std::nullopt;
  Offset offset{.unit = is_time                                      ? Offset::Unit::minutes
                        : text.ends_with('D') || text.ends_with('W') ? Offset::Unit::days
                                                                     : Offset::Unit::months};
  const bool is_days = offset.unit == Offset::Unit::days;
  offset.count = is_time ? 60 * take('H') : is_days ? 7 * take('W') : 12 * take('Y');
  offset.count += take(is_days ? 'D' : 'M');
  if (is_past) offset.count = -offset.count;
  return text.empty() ? std::optional(offset) : std::nullopt;
}

}  // namespace credence::grammar

#include "core/slots/number_slot.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <optional>

#include "core/base/json_builder.hpp"
#include "core/base/text.hpp"
#include "core/slots/clock.hpp"
#include "core/slots/quantity.hpp"

namespace credence::grammar {
namespace {

constexpr std::array<std::string_view, 3> kNumberKeys{"min", "max", "percent"};

SlotOptions read_number_options(const Setting& slot, const Locale& locale) {
  NumberSlot::Options options;
  JsonBuilder text;
  if (const auto min = slot.find("min")) text.add("min", options.min = min->number());
  if (const auto max = slot.find("max")) {
    text.add("max", options.max = max->number());
    if (options.max < options.min) max->fail_expecting("a number no lower than `min`");
  }
  if (const auto percent = slot.find("percent")) options.is_percent = percent->flag();
  if (options.is_percent) text.add("percent", "true");
  return {text.json(), [=] { return std::make_unique<NumberSlot>(options, locale); }};
}

/// The "una" of "una persona" is a count only if the answer has no other.
Cursor lone_article(Cursor at) {
  while (!at->is(Term::end) && !at->is_article) ++at;
  return at->is(Term::end) ? nullptr : at;
}

/// Whether the number that ends at `end` says what it counts.
bool has_unit(Cursor end) {
  return end->is(Term::dollars, Term::cents) || end[-1].is(Term::cents) || end->is_counted || end->is_percent;
}

/// Steps over the "seven thirty" of "at seven thirty", which is no quantity.
bool skip_clock_time(Cursor& at, const Language& language) {
  Cursor end = at;
  if (!at[-1].is(Term::at) || !read_clock_time(end, language, false) || end->is_number() || has_unit(end) ||
      end->is(Term::multiplier, Term::point))
    return false;
  at = end;
  return true;
}

/// Whether an "and" joins a word that seems harmless, as in "me and two". Any other word is unread, or another slot's.
/// `step` is 1 to look past the "and" to the right, and -1 to the left.
bool joins_harmless_word(Cursor also, int step) {
  Cursor at = also + step;
  while (at->is(Term::a, Term::the, Term::at, Term::in, Term::on, Term::of, Term::to)) at += step;
  return at->is(Term::other) && at->is_harmless(Topic::quantity) && !at->is_taken();
}

/// Whether words that are harmless elsewhere make something else of the number from `start` up to `end`: a time or a
/// day in "in ten" and "the seven", or a part of a sum.
bool is_recast(Cursor start, Cursor end) {
  const bool is_placed = start[-1].is(Term::at, Term::in, Term::on) || (start[-1].is(Term::the) && !end->is(Term::of));
  const bool is_price = std::any_of(start, end, [](const Token& token) { return token.is(Term::dollars); });
  if (is_placed && !is_price && !has_unit(end)) return true;
  const Cursor before = start - (start[-1].is(Term::a, Term::the) ? 2 : 1);
  const Cursor after = end + (end->is_counted || end->is(Term::dollars) ? 1 : 0);
  return (before->is(Term::also) && joins_harmless_word(before, -1)) ||
         (after->is(Term::also) && joins_harmless_word(after, 1));
}

struct Unit {
  bool is_named = false;
  /// None for a unit such as "percent" or "people".
  std::optional<int> currency;
};

Unit unit_in(Cursor at) {
  Unit unit;
  for (; !at->is(Term::end); ++at) {
    if (at->is(Term::dollars)) return {true, at->value};
    unit.is_named |= at[-1].is_number() && at->is_harmless(Topic::quantity) && !at->is_harmless(Topic::choice);
  }
  return unit;
}

}  // namespace

const SlotTypeEntry kNumberType{"number", kNumberKeys, read_number_options};

Outcome NumberSlot::read_tokens(TokenReading& tokens, const Result& /*result*/) const {
  double value = 0;
  bool has_time = false;
  for (Cursor at = tokens.all(); !at->is(Term::end);) {
    if (skip_clock_time(at, language())) {
      has_time = true;
      continue;
    }
    tokens.reading().ambiguous |= at->is_percent && !options_.is_percent;
    const Cursor start = at;
    const std::optional<Quantity> quantity = read_quantity(at, locale().decimal_mark);
    if (!quantity) {
      if (at->is(Term::numeral, Term::cardinal, Term::scale, Term::fraction)) return Outcome::invalid;
      ++at;
      continue;
    }
    if (at->is_number() || (at->is(Term::oh) && at[1].is_number())) return Outcome::invalid;
    if (!tokens.has_value()) {
      value = quantity->value;
      tokens.reading().ambiguous |= quantity->is_ambiguous || is_recast(start, at);
      tokens.use(start, at);
    } else if (quantity->value == value) {
      // "Five and five" may be a sum.
      tokens.reading().ambiguous |= start[-1].is(Term::also);
      tokens.understand(start, at);
    } else {
      return Outcome::contradicted;
    }
    if (at->is(Term::dollars)) tokens.understand(at, at + 1);
  }
  if (!tokens.has_value()) {
    const Cursor article = lone_article(tokens.all());
    if (article == nullptr || !article[1].is_harmless(Topic::quantity))
      return has_time ? Outcome::invalid : Outcome::absent;
    value = 1;
    tokens.use(article, article + 1);
    // "Una mesa" asks for a table, and may not be the count that was wanted.
    tokens.reading().ambiguous |= !article[-1].is(Term::end) && !article[-1].is(Term::to);
  }
  tokens.reading().ambiguous |= options_.is_percent && unit_in(tokens.all()).currency;
  return write(value, tokens.reading()) == Outcome::found ? tokens.finish() : Outcome::invalid;
}

Outcome NumberSlot::read_value(std::string_view value, const Result& result, Reading& reading) const {
  // Programs write a decimal point in every locale.
  const bool is_plain =
      locale().decimal_mark != '.' && value.size() <= 16 && value.find_first_of("eE") == std::string_view::npos;
  const double number = is_plain ? number_in(value) : NAN;
  return std::isnan(number) ? TokenSlot::read_value(value, result, reading) : write(number, reading);
}

/// A currency may come from the question, but not if the caller named another, or counted something else.
bool NumberSlot::adds_unsaid(std::string_view supplied, const Reading& reading, Hypothesis& said) const {
  if (supplied == reading.value) return false;
  const Unit written = unit_in(hypothesis_of(supplied).tokens(language()));
  const Unit spoken = unit_in(said.tokens(language()));
  return written.is_named && spoken.is_named && written.currency != spoken.currency;
}

Outcome NumberSlot::write(double value, Reading& reading) const {
  if (value < options_.min || value > options_.max) return Outcome::invalid;
  std::array<char, 40> text;
  reading.value.assign(text.data(), std::to_chars(text.begin(), text.end(), value, std::chars_format::fixed).ptr);
  return Outcome::found;
}

}  // namespace credence::grammar

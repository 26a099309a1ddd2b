#include "core/slots/number_slot.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <optional>

#include "core/base/json_builder.hpp"
#include "core/base/text.hpp"
#include "core/slots/quantity.hpp"

namespace credence::grammar {
namespace {

constexpr std::array<std::string_view, 2> kNumberKeys{"min", "max"};

SlotOptions read_number_options(const Setting& slot, const Locale& locale) {
  double lowest = std::numeric_limits<double>::lowest();
  double highest = std::numeric_limits<double>::max();
  JsonBuilder text;
  if (const auto min = slot.find("min")) text.add("min", lowest = min->number());
  if (const auto max = slot.find("max")) {
    text.add("max", highest = max->number());
    if (highest < lowest) max->fail_expecting("a number no lower than `min`");
  }
  return {text.json(), [=] { return std::make_unique<NumberSlot>(lowest, highest, locale); }};
}

/// The "una" of "una persona" is a count only if the answer has no other.
Cursor lone_article(Cursor at) {
  while (!at->is(Term::end) && !at->is_article) ++at;
  return at->is(Term::end) ? nullptr : at;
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
  for (Cursor at = tokens.all(); !at->is(Term::end);) {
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
      tokens.reading().ambiguous = quantity->is_ambiguous;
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
    if (article == nullptr || !article[1].is_harmless(Topic::quantity)) return Outcome::absent;
    value = 1;
    tokens.use(article, article + 1);
    // "Una mesa" asks for a table, and may not be the count that was wanted.
    tokens.reading().ambiguous = !article[-1].is(Term::end) && !article[-1].is(Term::to);
  }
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
  if (value < min_ || value > max_) return Outcome::invalid;
  std::array<char, 40> text;
  reading.value.assign(text.data(), std::to_chars(text.begin(), text.end(), value, std::chars_format::fixed).ptr);
  return Outcome::found;
}

}  // namespace credence::grammar

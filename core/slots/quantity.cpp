#include "core/slots/quantity.hpp"

#include "core/language/numbers.hpp"

namespace credence::grammar {
namespace {

/// A fraction whose parts are whole and small enough for a double, so that their quotient prints as it was said.
struct Decimal {
  double numerator = 0;
  double denominator = 1;

  void append_digit(int digit) { numerator = numerator * 10 + digit; }
  void append_decimal(int digit) {
    append_digit(digit);
    denominator *= 10;
  }
  /// Adds a fraction, given as its share of 60, of `unit`.
  void add_fraction(int sixtieths, double unit) {
    numerator = numerator * 4 + denominator * unit * sixtieths / 15;
    denominator *= 4;
  }
  bool is_exact() const { return numerator < 1e15 && denominator <= 1e15; }
};

bool is_simple_fraction(Cursor at) { return at->is(Term::fraction) && at->value != 0; }
bool is_factor(Cursor at) { return at->is(Term::scale, Term::multiplier); }
bool is_currency_code(std::string_view text) { return text.size() == 3 && text[2] >= 'A' && text[2] <= 'Z'; }
bool is_one(Cursor at) { return at->is(Term::a) || (at->is(Term::cardinal) && at->value == 1); }

class QuantityReader {
 public:
  QuantityReader(Cursor at, char decimal_mark) : at_(at), decimal_mark_(decimal_mark) {}

  Cursor end() const { return at_; }

  std::optional<Quantity> read() {
    const bool is_negative = skip(at_, Term::minus) || has_minus_sign();
    const bool has_sign =
        at_->is(Term::dollars) && (!at_->is_run_of_letters || is_currency_code(at_->text)) && at_[1].is(Term::numeral);
    if (has_sign) ++at_;
    if (!read_fraction_of_unit()) {
      if (!has_decimals() && !read_integer_part()) return std::nullopt;
      has_decimals() ? read_decimals() : read_added_fraction();
    }
    if ((number_.denominator > 1 && at_->is(Term::scale)) || at_->is(Term::multiplier)) {
      // "5m" may be metres.
      is_ambiguous_ |= at_->text.size() == 1 && at_->value > 1000 && !has_sign && !at_[1].is(Term::dollars);
      number_.numerator *= at_++->value;
      read_added_fraction();
    }
    read_cents();
    if (!number_.is_exact()) return std::nullopt;
    const double size = number_.numerator / number_.denominator;
    return Quantity{is_negative && size > 0 ? -size : size, is_ambiguous_};
  }

 private:
  bool has_minus_sign() const {
    const bool opens_word = at_[-1].is(Term::end) || at_[-1].last_word < at_->first_word;
    if (at_->is(Term::dollars) && !at_->is_run_of_letters && at_[1].joint == '-') return true;
    return at_->joint == '-' && opens_word && at_->is(Term::numeral, Term::dollars);
  }

  /// Recognizers write a point even where the locale has a comma.
  bool has_decimals() const {
    if (at_->is(Term::numeral)) return at_->joint == '.' || at_->joint == decimal_mark_;
    return at_->is(Term::point) && at_[1].is(Term::oh, Term::cardinal, Term::numeral);
  }

  void read_decimals() {
    // The Spanish "doce con cinco" is a price, with five cents or fifty.
    const bool counts_cents = at_->is(Term::point) && at_->value == 100;
    skip(at_, Term::point);
    const double before = number_.denominator;
    if (at_->is(Term::numeral)) {
      for (const char digit : at_++->text) number_.append_decimal(digit - '0');
    } else if (at_->is_digit()) {
      while (at_->is_digit()) number_.append_decimal(at_++->value);
    } else if (const auto pair = read_digit_pair(at_)) {
      number_.append_decimal(*pair / 10);
      number_.append_decimal(*pair % 10);
    }
    is_ambiguous_ |= counts_cents && number_.denominator != 100 * before;
  }

  /// "One two five", digit by digit, a whole number, or the "a" of "a dozen" and "a dollar".
  bool read_integer_part() {
    if (at_->is(Term::cardinal) && at_->is_digit() && at_[1].is_digit()) {
      // "Two, three" may be a rough count.
      is_ambiguous_ |= at_[1].value == at_->value + 1 && !at_[2].is_digit();
      while (at_->is_digit()) number_.append_digit(at_++->value);
      return true;
    }
    if (at_->is(Term::a) && at_[1].is(Term::multiplier, Term::dollars, Term::cents) && at_[1].text.size() > 1) {
      ++at_;
      number_.numerator = 1;
      return true;
    }
    // "A million five" often means a million and a half.
    is_ambiguous_ |= at_->is(Term::a) && at_[1].is(Term::scale) && at_[1].value > 1000 && at_[2].is_digit() &&
                     !at_[3].is(Term::scale);
    const std::optional<std::int64_t> whole = read_whole_number(at_, {.group_mark = decimal_mark_ == '.' ? ',' : '.'});
    number_.numerator = static_cast<double>(whole.value_or(0));
    return whole.has_value();
  }

  /// "Half a dozen", "a quarter of a million", "one half", or a word for one and a half.
  bool read_fraction_of_unit() {
    Cursor at = at_ + (is_one(at_) ? 1 : 0);
    if (!is_simple_fraction(at)) return false;
    const int sixtieths = at++->value;
    Cursor unit = at;
    skip(unit, Term::of);
    if (is_one(unit)) ++unit;
    const bool has_unit = is_factor(unit) || unit->is(Term::dollars);
    // "A quarter" may be a coin or a time, and "half" a share of something else.
    is_ambiguous_ |= !has_unit && sixtieths < 60;
    number_.add_fraction(sixtieths, 1);
    at_ = has_unit ? unit : at;
    return true;
  }

  /// "And a half", which after "million" or "dozen" is half of that.
  void read_added_fraction() {
    Cursor at = at_;
    const bool is_linked = skip(at, Term::also);
    if (is_linked && is_one(at)) ++at;
    if (!is_simple_fraction(at) || (!is_linked && at->joint != 0 && at->is_run_of_letters)) return;
    number_.add_fraction(at->value, is_factor(at_ - 1) ? at_[-1].value : 1);
    at_ = at + 1;
  }

  /// "Cents" after the number, "dollars [and] fifty [cents]" or "dollars and a half".
  void read_cents() {
    if (skip(at_, Term::cents)) {
      number_.denominator *= 100;
      return;
    }
    Cursor next = at_;
    if (number_.denominator != 1 || !skip(next, Term::dollars)) return;
    skip(next, Term::also, Term::point);
    if (is_one(next) && is_simple_fraction(next + 1)) {
      number_.add_fraction(next[1].value, 1);
      at_ = next + 2;
      return;
    }
    const std::optional<int> pair = read_digit_pair(next);
    const std::optional<int> cents = pair ? pair : read_small_number(next);
    if (!cents || next->is(Term::dollars) || is_factor(next)) return;
    is_ambiguous_ |= !skip(next, Term::cents) && !pair;
    number_ = {number_.numerator * 100 + *cents, 100};
    at_ = next;
  }

  Cursor at_;
  char decimal_mark_;
  Decimal number_;
  bool is_ambiguous_ = false;
};

}  // namespace

std::optional<Quantity> read_quantity(Cursor& at, char decimal_mark) {
  if (at->is(Term::other)) return std::nullopt;
  QuantityReader reader(at, decimal_mark);
  const std::optional<Quantity> quantity = reader.read();
  if (quantity) at = reader.end();
  return quantity;
}

}  // namespace credence::grammar

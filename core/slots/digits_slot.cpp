#include "core/slots/digits_slot.hpp"

#include <array>
#include <cmath>

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/language/numbers.hpp"

namespace credence::grammar {
namespace {

/// Appends groups for as long as they follow one another.
void read_run(Cursor& at, std::string& digits) {
  for (Cursor next = at; read_digit_group(next, digits);) {
    at = next;
    while (skip(next, Term::also, Term::dash)) continue;
  }
}

void read_length(const Setting& length, DigitsOptions& options) {
  constexpr std::string_view kForms = "a count such as `5`, or a range such as `4-6` or `{min: 4, max: 6}`,";
  if (length.is_map()) {
    length.expect_keys(std::array<std::string_view, 2>{"min", "max"});
    if (const auto min = length.find("min")) options.min_length = min->integer(1, DigitsOptions::kMaxLength);
    if (const auto max = length.find("max"))
      options.max_length = max->integer(options.min_length, DigitsOptions::kMaxLength);
    return;
  }
  if (length.is_list() || length.is_empty()) length.fail_expecting(kForms);
  const std::string_view text = length.text();
  const std::size_t dash = text.find('-');
  const double min = parse_number(text.substr(0, dash)).value_or(0);
  const double max = dash == std::string_view::npos ? min : parse_number(text.substr(dash + 1)).value_or(0);
  if (min < 1 || max < min || min != std::floor(min) || max != std::floor(max)) length.fail_expecting(kForms);
  if (max > DigitsOptions::kMaxLength) length.fail_expecting(fmt::format("at most {}", DigitsOptions::kMaxLength));
  options.min_length = static_cast<int>(min);
  options.max_length = static_cast<int>(max);
}

constexpr std::array<std::string_view, 2> kDigitsKeys{"length", "luhn"};

SlotOptions read_digits_options(const Setting& slot, const Locale& locale) {
  DigitsOptions options;
  if (const auto length = slot.find("length")) read_length(*length, options);
  if (const auto luhn = slot.find("luhn")) options.luhn = luhn->flag();
  return {fmt::format("{{length: {}-{}, luhn: {}}}", options.min_length, options.max_length, options.luhn),
          [=] { return std::make_unique<DigitsSlot>(options, locale); }};
}

}  // namespace

bool passes_luhn(std::string_view digits) {
  int sum = 0;
  for (std::size_t from_end = 0; from_end < digits.size(); ++from_end) {
    const int product = (digits[digits.size() - 1 - from_end] - '0') * (from_end % 2 == 0 ? 1 : 2);
    sum += product / 10 + product % 10;
  }
  return sum % 10 == 0;
}

const SlotTypeEntry kDigitsType{"digits", kDigitsKeys, read_digits_options};

bool DigitsSlot::is_valid(std::string_view digits) const {
  return digits.size() >= min_length_ && digits.size() <= max_length_ && (!luhn_ || passes_luhn(digits));
}

bool DigitsSlot::has_trunk_prefix(std::string_view digits) const {
  const bool is_north_american = locale().tag.empty() || locale().region == "US" || locale().region == "CA";
  return is_north_american && min_length_ == 10 && max_length_ == 10 && !luhn_ && digits.size() == 11 &&
         digits[0] == '1' && digits[1] >= '2';
}

bool DigitsSlot::has_doubtful_oh(Cursor start, std::string_view digits) const {
  if (start[-1].is(Term::oh))
    return start[-1].last_word + 1 >= start->first_word && !start->follows_pause && digits.size() < max_length_ &&
           !luhn_;
  return start->is(Term::oh) && start[1].follows_pause && !start[2].follows_pause && is_valid(digits.substr(1));
}

Outcome DigitsSlot::read_value(std::string_view value, const Result& result, Reading& reading) const {
  // A program may write 98052 as 98052.0, but a sign or a fraction makes it another number.
  if (value.ends_with(".0")) value.remove_suffix(2);
  const bool has_marks = value.starts_with('-') || value.find('.') != std::string_view::npos;
  if (has_marks && !std::isnan(number_in(value))) return Outcome::invalid;
  return TokenSlot::read_value(value, result, reading);
}

Outcome DigitsSlot::read_tokens(TokenReading& tokens, const Result& /*result*/) const {
  thread_local std::string digits;
  Reading& reading = tokens.reading();
  std::size_t digits_heard = 0;
  for (Cursor at = tokens.all(); !at->is(Term::end);) {
    // "Oh" is only an exclamation before a whole value in figures, or before an ordinary word.
    const bool exclaims =
        at->is(Term::oh) && (is_valid(at[1].digits()) || at[1].is(Term::other, Term::correction, Term::negation));
    const Cursor start = at;
    digits.clear();
    if (!exclaims) read_run(at, digits);
    if (at == start) {
      // Without a fixed length, nothing shows that the slot asks for only the last digits.
      if (at->marks_ending && min_length_ == max_length_) tokens.understand(at, at + 1);
      ++at;
      continue;
    }
    digits_heard += digits.size();
    const bool drops_prefix = has_trunk_prefix(digits);
    if (drops_prefix) digits.erase(0, 1);
    const auto is_misheard_digit = [](const Token& token) { return token.is(Term::ordinal, Term::repeat); };
    if (!is_valid(digits) || is_misheard_digit(start[-1]) || is_misheard_digit(*at)) continue;
    if (!tokens.has_value()) {
      reading.value = digits;
      reading.ambiguous = has_doubtful_oh(start, digits);
      tokens.use(start, at);
      if (drops_prefix) reading.leave_unread(start->first_word, start->first_word, false);
    } else if (digits == reading.value) {
      tokens.understand(start, at);
    } else {
      return Outcome::contradicted;
    }
  }
  if (tokens.has_value()) return tokens.finish();
  return 2 * digits_heard >= min_length_ ? Outcome::invalid : Outcome::absent;
}

}  // namespace credence::grammar

#include "core/tap/harmless_numbers.hpp"

#include <algorithm>
#include <utility>

#include "core/language/language.hpp"

namespace credence {

ClassifiedWord HarmlessNumbers::next(std::string_view token, ClassifiedWord word) {
  using enum grammar::Term;
  const std::string_view plain = folded_view(token);
  const std::string_view ending(std::ranges::find_if_not(plain, is_digit), plain.end());
  const grammar::Meaning& meaning = policy_.finder()->locale().language().meaning(ending);
  const bool is_unit = meaning.is(dollars, cents, meridiem, oclock, hours, minutes, day_unit, month_unit, point);
  // Figures may have an ending, as in "9th" and "3pm".
  const bool is_number = ending.size() < plain.size()
                             ? ending.empty() || meaning.is_ordinal_ending || is_unit
                             : meaning.is(cardinal, ordinal, scale, repeat, fraction, named_hour);
  const bool follows_number = std::exchange(follows_number_, is_number);
  const bool ends_meridiem =
      std::exchange(opens_meridiem_, follows_number && (plain == "a" || plain == "p")) && plain == "m";

  if (is_number || (follows_number && is_unit) || ends_meridiem) {
    word.kind = WordKind::common;
    word.roles |= role::kStandsAlone | role::kNoun | (is_number ? role::kNumber : role::kUnit);
  } else if (meaning.is(month)) {
    word.kind = WordKind::common;
    word.roles |= role::kMonth | role::kCapitalized;
  } else if (word.kind == WordKind::numeral) {
    word.kind = WordKind::uncommon;
  } else if (word.roles != 0 && (meaning.is(in, shift) || (follows_number && meaning.is(of)))) {
    word.roles |= role::kBeforeMonth;
  }
  return word;
}

}  // namespace credence

#include "core/tap/holidays.hpp"

#include <unordered_set>

namespace credence {
namespace {

// A word that is not in the English dictionary, as "Diwali" is not, is masked anyway. These are the dictionary's words
// for a day or a season of the calendar, which are thus taken off the allow-list.
constexpr std::string_view kFeasts = R"(
  advent advents annunciation anzac armistice ascension assumption atonement beltane carnival christmases easters
  epiphany equinox equinoxes fawkes goodfriday groundhog halloweens hallows hanukkah hanukkahs kwanzaa kwanzaas lent lenten
  lupercalia mayday maydays midsummer midwinter nativity newyear newyears noel noels oktoberfest passover passovers
  pentecost pentecosts purim purims ramadan ramadans saturnalia seder seders shavuot solstice sukkot tabernacles tet
  thanksgivings walpurgisnacht whitsunday whitsundays xmases yule yules yuletide yuletides
)";

/// A day or an eve is harmless only after these.
constexpr std::string_view kBeforeAnyDay =
    "a the that this what which any every each per all same next good nice great other business another";
/// An uncommon word makes a name of these, as in "Ash Wednesday" and "Bonfire Night".
constexpr std::string_view kDays = "monday tuesday wednesday thursday friday saturday sunday night";

bool is_feast(std::string_view token) {
  static const auto kWords = [] {
    std::unordered_set<std::string_view> words;
    for_each_word(kFeasts, [&](std::string_view word) { words.insert(word); });
    return words;
  }();
  return kWords.contains(folded_view(token));
}

}  // namespace

bool may_end_holiday(std::string_view previous, WordKind previous_kind, std::string_view token, WordKind kind) {
  const auto is = [&](std::string_view word) { return equal_ignoring_case(token, word); };
  const auto is_in = [](std::string_view list, std::string_view word) { return is_among(list, folded_view(word)); };
  if (kind == WordKind::uncommon && is_feast(token)) return true;
  if (previous.empty()) return false;
  if (is("day") || is("eve")) return !is_in(kBeforeAnyDay, previous);
  if (previous_kind == WordKind::uncommon) return is_in(kDays, token);
  const auto follows = [&](std::string_view word) { return equal_ignoring_case(previous, word); };
  return (follows("new") && is_in("year years", token)) || (follows("good") && is("friday")) ||
         (follows("all") && is_in("saints souls fools", token));
}

}  // namespace credence

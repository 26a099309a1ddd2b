#include "core/slots/date_side.hpp"

#include <chrono>
#include <optional>
#include <string>

#include "core/base/text.hpp"
#include "core/slots/calendar.hpp"
#include "core/slots/name_parts.hpp"
#include "core/slots/resolved_moment.hpp"
#include "core/slots/value_hash.hpp"

namespace credence {

DateSides::DateSides(const ValueKinds& kinds) : kinds_(kinds) {
  for (const std::string& word : Language::english().list("past-names")) past_names_.insert(folded_hash(word));
}

bool DateSides::is_on_wrong_side(const Slot& slot, const Result& result) const {
  if (slot.meaning_keys.whole == 0 || slot.hearing != Hearing::first) return false;
  const std::string_view text = slot.value.text.substr(0, std::string_view("2027-04-08").size());
  std::optional<grammar::CalendarDate> date = grammar::parse_iso_date(text);
  const std::optional<std::chrono::sys_days> day = date ? grammar::exact_day(*date) : std::nullopt;
  if (!day) return false;
  const std::uint64_t said = slot.meaning_keys.day != 0 ? slot.meaning_keys.day : slot.meaning_keys.whole;
  const bool is_birth = (kinds_.of_name(slot.name) & kinds_.of("birth")) != 0;
  if (is_birth) {
    std::string yearless;
    date->year = 0;
    date->append_to(yearless);
    if (said == grammar::meaning_keys_of(yearless, result).whole) return true;
  }
  const std::optional<std::chrono::sys_days> today = grammar::today_of(result);
  if (!today) return false;
  bool is_past = is_birth;
  for_each_name_part(slot.name, [&](std::string_view part) { is_past |= past_names_.contains(folded_hash(part)); });
  if (is_past) return *day > *today;
  // What lies further back can only have gained its century.
  return *day < *today && *today - *day < std::chrono::years(1) && said != value_hash(text);
}

}  // namespace credence

#include "core/slots/date_side.hpp"

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "core/base/text.hpp"
#include "core/slots/calendar.hpp"
#include "core/slots/first_hypothesis.hpp"
#include "core/slots/name_parts.hpp"
#include "core/slots/resolved_moment.hpp"
#include "core/slots/slot_registry.hpp"
#include "core/slots/value_hash.hpp"

namespace credence {

DateSides::DateSides(const Locale& locale, const ValueKinds& kinds)
    : kinds_(kinds), datetime_(read_slot_options("datetime", "{}", locale).make_type()) {
  for (const std::string& word : locale.language().list("past-verbs")) past_verbs_.insert(folded_hash(word));
  for (const std::string& word : Language::english().list("past-names")) past_names_.insert(folded_hash(word));
}

void DateSides::examine(Slot& slot, const Result& result) const {
  if (slot.meaning_keys.whole == 0 || slot.hearing == Hearing::nowhere) return;
  // A program may write a date in any way.
  const std::optional<std::string> proper = slot.found ? std::nullopt : datetime_->canonical(slot.value.text, result);
  const std::string_view text =
      (proper ? std::string_view(*proper) : slot.value.text).substr(0, std::string_view("2027-04-08").size());
  std::optional<grammar::CalendarDate> date = grammar::parse_iso_date(text);
  const std::optional<std::chrono::sys_days> day = date ? grammar::exact_day(*date) : std::nullopt;
  if (!day) return;
  const std::uint64_t said = slot.meaning_keys.day != 0 ? slot.meaning_keys.day : slot.meaning_keys.whole;
  const bool is_birth = (kinds_.of_name(slot.name) & kinds_.of("birth")) != 0;
  // The key is that of the day that was said, or of the next one that fits.
  const bool is_other_day = said != value_hash(text);
  if (is_birth && is_other_day) {
    std::string yearless;
    date->year = 0;
    date->append_to(yearless);
    slot.ambiguous |= said == grammar::meaning_keys_of(yearless, result).whole;
  }
  const std::optional<std::chrono::sys_days> today = grammar::today_of(result);
  if (!today) return;
  // What lies further back can only have gained its century.
  constexpr std::chrono::days kLongestYear(366);
  if (is_birth || is_about_past(slot, result)) {
    slot.ambiguous |= is_birth ? *day >= *today : *day > *today;
  } else if (*day < *today && *today - *day <= kLongestYear && is_other_day) {
    slot.hearing = Hearing::nowhere;
    slot.ambiguous = true;
  }
}

bool DateSides::is_about_past(const Slot& slot, const Result& result) const {
  bool is_past = false;
  for_each_name_part(slot.name, [&](std::string_view part) { is_past |= past_names_.contains(folded_hash(part)); });
  if (slot.read_words.empty()) return is_past;
  constexpr std::ptrdiff_t kMostWordsBefore = 4;
  thread_local std::vector<std::string_view> words;
  first_hypothesis(result, words);
  const auto first = find_read_word(words, slot.read_words.front());
  for (auto at = first; at != words.begin() && first - at < kMostWordsBefore && !ends_clause(at[-1]);)
    is_past |= past_verbs_.contains(folded_hash(*--at));
  return is_past;
}

}  // namespace credence

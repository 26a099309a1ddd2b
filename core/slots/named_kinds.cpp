#include "core/slots/named_kinds.hpp"

#include <algorithm>
#include <vector>

#include "core/base/text.hpp"
#include "core/slots/first_hypothesis.hpp"
#include "core/slots/name_parts.hpp"

namespace credence {

NamedKinds::NamedKinds(const Language& language, const ValueKinds& kinds) : language_(language), kinds_(kinds) {
  for (const std::string& word : language.list("before-owners")) before_owners_.insert(folded_hash(word));
  for (const std::string& word : language.list("event-names")) event_names_.insert(folded_hash(word));
  for (const std::string& word : language.list("fixed-days")) fixed_days_ |= kinds.of(word);
}

bool NamedKinds::names_another(const Slot& slot, const Result& result) const {
  if (slot.read_words.empty() || slot.read_words.size() == result.words.size()) return false;
  return names_another_code(slot, result) || (slot.meaning_keys.whole != 0 && names_another_day(slot, result));
}

bool NamedKinds::names_another_day(const Slot& slot, const Result& result) const {
  thread_local std::vector<std::string_view> words;
  first_hypothesis(result, words);
  Kinds said = 0;
  for (auto at = find_read_word(words, slot.read_words.front()); said == 0 && at != words.begin();)
    said = kinds_.of(*--at) & kinds_.days();
  return (said & fixed_days_) != 0 && (said & kinds_.of_name(slot.name)) == 0 && is_particular(slot.name);
}

bool NamedKinds::is_particular(std::string_view name) const {
  int parts = 0;
  for_each_name_part(name, [&](std::string_view part) { parts += event_names_.contains(folded_hash(part)) ? 2 : 1; });
  return parts >= 2 && !kinds_.head_of(name).empty();
}

bool NamedKinds::names_another_code(const Slot& slot, const Result& result) const {
  constexpr int kFewestDigits = 4;
  if (std::ranges::count_if(slot.value.text, is_digit) < kFewestDigits) return false;
  const Kinds own = kinds_.of_name(slot.name) & kinds_.codes();
  const bool is_amount = kinds_.names_amount(slot.name);
  // The last four digits may be those of any kind of number.
  if (own == 0 && !is_amount &&
      (slot.meaning_keys.whole != 0 || !is_particular(slot.name) || kinds_.is_in_name(slot.name, "last")))
    return false;
  thread_local std::vector<std::string_view> words;
  first_hypothesis(result, words);
  const auto value = find_read_word(words, slot.read_words.front());
  if (is_amount || own == 0) return is_given_as_code(slot, words, value - words.begin());
  Kinds said = last_named({words.begin(), value});
  if (said == 0) said = last_named({value, words.end()});
  return said != 0 && (said & own) == 0;
}

bool NamedKinds::is_given_as_code(const Slot& slot, std::span<const std::string_view> words, std::size_t first) const {
  constexpr std::size_t kMostWordsBefore = 6;
  const auto is_currency = [&](std::string_view word) {
    return word.starts_with('$') || language_.meaning(folded_view(word)).is(grammar::Term::dollars);
  };
  const std::size_t end = std::min(first + slot.read_words.size() + 1, words.size());
  if (std::ranges::any_of(words.subspan(first, end - first), is_currency)) return false;
  for (std::size_t at = first; at > 0 && first - at < kMostWordsBefore;) {
    const std::string_view word = words[--at];
    if (kinds_.is_amount(word) || std::ranges::any_of(word, is_digit)) return false;
    if (kinds_of(word) != 0) return true;
  }
  return false;
}

NamedKinds::Kinds NamedKinds::last_named(std::span<const std::string_view> words) const {
  Kinds named = 0;
  bool is_owner = false;
  for (const std::string_view word : words) {
    const Kinds kinds = kinds_of(word);
    if (kinds != 0 && !is_owner) named = kinds;
    is_owner = (is_owner || (named != 0 && before_owners_.contains(folded_hash(word)))) && !ends_clause(word) &&
               std::ranges::none_of(word, is_digit);
  }
  return named;
}

}  // namespace credence

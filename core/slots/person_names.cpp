#include "core/slots/person_names.hpp"

#include <algorithm>
#include <string>
#include <tuple>
#include <vector>

#include "core/base/text.hpp"
#include "core/slots/first_hypothesis.hpp"
#include "core/slots/name_parts.hpp"

namespace credence {

PersonNames::PersonNames(const Language& language) : language_(language) {
  for (const std::string& word : Language::english().list("own-names")) own_names_.insert(folded_hash(word));
  // Programs name their slots in English, whatever their callers speak.
  for (const Language* of_names : {&language, &Language::english()}) {
    Part part = 0;
    for (const std::string& words : of_names->list("parts-of-name")) {
      ++part;
      for_each_word(words, [&](std::string_view word) { parts_.emplace(folded_hash(word), part); });
    }
  }
}

bool PersonNames::may_be_other_part(const Slot& slot, const Result& result) const {
  if (slot.read_words.empty() || slot.read_words.size() == result.words.size()) return false;
  const Part own = part_of_slot(slot.name);
  if (own == 0) return false;
  thread_local std::vector<std::string_view> words;
  first_hypothesis(result, words);
  const auto start_of = [&](const Slot& some) -> std::size_t {
    return some.read_words.empty() ? words.size() : find_read_word(words, some.read_words.front()) - words.begin();
  };
  const std::size_t start = start_of(slot);
  if (start == words.size()) return false;
  for (std::size_t at = start; at > 0;) {
    if (const Part said = part_named(words, --at)) return said != own;
  }
  for (std::size_t at = start + slot.read_words.size(); at < words.size(); ++at) {
    if (const Part said = part_named(words, at); said != 0 && said != own) return true;
  }
  const auto is_out_of_order = [&](const Slot& other) {
    const Part part = part_of_slot(other.name);
    if (part == 0 || part == own || start_of(other) == words.size()) return false;
    const auto& [earlier, later] = own < part ? std::tie(slot, other) : std::tie(other, slot);
    // "Lee, Ann" may be in either order.
    return start_of(earlier) >= start_of(later) || ends_clause(earlier.read_words.back());
  };
  return std::ranges::any_of(explaining_slots(result), is_out_of_order);
}

bool PersonNames::may_not_be_callers(const Slot& slot, const Result& result) const {
  using grammar::Term;
  if (slot.read_words.empty() || !own_names_.contains(folded_hash(slot.name))) return false;
  const auto meaning_of = [&](std::string_view word) { return language_.meaning(folded_view(word)); };
  if (slot.read_words.size() == 1 &&
      meaning_of(slot.read_words.front())
          .is(Term::filler, Term::hesitation, Term::correction, Term::weekday, Term::relative_day))
    return true;
  thread_local std::vector<std::string_view> words;
  first_hypothesis(result, words);
  const auto first = find_read_word(words, slot.read_words.front());
  if (first == words.begin()) return false;
  return meaning_of(first[-1]).is(Term::to) ||
         std::ranges::count(language_.list("before-owners"), folded(first[-1])) > 0;
}

PersonNames::Part PersonNames::part_of_slot(std::string_view name) const {
  Part part = 0;
  for_each_name_part_and_pair(name, [&](std::string_view word) {
    if (const auto found = parts_.find(folded_hash(word)); found != parts_.end()) part = found->second;
  });
  return part;
}

PersonNames::Part PersonNames::part_named(std::span<const std::string_view> words, std::size_t at) const {
  auto found = parts_.find(folded_hash(words[at]));
  if (found == parts_.end() && at > 0) found = parts_.find(folded_hash(std::string(words[at - 1]).append(words[at])));
  return found == parts_.end() ? 0 : found->second;
}

}  // namespace credence

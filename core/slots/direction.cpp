#include "core/slots/direction.hpp"

#include <algorithm>
#include <vector>

#include "core/base/text.hpp"
#include "core/slots/first_hypothesis.hpp"
#include "core/slots/name_parts.hpp"

namespace credence {

Directions::Directions(const Language& language) {
  const auto add = [](const Language& from, std::string_view list, Role role, Roles& roles) {
    for (const std::string& word : from.list(list)) roles.emplace(folded_hash(word), role);
  };
  // Programs name their slots in English, whatever their callers speak.
  for (const Language* of_names : {&language, &Language::english()}) {
    add(*of_names, "origin-names", Role::origin, names_);
    add(*of_names, "destination-names", Role::destination, names_);
  }
  add(language, "origin-prepositions", Role::origin, words_);
  add(language, "destination-prepositions", Role::destination, words_);
  add(language, "after-prepositions", Role::skipped, words_);
}

bool Directions::is_reversed(const Slot& slot, const Result& result) const {
  const Role own = slot.read_words.empty() ? Role::none : role_of_name(slot.name);
  if (own == Role::none) return false;
  const auto [before, after] = neighbours_of(slot, result);
  if (const Role said = role_in(words_, before); said != Role::none) return said != own;
  // In "Boston to Denver", the destination is still to come.
  return role_in(words_, after) == own;
}

void Directions::read_preposition(Slot& slot, Result& result) const {
  const Role own = slot.read_words.empty() ? Role::none : role_of_name(slot.name);
  if (own == Role::none) return;
  const std::string_view before = neighbours_of(slot, result).before;
  if (role_in(words_, before) != own) return;
  thread_local std::vector<UnreadWord> left;
  left.assign(slot.unread_words.begin(), slot.unread_words.end());
  std::erase_if(left, [&](const UnreadWord& word) { return word.text.data() == before.data(); });
  slot.unread_words = result.arena.keep<UnreadWord>(left);
}

Directions::Role Directions::role_in(const Roles& roles, std::string_view word) {
  const auto found = roles.find(folded_hash(word));
  return found == roles.end() ? Role::none : found->second;
}

/// A name with both roles has neither.
Directions::Role Directions::role_of_name(std::string_view name) const {
  bool is_origin = false;
  bool is_destination = false;
  for_each_name_part(name, [&](std::string_view part) {
    const Role role = role_in(names_, part);
    is_origin |= role == Role::origin;
    is_destination |= role == Role::destination;
  });
  if (is_origin == is_destination) return Role::none;
  return is_origin ? Role::origin : Role::destination;
}

Directions::Neighbours Directions::neighbours_of(const Slot& slot, const Result& result) const {
  thread_local std::vector<std::string_view> words;
  first_hypothesis(result, words);
  auto first = std::ranges::find(words, slot.read_words.front().data(), &std::string_view::data);
  const auto last = std::ranges::find(words, slot.read_words.back().data(), &std::string_view::data);
  if (first == words.end() || last == words.end()) return {};
  while (first != words.begin() && role_in(words_, first[-1]) == Role::skipped) --first;
  return {first != words.begin() ? first[-1] : "", last + 1 != words.end() ? last[1] : ""};
}

}  // namespace credence

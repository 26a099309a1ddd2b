#include "core/slots/direction.hpp"

#include <algorithm>
#include <vector>

#include "core/base/text.hpp"
#include "core/slots/first_hypothesis.hpp"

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

/// The parts of a name are set off as in `from_city` or `fromCity`. A name with both roles has neither.
Directions::Role Directions::role_of_name(std::string_view name) const {
  const auto is_small = [](char c) { return (c >= 'a' && c <= 'z') || static_cast<unsigned char>(c) >= 0x80; };
  const auto is_capital = [](char c) { return c >= 'A' && c <= 'Z'; };
  Role role = Role::none;
  for (std::size_t start = 0, end = 0; start < name.size(); start = std::max(end, start + 1)) {
    end = start;
    while (end < name.size() && is_capital(name[end])) ++end;
    while (end < name.size() && is_small(name[end])) ++end;
    const Role part = role_in(names_, name.substr(start, end - start));
    if (part == Role::none) continue;
    if (role != Role::none && role != part) return Role::none;
    role = part;
  }
  return role;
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

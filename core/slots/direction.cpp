#include "core/slots/direction.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "core/base/text.hpp"
#include "core/slots/first_hypothesis.hpp"
#include "core/slots/name_parts.hpp"
#include "core/slots/particle_verbs.hpp"
#include "core/slots/value_kinds.hpp"

namespace credence {

Directions::Directions(const Language& language) : language_(language) {
  const auto add = [](const Language& from, std::string_view list, Role role, Roles& roles) {
    for (const std::string& word : from.list(list)) roles.emplace(folded_hash(word), role);
  };
  // Programs name their slots in English, whatever their callers speak.
  for (const Language* of_names : {&language, &Language::english()}) {
    add(*of_names, "origin-names", Role::origin, route_names_);
    add(*of_names, "destination-names", Role::destination, route_names_);
    add(*of_names, "start-names", Role::origin, span_names_);
    add(*of_names, "end-names", Role::destination, span_names_);
  }
  route_names_.insert(span_names_.begin(), span_names_.end());
  add(language, "origin-prepositions", Role::origin, words_);
  add(language, "destination-prepositions", Role::destination, words_);
  add(language, "placing-verbs", Role::placing_verb, words_);
  add(language, "determiners", Role::determiner, words_);
  add(language, "after-prepositions", Role::skipped, words_);
}

Directions::End Directions::end_said(const Slot& slot, const Result& result) const {
  const Signs signs = signs_of(slot, result);
  if (signs.own == Role::none) return End::none;
  if (signs.before != Role::none) return signs.before == signs.own ? End::own : End::other;
  if (signs.after != Role::origin && signs.after != Role::destination) return End::unsaid;
  // In "Boston to Denver", the destination is still to come.
  return signs.after == signs.own ? End::other : End::own;
}

bool Directions::may_be_other_end(const Slot& slot, const Result& result, bool was_asked_for) const {
  if (end_said(slot, result) != End::unsaid || holds_moment(slot)) return false;
  const Role own = role_of_name(route_names_, slot.name);
  bool has_other_end = false;
  for (const Slot& other : explaining_slots(result)) {
    const Role role = role_of_name(route_names_, other.name);
    if (role == Role::none || role == own || other.read_words.empty() || holds_moment(other)) continue;
    if (end_said(other, result) == End::own) return false;
    has_other_end = true;
  }
  if (has_other_end || was_asked_for) return has_other_end;
  thread_local std::vector<std::string_view> words;
  words_beside(slot, result, language_, words);
  const auto first = find_read_word(words, slot.read_words.front());
  words.erase(first, first + std::min(std::ssize(slot.read_words), words.end() - first));
  return !std::ranges::all_of(words, [&](std::string_view word) {
    const grammar::Meaning& meaning = language_.meaning(folded_view(word));
    return meaning.is_harmless(grammar::Topic::yes_no) ||
           meaning.is(grammar::Term::hesitation, grammar::Term::filler) || role_in(words_, word) == Role::skipped;
  });
}

void Directions::read_preposition(Slot& slot, Result& result) const {
  const Signs signs = signs_of(slot, result);
  if (signs.own == Role::none || signs.before != signs.own) return;
  thread_local std::vector<UnreadWord> left;
  left.assign(slot.unread_words.begin(), slot.unread_words.end());
  std::erase_if(left, [&](const UnreadWord& word) { return word.text.data() == signs.preposition.data(); });
  slot.unread_words = result.arena.keep<UnreadWord>(left);
}

void Directions::read_route(Slot& slot, Result& result) const {
  constexpr std::ptrdiff_t kMostWordsOfEnd = 3;
  const bool is_moment = holds_moment(slot);
  const auto role_of = [&](std::string_view word) {
    return is_moment ? role_beside_moment(word) : role_in(words_, word);
  };
  const Role other = signs_of(slot, result).own == Role::origin ? Role::destination : Role::origin;
  thread_local std::vector<std::string_view> words;
  words_beside(slot, result, language_, words);
  const auto is_of_route = [&](const UnreadWord& unread) {
    if (role_of(unread.text) != Role::none) return true;
    auto at = find_read_word(words, unread.text);
    for (const auto own = at; unread.is_learnable && at != words.begin() && own - at < kMostWordsOfEnd;) {
      if (ends_clause(*--at) || at->data() == slot.read_words.back().data()) break;
      if (role_of(*at) == other) return !is_moment;
    }
    return false;
  };
  thread_local std::vector<UnreadWord> left;
  left.assign(slot.unread_words.begin(), slot.unread_words.end());
  std::erase_if(left, is_of_route);
  slot.unread_words = result.arena.keep<UnreadWord>(left);
}

Directions::Role Directions::role_in(const Roles& roles, std::string_view word) {
  const auto found = roles.find(folded_hash(word));
  return found == roles.end() ? Role::none : found->second;
}

/// A name with both roles has neither.
Directions::Role Directions::role_of_name(const Roles& roles, std::string_view name) {
  bool is_origin = false;
  bool is_destination = false;
  for_each_name_part_and_pair(name, [&](std::string_view part) {
    const Role role = role_in(roles, part);
    is_origin |= role == Role::origin;
    is_destination |= role == Role::destination;
  });
  if (is_origin == is_destination) return Role::none;
  return is_origin ? Role::origin : Role::destination;
}

Directions::Role Directions::role_beside_moment(std::string_view word) const {
  using grammar::Term;
  const grammar::Meaning& meaning = language_.meaning(folded_view(word));
  if (meaning.is(Term::from)) return Role::origin;
  if (meaning.is(Term::to, Term::until)) return Role::destination;
  if (meaning.is(Term::the, Term::on, Term::hesitation)) return Role::skipped;
  // As "starting" does.
  return role_in(span_names_, stem_of(word));
}

/// Whether the words end as "put fifty in" does.
bool Directions::is_placed_in(std::span<const std::string_view> words) const {
  if (!language_.meaning(folded_view(words.back())).is(grammar::Term::in)) return false;
  constexpr std::size_t kMostWords = 10;
  words = words.last(std::min(words.size(), kMostWords));
  for (auto word = words.rbegin() + 1; word != words.rend() && !ends_clause(*word); ++word) {
    const Role role = role_in(words_, *word);
    if (role == Role::placing_verb) return true;
    if (role == Role::origin || role == Role::destination) break;
  }
  return false;
}

bool Directions::holds_moment(const Slot& slot) const {
  using grammar::Term;
  const std::string_view value = slot.value.text;
  if (value.find_first_of("-:/") != std::string_view::npos && std::ranges::any_of(value, is_digit)) return true;
  return std::ranges::any_of(slot.read_words, [&](std::string_view word) {
    return language_.meaning(folded_view(word))
        .is(Term::month, Term::weekday, Term::relative_day, Term::tonight, Term::day_unit, Term::period, Term::meridiem,
            Term::named_hour);
  });
}

Directions::Signs Directions::signs_of(const Slot& slot, const Result& result) const {
  Signs signs;
  if (!slot.read_words.empty()) signs.own = role_of_name(route_names_, slot.name);
  if (signs.own == Role::none) return {};
  const bool is_moment = holds_moment(slot);
  if (is_moment) signs.own = role_of_name(span_names_, slot.name);
  const auto role_of = [&](std::string_view word) {
    return is_moment ? role_beside_moment(word) : role_in(words_, word);
  };

  thread_local std::vector<std::string_view> words;
  words_beside(slot, result, language_, words);
  auto at = find_read_word(words, slot.read_words.front());
  const auto last = find_read_word(words, slot.read_words.back());
  if (at == words.end() || last == words.end()) return {};
  if (last + 1 != words.end()) signs.after = role_of(last[1]);

  // Other words may stand between only after a determiner, as in "to my joint savings" and not in "to leave Boston".
  constexpr int kMostOtherWords = 3;
  bool awaits_determiner = false;
  for (int others = 0; at != words.begin() && others <= kMostOtherWords;) {
    Role role = role_of(*--at);
    if (role == Role::placing_verb) role = Role::none;
    if (!is_moment && is_placed_in({words.begin(), at + 1})) role = Role::destination;
    if (role == Role::origin || role == Role::destination) {
      signs.before = awaits_determiner ? Role::none : role;
      signs.preposition = *at;
      break;
    }
    if (role == Role::none && ends_clause(*at)) break;
    others += role == Role::none ? 1 : 0;
    awaits_determiner = role == Role::none || (awaits_determiner && role != Role::determiner);
  }
  return signs;
}

}  // namespace credence

#include "core/call/later_turn.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "core/base/text.hpp"
#include "core/call/engine.hpp"
#include "core/call/history.hpp"
#include "core/call/packed_turn.hpp"
#include "core/result/guess.hpp"
#include "core/slots/first_hypothesis.hpp"
#include "core/slots/value_hash.hpp"

namespace credence {
namespace {

/// A phrase that is in two lists belongs to the first.
constexpr std::array<std::pair<std::string_view, Remark>, 9> kRemarkLists{{
    {"second-thoughts", Remark::objection},
    {"plain-no", Remark::objection},
    {"denial", Remark::objection},
    {"doubt", Remark::objection},
    {"new-subjects", Remark::new_subject},
    {"plain-yes", Remark::small_talk},
    {"assent", Remark::small_talk},
    {"neutral", Remark::small_talk},
    {"small-talk", Remark::small_talk},
}};

/// Whether the word is "zip" or "code", for the slot `zip_code`.
bool is_in_name(std::string_view word, std::string_view name) {
  while (!name.empty()) {
    const std::string_view part = name.substr(0, name.find_first_of("_-. "));
    if (equal_ignoring_case(part, word)) return true;
    name.remove_prefix(std::min(part.size() + 1, name.size()));
  }
  return false;
}

std::string_view type_name_of(const Engine& engine, std::string_view slot) {
  const SlotConfig* listed = engine.config().find_slot(slot);
  return listed != nullptr ? std::string_view(listed->type) : std::string_view();
}

bool is_said_plainly(const Slot& slot) {
  return slot.hearing == Hearing::first && !slot.ambiguous && !is_guess(slot) && slot.doubt != Reason::invalid;
}

/// Whether the turn's prompt asks for another slot and not for this one, and the turn gives what was asked for. Any
/// words may be the value of a slot without a type.
bool answers_another_question(const Engine& engine, const Result& turn, std::string_view name) {
  bool is_answered = false;
  for (const SlotConfig& asked : engine.config().slots) {
    if (std::ranges::count(asked.prompts, turn.prompt()) == 0) continue;
    if (asked.name == name) return false;
    is_answered |= asked.type.empty() || std::ranges::any_of(turn.slots, [&](const Slot& slot) {
                     return slot.name == asked.name && is_said_plainly(slot);
                   });
  }
  return is_answered;
}

/// Whether the turn sounds like the slot, apart from what is plainly another slot's value, as the numbers of "April 9
/// 1985" are a date's. A short value, or one of the slot's own type, may be a correction.
bool speaks_of(const Engine& engine, const Result& turn, std::string_view name) {
  constexpr std::size_t kShortestPlainValue = 5;
  if (!engine.finder().is_mentioned(name, turn)) return false;
  std::vector<bool> is_taken(turn.words.size());
  for (const Slot& other : turn.slots) {
    const std::string_view type = type_name_of(engine, other.name);
    if (type.empty() || type == type_name_of(engine, name) || other.ambiguous ||
        other.value.text.size() < kShortestPlainValue)
      continue;
    for (const std::uint32_t position : other.words) is_taken[position] = true;
  }
  Result rest;
  for (std::size_t i = 0; i < turn.words.size(); ++i) {
    if (!is_taken[i]) rest.words.push_back(turn.words[i]);
  }
  return rest.words.size() == turn.words.size() || engine.finder().is_mentioned(name, rest);
}

bool is_bare_answer(const Result& turn) {
  constexpr std::size_t kLongestBareAnswer = 3;
  std::vector<std::string_view> words;
  return first_hypothesis(turn, words).size() <= kLongestBareAnswer;
}

}  // namespace

RemarkReader::RemarkReader(const Language& language) : language_(language), matcher_(language) {
  for (const auto& [list, remark] : kRemarkLists) {
    for (const std::string& phrase : language.list(list)) matcher_.add(phrase, static_cast<int>(remark));
  }
}

Remark RemarkReader::read(const Result& turn, std::string_view slot) const {
  thread_local std::vector<std::string_view> room;
  const grammar::Words words = first_hypothesis(turn, room);
  Remark opening = words.empty() ? Remark::unknown : Remark::small_talk;
  for (const grammar::PhraseMatcher::Match& match : matcher_.match(words)) {
    const bool is_listed = match.meaning != grammar::PhraseMatcher::kUnknown;
    const Remark remark = is_listed ? static_cast<Remark>(match.meaning) : Remark::unknown;
    if (remark == Remark::objection ||
        language_.meaning(match.text).is(grammar::Term::correction, grammar::Term::negation) ||
        (remark != Remark::small_talk && is_in_name(match.text, slot)))
      return Remark::objection;
    if (opening == Remark::small_talk) opening = remark;
  }
  return opening;
}

bool leaves_standing(const Engine& engine, const PastTurn& later, std::string_view slot) {
  const std::uint64_t slot_key = folded_hash(slot);
  if (later.packed.empty() || std::ranges::count(later.values, slot_key, &PastValue::slot) > 0) return false;
  thread_local Result turn;
  turn.clear();
  unpack_turn(later.packed, turn);
  engine.finder().add_slots(turn);

  const Remark remark = engine.remarks().read(turn, slot);
  const bool objects =
      remark == Remark::objection || std::ranges::count(turn.slots, value_hash("no"), &Slot::value_key) > 0;
  // Only feedback can show that a "no" was about something else.
  const bool refuses_another = later.refused_slot != kWholeText && later.refused_slot != slot_key;
  if (objects && !refuses_another) return false;
  if (!objects && answers_another_question(engine, turn, slot)) return true;

  const bool gives_another_value = std::ranges::any_of(turn.slots, [&](const Slot& other) {
    const bool is_yes_or_no = other.value_key == value_hash("yes") || other.value_key == value_hash("no");
    // Only a type accounts for all the words, and NLSML's `instance` may just repeat them.
    const bool is_explained = !type_name_of(engine, other.name).empty() || (!objects && other.name != "instance");
    return is_said_plainly(other) && !is_yes_or_no && is_explained;
  });
  const bool is_understood = gives_another_value || remark == Remark::small_talk || remark == Remark::new_subject ||
                             (refuses_another && is_bare_answer(turn));
  return is_understood && !speaks_of(engine, turn, slot);
}

}  // namespace credence

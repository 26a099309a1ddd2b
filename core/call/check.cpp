#include "core/call/check.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/hash.hpp"
#include "core/base/text.hpp"
#include "core/call/packed_turn.hpp"

namespace credence {
namespace {

Value kept(Value value, Arena& arena) {
  value.text = arena.keep(value.text);
  return value;
}

/// Adds the members that `fields` lacks.
void add_missing(std::span<const Field> added, std::vector<Field>& fields, Arena& arena) {
  for (const Field& field : added) {
    if (!find_field(fields, field.name)) fields.push_back({arena.keep(field.name), kept(field.value, arena)});
  }
}

/// Makes the empty `answer` the turn, with the checked value as its only slot. `turn` is null if there is none.
void pose(const Result& record, const PastTurn* turn, const SlotFinder& finder, Result& answer) {
  Arena& arena = answer.arena;
  if (turn != nullptr) unpack_turn(turn->packed, answer);
  answer.checked = answer.id ? answer.id : Value::of_string("");
  answer.id = kept(record.id, arena);
  answer.session = kept(record.session, arena);
  if (!answer.caller) answer.caller = kept(record.caller, arena);
  answer.sensitive |= record.sensitive;
  answer.line = record.line;
  answer.reference = arena.keep(record.reference);
  add_missing(record.extra, answer.extra, arena);
  // The turn's own context is what the model knows. The record may only add what a value is checked by.
  for (const Field& field : record.context) {
    if (field.name == "rejected")
      std::erase_if(answer.context, [](const Field& own) { return own.name == "rejected"; });
    if (field.name == "now" || field.name == "rejected" || turn == nullptr)
      add_missing({&field, 1}, answer.context, arena);
  }

  // Where the recognizer supplied the same value, its score and features count.
  const std::uint64_t value_key =
      answer.slots.empty() ? 0 : finder.value_key(record.check.name, record.check.value.text, answer);
  const auto same = std::ranges::find_if(answer.slots, [&](const Slot& slot) {
    return slot.name == record.check.name && finder.value_key(slot.name, slot.value.text, answer) == value_key;
  });
  Slot slot = same != answer.slots.end() ? *same : Slot();
  slot.name = arena.keep(record.check.name);
  slot.value = kept(record.check.value, arena);
  slot.found = false;
  answer.slots.assign(1, slot);
}

bool lists_prompt(const SlotConfig& slot, std::string_view prompt) {
  return std::ranges::count(slot.prompts, prompt) > 0;
}

/// Whether all that sounds like the slot in a turn is plainly another slot's value, as the numbers of "April 9 1985"
/// are a date's. A short value, or one of the slot's own type, may be a correction.
bool is_about_another_slot(const Engine& engine, std::string_view name, const PastTurn& past) {
  constexpr std::size_t kShortestPlainValue = 5;
  const auto type_of = [&](std::string_view slot) {
    const SlotConfig* listed = engine.config().find_slot(slot);
    return listed != nullptr ? std::string_view(listed->type) : std::string_view();
  };
  Result turn;
  unpack_turn(past.packed, turn);
  engine.finder().add_slots(turn);
  std::vector<bool> is_taken(turn.words.size());
  for (const Slot& other : turn.slots) {
    const std::string_view type = type_of(other.name);
    if (type.empty() || type == type_of(name) || other.ambiguous || other.value.text.size() < kShortestPlainValue)
      continue;
    for (const std::uint32_t position : other.words) is_taken[position] = true;
  }
  Result rest;
  for (std::size_t i = 0; i < turn.words.size(); ++i) {
    if (!is_taken[i]) rest.words.push_back(turn.words[i]);
  }
  return rest.words.size() < turn.words.size() && !engine.finder().is_mentioned(name, rest);
}

/// How a turn hears its posed slot. The alternatives are read only if the first hypothesis does not say the value.
Slot heard_slot(const SlotFinder& finder, Result& posed) {
  Slot slot = posed.slots.front();
  std::vector<Alternative> alternatives;
  posed.alternatives.swap(alternatives);
  finder.check_slot(posed, slot);
  posed.alternatives.swap(alternatives);
  if (slot.hearing == Hearing::first || posed.alternatives.empty()) return slot;
  slot = posed.slots.front();
  finder.check_slot(posed, slot);
  return slot;
}

/// Whether the answer holds a word such as "no" or "wrong".
bool objects(const Result& turn, const Language& language) {
  const auto is_correction = [&](std::string_view word) {
    return language.meaning(folded_view(word)).is(grammar::Term::correction);
  };
  bool any = std::ranges::any_of(turn.words, is_correction, &Word::text);
  for_each_word(turn.text.value_or(""), [&](std::string_view word) { any = any || is_correction(word); });
  return any;
}

/// Whether the turn is no more than a "no" to the read-back of another slot.
bool only_refuses_another(const PastTurn& past, const Result& turn, std::uint64_t slot_key) {
  constexpr std::size_t kLongestBareAnswer = 3;
  if (past.refused_slot == 0 || past.refused_slot == slot_key || past.refused_slot == kWholeText) return false;
  std::size_t words = 0;
  for_each_word(turn.text.value_or(""), [&](std::string_view) { ++words; });
  return std::max(words, turn.words.size()) <= kLongestBareAnswer;
}

/// One of the session's turns, with the checked value as its only slot.
struct PosedTurn {
  Result result;
  /// How it hears that value.
  Slot heard;
};

/// Whether a turn that came after the one that says the value goes back to the slot. The value stands only if none
/// does. A turn goes back to it by answering the same question, by objecting at once, or by speaking of it again in any
/// way but a plain repeat.
bool goes_back(const Engine& engine, const PastTurn& past, const PosedTurn& later, const Result& chosen, bool is_next) {
  const SlotFinder& finder = engine.finder();
  const std::string_view name = chosen.slots.front().name;
  const std::uint64_t slot_key = folded_hash(name);
  const std::string_view prompt = later.result.prompt();
  // Without a type, nothing can tell whether the new answer holds another value.
  if (!prompt.empty() && prompt == chosen.prompt() && !finder.has_type(name)) return true;
  const bool has_objection =
      objects(later.result, finder.locale().language()) && !only_refuses_another(past, later.result, slot_key);
  if (has_objection && is_next) return true;

  const auto asks_for = [&](const SlotConfig& slot) { return lists_prompt(slot, prompt); };
  const SlotConfig* listed = engine.config().find_slot(name);
  const bool answers_another_question = !has_objection && std::ranges::any_of(engine.config().slots, asks_for) &&
                                        (listed == nullptr || !asks_for(*listed));
  if (later.heard.hearing == Hearing::first) return later.heard.ambiguous && !answers_another_question;
  return past.packed.empty() || std::ranges::count(past.values, slot_key, &PastValue::slot) > 0 ||
         (!answers_another_question && finder.is_mentioned(name, later.result) &&
          !is_about_another_slot(engine, name, past));
}

/// The latest of the turns that hear the value best, or past the end if none could hold it. A slot that lists prompts
/// is heard only under those. It fills in `posed` for that turn and all later ones.
std::size_t choose_turn(const Engine& engine, const RecentTurns& turns, const Result& record,
                        std::span<PosedTurn> posed) {
  const SlotConfig* listed = engine.config().find_slot(record.check.name);
  std::size_t best = turns.size();
  for (std::size_t i = 0; i < turns.size(); ++i) {
    auto& [result, heard] = posed[i];
    result.clear();
    pose(record, &turns[i], engine.finder(), result);
    heard = heard_slot(engine.finder(), result);
    if (listed != nullptr && !listed->prompts.empty() && !lists_prompt(*listed, result.prompt())) continue;
    if (best == turns.size() || heard.hearing < posed[best].heard.hearing) best = i;
    if (heard.hearing == Hearing::first) break;
  }
  return best;
}

}  // namespace

std::size_t answer_check(const Engine& engine, SessionHistory& session, Result& record) {
  const RecentTurns& turns = session.turns;
  std::size_t chosen = 0;
  try {
    thread_local std::array<PosedTurn, SessionHistory::kMaxTurns + 1> posed;
    chosen = choose_turn(engine, turns, record, posed);
    Result& answer = posed.at(chosen).result;
    if (chosen == turns.size()) {
      answer.clear();
      pose(record, nullptr, engine.finder(), answer);
    } else if (posed.at(chosen).heard.hearing != Hearing::nowhere) {
      bool& is_ambiguous = answer.slots.front().ambiguous;
      for (std::size_t i = 0; i < chosen && !is_ambiguous; ++i)
        is_ambiguous = goes_back(engine, turns[i], posed.at(i), answer, i + 1 == chosen);
    }
    ++session.checks_made;
    if (!answer.id && !answer.checked.text.empty()) {
      answer.id =
          Value::of_string(answer.arena.keep(fmt::format("{}/check-{}", answer.checked.text, session.checks_made)));
    }
    std::swap(record, answer);
  } catch (const Error& error) {
    record.become_error(error.what(), record.line, record.id, record.session);
  }
  engine.prepare(record);
  return std::min(chosen + 1, turns.size());
}

}  // namespace credence

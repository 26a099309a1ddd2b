#include "core/call/check.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/base/error.hpp"
#include "core/call/later_turn.hpp"
#include "core/call/packed_turn.hpp"
#include "core/slots/first_hypothesis.hpp"
#include "core/slots/qualifiers.hpp"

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

/// One of the session's turns, with the checked value as its only slot.
struct PosedTurn {
  Result result;
  /// How it hears that value.
  Slot heard;
};

/// Whether a turn that came after the one that says the value may go back on it.
bool may_go_back(const Engine& engine, const PastTurn& past, const PosedTurn& later, const Result& chosen) {
  const std::string_view name = chosen.slots.front().name;
  const std::string_view prompt = later.result.prompt();
  // Without a type, nothing can tell whether the new answer holds another value.
  if (!prompt.empty() && prompt == chosen.prompt() && !engine.finder().has_type(name)) return true;
  const bool repeats = later.heard.hearing == Hearing::first && !later.heard.ambiguous;
  return !repeats && !leaves_standing(engine, past, name);
}

/// Whether the turn may only finish an answer that the one before it began, as "the ninth" does after "in June".
bool may_finish(const Engine& engine, const PastTurn& before, const Result& chosen) {
  const std::string_view name = chosen.slots.front().name;
  if (before.packed.empty() || std::ranges::count(before.values, PastValue::Status::refused, &PastValue::status) > 0)
    return false;
  thread_local Result earlier;
  earlier.clear();
  unpack_turn(before.packed, earlier);
  if (earlier.prompt() != chosen.prompt()) return false;
  const SlotConfig* listed = engine.config().find_slot(name);
  const Locale& locale = listed != nullptr ? listed->locale : engine.finder().locale();
  thread_local std::vector<std::string_view> words;
  if (qualifies_what_follows(first_hypothesis(earlier, words), locale.language())) return true;
  if (!engine.finder().has_type(name)) return false;
  const auto value_in = [&](std::initializer_list<const Result*> turns) {
    std::string text;
    for (const Result* turn : turns) {
      for (const std::string_view word : first_hypothesis(*turn, words)) text.append(word) += ' ';
    }
    return engine.finder().find_in_text(name, text, chosen);
  };
  const std::optional<std::string> joined = value_in({&earlier, &chosen});
  return joined && joined != value_in({&chosen}) && joined != value_in({&earlier});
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
      is_ambiguous |= turns[chosen].precedes_lost_turn;
      for (std::size_t i = 0; i < chosen && !is_ambiguous; ++i)
        is_ambiguous = turns[i].precedes_lost_turn || may_go_back(engine, turns[i], posed.at(i), answer);
      is_ambiguous = is_ambiguous || (chosen + 1 < turns.size() && may_finish(engine, turns[chosen + 1], answer));
    }
    ++session.checks_made;
    if (!answer.id && !answer.checked.text.empty()) {
      answer.id =
          Value::of_string(answer.arena.keep(fmt::format("{}/check-{}", answer.checked.text, session.checks_made)));
    }
    std::swap(record, answer);
  } catch (const Error& error) {
    record.fail(error.what(), record.line);
  }
  engine.prepare(record);
  return std::min(chosen + 1, turns.size());
}

}  // namespace credence

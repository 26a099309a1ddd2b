#include "core/call/later_turn.hpp"

#include <algorithm>
#include <vector>

#include "core/base/text.hpp"
#include "core/call/engine.hpp"
#include "core/call/history.hpp"
#include "core/call/packed_turn.hpp"
#include "core/call/remarks.hpp"
#include "core/slots/first_hypothesis.hpp"
#include "core/slots/value_hash.hpp"

namespace credence {
namespace {

std::string_view type_name_of(const Engine& engine, std::string_view slot) {
  const SlotConfig* listed = engine.config().find_slot(slot);
  return listed != nullptr ? std::string_view(listed->type) : std::string_view();
}

bool asks_for(const Result& turn, const SlotConfig* slot) {
  return slot != nullptr && std::ranges::count(slot->prompts, turn.prompt()) > 0;
}

/// Whether the turn sounds like the slot, apart from the `answer` to another question and from what is plainly another
/// slot's value, as the numbers of "April 9 1985" are a date's. A short value, or one of the slot's own type, may be a
/// correction.
bool speaks_of(const Engine& engine, const Result& turn, std::string_view name, const Slot* answer) {
  constexpr std::size_t kShortestPlainValue = 5;
  if (!engine.finder().is_mentioned(name, turn)) return false;
  std::vector<std::string_view> words;
  first_hypothesis(turn, words);
  for (const Slot& other : turn.slots) {
    const std::string_view type = type_name_of(engine, other.name);
    const bool is_plain = !type.empty() && type != type_name_of(engine, name) && !other.ambiguous &&
                          other.value.text.size() >= kShortestPlainValue;
    if (!is_plain && &other != answer) continue;
    std::erase_if(words, [&](std::string_view word) {
      return std::ranges::count(other.read_words, word.data(), &std::string_view::data) > 0;
    });
  }
  Result rest;
  for (const std::string_view word : words) rest.words.emplace_back().text = word;
  return engine.finder().is_mentioned(name, rest);
}

bool is_bare_answer(const Result& turn) {
  constexpr std::size_t kLongestBareAnswer = 3;
  std::vector<std::string_view> words;
  return first_hypothesis(turn, words).size() <= kLongestBareAnswer;
}

/// Whether the turn is nothing but the value of a slot without a type, and that is a number.
bool is_only_number(const Result& turn, const Slot& slot) {
  std::vector<std::string_view> words;
  return std::ranges::all_of(slot.value.text, is_digit) &&
         first_hypothesis(turn, words).size() == slot.read_words.size();
}

}  // namespace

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

  // A type accounts for all of a turn's words, and otherwise the remark must.
  const auto is_typed_value = [&](const Slot& other) {
    return is_said_plainly(other) && engine.finder().has_type(other.name);
  };
  bool is_understood =
      remark == Remark::small_talk || remark == Remark::new_subject || (refuses_another && is_bare_answer(turn)) ||
      std::ranges::any_of(turn.slots, [&](const Slot& other) { return is_typed_value(other) && !is_yes_or_no(other); });
  for (const SlotConfig& asked : engine.config().slots) {
    if (objects || !asks_for(turn, &asked) || asks_for(turn, engine.config().find_slot(slot))) continue;
    const auto given = std::ranges::find(turn.slots, asked.name, &Slot::name);
    const bool is_given = given != turn.slots.end() && is_said_plainly(*given);
    // The answer to another question may sound like this slot.
    if (is_given && (!asked.type.empty() || is_only_number(turn, *given)))
      return !speaks_of(engine, turn, slot, &*given);
    if (asked.type.empty() && remark == Remark::spelling) return true;
    is_understood |= asked.type.empty() && remark == Remark::short_answer;
  }
  return is_understood && !speaks_of(engine, turn, slot, nullptr);
}

}  // namespace credence

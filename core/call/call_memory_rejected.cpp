// How a `CallMemory` reads `context.rejected`.

#include <algorithm>
#include <string>
#include <vector>

#include "core/call/call_memory.hpp"
#include "core/reference/reference.hpp"
#include "core/result/json.hpp"
#include "core/slots/resolved_moment.hpp"
#include "core/slots/value_hash.hpp"

namespace credence {
namespace {

constexpr int kMaxLostZeros = 3;

/// Visits the parts of a text that lists several values, and nothing if it has no separator.
void for_each_listed(std::string_view text, std::string_view separators, auto&& visit) {
  if (text.find_first_of(separators) == std::string_view::npos) return;
  while (!text.empty()) {
    const std::string_view part = text.substr(0, text.find_first_of(separators));
    if (!trimmed(part).empty()) visit(trimmed(part));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
  }
}

bool has_offered(const SessionHistory& session, std::uint64_t value_key) {
  for (const RecentTurns* list : {&session.turns, &session.checks}) {
    for (std::size_t age = 0; age < list->size(); ++age) {
      if (std::ranges::count((*list)[age].values, value_key, &PastValue::value_key) > 0) return true;
    }
  }
  return false;
}

}  // namespace

/// `context.rejected` is a value, a list of them, or an object that holds those by slot name. A value under any other
/// name may be any slot's.
void CallMemory::note_rejected(const Engine& engine, Result& result, const SessionHistory& session) {
  constexpr int kMaxDepth = 4;
  // Each costs as much as the result's own slots did.
  constexpr int kMaxSoughtInWords = 16;
  int count = 0;
  arena_.reset();
  const auto refuse = [&](const auto& self, std::string_view slot, const Value& value, int depth) -> void {
    if ((is_array(value) || is_object(value)) && depth < kMaxDepth) {
      for (const Field& part : parse_fields(value.text, arena_)) {
        const bool names_slot =
            knows_slot(engine, part.name) || std::ranges::count(result.slots, part.name, &Slot::name) > 0;
        self(self, names_slot ? part.name : slot, part.value, depth + 1);
      }
    } else if (!is_null(value) && !trimmed(value.text).empty()) {
      refuse_text(engine, result, session, slot, value.text);
      if (++count <= kMaxSoughtInWords) refuse_words(engine, result, session.key, slot, value);
    }
  };
  refuse(refuse, {}, find_field(result.context, "rejected"), 0);
}

void CallMemory::refuse_words(const Engine& engine, Result& result, std::uint64_t session, std::string_view slot,
                              const Value& value) {
  for (const Slot& own : result.slots) {
    if (result.masked || (!slot.empty() && own.name != slot)) continue;
    Slot refused;
    refused.name = own.name;
    refused.value = value;
    engine.finder().check_slot(result, refused);
    if (words_key(refused) != 0) refusals_.add(session, past_value(refused), last_turn_of_refusal(session));
  }
}

void CallMemory::refuse_text(const Engine& engine, const Result& result, const SessionHistory& session,
                             std::string_view slot, std::string_view text) {
  const std::uint64_t last_turn = last_turn_of_refusal(session.key);
  const auto refuse_as_written = [&](std::string_view value) {
    refusals_.add(session.key,
                  {.slot = slot.empty() ? Refusals::kAnySlot : folded_hash(slot),
                   .value_key = value_hash(value),
                   .meaning_keys = engine.finder().meaning_keys(slot, value, result)},
                  last_turn);
  };
  const auto for_each_typed_slot = [&](auto&& visit) {
    for (const SlotConfig& listed : engine.config().slots) {
      if ((slot.empty() || listed.name == slot) && engine.finder().has_type(listed.name)) visit(listed.name);
    }
  };
  bool is_read = false;
  const auto refuse_as_read = [&](std::string_view name, std::string_view value) {
    const std::optional<std::string> proper = engine.finder().canonical(name, value, result);
    if (!proper) return false;
    refusals_.add(session.key,
                  {.slot = folded_hash(name),
                   .value_key = value_hash(*proper),
                   .meaning_keys = grammar::meaning_keys_of(*proper, result)},
                  last_turn);
    is_read = true;
    return true;
  };

  refuse_as_written(text);
  for_each_listed(text, ",;|", refuse_as_written);
  for_each_typed_slot([&](std::string_view name) {
    // A program that holds a code as a number loses its leading zeros.
    std::string padded(text);
    for (int zeros = 0; zeros <= kMaxLostZeros && (zeros == 0 || std::ranges::all_of(text, is_digit)); ++zeros) {
      if (refuse_as_read(name, padded)) return;
      padded.insert(0, 1, '0');
    }
    for_each_listed(text, ",;|/ ", [&](std::string_view part) { refuse_as_read(name, part); });
  });
  // What no type can read, and nobody offered, is like a "no" with an unknown id.
  if (!is_read && !has_offered(session, value_hash(text)))
    for_each_typed_slot([&](std::string_view name) { refuse_candidates(session, folded_hash(name), !slot.empty()); });
}

}  // namespace credence

#include "core/call/call_memory.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "core/base/error.hpp"
#include "core/base/hash.hpp"
#include "core/call/check.hpp"
#include "core/call/ids.hpp"
#include "core/decision/grounds.hpp"
#include "core/decision/guard.hpp"
#include "core/result/guess.hpp"
#include "core/slots/resolved_moment.hpp"

namespace credence {
namespace {

constexpr std::uint64_t kNoSession = 0;
constexpr std::uint64_t kTurnsOfAnUnnamedCall = 50;

}  // namespace

void CallMemory::follow(const Engine& engine, Result& record) {
  if (record.is_label()) return follow_label(engine, record);
  if (record.is_error())
    return history_.note_lost_turn(record.session ? std::optional(hash_bytes(record.session.text)) : std::nullopt);
  if (record.is_partial()) return;

  SessionHistory& session = history_.session(record.session ? hash_bytes(record.session.text) : kNoSession);
  if (session.strays_seen != strays_) apply_strays(session);
  const std::size_t later_turns = record.is_check() ? answer_check(engine, session, record) : 0;
  if (record.is_error()) return;
  const bool is_named = static_cast<bool>(record.id);
  if (ids_ == Ids::give) give_id(record);
  const std::uint64_t print = turn_fingerprint(record);
  if (!record.checked) {
    ++turns_;
    if (is_named) session.turns.erase(print);
  }

  std::array<std::span<const PastValue>, SessionHistory::kMaxTurns> earlier;
  const std::size_t count = record.session ? session.turns.size() - later_turns : 0;
  for (std::size_t i = 0; i < count; ++i) earlier[i] = session.turns[later_turns + i].values;
  try {
    if (find_field(record.context, "rejected")) note_rejected(engine, record, session);
    recall_values(engine, std::span(earlier).first(count), session.key, record);
  } catch (const Error& error) {
    return record.fail(error.what(), record.line);
  }
  add_evidence(record, {std::span(earlier).first(count)});

  if (!has_reported_now_) report_unreadable_now(record);
  if (!refusals_.empty() && !record.masked) {
    for_each_value(record, [&](PastValue value, Judgement& item) {
      if (refusals_.holds(session.key, value, turns_)) item.raise_doubt(Reason::denied);
    });
  }
  // Another recognizer's results are never accepted, and say nothing about the trained one's scores.
  if (Guard* guard = engine.guard(); guard != nullptr && !engine.grounds().has_unfamiliar_recognizer(record)) {
    if (stream_ == 0) stream_ = guard->new_stream();
    warn(guard->examine(record, caller_of(record, (stream_ << 40) + turns_), print));
  }
  if (!record.is_silent()) history_.add(session, record, print);
}

/// A caller who is cut off while spelling a name has often said it before.
void CallMemory::recall_values(const Engine& engine, std::span<const std::span<const PastValue>> earlier,
                               std::uint64_t session, Result& result) {
  for (Slot& slot : result.slots) {
    if (earlier.empty() || result.masked || !is_guess(slot)) continue;
    std::array<std::uint64_t, SessionHistory::kMaxTurns> keys{};
    std::size_t count = 0;
    for (const std::span<const PastValue> turn : earlier) {
      const auto value = std::ranges::find(turn, folded_hash(slot.name), &PastValue::slot);
      if (value != turn.end() && !refusals_.holds(session, *value, turns_)) keys.at(count++) = value->value_key;
    }
    if (count > 0) engine.finder().recall(result, std::span(keys).first(count), slot);
  }
}

void CallMemory::report_unreadable_now(const Result& result) {
  has_reported_now_ =
      std::ranges::count(result.slots, Hearing::nowhere, &Slot::hearing) > 0 && grammar::has_unreadable_now(result);
  if (has_reported_now_)
    warn(
        "No date that fills in the caller's words is accepted while context.now cannot be read; write it as "
        "2027-04-08T09:15.");
}

/// Without sessions, nothing says where one call ends and the next begins.
std::uint64_t CallMemory::last_turn_of_refusal(std::uint64_t session) const {
  return session == kNoSession ? turns_ + kTurnsOfAnUnnamedCall : std::numeric_limits<std::uint64_t>::max();
}

void CallMemory::warn(const std::string& sentence) {
  constexpr std::size_t kMaxUnreadBytes = 4096;
  if (sentence.empty()) return;
  if (warning_.size() > kMaxUnreadBytes) warning_.clear();
  warning_.append(warning_.empty() ? "" : " ").append(sentence);
}

}  // namespace credence

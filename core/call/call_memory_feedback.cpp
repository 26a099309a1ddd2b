// How a `CallMemory` follows the caller's answers.

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <string>

#include "core/base/error.hpp"
#include "core/base/hash.hpp"
#include "core/call/call_memory.hpp"
#include "core/model/model.hpp"
#include "core/reference/reference.hpp"

namespace credence {
namespace {

/// A log that begins in the middle of its calls may have many.
constexpr std::uint64_t kMaxUnplacedReports = 5;

bool knows_slot(const Engine& engine, std::string_view name) {
  return engine.config().find_slot(name) != nullptr ||
         (engine.model() != nullptr && engine.model()->summary().find_slot(name) != nullptr);
}

}  // namespace

void CallMemory::follow_label(const Engine& engine, const Result& label) {
  Reference reference;
  try {
    arena_.reset();
    reference = parse_reference(label.reference, arena_);
  } catch (const Error&) {
    // It passes on unchanged, and training names its fault.
    return;
  }
  if (!reference.by_caller) return;
  const History::Found found =
      history_.find(label.id.text, label.session ? std::optional(hash_bytes(label.session.text)) : std::nullopt);
  if (found.session != nullptr) apply_strays(*found.session);
  // The values of a masked turn are unknown, so no name can be missing from them.
  if (found.turn != nullptr && found.turn->offered == 0) return;

  const auto answer = [&](std::string_view name, const Value& stated) {
    const Verdict verdict = read_verdict(stated);
    if (found.turn != nullptr && apply_verdict(found, name.empty() ? Refusals::kAnySlot : folded_hash(name), verdict))
      return;
    if (verdict == Verdict::wrong) refuse_unplaced(engine, label, found, name);
    // Training reports such labels in its own way.
    if (ids_ == Ids::give) report_unplaced(label, found.turn != nullptr, verdict);
  };
  if (reference.whole) answer({}, reference.whole);
  for (const Field& verdict : reference.correct) answer(verdict.name, verdict.value);
}

bool CallMemory::apply_verdict(const History::Found& found, std::uint64_t slot, Verdict verdict) {
  const std::uint64_t session = found.session->key;
  const std::span offered = std::span(found.turn->values).first(found.turn->offered);
  bool is_placed = false;
  for (PastValue& value : offered) {
    if (slot != Refusals::kAnySlot && slot != value.slot) continue;
    is_placed = true;
    if (verdict == Verdict::wrong) {
      refusals_.add(session, value, last_turn_of_refusal(session));
      value.status = PastValue::Status::refused;
      if (found.reply != nullptr) found.reply->refused_slot = value.slot;
    }
    // Of several values for one slot, nothing says which the caller agreed to.
    if (verdict == Verdict::right && std::ranges::count(offered, value.slot, &PastValue::slot) == 1) {
      refusals_.withdraw(session, value);
      value.status = PastValue::Status::agreed;
    }
  }
  return is_placed;
}

void CallMemory::refuse_unplaced(const Engine& engine, const Result& label, const History::Found& found,
                                 std::string_view name) {
  const std::uint64_t slot = knows_slot(engine, name) ? folded_hash(name) : Refusals::kAnySlot;
  if (found.session != nullptr) {
    refuse_candidates(*found.session, slot, false);
  } else if (label.session) {
    refuse_candidates(history_.session(hash_bytes(label.session.text)), slot, true);
  } else {
    latest_strays_[slot] = ++strays_;
  }
}

void CallMemory::refuse_candidates(const SessionHistory& session, std::uint64_t slot, bool is_meant) {
  const std::uint64_t last_turn = last_turn_of_refusal(session.key);
  for (const RecentTurns* list : {&session.turns, &session.checks}) {
    for (std::size_t age = 0; age < list->size(); ++age) {
      const PastTurn& turn = (*list)[age];
      for (const PastValue& value : std::span(turn.values).first(turn.offered)) {
        if (value.status != PastValue::Status::agreed && (slot == Refusals::kAnySlot || slot == value.slot))
          refusals_.add(session.key, value, last_turn);
      }
    }
  }
  if (is_meant && !session.is_whole()) refusals_.add(session.key, {slot, Refusals::kAnyValue}, last_turn);
}

void CallMemory::apply_strays(SessionHistory& session) {
  for (const auto& [slot, number] : latest_strays_) {
    if (number > session.strays_seen) refuse_candidates(session, slot, history_.size() == 1);
  }
  session.strays_seen = strays_;
}

void CallMemory::report_unplaced(const Result& label, bool has_turn, Verdict verdict) {
  if (++unplaced_reports_ > kMaxUnplacedReports) return;
  // What is not known is not quoted, since a value that was passed in the wrong place may be a secret.
  std::string sentences = label.line > 1 ? fmt::format("Feedback at line {}", label.line) : "Feedback";
  sentences += has_turn ? " names a slot that its result lacks." : " names an id that is no recent result or check.";
  if (verdict == Verdict::wrong) sentences += " No value that the caller may have refused will be accepted.";
  if (unplaced_reports_ == kMaxUnplacedReports) sentences += " More such feedback will not be reported.";
  warn(sentences);
}

}  // namespace credence

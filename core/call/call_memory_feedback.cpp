// How a `CallMemory` follows the caller's answers.

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <string>

#include "core/base/error.hpp"
#include "core/base/hash.hpp"
#include "core/call/call_memory.hpp"
#include "core/call/packed_turn.hpp"
#include "core/call/remarks.hpp"
#include "core/model/model.hpp"
#include "core/reference/reference.hpp"
#include "core/result/json.hpp"
#include "core/slots/value_hash.hpp"

namespace credence {
namespace {

/// A log that begins in the middle of its calls may have many.
constexpr std::uint64_t kMaxUnplacedReports = 5;

std::span<PastValue> offered_in(PastTurn& turn) { return std::span(turn.values).first(turn.offered); }

bool is_about(const PastValue& value, std::string_view slot) { return slot.empty() || value.slot == folded_hash(slot); }

bool is_no(const PastValue& value) { return value.value_key == value_hash("no"); }

/// What `value_key` the text would have as a value of the same slot.
std::uint64_t key_of(const Engine& engine, std::string_view text, const PastValue& like) {
  if (like.slot == kWholeText) {
    Result said;
    said.text = text;
    return text_key(said);
  }
  for (const SlotConfig& slot : engine.config().slots) {
    if (folded_hash(slot.name) == like.slot) return engine.finder().value_key(slot.name, text, {});
  }
  return value_hash(text);
}

/// A turn and the checks of its value are refused together.
void mark_refused(SessionHistory& session, PastValue refused) {
  for_each_turn(session, [&](PastTurn& turn) {
    for (PastValue& value : offered_in(turn)) {
      if (value.slot == refused.slot && value.value_key == refused.value_key) value.status = PastValue::Status::refused;
    }
  });
}

/// For a reference that `parse_reference` refuses.
bool is_by_caller(std::string_view reference, Arena& arena) {
  return reference.starts_with('{') &&
         equal_ignoring_case(find_field(parse_fields(reference, arena), "by").text, "caller");
}

/// Whether a turn may be the caller's "no" itself, and not the answer that was read back.
bool may_be_the_no(const Engine& engine, const PastTurn& past) {
  if (past.packed.empty()) return false;
  if (past.values.front().slot == kWholeText && !engine.config().slots.empty()) return true;
  Result turn;
  unpack_turn(past.packed, turn);
  return std::ranges::any_of(past.values, is_no) || engine.remarks().read(turn, {}) == Remark::objection;
}

}  // namespace

bool CallMemory::knows_slot(const Engine& engine, std::string_view name) {
  return engine.config().find_slot(name) != nullptr ||
         (engine.model() != nullptr && engine.model()->summary().find_slot(name) != nullptr);
}

void CallMemory::follow(const Engine& engine, const Feedback& feedback) {
  const Verdict verdict = feedback.answer == Answer::yes ? Verdict::right
                          : is_refusal(feedback.answer)  ? Verdict::wrong
                                                         : Verdict::unanswered;
  follow_answer(engine, {.id = feedback.id, .slot = feedback.slot, .verdict = verdict, .value = feedback.value});
}

void CallMemory::follow_label(const Engine& engine, const Result& label) {
  const auto answer = [&](std::string_view slot, Verdict verdict, const Value& value) {
    const auto session = label.session ? std::optional(hash_bytes(label.session.text)) : std::nullopt;
    follow_answer(engine, {label.id.text, session, label.line, slot, verdict, is_null(value) ? "" : value.text});
  };
  Reference reference;
  try {
    arena_.reset();
    reference = parse_reference(label.reference, arena_);
  } catch (const Error&) {
    // It passes on unchanged, and training names its fault. A caller's answer that cannot be read may be a no.
    if (is_by_caller(label.reference, arena_)) answer({}, Verdict::wrong, {});
    return;
  }
  if (!reference.by_caller) return;
  if (reference.whole) answer({}, read_verdict(reference.whole), {});
  for (const Field& verdict : reference.correct)
    answer(verdict.name, read_verdict(verdict.value), find_field(reference.slots, verdict.name));
  for (const Field& right : reference.slots) {
    if (!find_field(reference.correct, right.name) && !is_null(right.value))
      answer(right.name, Verdict::right, right.value);
  }
}

void CallMemory::follow_answer(const Engine& engine, CallerAnswer answer) {
  const History::Found found = history_.find(answer.id, answer.session);
  if (found.turn == nullptr) {
    if (answer.verdict == Verdict::wrong) refuse_unplaced(engine, answer, nullptr);
    return report_unplaced(answer, "names an id that is no recent result or check");
  }
  apply_strays(*found.session);
  const std::span offered = offered_in(*found.turn);
  const auto any_value = [&](auto&& fits) {
    return std::ranges::any_of(offered, [&](const PastValue& one) { return is_about(one, answer.slot) && fits(one); });
  };

  if (answer.verdict == Verdict::right && !answer.value.empty()) {
    // A yes to another value is a correction.
    if (!any_value([&](const PastValue& one) { return one.value_key == key_of(engine, answer.value, one); })) {
      answer.verdict = Verdict::wrong;
    } else if (answer.slot.empty()) {
      return;
    }
  } else if (answer.verdict == Verdict::right) {
    // After a no, a dialog reads back another value, so a yes that names none may be to that one.
    if (any_value([](const PastValue& one) { return one.status == PastValue::Status::refused; })) return;
  }

  // The search for a twin is slow in a stream of many sessions, so it is made only where a refusal is at stake.
  const bool is_no_answer = answer.verdict == Verdict::wrong;
  const bool lifts_refusal = answer.verdict == Verdict::right && any_value([&](const PastValue& one) {
                               return refusals_.holds(found.session->key, one, turns_);
                             });
  if ((is_no_answer || lifts_refusal) && history_.has_twin(found, answer.session != found.session->key)) {
    if (is_no_answer) {
      apply_verdict({found.session, found.turn}, answer);
      const bool is_session_sure = answer.session == found.session->key;
      if (!is_session_sure) answer.session.reset();
      refuse_unplaced(engine, answer, is_session_sure ? found.session : nullptr);
    }
    return report_unplaced(answer, "names an id that several recent results share");
  }

  // The values of a masked turn are unknown, so no name can be missing from them.
  if (offered.empty()) return;
  if (!apply_verdict(found, answer)) {
    if (is_no_answer) refuse_unplaced(engine, answer, found.session);
    return report_unplaced(answer, "names a slot that its result lacks");
  }
  if (is_no_answer) follow_correction(engine, found, answer);
  if (is_no_answer && may_be_the_no(engine, *found.turn)) {
    if (any_value(is_no)) answer.slot = {};
    refuse_unplaced(engine, answer, found.session);
  }
}

bool CallMemory::apply_verdict(const History::Found& found, const CallerAnswer& answer) {
  const std::uint64_t session = found.session->key;
  const std::span offered = offered_in(*found.turn);
  bool is_placed = false;
  for (PastValue& value : offered) {
    if (!is_about(value, answer.slot)) continue;
    is_placed = true;
    if (answer.verdict == Verdict::wrong) {
      refusals_.add(session, value, last_turn_of_refusal(session));
      mark_refused(*found.session, value);
      if (found.reply != nullptr) found.reply->refused_slot = value.slot;
    }
    // Of several values for one slot, nothing says which the caller agreed to.
    if (answer.verdict == Verdict::right && std::ranges::count(offered, value.slot, &PastValue::slot) == 1) {
      refusals_.withdraw(session, value);
      value.status = PastValue::Status::agreed;
    }
  }
  return is_placed;
}

void CallMemory::follow_correction(const Engine& engine, const History::Found& found, const CallerAnswer& answer) {
  std::optional<PastValue>& correction = found.turn->correction;
  const std::optional<PastValue> earlier = correction;
  if (!answer.value.empty() && !answer.slot.empty())
    correction = {folded_hash(answer.slot), engine.finder().value_key(answer.slot, answer.value, {})};
  const bool is_repeated = !answer.value.empty() && earlier && earlier->value_key == correction->value_key;
  if (earlier && is_about(*earlier, answer.slot) && !is_repeated)
    refusals_.add(found.session->key, *earlier, last_turn_of_refusal(found.session->key));
}

void CallMemory::refuse_unplaced(const Engine& engine, const CallerAnswer& answer, const SessionHistory* session) {
  const std::uint64_t slot = knows_slot(engine, answer.slot) ? folded_hash(answer.slot) : Refusals::kAnySlot;
  if (session != nullptr) {
    refuse_candidates(*session, slot, false);
  } else if (answer.session) {
    refuse_candidates(history_.session(*answer.session), slot, true);
  } else {
    latest_strays_[slot] = ++strays_;
  }
}

void CallMemory::refuse_candidates(const SessionHistory& session, std::uint64_t slot, bool is_meant) {
  const std::uint64_t last_turn = last_turn_of_refusal(session.key);
  for_each_turn(session, [&](const PastTurn& turn) {
    for (const PastValue& value : std::span(turn.values).first(turn.offered)) {
      if (value.status != PastValue::Status::agreed && (slot == Refusals::kAnySlot || slot == value.slot))
        refusals_.add(session.key, value, last_turn);
    }
  });
  if (is_meant && !session.is_whole()) refusals_.add(session.key, {slot, Refusals::kAnyValue}, last_turn);
}

void CallMemory::apply_strays(SessionHistory& session) {
  for (const auto& [slot, number] : latest_strays_) {
    if (number > session.strays_seen) refuse_candidates(session, slot, history_.size() == 1);
  }
  session.strays_seen = strays_;
}

void CallMemory::report_unplaced(const CallerAnswer& answer, std::string_view fault) {
  // Training reports such labels in its own way.
  if (ids_ == Ids::keep || ++unplaced_reports_ > kMaxUnplacedReports) return;
  // What is not known is not quoted, since a value that was passed in the wrong place may be a secret.
  std::string sentences =
      answer.line > 1 ? fmt::format("Feedback at line {} {}.", answer.line, fault) : fmt::format("Feedback {}.", fault);
  if (answer.verdict == Verdict::wrong)
    sentences += " Recent values that the caller has not agreed to will not be accepted.";
  if (unplaced_reports_ == kMaxUnplacedReports) sentences += " More such feedback will not be reported.";
  warn(sentences);
}

}  // namespace credence

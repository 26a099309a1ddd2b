#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "core/call/engine.hpp"
#include "core/call/history.hpp"
#include "core/call/refusals.hpp"
#include "core/reference/labels.hpp"

namespace credence {

/// What a stream's records leave behind for the later ones: the recent turns, and what callers have refused. A stream
/// may hold many sessions, and its memory is bounded however many it does. For one thread at a time.
class CallMemory {
 public:
  /// Whether a final result that has no id is given one. Training leaves a log's ids as they are.
  enum class Ids : std::uint8_t { give, keep };

  explicit CallMemory(Ids ids = Ids::give) : ids_(ids) {}

  /// Takes the stream's next record, which `engine` has prepared. It replaces a check with its answer, notes the
  /// caller's answer in a label line, and gives a result the evidence and the doubts that come from earlier records.
  void follow(const Engine& engine, Result& record);

  /// What the operator should be told, once: that accepting has stopped or resumed, or that feedback named nothing.
  /// Empty if there is nothing.
  std::string take_warning() { return std::exchange(warning_, {}); }

 private:
  void follow_label(const Engine& engine, const Result& label);
  /// Applies a verdict to the turn's values of a slot, or of all for `Refusals::kAnySlot`. False if it has none.
  bool apply_verdict(const History::Found& found, std::uint64_t slot, Verdict verdict);
  /// Refuses all that a "no" which names no known value can have meant. `name` is its slot, or empty.
  void refuse_unplaced(const Engine& engine, const Result& label, const History::Found& found, std::string_view name);
  /// Refuses the session's values of that slot that the caller has not agreed to. If `is_meant`, the "no" was about
  /// some turn of this very session, which may be one that it does not hold.
  void refuse_candidates(const SessionHistory& session, std::uint64_t slot, bool is_meant);
  void apply_strays(SessionHistory& session);
  void report_unplaced(const Result& label, bool has_turn, Verdict verdict);
  void recall_values(const Engine& engine, std::span<const std::span<const PastValue>> earlier, std::uint64_t session,
                     Result& result);
  void note_rejected(const Engine& engine, const Result& result, std::uint64_t session);
  std::uint64_t last_turn_of_refusal(std::uint64_t session) const;
  void warn(const std::string& sentence);

  Ids ids_;
  History history_;
  Refusals refusals_;
  /// A stray is a "no" that names neither a known turn nor a session. Each session takes them up when it is next
  /// used. These are their count, and the number of the latest for each slot that the engine knows.
  std::uint64_t strays_ = 0;
  std::unordered_map<std::uint64_t, std::uint64_t> latest_strays_;
  std::uint64_t unplaced_reports_ = 0;
  /// How many final results the stream has had.
  std::uint64_t turns_ = 0;
  /// Tells this stream's unnamed callers from another's, for the guard.
  std::uint64_t stream_ = 0;
  std::string warning_;
  Arena arena_;
};

}  // namespace credence

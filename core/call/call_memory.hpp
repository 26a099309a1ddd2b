#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "core/call/engine.hpp"
#include "core/call/history.hpp"
#include "core/call/refusals.hpp"
#include "core/reference/feedback.hpp"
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

  /// Notes the caller's answer, even if it could not be logged.
  void follow(const Engine& engine, const Feedback& feedback);

  /// What the operator should be told, once: that accepting has stopped or resumed, or that feedback named nothing.
  /// Empty if there is nothing.
  std::string take_warning() { return std::exchange(warning_, {}); }

 private:
  /// What a caller said of one slot or of a whole result, in feedback or in a label line.
  struct CallerAnswer {
    std::string_view id;
    std::optional<std::uint64_t> session;
    std::uint64_t line = 0;
    /// Empty for the whole result.
    std::string_view slot;
    Verdict verdict = Verdict::unknown;
    /// The right value, or empty.
    std::string_view value;
  };

  static bool knows_slot(const Engine& engine, std::string_view name);

  void follow_label(const Engine& engine, const Result& label);
  void follow_answer(const Engine& engine, CallerAnswer answer);
  /// Applies the verdict to the turn's values that it is about. False if there are none.
  bool apply_verdict(const History::Found& found, const CallerAnswer& answer);
  /// A second no with one id may be to the value that the first gave in its place.
  void follow_correction(const Engine& engine, const History::Found& found, const CallerAnswer& answer);
  /// Refuses all that a "no" can have meant, when it does not name one known value. `session` is null if unknown.
  void refuse_unplaced(const Engine& engine, const CallerAnswer& answer, const SessionHistory* session);
  /// Refuses the session's values of that slot that the caller has not agreed to. If `is_meant`, the "no" was about
  /// some turn of this very session, which may be one that it does not hold.
  void refuse_candidates(const SessionHistory& session, std::uint64_t slot, bool is_meant);
  void apply_strays(SessionHistory& session);
  void report_unplaced(const CallerAnswer& answer, std::string_view fault);
  void recall_values(const Engine& engine, std::span<const std::span<const PastValue>> earlier, std::uint64_t session,
                     Result& result);
  void note_rejected(const Engine& engine, Result& result, const SessionHistory& session);
  /// Refuses the result's words that say the value, since the dialog may have resolved or respelt it.
  void refuse_words(const Engine& engine, Result& result, std::uint64_t session, std::string_view slot,
                    const Value& value);
  /// Refuses what one text in `context.rejected` names. `slot` is empty if it may be any slot's.
  void refuse_text(const Engine& engine, const Result& result, const SessionHistory& session, std::string_view slot,
                   std::string_view text);
  std::uint64_t last_turn_of_refusal(std::uint64_t session) const;
  void report_unreadable_now(const Result& result);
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
  bool has_reported_now_ = false;
  Arena arena_;
};

}  // namespace credence

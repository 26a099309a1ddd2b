#pragma once

#include <cstdint>
#include <ctime>
#include <list>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/base/text.hpp"
#include "core/evidence/evidence_source.hpp"
#include "core/result/result.hpp"

namespace credence {

/// A final result, or the answer to a check, as far as later turns need it.
struct PastTurn {
  /// The hash of its id, by which feedback finds it.
  std::uint64_t id = 0;
  std::uint64_t fingerprint = 0;
  /// How many turns the session had had by then, this one included.
  std::uint64_t number = 0;
  /// The slot whose value the caller refused in this turn, if feedback has said so.
  std::uint64_t refused_slot = 0;
  /// The value that the caller gave in place of one of its own, which a later no may be about.
  std::optional<PastValue> correction;
  /// A record that could not be read came next, and may have been anything that a caller says.
  bool precedes_lost_turn = false;
  /// The first `offered` are those that a caller can be asked about, and the rest are from the alternatives.
  std::vector<PastValue> values;
  std::size_t offered = 0;
  /// See packed_turn.hpp. Empty for the answer to a check, and for a result that was masked or too long.
  std::string packed;
};

/// The latest few turns, in a ring whose memory is used again.
class RecentTurns {
 public:
  explicit RecentTurns(std::size_t capacity) : capacity_(capacity) {}

  std::size_t size() const { return size_; }
  /// 0 is the latest.
  const PastTurn& operator[](std::size_t age) const { return ring_[place_of(age)]; }

  PastTurn& operator[](std::size_t age) { return ring_[place_of(age)]; }

  /// The place for a new turn, which still holds an old one.
  PastTurn& push();
  /// A result that is logged again replaces its first copy, which must not pass for an earlier turn.
  void erase(std::uint64_t fingerprint);
  void clear() { size_ = next_ = 0; }

 private:
  std::size_t place_of(std::size_t age) const { return age < next_ ? next_ - 1 - age : capacity_ + next_ - 1 - age; }

  std::size_t capacity_;
  std::vector<PastTurn> ring_;
  std::size_t size_ = 0;
  std::size_t next_ = 0;
};

struct SessionHistory {
  static constexpr std::size_t kMaxTurns = 8;
  static constexpr std::size_t kMaxChecks = 16;

  std::uint64_t key = 0;
  RecentTurns turns{kMaxTurns};
  RecentTurns checks{kMaxChecks};
  std::uint64_t turns_heard = 0;
  std::uint64_t checks_made = 0;
  /// How many of the stream's stray refusals have been applied to it.
  std::uint64_t strays_seen = 0;
  std::time_t last_used = 0;
  std::size_t bytes = 0;

  /// Whether it holds all that the caller can have been asked about. A call with no turns began elsewhere.
  bool is_whole() const { return turns_heard > 0 && turns_heard <= kMaxTurns && checks_made <= kMaxChecks; }
};

/// Calls `visit` with a session's checks and then its turns, each from the latest on.
void for_each_turn(auto& session, auto&& visit) {
  for (auto* list : {&session.checks, &session.turns}) {
    for (std::size_t age = 0; age < list->size(); ++age) visit((*list)[age]);
  }
}

/// The latest turns of the sessions in one stream, in bounded memory. The session that has been quiet longest is
/// forgotten first, and any after half an hour.
class History {
 public:
  /// Makes the session the most recent one. It is valid until the next call of this.
  SessionHistory& session(std::uint64_t key);

  /// Remembers a prepared result, or the answer to a check. Allocates nothing once warm.
  void add(SessionHistory& session, const Result& result, std::uint64_t fingerprint);

  /// Notes a record that could not be read. Without a known key, it is taken for the most recent session's.
  void note_lost_turn(std::optional<std::uint64_t> key);

  struct Found {
    /// These two are null if there is none.
    SessionHistory* session = nullptr;
    PastTurn* turn = nullptr;
    /// The session's latest turn, if it came after that one.
    PastTurn* reply = nullptr;
  };
  /// The turn or check with that id: in `named` if that session is known, or else in the most recent that has one.
  Found find(std::string_view id, std::optional<std::uint64_t> named);

  /// Whether another turn or check has the id of the one that was found: in its session, or else in any.
  bool has_twin(const Found& found, bool in_any_session) const;

  std::size_t size() const { return sessions_.size(); }

 private:
  using Sessions = std::list<SessionHistory>;

  /// The most recent first.
  Sessions sessions_;
  std::unordered_map<std::uint64_t, Sessions::iterator> places_;
  std::size_t bytes_ = 0;
};

/// Recognizes a result that is given again. It is never stored, and is quicker than `fingerprint`.
std::uint64_t turn_fingerprint(const Result& result);

/// As a slot's `value_key`, for all that was said.
std::uint64_t text_key(const Result& result);

/// See `PastValue::words_key`.
std::uint64_t words_key(const Slot& slot);

inline PastValue past_value(const Slot& slot) {
  return {.slot = folded_hash(slot.name),
          .value_key = slot.value_key,
          .words_key = words_key(slot),
          .meaning_keys = slot.meaning_keys};
}

/// The values by which a result can be refused: its slots', or without any its whole text.
template <class Visit>
void for_each_value(auto& result, Visit&& visit) {
  for (auto& slot : result.slots) visit(past_value(slot), slot);
  if (result.slots.empty()) visit(PastValue{kWholeText, text_key(result)}, result);
}

}  // namespace credence

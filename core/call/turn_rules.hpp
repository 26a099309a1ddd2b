#pragma once

#include <string_view>

#include "core/formats/reader.hpp"
#include "core/result/result.hpp"

namespace credence {

// Where turns begin and end. A `Call` follows these rules itself; in a pipeline, the element that reads the recognizer
// follows them and tells `asrcalibrate` by events.

/// A partial that holds words opens a turn, and a final result closes it. Label lines and checks are no part of one.
inline bool turn_is_open_after(const Result& record, bool was_open) {
  if (record.is_partial()) return was_open || !record.is_silent();
  return was_open && (record.is_label() || record.is_check() || record.checked);
}

/// Hears of what a recognizer's messages amount to.
class TurnListener {
 public:
  /// May change the record, or move from it.
  virtual void take(Result& record) = 0;
  /// The caller has begun to speak. It may be said again within a turn.
  virtual void begin_turn() = 0;
  /// The open turn, if there is one, is over.
  virtual void end_turn() = 0;

 protected:
  ~TurnListener() = default;
};

/// Reads one whole message, or several. A chunk that the reader holds back begins a turn.
inline void read_message(std::string_view message, ResultReader& reader, Result& scratch, TurnListener& listener) {
  reader.feed(message);
  reader.end_message();
  while (reader.next(scratch)) listener.take(scratch);
  if (reader.in_turn()) listener.begin_turn();
}

/// Completes whatever the reader holds back, and ends the turn.
inline void finish_turn(ResultReader& reader, Result& scratch, TurnListener& listener) {
  reader.end_turn();
  while (reader.next(scratch)) listener.take(scratch);
  listener.end_turn();
}

}  // namespace credence

#pragma once

#include <gst/gst.h>

#include <cstdint>
#include <string_view>

#include "core/result/result.hpp"
#include "plugin/stream/element.hpp"

// The events of docs/pipelines.md.

namespace credence {

enum class EventKind : std::uint8_t { other, result, context, turn_start, turn_end };

EventKind kind_of(GstEvent* event);

/// The `json` field; empty if there is none.
std::string_view json_of(GstEvent* event);

/// The result's text or, without one, its words joined in its arena.
std::string_view transcript_of(Result& result);

/// An event with no fields.
Owned<GstEvent> make_event(EventKind kind);

/// An `asr-result` with only its `json`.
Owned<GstEvent> make_result_event(const Result& result);

/// An `asr-result` that also has the plain fields. `decider` is the slot that decided, or null.
Owned<GstEvent> make_annotated_event(Result& result, const Slot* decider);

/// Pushes `event`, which was made from `result`, and lends `result` to the next of our elements on this thread, which
/// then need not parse. The borrower may change it. Since the caller keeps its reference, nobody can change the event.
bool push_result(GstPad* pad, GstEvent* event, Result& result);

/// The result of an event that comes straight from `push_result`, and so holds our writer's JSON. Otherwise null.
const Result* lent_result(GstEvent* event);

/// The event's result: borrowed if it is on loan, and otherwise parsed into `scratch`. What cannot be read
/// becomes an error record at `line`, with a warning.
Result& take_result(Element& taker, GstEvent* event, Result& scratch, std::uint64_t line);

/// Warns if reading has just turned `result` into an error record.
void warn_if_unreadable(Element& element, const Result& result);

/// A partial that holds words opens a turn, and a final result closes it.
inline bool turn_is_open_after(const Result& result, bool was_open) {
  if (result.is_partial()) return was_open || !result.is_silent();
  return was_open && result.is_label();
}

/// Asks downstream whether a writer wants the recognizer's own document kept.
bool downstream_wants_original(GstPad* src);
bool is_original_query(GstQuery* query);

}  // namespace credence

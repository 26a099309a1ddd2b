#pragma once

#include <gst/gst.h>

#include <cstdint>
#include <string_view>

#include "core/result/result.hpp"
#include "plugin/stream/element.hpp"

// While one of our elements pushes an event, it lends the parsed result to the next of them on the same thread. So a
// chain parses each result once. After a queue, a probe that edits the event or anyone else's element that replaces
// it, there is no loan, and the JSON is parsed.

namespace credence {

struct Loan {
  /// The lender keeps a reference, so nobody can change it.
  GstEvent* event = nullptr;
  Result* result = nullptr;
  /// Whether the event's JSON is what `write_result` gives, and not the record as it was read.
  bool is_written = false;
  /// Whether the next result has been read already, and follows at once.
  bool more_follow = false;
};

/// Pushes the loan's event. A borrower may change the result.
bool push_result(GstPad* pad, const Loan& loan);

/// The loan that came with this event; an empty one if there is none.
Loan loan_of(GstEvent* event);

/// The event's result, for the caller to change: borrowed, or else parsed into `scratch`. What cannot be read becomes
/// an error record at `line`, with a warning.
Result& take_result(Element& taker, GstEvent* event, Result& scratch, std::uint64_t line);

/// Warns if reading has just turned `result` into an error record.
void warn_if_unreadable(Element& element, const Result& result);

/// The result's JSON, valid until this thread's next call.
std::string_view to_json(const Result& result);

}  // namespace credence

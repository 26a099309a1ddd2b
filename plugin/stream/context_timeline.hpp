#pragma once

#include <glib.h>

#include <memory>
#include <mutex>
#include <vector>

#include "core/result/context.hpp"

namespace credence {

/// Gives each turn the context that it began under.
///
/// An `asr-context` event has its place in the stream, but the `context` property overtakes whatever waits in a queue.
/// So a change of the property takes a number from the process-wide sequence that also numbers each new event, and
/// comes into force with the first event that was made after it. Any thread may call any method.
class ContextTimeline {
 public:
  using Context = std::shared_ptr<const DialogContext>;

  /// Forgets everything. Null is no context.
  void reset(Context context);

  /// For the turns that begin from now on.
  void change_now(Context context);
  /// For the turns that follow the event with this sequence number in the stream.
  void change_in_stream(Context context, guint32 seqnum);

  void begin_turn(guint32 seqnum);
  void end_turn();

  /// The context of the result that came in the event with this sequence number.
  Context of_result(const Result& result, guint32 seqnum);

 private:
  struct Change {
    guint32 seqnum;
    Context context;
  };

  /// Needs the lock.
  void apply_changes_before(guint32 seqnum);

  std::mutex mutex_;
  Context current_;
  /// Oldest first.
  std::vector<Change> waiting_;
  bool in_turn_ = false;
  Context of_turn_;
};

}  // namespace credence

#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "core/call/call_memory.hpp"
#include "core/call/shared_engine.hpp"
#include "core/formats/reader.hpp"
#include "core/reference/feedback.hpp"
#include "core/result/context.hpp"
#include "core/tap/tap.hpp"

namespace credence {

/// All that changes in one call: the context, the open turn, the recent turns and the caller's answers. It may also
/// read the recognizer's messages and keep a log. Every door wraps one. For one thread at a time; methods throw Error.
class Call {
 public:
  /// Null is no context.
  using Context = std::shared_ptr<const DialogContext>;
  /// Given each calibrated record, from which it may move, and the slot that decided or null.
  using Deliver = std::function<void(Result& record, const Slot* deciding)>;

  explicit Call(std::shared_ptr<SharedEngine> engine);
  /// Does not wait for the tap.
  ~Call();
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;

  /// For the records from now on. The call keeps its memory.
  void set_engine(std::shared_ptr<SharedEngine> engine);
  /// For the turns that begin from now on.
  void set_context(Context context) { context_ = std::move(context); }
  const Context& context() const { return context_; }
  /// How `push` reads. Refused in the middle of a turn.
  void set_reader(const ReadOptions& options);
  /// Null stops logging.
  void set_tap(std::unique_ptr<Tap> tap);

  /// The caller has begun to speak, so the present context is the turn's, whatever the dialog does next.
  void begin_turn();
  /// The open turn has ended without a result.
  void end_turn() { in_turn_ = false; }

  /// Calibrates the call's next record in place, and logs it. Returns the slot that decided, or null.
  const Slot* process(Result& record);

  /// Reads one whole message from the recognizer, or several, and processes the records that it completes.
  void push(std::string_view message, const Deliver& deliver);
  /// Processes what `push` has held back, and ends the turn.
  void finish_turn(const Deliver& deliver);

  /// Replaces `answer` with the answer to a check of this value, which is processed like any record. The check is
  /// made under `context`, which is the call's own unless a door holds a later one back.
  const Slot* check(std::string_view slot, std::string_view value, const Context& context, Result& answer);

  /// Remembers the caller's answer without logging it. A door passes an answer that it cannot read as a no.
  void remember(const Feedback& feedback);
  /// Remembers the caller's answer, and logs it. A no is remembered even if the feedback is then refused.
  void feedback(const Feedback& feedback);

  /// News for the operator, from the engine or the tap. Each is given once; empty if there is none.
  std::string take_warning();
  /// Null without one.
  Tap* tap() const { return tap_.get(); }

 private:
  class Delivery;

  /// The steps that a record takes once it has its context.
  const Slot* calibrate(Result& record);
  /// The engine as it is now, which a reload may have replaced.
  std::shared_ptr<const Engine> current_engine();
  ResultReader& reader();
  void note_session(const Result& result, const Context& context);

  std::shared_ptr<SharedEngine> engine_;
  Context context_;
  /// The context that the open turn began under.
  Context turn_context_;
  bool in_turn_ = false;
  CallMemory memory_;
  /// The latest result's session, and what its context called the session.
  std::string latest_session_;
  Value::Kind latest_session_kind_ = Value::Kind::missing;
  std::string latest_context_session_;
  std::string engine_warning_;

  std::unique_ptr<ResultReader> reader_;
  std::unique_ptr<Tap> tap_;
  Result scratch_;
};

}  // namespace credence

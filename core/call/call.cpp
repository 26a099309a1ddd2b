#include "core/call/call.hpp"

#include <utility>

#include "core/base/error.hpp"
#include "core/base/utf8.hpp"
#include "core/call/reloader.hpp"
#include "core/call/turn_rules.hpp"
#include "core/result/json.hpp"

namespace credence {

class Call::Delivery final : public TurnListener {
 public:
  Delivery(Call& call, const Deliver& deliver) : call_(call), deliver_(deliver) {}

  void take(Result& record) override { deliver_(record, call_.process(record)); }
  void begin_turn() override { call_.begin_turn(); }
  void end_turn() override { call_.end_turn(); }

 private:
  Call& call_;
  const Deliver& deliver_;
};

Call::Call(std::shared_ptr<SharedEngine> engine) : engine_(std::move(engine)) {}

Call::~Call() { set_tap(nullptr); }

void Call::set_engine(std::shared_ptr<SharedEngine> engine) { engine_ = std::move(engine); }

void Call::set_reader(const ReadOptions& options) {
  if (reader_ && reader_->in_turn())
    throw Error(ErrorKind::usage, "the formats cannot change in the middle of a turn; end it first");
  reader_ = std::make_unique<ResultReader>(options);
}

void Call::set_tap(std::unique_ptr<Tap> tap) {
  tap_.swap(tap);
  if (tap) tap->set_flushing(true);
}

void Call::begin_turn() {
  if (!std::exchange(in_turn_, true)) turn_context_ = context_;
}

const Slot* Call::process(Result& record) {
  const bool is_open = turn_is_open_after(record, in_turn_);
  if (is_open) begin_turn();
  const Context& context = in_turn_ && !record.is_check() ? turn_context_ : context_;
  if (context) context->add_to(record);
  // A caller who speaks over the question for a secret gives it in a turn that began under the context before.
  if (context_ && context_->is_sensitive() && !record.is_label() && !record.is_error()) record.sensitive = true;
  note_session(record, context);
  in_turn_ = is_open;
  return calibrate(record);
}

const Slot* Call::calibrate(Result& record) {
  const std::shared_ptr<const Engine> engine = current_engine();
  engine->prepare(record);
  memory_.follow(*engine, record);
  const Slot* deciding = engine->judge(record);
  if (tap_) tap_->record(record, engine->masking());
  return deciding;
}

void Call::push(std::string_view message, const Deliver& deliver) {
  Delivery delivery(*this, deliver);
  read_message(message, reader(), scratch_, delivery);
}

void Call::finish_turn(const Deliver& deliver) {
  Delivery delivery(*this, deliver);
  credence::finish_turn(reader(), scratch_, delivery);
}

const Slot* Call::check(std::string_view slot, std::string_view value, const Context& context, Result& answer) {
  if (slot.empty()) throw Error(ErrorKind::usage, "a check needs the name of a slot");
  if (!is_utf8(slot) || !is_utf8(value)) throw Error(ErrorKind::usage, "a check must be valid UTF-8");
  if (slot.size() + value.size() > kMaxRecordBytes)
    throw Error(ErrorKind::usage, "a check is longer than a record may be");
  // The arguments may point into `answer`.
  scratch_.clear();
  scratch_.check = {scratch_.arena.keep(slot), Value::of_string(scratch_.arena.keep(value))};
  // A recognizer may name the session otherwise than the dialog does.
  if ((context ? context->session().text : "") == latest_context_session_) {
    scratch_.session = {latest_session_kind_, scratch_.arena.keep(latest_session_)};
  }
  if (context) context->add_to(scratch_);
  std::swap(scratch_, answer);
  return calibrate(answer);
}

void Call::remember(const Feedback& feedback) { memory_.follow(*current_engine(), feedback); }

void Call::feedback(const Feedback& feedback) {
  const std::shared_ptr<const Engine> engine = current_engine();
  if (is_refusal(feedback.answer)) memory_.follow(*engine, feedback);
  check_feedback(feedback);
  if (!is_refusal(feedback.answer)) memory_.follow(*engine, feedback);
  if (tap_) tap_->feedback(feedback, engine->masking());
}

std::string Call::take_warning() {
  if (!engine_warning_.empty()) return std::exchange(engine_warning_, {});
  std::string warning = memory_.take_warning();
  return warning.empty() && tap_ ? tap_->take_warning() : warning;
}

std::shared_ptr<const Engine> Call::current_engine() {
  resume_reloading();
  std::shared_ptr<const Engine> engine = engine_->current();
  if (std::string warning = engine->take_warning(); !warning.empty()) engine_warning_ = std::move(warning);
  return engine;
}

ResultReader& Call::reader() {
  if (!reader_) reader_ = std::make_unique<ResultReader>();
  return *reader_;
}

void Call::note_session(const Result& result, const Context& context) {
  if (result.is_error() || result.is_partial() || result.is_label() || result.is_check()) return;
  latest_session_ = result.session.text;
  latest_session_kind_ = result.session.kind;
  latest_context_session_ = context ? context->session().text : "";
}

}  // namespace credence

// asrbridge turns a live recognizer's results into `asr-result` events, and passes its own input on untouched.
// It reads the decoder of a `pocketsphinx` element upstream, the metas of the AWS and Speechmatics transcribers, and
// whatever the application gives to the `push-result` action.
//
//     gst-launch-1.0 -q filesrc location=call.wav ! wavparse ! pocketsphinx ! asrbridge ! asrenc ! fdsink

#include <fmt/core.h>

#include <atomic>
#include <utility>

#include "plugin/elements/elements.hpp"
#include "plugin/recognizers/item_metas.hpp"
#include "plugin/recognizers/pocketsphinx.hpp"
#include "plugin/stream/events.hpp"
#include "plugin/stream/preroll.hpp"
#include "plugin/stream/result_sender.hpp"
#include "plugin/stream/stream_job_queue.hpp"

namespace credence {
namespace {

class AsrBridge final : public Element {
 public:
  enum Property : guint { kFormat = 1, kStats };

  explicit AsrBridge(GstElement* gst) : Element(gst) { proxy_queries(); }

  static void install(GObjectClass* type) {
    ResultSender::install(type, kFormat, kStats);
    g_signal_new_class_handler("push-result", G_TYPE_FROM_CLASS(type), kAction, G_CALLBACK(on_push_result), nullptr,
                               nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_STRING);
    g_signal_new_class_handler("end-turn", G_TYPE_FROM_CLASS(type), kAction, G_CALLBACK(on_end_turn), nullptr, nullptr,
                               nullptr, G_TYPE_NONE, 0);
  }

  void set_property(guint, const GValue* value) override { format_.set(value); }

  void get_property(guint id, GValue* value) override {
    if (id == kFormat) format_.get(value);
    if (id == kStats) g_value_take_boxed(value, sender_.stats());
  }

  void start() override { sender_.start(format_.text()); }

  void pause() override {
    if (follows_audio_) preroll_.pause();
  }

  void resume() override { preroll_.resume(); }

  void stop() override {
    jobs_.run([this] {
      forget_turn();
      pocketsphinx_.reset();
      knows_upstream_ = false;
    });
  }

  GstFlowReturn chain(Owned<GstBuffer> buffer) override {
    const StreamJobQueue::Scope scope(jobs_);
    if (!knows_upstream_) look_upstream();
    if (pocketsphinx_) {
      pocketsphinx_->read(result_);
      sender_.send(result_);
    } else if (metas_.gather(buffer.get())) {
      send_gathered_items();
    } else if (!metas_.empty()) {
      sender_.begin_turn();
    }
    return Element::chain(std::move(buffer));
  }

  bool sink_event(Owned<GstEvent> event) override {
    if (!is_serialized(event.get())) return forward(std::move(event));
    const StreamJobQueue::Scope scope(jobs_);
    const GstEventType type = GST_EVENT_TYPE(event.get());
    if (type == GST_EVENT_STREAM_START) look_upstream();
    if (type == GST_EVENT_FLUSH_STOP) forget_turn();
    if (type == GST_EVENT_EOS) {
      sender_.reader().finish();
      end_turn();
    }
    if (ItemMetas::ends_turn(event.get())) send_gathered_items();
    return forward(std::move(event));
  }

 private:
  static void on_push_result(GstElement* gst, const char* message) {
    auto& self = static_cast<AsrBridge&>(of(gst));
    self.act("push-result", [&self, copy = std::string(or_empty(message))] {
      read_message(copy, self.sender_.reader(), self.result_, self.sender_);
    });
  }

  static void on_end_turn(GstElement* gst) {
    auto& self = static_cast<AsrBridge&>(of(gst));
    self.act("end-turn", [&self] { self.end_turn(); });
  }

  /// Runs an action in the stream.
  void act(const char* name, StreamJobQueue::Job action) {
    jobs_.run([this, name, action = std::move(action)] {
      if (is_streaming()) {
        or_warn(action);
      } else {
        warn_sparingly(fmt::format("Ignored {}, since the stream is stopped, flushing or has ended", name));
      }
    });
  }

  void end_turn() {
    send_gathered_items();
    finish_turn(sender_.reader(), result_, sender_);
  }

  void send_gathered_items() {
    if (metas_.empty()) return;
    const std::string message = metas_.take_message();
    ResultReader reader;
    reader.feed(message);
    reader.finish();
    while (reader.next(result_)) sender_.send(result_);
  }

  void forget_turn() {
    sender_.flush();
    metas_ = {};
    speaking_ = false;
    preroll_.expect();
  }

  void look_upstream() {
    pocketsphinx_ = Pocketsphinx::upstream_of(sink(), [this](GstBuffer* audio, bool speaking) {
      jobs_.run([this, time = GST_BUFFER_PTS(audio), speaking] {
        if (is_streaming()) follow_audio(time, speaking);
      });
    });
    knows_upstream_ = true;
    follows_audio_ = pocketsphinx_ != nullptr;
    if (pocketsphinx_ && !pocketsphinx_->has_posteriors()) {
      warn("Results will have no scores: pocketsphinx computes them only with an n-gram model (lm) and bestpath=true");
    }
  }

  /// pocketsphinx sends nothing until a turn ends, for which neither the turn's context nor a sink can wait.
  void follow_audio(GstClockTime time, bool speaking) {
    if (std::exchange(speaking_, speaking) != speaking) speaking ? sender_.begin_turn() : sender_.end_turn();
    preroll_.send_gap_if_due(GST_CLOCK_TIME_IS_VALID(time) ? time : 0);
  }

  TextSetting format_{"auto"};
  Preroll preroll_{*this};
  std::atomic<bool> follows_audio_ = false;
  StreamJobQueue jobs_{sink()};

  // Guarded by the sink pad's stream lock.
  ResultSender sender_{*this};
  Result result_;
  ItemMetas metas_;
  std::unique_ptr<Pocketsphinx> pocketsphinx_;
  bool knows_upstream_ = false;
  bool speaking_ = false;
};

}  // namespace

const ElementType kAsrBridge{
    .name = "asrbridge",
    .type_name = "GstAsrBridge",
    .long_name = "Speech recognizer bridge",
    .classification = "Filter/Analyzer",
    .description = "Turns a live speech recognizer's results into asr-result events",
    .install = AsrBridge::install,
    .create = [](GstElement* gst) -> Element* { return new AsrBridge(gst); },
};

}  // namespace credence

// asrcalibrate finds slots, calibrates words and slots, and decides. It replaces each `asr-result` event with one that
// also has these fields, where they apply. The `result` signal and the element message carry the same structure.
//
//     id, text, decision, reason   strings
//     slot, value                  strings: the slot that decided
//     calibrated                   double: the chance that this slot is right or, without one, the whole text
//
// Its `check` action scores a value that someone else supplied against the call's recent turns, and returns that
// structure.
//
//     gst-launch-1.0 -q filesrc location=calls.jsonl ! asrparse ! asrcalibrate config=ivr.yaml ! asrenc ! fdsink

#include <array>
#include <atomic>
#include <optional>
#include <utility>

#include "core/base/error.hpp"
#include "core/call/call.hpp"
#include "core/model/model.hpp"
#include "plugin/elements/elements.hpp"
#include "plugin/stream/cached_result.hpp"
#include "plugin/stream/context_timeline.hpp"
#include "plugin/stream/engine_query.hpp"
#include "plugin/stream/events.hpp"
#include "plugin/stream/result_event.hpp"
#include "plugin/stream/stream_job_queue.hpp"

namespace credence {
namespace {

guint result_signal = 0;

class AsrCalibrate final : public Element {
 public:
  enum Property : guint { kConfig = 1, kModel, kContext, kPostMessages, kStats };

  explicit AsrCalibrate(GstElement* gst) : Element(gst) {
    proxy_queries();
    pass_buffer_lists();
  }

  static void install(GObjectClass* type) {
    const auto install_text = [&](Property id, const char* name, const char* nick, const char* description) {
      g_object_class_install_property(type, id, g_param_spec_string(name, nick, description, nullptr, kSetAnyTime));
    };
    install_text(kConfig, "config", "Configuration", "The YAML configuration, which defines the slots and thresholds");
    install_text(kModel, "model", "Model",
                 "A model from credence train, to use in place of the one that the configuration names");
    install_text(kContext, "context", "Context",
                 "A JSON object with the session, the prompt and so on, for the turns that begin from now on");
    g_object_class_install_property(
        type, kPostMessages,
        g_param_spec_boolean("post-messages", "Post messages", "Post each result on the bus", FALSE, kSetAnyTime));
    install_stats(type, kStats, "Counts since the start: results, partials, errors, and each decision");

    result_signal = g_signal_new("result", G_TYPE_FROM_CLASS(type), G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
                                 G_TYPE_NONE, 1, GST_TYPE_STRUCTURE | G_SIGNAL_TYPE_STATIC_SCOPE);
    g_signal_new_class_handler("reload", G_TYPE_FROM_CLASS(type), kAction, G_CALLBACK(on_reload), nullptr, nullptr,
                               nullptr, G_TYPE_BOOLEAN, 0);
    g_signal_new_class_handler("check", G_TYPE_FROM_CLASS(type), kAction, G_CALLBACK(on_check), nullptr, nullptr,
                               nullptr, GST_TYPE_STRUCTURE, 2, G_TYPE_STRING, G_TYPE_STRING);
  }

  void set_property(guint id, const GValue* value) override {
    if (id == kConfig) change_file(&EngineFiles::config, or_empty(g_value_get_string(value)));
    if (id == kModel) change_file(&EngineFiles::model, or_empty(g_value_get_string(value)));
    if (id == kContext) change_context(value);
    if (id == kPostMessages) post_messages_ = g_value_get_boolean(value) != FALSE;
  }

  void get_property(guint id, GValue* value) override {
    if (id == kConfig || id == kModel) {
      const std::string path = id == kConfig ? files().config : files().model;
      g_value_set_string(value, path.empty() ? nullptr : path.c_str());
    }
    if (id == kContext) context_.get(value);
    if (id == kPostMessages) g_value_set_boolean(value, post_messages_);
    if (id == kStats) g_value_take_boxed(value, stats());
  }

  void start() override {
    const std::scoped_lock changing(change_mutex_);
    const EngineFiles chosen = files();
    std::shared_ptr<SharedEngine> opened = SharedEngine::open(chosen);
    {
      const std::scoped_lock lock(call_mutex_);
      auto context = std::make_shared<DialogContext>(context_.text());
      offer_.set_marking(context->is_sensitive());
      timeline_.clear();
      call_.emplace(opened).set_context(std::move(context));
    }
    GST_CAT_INFO_OBJECT(
        category(), gst(), "config \"%s\", model %s", chosen.config.c_str(),
        opened->current()->model() != nullptr ? opened->current()->model()->checksum().c_str() : "none");
    use(chosen, std::move(opened));
    for (Counter* counter : {&results_, &partials_, &errors_}) counter->reset();
    for (Counter& counter : decisions_) counter.reset();
  }

  void stop() override {
    const std::scoped_lock changing(change_mutex_);
    use(files(), nullptr);
  }

  GstFlowReturn chain(Owned<GstBuffer> buffer) override {
    const StreamJobQueue::Scope scope(jobs_);
    return Element::chain(std::move(buffer));
  }

  bool sink_event(Owned<GstEvent> event) override {
    if (!is_serialized(event.get())) {
      take_feedback(event.get());
      return forward(std::move(event));
    }
    const StreamJobQueue::Scope scope(jobs_);
    const EventKind kind = kind_of(event.get());
    if (kind == EventKind::result) return calibrate(event.get());
    if (kind != EventKind::other || GST_EVENT_TYPE(event.get()) == GST_EVENT_FLUSH_STOP)
      follow_turns(kind, event.get());
    return forward(std::move(event));
  }

  bool src_event(Owned<GstEvent> event) override {
    return take_feedback(event.get()) || Element::src_event(std::move(event));
  }

  bool sink_query(GstQuery* query) override { return offer_.answer(query) || Element::sink_query(query); }
  bool src_query(GstQuery* query) override { return offer_.answer(query) || Element::src_query(query); }

 private:
  bool calibrate(GstEvent* event) {
    results_.raise();
    const bool more_follow = cached_result_of(event).more_follow;
    Result& result = take_result(*this, event, scratch_, results_.get());
    const Slot* decider = with_call([&](Call& call) {
      timeline_.catch_up(GST_EVENT_SEQNUM(event), call);
      return call.process(result);
    });
    count(result);
    GST_CAT_LOG_OBJECT(category(), gst(),
                       "result %" G_GUINT64_FORMAT ": %zu words, %zu slots, decision \"%s\", reason \"%s\"",
                       results_.get(), result.words.size(), result.slots.size(), name_of(result.decision).data(),
                       name_of(result.reason).data());

    const Owned<GstEvent> annotated = event_.annotated(to_json(result), result, decider, GST_EVENT_SEQNUM(event));
    const bool pushed = push_result(
        src(), {.event = annotated.get(), .result = &result, .is_written = true, .more_follow = more_follow});
    // After the push, so that whatever the dialog does about a result follows it in the stream and in the log.
    announce(gst_event_get_structure(annotated.get()));
    return pushed;
  }

  void follow_turns(EventKind kind, GstEvent* event) {
    const Call::Context context = kind == EventKind::context ? context_or_none(json_of(event)) : nullptr;
    with_call([&](Call& call) {
      if (kind == EventKind::context || kind == EventKind::turn_start)
        timeline_.catch_up(GST_EVENT_SEQNUM(event), call);
      if (kind == EventKind::context) {
        call.set_context(context);
        offer_.set_marking(context && context->is_sensitive());
      } else {
        kind == EventKind::turn_start ? call.begin_turn() : call.end_turn();
      }
      return true;
    });
  }

  /// False for an event that is no feedback.
  bool take_feedback(GstEvent* event) {
    bool is_feedback = false;
    or_warn([&] {
      const std::optional<Feedback> feedback = feedback_in(event);
      is_feedback = feedback && with_call([&](Call& call) {
                      call.remember(*feedback);
                      return true;
                    });
    });
    return is_feedback;
  }

  static GstStructure* on_check(GstElement* gst, const char* slot, const char* value) {
    auto& self = static_cast<AsrCalibrate&>(of(gst));
    GstStructure* answer = nullptr;
    self.or_warn([&] { answer = self.check(or_empty(slot), or_empty(value)); });
    return answer;
  }

  /// The answer also goes downstream, so that a tap logs what later feedback is about.
  GstStructure* check(std::string_view slot, std::string_view value) {
    Result answer;
    const Slot* decider =
        with_call([&](Call& call) { return call.check(slot, value, timeline_.latest(call), answer); });
    const std::shared_ptr<GstEvent> event =
        ResultEvent().annotated(to_json(answer), answer, decider, gst_util_seqnum_next());
    jobs_.run([this, event] {
      if (is_streaming()) gst_pad_push_event(src(), gst_event_ref(event.get()));
    });
    return gst_structure_copy(gst_event_get_structure(event.get()));
  }

  /// Runs `work` with the call's lock, and then posts what the operator should be told.
  template <class Work>
  std::invoke_result_t<Work, Call&> with_call(Work&& work) {
    std::unique_lock lock(call_mutex_);
    if (!call_) throw Error(ErrorKind::usage, "Ignored a check or feedback, since the element is stopped");
    const auto outcome = work(*call_);
    std::string warning = call_->take_warning();
    lock.unlock();
    if (!warning.empty()) warn(warning);
    return outcome;
  }

  void announce(const GstStructure* structure) const {
    if (post_messages_) {
      gst_element_post_message(gst(), gst_message_new_element(GST_OBJECT_CAST(gst()), gst_structure_copy(structure)));
    }
    if (g_signal_has_handler_pending(gst(), result_signal, 0, FALSE)) g_signal_emit(gst(), result_signal, 0, structure);
  }

  void count(const Result& result) {
    if (result.is_error()) errors_.raise();
    if (result.is_partial()) partials_.raise();
    decisions_[static_cast<std::size_t>(result.decision)].raise();
  }

  GstStructure* stats() const {
    GstStructure* stats =
        gst_structure_new("stats", "results", G_TYPE_UINT64, results_.get(), "partials", G_TYPE_UINT64, partials_.get(),
                          "errors", G_TYPE_UINT64, errors_.get(), nullptr);
    for (std::size_t decision = 1; decision < decisions_.size(); ++decision) {
      gst_structure_set(stats, name_of(static_cast<Decision>(decision)).data(), G_TYPE_UINT64,
                        decisions_[decision].get(), nullptr);
    }
    return stats;
  }

  void change_context(const GValue* value) {
    const Call::Context context = context_or_none(or_empty(g_value_get_string(value)));
    const std::scoped_lock lock(call_mutex_);
    context_.set(value);
    offer_.set_marking(context && context->is_sensitive());
    if (call_) timeline_.change_now(context, *call_);
  }

  /// The old prompt is surely wrong once the dialog has moved on, so a context that cannot be read counts as none.
  Call::Context context_or_none(std::string_view json) {
    try {
      return std::make_shared<DialogContext>(json);
    } catch (const Error& error) {
      warn_sparingly(std::string("Going on without a context: ") + error.what());
      return nullptr;
    }
  }

  /// Loads on the caller's thread while results go on flowing. If it throws, nothing has changed.
  void change_file(std::string EngineFiles::*file, std::string_view path) {
    const std::scoped_lock changing(change_mutex_);
    EngineFiles chosen = files();
    const bool is_same_file = std::exchange(chosen.*file, path) == path;
    const std::shared_ptr<SharedEngine> running = shared();
    // Naming the same file again means that it has changed.
    if (running && is_same_file) return running->reload();
    std::shared_ptr<SharedEngine> opened = running ? SharedEngine::open(chosen) : nullptr;
    if (opened && !chosen.config.empty() && running->current()->config().has_settings &&
        !opened->current()->config().has_settings)
      throw Error(ErrorKind::configuration, chosen.config + ": it is empty, so the earlier configuration stays");
    use(chosen, std::move(opened));
  }

  static gboolean on_reload(GstElement* gst) {
    auto& self = static_cast<AsrCalibrate&>(of(gst));
    const std::shared_ptr<SharedEngine> running = self.shared();
    return running && self.or_warn([&] { running->reload(); });
  }

  void use(const EngineFiles& chosen, std::shared_ptr<SharedEngine> opened) {
    offer_.set(opened);
    {
      const std::scoped_lock lock(call_mutex_);
      opened ? call_->set_engine(opened) : call_.reset();
    }
    const std::scoped_lock lock(mutex_);
    files_ = chosen;
    // The old one is freed after the lock is released.
    shared_.swap(opened);
  }

  EngineFiles files() const {
    const std::scoped_lock lock(mutex_);
    return files_;
  }

  std::shared_ptr<SharedEngine> shared() const {
    const std::scoped_lock lock(mutex_);
    return shared_;
  }

  /// Held for the length of a load, and never by the streaming thread.
  std::mutex change_mutex_;
  /// Held briefly, for `files_` and `shared_`, which is null unless started.
  mutable std::mutex mutex_;
  EngineFiles files_;
  std::shared_ptr<SharedEngine> shared_;
  EngineOffer offer_;

  /// Held briefly, for these three. The call is empty unless started.
  std::mutex call_mutex_;
  std::optional<Call> call_;
  TextSetting context_;
  ContextTimeline timeline_;

  std::atomic<bool> post_messages_ = false;
  StreamJobQueue jobs_{sink()};
  Result scratch_;
  ResultEvent event_;
  Counter results_;
  Counter partials_;
  Counter errors_;
  std::array<Counter, static_cast<std::size_t>(Decision::accept) + 1> decisions_;
};

}  // namespace

const ElementType kAsrCalibrate{
    .name = "asrcalibrate",
    .type_name = "GstAsrCalibrate",
    .long_name = "Speech confidence engine",
    .classification = "Filter/Analyzer",
    .description = "Gives each word and slot of a speech result a true probability, and the result a decision",
    .install = AsrCalibrate::install,
    .create = [](GstElement* gst) -> Element* { return new AsrCalibrate(gst); },
};

}  // namespace credence

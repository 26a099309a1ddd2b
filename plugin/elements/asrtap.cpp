// asrtap appends each passing result to a log, off the streaming thread, and adds the callers' answers that the dialog
// gives to its `feedback` action. Everything passes untouched.
//
//     gst-launch-1.0 -q fdsrc ! asrparse ! asrcalibrate config=ivr.yaml ! asrtap location=calls.jsonl ! fakesink

#include <chrono>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/files.hpp"
#include "core/call/reloader.hpp"
#include "core/tap/tap.hpp"
#include "plugin/elements/elements.hpp"
#include "plugin/stream/cached_result.hpp"
#include "plugin/stream/engine_query.hpp"
#include "plugin/stream/events.hpp"

namespace credence {
namespace {

/// What a slow disk has not taken by then is written later, or as the process exits.
constexpr std::chrono::seconds kLongestWaitAtStop{1};

class AsrTap final : public Element {
 public:
  enum Property : guint { kLocation = 1, kStats, kConfig };

  explicit AsrTap(GstElement* gst) : Element(gst) {
    proxy_queries();
    pass_buffer_lists();
  }

  static void install(GObjectClass* type) {
    g_object_class_install_property(
        type, kLocation,
        g_param_spec_string("location", "Location", "The log to append to, which other taps and processes may share",
                            nullptr, kSetBeforeStart));
    g_object_class_install_property(
        type, kConfig,
        g_param_spec_string("config", "Configuration",
                            "The YAML file that says which slots are sensitive, if the pipeline has no asrcalibrate",
                            nullptr, kSetBeforeStart));
    install_stats(type, kStats,
                  "Counts since the start: results, labels, masked, dropped, and the file's waiting-bytes and "
                  "write-failures");
    g_signal_new_class_handler("feedback", G_TYPE_FROM_CLASS(type), kAction, G_CALLBACK(on_feedback), nullptr, nullptr,
                               nullptr, G_TYPE_NONE, 4, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_STRING);
  }

  void set_property(guint id, const GValue* value) override { (id == kConfig ? config_ : location_).set(value); }

  void get_property(guint id, GValue* value) override {
    if (id == kLocation) location_.get(value);
    if (id == kConfig) config_.get(value);
    if (id == kStats) g_value_take_boxed(value, stats());
  }

  void start() override {
    const std::string config = config_.text();
    std::shared_ptr<SharedEngine> own;
    if (!config.empty()) own = SharedEngine::open({.config = config, .ignores_model = true});
    refuse_own_input();
    auto opened = std::make_shared<Tap>(location_.text());
    const std::scoped_lock lock(mutex_);
    tap_ = std::move(opened);
    own_engine_.swap(own);
    has_checked_input_ = false;
  }

  void unblock() override { running_tap()->set_flushing(true); }

  void stop() override {
    const std::shared_ptr<Tap> tap = running_tap();
    tap->set_flushing(false);
    tap->drain(kLongestWaitAtStop);
    tap->set_flushing(true);
    report_trouble(*tap);
    calibrator_.reset();
    const std::scoped_lock lock(mutex_);
    last_stats_ = tap->stats();
    tap_.reset();
  }

  bool sink_event(Owned<GstEvent> event) override {
    const GstEventType type = GST_EVENT_TYPE(event.get());
    if (kind_of(event.get()) == EventKind::result) {
      record(event.get());
    } else if (type == GST_EVENT_FLUSH_START || type == GST_EVENT_FLUSH_STOP) {
      if (const std::shared_ptr<Tap> tap = running_tap()) tap->set_flushing(type == GST_EVENT_FLUSH_START);
    } else if (type == GST_EVENT_EOS) {
      finish();
    } else if (type == GST_EVENT_STREAM_START) {
      calibrator_.look_again();
    }
    return forward(std::move(event));
  }

 private:
  void finish() {
    try {
      tap_->finish();
    } catch (const Error& error) {
      fail(error.what());
    }
  }

  /// A tap that appended to the file that its pipeline reads would never reach the end.
  void refuse_own_input() const {
    const Owned<GstQuery> query(gst_query_new_uri());
    gchar* text = nullptr;
    if (gst_pad_peer_query(sink(), query.get())) gst_query_parse_uri(query.get(), &text);
    const Owned<gchar> uri(text);
    if (!uri) return;
    const std::string_view descriptor = "fd://";
    if (std::string_view(text).starts_with(descriptor)) {
      const std::string input = std::string("/proc/self/fd/") + (text + descriptor.size());
      if (g_file_test(input.c_str(), G_FILE_TEST_IS_REGULAR)) refuse_overwriting(input, location_.text());
    } else if (const Owned<gchar> input{g_filename_from_uri(text, nullptr, nullptr)}) {
      refuse_overwriting(input.get(), location_.text());
    }
  }

  void record(GstEvent* event) {
    GST_CAT_LOG_OBJECT(category(), gst(), "logging a record, after %" G_GUINT64_FORMAT, tap_->stats().results);
    // Again, since the source may have been linked after the start.
    if (!has_checked_input_) refuse_own_input();
    has_checked_input_ = true;
    if (const CachedResult cached = cached_result_of(event); cached.is_written) {
      log(*cached.result, json_of(event));
    } else {
      // Anyone may have sent it, and a log holds nothing but records of one line.
      log(take_result(*this, event, scratch_, tap_->stats().results + 1), {});
    }
    report_trouble(*tap_);
  }

  void log(const Result& record, std::string_view written) {
    // A result that has not been through the calibrator lacks the mark of its context.
    if (record.decision != Decision::none || record.is_label() || !calibrator_.is_marking(sink(), src()))
      return tap_->record(record, *policy(), written);
    Result marked;
    static_cast<ResultFields&>(marked) = record;
    marked.sensitive = true;
    tap_->record(marked, *policy());
  }

  static void on_feedback(GstElement* gst, const char* id, const char* slot, const char* answer, const char* value) {
    auto& self = static_cast<AsrTap&>(of(gst));
    self.or_warn([&] {
      const std::shared_ptr<Tap> tap = self.running_tap();
      if (!tap) throw Error("Ignored feedback, since the tap is stopped");
      Feedback feedback{.id = or_empty(id), .slot = or_empty(slot), .answer = Answer::no, .value = or_empty(value)};
      // The asrcalibrate on either side must not accept what the caller has refused, or may have.
      const auto tell_calibrator = [&] {
        for (GstPad* pad : {self.sink(), self.src()})
          gst_pad_push_event(pad, make_feedback_event(feedback, GST_PAD_DIRECTION(pad)).release());
      };
      try {
        feedback.answer = answer_named(or_empty(answer));
        tap->feedback(feedback, *self.policy());
      } catch (const Error&) {
        if (is_refusal(feedback.answer)) tell_calibrator();
        throw;
      }
      tell_calibrator();
      self.report_trouble(*tap);
    });
  }

  /// It keeps its engine alive.
  std::shared_ptr<const MaskingPolicy> policy() {
    std::shared_ptr<const Engine> engine;
    {
      const std::scoped_lock lock(mutex_);
      if (own_engine_) engine = own_engine_->current();
    }
    if (engine) {
      resume_reloading();
      if (const std::string warning = engine->take_warning(); !warning.empty()) warn(warning);
    }
    if (!engine || !engine->masking().has_sensitive_slots()) {
      if (std::shared_ptr<const Engine> found = calibrator_.current(sink(), src())) engine = std::move(found);
    }
    if (!engine) return no_policy_;
    return {engine, &engine->masking()};
  }

  void report_trouble(Tap& tap) const {
    if (const std::string warning = tap.take_warning(); !warning.empty()) warn(warning);
  }

  GstStructure* stats() const {
    const std::scoped_lock lock(mutex_);
    const TapStats now = tap_ ? tap_->stats() : last_stats_;
    return gst_structure_new("stats", "results", G_TYPE_UINT64, now.results, "labels", G_TYPE_UINT64, now.labels,
                             "masked", G_TYPE_UINT64, now.masked, "dropped", G_TYPE_UINT64, now.dropped,
                             "waiting-bytes", G_TYPE_UINT64, now.waiting_bytes, "write-failures", G_TYPE_UINT64,
                             now.write_failures, nullptr);
  }

  std::shared_ptr<Tap> running_tap() const {
    const std::scoped_lock lock(mutex_);
    return tap_;
  }

  TextSetting location_;
  TextSetting config_;
  EngineFinder calibrator_;
  mutable std::mutex mutex_;
  /// Null unless started. It changes only while no data flows, so the streaming thread needs no lock.
  std::shared_ptr<Tap> tap_;
  /// Null without a `config`.
  std::shared_ptr<SharedEngine> own_engine_;
  TapStats last_stats_;
  const std::shared_ptr<const MaskingPolicy> no_policy_ = std::make_shared<MaskingPolicy>();
  bool has_checked_input_ = false;
  Result scratch_;
};

}  // namespace

const ElementType kAsrTap{
    .name = "asrtap",
    .type_name = "GstAsrTap",
    .long_name = "Speech result tap",
    .classification = "Filter/Analyzer",
    .description = "Appends each speech result, and the callers' answers, to a log to train on",
    .install = AsrTap::install,
    .create = [](GstElement* gst) -> Element* { return new AsrTap(gst); },
};

}  // namespace credence

// asrenc turns each `asr-result` event into one buffer: a record and its line end. It drops the input's own buffers.
//
//     gst-launch-1.0 -q filesrc location=calls.jsonl ! asrparse ! asrenc format=nlsml ! fdsink

#include <atomic>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/formats/writer.hpp"
#include "plugin/elements/elements.hpp"
#include "plugin/stream/cached_result.hpp"
#include "plugin/stream/events.hpp"
#include "plugin/stream/output_stream.hpp"
#include "plugin/stream/preroll.hpp"
#include "plugin/stream/upstream.hpp"

namespace credence {
namespace {

bool is_recognizer(std::string_view factory) {
  return factory == "pocketsphinx" || factory == "vosk" || factory.find("transcriber") != std::string_view::npos;
}

class AsrEnc final : public Element {
 public:
  enum Property : guint { kFormat = 1 };

  using Element::Element;

  static void install(GObjectClass* type) {
    g_object_class_install_property(
        type, kFormat,
        g_param_spec_string("format", "Format",
                            "The format to write: json, nlsml, nlsml-v1, vosk, kaldi-gstreamer or ctm", "json",
                            kSetBeforeStart));
  }

  void set_property(guint, const GValue* value) override { format_.set(value); }
  void get_property(guint, GValue* value) override { format_.get(value); }

  void start() override {
    const std::string format = format_.text();
    writer_.emplace(format.empty() ? "json" : format);
    wants_original_ = writer_->wants_original();
    output_.start(std::string(writer_->media_type()).c_str());
    results_ = 0;
    has_checked_upstream_ = had_bare_bytes_ = false;
    last_flow_ = GST_FLOW_OK;
    preroll_.expect();
  }

  void pause() override { preroll_.pause(); }
  void resume() override { preroll_.resume(); }

  GstFlowReturn chain(Owned<GstBuffer> buffer) override {
    if (results_ == 0 && !has_checked_upstream_ && gst_buffer_get_size(buffer.get()) > 0) check_upstream();
    output_.open();
    preroll_.send_gap_if_due(0);
    return std::exchange(last_flow_, GST_FLOW_OK);
  }

  bool sink_event(Owned<GstEvent> event) override {
    if (kind_of(event.get()) == EventKind::result) {
      last_flow_ = encode(event.get());
      return last_flow_ == GST_FLOW_OK;
    }
    if (GST_EVENT_TYPE(event.get()) == GST_EVENT_EOS && results_ == 0 && had_bare_bytes_) {
      warn("the stream had bytes and no results; put asrparse after the source");
    }
    if (GST_EVENT_TYPE(event.get()) == GST_EVENT_FLUSH_STOP) {
      last_flow_ = GST_FLOW_OK;
      preroll_.expect();
    }
    return output_.relay(std::move(event));
  }

  bool sink_query(GstQuery* query) override {
    return is_original_query(query) ? wants_original_.load() : Element::sink_query(query);
  }

 private:
  /// For bytes that have come before any result.
  void check_upstream() {
    has_checked_upstream_ = true;
    for (const Owned<GstElement>& element : elements_upstream_of(sink())) {
      const std::string_view name = factory_name(element.get());
      if (name == "asrparse" || name == "asrbridge" || name == "asrclient") return;
      // A live pipeline has no end at which to say this.
      if (is_recognizer(name)) return warn("text has come with no result; put asrbridge after " + std::string(name));
    }
    had_bare_bytes_ = gst_pad_has_current_caps(sink()) == FALSE;
  }

  /// Sends nothing for a result that the format has no place for.
  GstFlowReturn encode(GstEvent* event) {
    ++results_;
    GST_CAT_LOG_OBJECT(category(), gst(), "writing record %" G_GUINT64_FORMAT, results_);
    const CachedResult cached = cached_result_of(event);
    if (cached.is_written && writer_->is_native() && cached.result->original.format.empty())
      return output_.push(json_of(event), "\n", cached.more_follow);
    record_.clear();
    writer_->write(take_result(*this, event, scratch_, results_), record_);
    return output_.push(record_, {}, cached.more_follow);
  }

  TextSetting format_{"json"};
  std::atomic<bool> wants_original_ = false;
  Preroll preroll_{*this};

  std::optional<ResultWriter> writer_;
  OutputStream output_{*this};
  Result scratch_;
  std::string record_;
  std::uint64_t results_ = 0;
  bool has_checked_upstream_ = false;
  /// Buffers came without caps, as they do straight from a file or a pipe.
  bool had_bare_bytes_ = false;
  GstFlowReturn last_flow_ = GST_FLOW_OK;
};

}  // namespace

const ElementType kAsrEnc{
    .name = "asrenc",
    .type_name = "GstAsrEnc",
    .long_name = "Speech result encoder",
    .classification = "Encoder/Text",
    .description = "Turns each asr-result event into a buffer of JSON, NLSML or a recognizer's own format",
    .install = AsrEnc::install,
    .create = [](GstElement* gst) -> Element* { return new AsrEnc(gst); },
};

}  // namespace credence

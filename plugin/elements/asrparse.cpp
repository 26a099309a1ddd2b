// asrparse turns a recognizer's output, cut anywhere, into `asr-result` events.
//
// A text buffer of the transcript follows each event. It prerolls sinks, counts toward a queue's limit and carries flow
// errors back, none of which an event does.
//
//     gst-launch-1.0 -q filesrc location=vosk.json ! asrparse ! asrenc ! fdsink

#include <span>
#include <utility>

#include "core/base/error.hpp"
#include "core/formats/result_batch.hpp"
#include "plugin/elements/elements.hpp"
#include "plugin/stream/output_stream.hpp"
#include "plugin/stream/result_event.hpp"
#include "plugin/stream/result_sender.hpp"
#include "plugin/stream/upstream.hpp"

namespace credence {
namespace {

constexpr const char* kTextCaps = "text/x-raw, format=(string)utf8";

class MappedBuffer {
 public:
  explicit MappedBuffer(GstBuffer* buffer) : buffer_(buffer) {
    if (!gst_buffer_map(buffer, &map_, GST_MAP_READ)) throw Error("cannot read the input buffer");
  }
  ~MappedBuffer() { gst_buffer_unmap(buffer_, &map_); }
  MappedBuffer(const MappedBuffer&) = delete;
  MappedBuffer& operator=(const MappedBuffer&) = delete;

  std::string_view bytes() const { return {reinterpret_cast<const char*>(map_.data), map_.size}; }

 private:
  GstBuffer* buffer_;
  GstMapInfo map_{};
};

/// Empty unless the source reads a file.
std::string path_upstream_of(GstPad* sink) {
  const Owned<GstQuery> query(gst_query_new_uri());
  gchar* uri = nullptr;
  if (gst_pad_peer_query(sink, query.get())) gst_query_parse_uri(query.get(), &uri);
  if (uri == nullptr) return {};
  const Owned<gchar> path(g_filename_from_uri(Owned<gchar>(uri).get(), nullptr, nullptr));
  return std::string(or_empty(path.get()));
}

/// Whether buffers from this pad only pass through our own elements, to an `asrenc` that drops them.
bool drops_buffers_unseen(GstPad* src) {
  const Owned<GstElement> next = unwatched_element_after(src);
  const std::string_view name = next ? factory_name(next.get()) : "";
  return name == "asrenc" ||
         ((name == "asrcalibrate" || name == "asrtap") && drops_buffers_unseen(Element::of(next.get()).src()));
}

class AsrParse final : public Element {
 public:
  enum Property : guint { kFormat = 1, kStats };

  using Element::Element;

  static void install(GObjectClass* type) { ResultSender::install(type, kFormat, kStats); }

  void set_property(guint, const GValue* value) override { format_.set(value); }

  void get_property(guint id, GValue* value) override {
    if (id == kFormat) format_.get(value);
    if (id == kStats) g_value_take_boxed(value, sender_.stats());
  }

  void start() override {
    sender_.start(format_.text());
    output_.start(kTextCaps);
  }

  void stop() override { sender_.flush(); }

  GstFlowReturn chain(Owned<GstBuffer> buffer) override {
    const MappedBuffer mapped(buffer.get());
    sender_.reader().feed(mapped.bytes());
    return send_results();
  }

  bool sink_event(Owned<GstEvent> event) override {
    const GstEventType type = GST_EVENT_TYPE(event.get());
    if (type == GST_EVENT_FLUSH_STOP) sender_.flush();
    if (type == GST_EVENT_EOS || type == GST_EVENT_STREAM_START) end_input();
    return output_.relay(std::move(event));
  }

 private:
  GstFlowReturn send_results() {
    ResultReader& reader = sender_.reader();
    GstFlowReturn flow = GST_FLOW_OK;
    // The reader must get to the end of its bytes even if nothing more can be sent.
    for (std::span<Result> results; !(results = batch_.read(reader)).empty();) {
      if (flow == GST_FLOW_OK) flow = send(results);
    }
    if (reader.in_turn()) sender_.begin_turn();
    return flow;
  }

  GstFlowReturn send(std::span<Result> results) {
    output_.open();
    const bool are_unseen = results.size() > 1 && drops_buffers_unseen(src());
    GstFlowReturn flow = GST_FLOW_OK;
    for (std::size_t i = 0; i < results.size() && flow == GST_FLOW_OK; ++i) {
      const bool more = i + 1 < results.size();
      // A buffer that nobody would see is still needed after the last result, or after a failure, to bring the flow
      // back.
      const bool is_needed = !more || !are_unseen;
      Owned<GstBuffer> transcript = is_needed ? OutputStream::make_buffer(transcript_of(results[i])) : nullptr;
      if (!sender_.send(results[i], more) && !is_needed) transcript = OutputStream::make_buffer({});
      if (transcript) flow = output_.push(std::move(transcript));
    }
    return flow;
  }

  void end_input() {
    sender_.reader().finish();
    const GstFlowReturn flow = send_results();
    if (flow == GST_FLOW_NOT_LINKED || flow < GST_FLOW_EOS) GST_ELEMENT_FLOW_ERROR(gst(), flow);
    sender_.end_turn();
    // The next input may have another format, and counts its lines from 1.
    sender_.flush();
  }

  TextSetting format_{"auto"};
  ResultSender sender_{*this, [this] { return path_upstream_of(sink()); }};
  OutputStream output_{*this};
  ResultBatch batch_;
};

}  // namespace

const ElementType kAsrParse{
    .name = "asrparse",
    .type_name = "GstAsrParse",
    .long_name = "Speech result parser",
    .classification = "Parser/Text",
    .description = "Turns a speech recognizer's output into asr-result events",
    .src_caps = kTextCaps,
    .install = AsrParse::install,
    .create = [](GstElement* gst) -> Element* { return new AsrParse(gst); },
};

}  // namespace credence

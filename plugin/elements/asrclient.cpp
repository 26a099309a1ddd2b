// asrclient sends each utterance to a speech server, turns the answers into `asr-result` events, and passes its audio
// on. Every utterance gets an `asr-turn-start` and then one final record, which is an error record if the server
// failed.
//
//     gst-launch-1.0 -q filesrc location=call.wav ! wavparse ! audioconvert ! audioresample
//         ! asrclient protocol=whisper-cpp uri=http://127.0.0.1:8080/inference ! asrenc ! fdsink

#include <array>
#include <atomic>
#include <memory>
#include <utility>

#include "plugin/client/audio.hpp"
#include "plugin/client/endpointer.hpp"
#include "plugin/client/soup.hpp"
#include "plugin/client/turn_relay.hpp"
#include "plugin/elements/elements.hpp"
#include "plugin/stream/events.hpp"

namespace credence {
namespace {

constexpr double kDefaultPause = 0.7;
/// A live buffer may be this many seconds late before its absence counts as silence.
constexpr double kLateness = 0.5;
/// A smaller jump in the timestamps is jitter, and not missing audio.
constexpr GstClockTime kSmallestGap = 100 * GST_MSECOND;
/// A long buffer is heard in parts, so that a flush need not wait for all of it.
constexpr std::size_t kPartBytes = 4096;

struct TextProperty {
  const char* name;
  const char* nick;
  const char* description;
  std::string ServerSettings::*setting;
};

constexpr std::array<TextProperty, 8> kTextProperties{{
    {"protocol", "Protocol", "The kind of server: whisper-cpp, openai, vosk or deepgram", &ServerSettings::protocol},
    {"uri", "URI", "The server's address, with its path", &ServerSettings::uri},
    {"model", "Model", "The recognizer's model, as the server names it", &ServerSettings::model},
    {"language", "Language", "The language of the speech, as the server names it", &ServerSettings::language},
    {"parameters", "Parameters", "More settings for the server, as name=value&name=value", &ServerSettings::parameters},
    {"key-env", "Key variable", "The name of the environment variable that holds the API key",
     &ServerSettings::key_env},
    {"key-file", "Key file", "The file that holds the API key", &ServerSettings::key_file},
    {"ca-file", "Authorities", "A PEM file of the certificates to trust, in place of the system's",
     &ServerSettings::ca_file},
}};

class AsrClient final : public Element {
 public:
  /// The text properties follow, in their table's order.
  enum Property : guint { kAllowUnencryptedKey = 1, kPause, kTimeout, kStats, kFirstText };

  explicit AsrClient(GstElement* gst) : Element(gst) { proxy_queries(); }

  static void install(GObjectClass* type) {
    for (guint id = kFirstText; const TextProperty& text : kTextProperties) {
      g_object_class_install_property(
          type, id++, g_param_spec_string(text.name, text.nick, text.description, nullptr, kSetBeforeStart));
    }
    g_object_class_install_property(
        type, kAllowUnencryptedKey,
        g_param_spec_boolean("allow-unencrypted-key", "Allow an unencrypted key",
                             "Send the key to another machine even over http or ws", FALSE, kSetBeforeStart));
    g_object_class_install_property(type, kPause,
                                    g_param_spec_double("pause", "Pause", "The seconds of silence that end a turn", 0.1,
                                                        10, kDefaultPause, kSetAnyTime));
    g_object_class_install_property(
        type, kTimeout,
        g_param_spec_double("timeout", "Timeout",
                            "The seconds to wait for a turn's answer; 0 means 10 in a live stream and 60 in a file", 0,
                            3600, 0, kSetBeforeStart));
    install_stats(type, kStats, "Counts since the start: results, and the errors among them");
  }

  void set_property(guint id, const GValue* value) override {
    if (id == kAllowUnencryptedKey) allow_unencrypted_key_ = g_value_get_boolean(value) != FALSE;
    if (id == kPause) pause_ = g_value_get_double(value);
    if (id == kTimeout) timeout_ = g_value_get_double(value);
    if (id >= kFirstText) texts_.at(id - kFirstText).set(value);
  }

  void get_property(guint id, GValue* value) override {
    if (id == kAllowUnencryptedKey) g_value_set_boolean(value, allow_unencrypted_key_);
    if (id == kPause) g_value_set_double(value, pause_);
    if (id == kTimeout) g_value_set_double(value, timeout_);
    if (id == kStats) g_value_take_boxed(value, relay_.stats());
    if (id >= kFirstText) texts_.at(id - kFirstText).get(value);
  }

  void start() override {
    refuse_older_soup();
    ServerSettings settings{.allow_unencrypted_key = allow_unencrypted_key_};
    for (std::size_t i = 0; i < texts_.size(); ++i) settings.*kTextProperties.at(i).setting = texts_.at(i).text();
    const StreamLock lock(sink());
    relay_.start(settings, timeout_);
    forget_audio();
  }

  void unblock() override { relay_.set_flushing(true); }

  void stop() override {
    const StreamLock lock(sink());
    relay_.stop();
  }

  GstFlowReturn chain(Owned<GstBuffer> buffer) override {
    if (!gst_pad_has_current_caps(sink())) return GST_FLOW_NOT_NEGOTIATED;
    const gsize size = gst_buffer_get_size(buffer.get());
    const GstClockTime duration = gst_util_uint64_scale(size, GST_SECOND, kBytesPerSecond);
    resume_listening();
    skip_to(GST_BUFFER_PTS(buffer.get()), kSmallestGap);
    if (GST_CLOCK_TIME_IS_VALID(heard_until_)) heard_until_ += duration;
    std::array<char, kPartBytes> part{};
    for (gsize at = 0; at < size; at += part.size()) {
      if (!is_streaming()) return GST_FLOW_FLUSHING;
      endpointer_->hear({part.data(), gst_buffer_extract(buffer.get(), at, part.data(), part.size())});
    }
    relay_.deliver();
    const GstFlowReturn flow = Element::chain(std::move(buffer));
    expect_more(duration);
    return flow;
  }

  bool sink_event(Owned<GstEvent> event) override {
    switch (GST_EVENT_TYPE(event.get())) {
      case GST_EVENT_FLUSH_START:
        relay_.set_flushing(true);
        break;
      case GST_EVENT_FLUSH_STOP:
        relay_.clear();
        relay_.set_flushing(false);
        forget_audio();
        break;
      case GST_EVENT_SEGMENT:
        heard_until_ = GST_CLOCK_TIME_NONE;
        break;
      case GST_EVENT_GAP:
        hear_gap(event.get());
        break;
      case GST_EVENT_EOS:
        endpointer_->finish();
        relay_.wait_for_turns(0);
        break;
      default:
        if (kind_of(event.get()) == EventKind::context) return relay_.forward_context(std::move(event));
    }
    return forward(std::move(event));
  }

 private:
  void forget_audio() {
    endpointer_ = std::make_unique<Endpointer>(relay_);
    heard_until_ = GST_CLOCK_TIME_NONE;
  }

  void resume_listening() {
    endpointer_->set_pause(pause_);
    if (endpointer_->in_utterance() && !relay_.resume_utterance()) endpointer_->finish();
  }

  /// Many telephones send nothing while the caller is silent.
  void expect_more(GstClockTime last_duration) {
    if (endpointer_->in_utterance()) relay_.expect_audio_within(seconds_in(last_duration) + pause_ + kLateness);
  }

  /// Takes the time up to `time` for silence, if it is at least `smallest`.
  void skip_to(GstClockTime time, GstClockTime smallest) {
    if (!GST_CLOCK_TIME_IS_VALID(time)) return;
    const GstClockTime from = std::exchange(heard_until_, time);
    if (GST_CLOCK_TIME_IS_VALID(from) && time >= from + smallest) endpointer_->skip(seconds_in(time - from));
  }

  void hear_gap(GstEvent* gap) {
    GstClockTime start = 0;
    GstClockTime duration = 0;
    gst_event_parse_gap(gap, &start, &duration);
    if (!GST_CLOCK_TIME_IS_VALID(duration)) return;
    resume_listening();
    skip_to(start, kSmallestGap);
    skip_to(start + duration, 0);
    expect_more(0);
  }

  static double seconds_in(GstClockTime time) { return static_cast<double>(time) / GST_SECOND; }

  std::array<TextSetting, kTextProperties.size()> texts_;
  std::atomic<bool> allow_unencrypted_key_ = false;
  std::atomic<double> pause_ = kDefaultPause;
  std::atomic<double> timeout_ = 0;

  // Guarded by the sink pad's stream lock.
  TurnRelay relay_{*this};
  std::unique_ptr<Endpointer> endpointer_;
  GstClockTime heard_until_ = GST_CLOCK_TIME_NONE;
};

}  // namespace

const ElementType kAsrClient{
    .name = "asrclient",
    .type_name = "GstAsrClient",
    .long_name = "Speech server client",
    .classification = "Filter/Analyzer/Audio",
    .description = "Sends speech to a server, and turns its answers into asr-result events",
    .sink_caps = kClientCaps,
    .src_caps = kClientCaps,
    .install = AsrClient::install,
    .create = [](GstElement* gst) -> Element* { return new AsrClient(gst); },
};

}  // namespace credence

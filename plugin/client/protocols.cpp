#include "plugin/client/protocols.hpp"

#include <array>

#include "core/base/error.hpp"
#include "core/base/json_builder.hpp"
#include "core/base/text.hpp"
#include "core/formats/format_name.hpp"
#include "core/formats/vendor_json.hpp"
#include "plugin/client/audio.hpp"

namespace credence {
namespace {

Parameters whisper_cpp_parameters(const std::string& model, const std::string& language) {
  if (!model.empty()) throw Error(ErrorKind::usage, "a whisper.cpp server has one model, so leave model unset");
  // Without the last two, it runs the encoder a second time, and older servers prompt with another caller's words.
  return {{"language", language},
          {"response_format", "verbose_json"},
          {"no_language_probabilities", "true"},
          {"no_context", "true"}};
}

Parameters openai_parameters(const std::string& chosen_model, const std::string& language) {
  const std::string model = chosen_model.empty() ? "gpt-transcribe" : chosen_model;
  if (folded(model).find("whisper") != std::string::npos) {
    return {{"model", model},
            {"language", language},
            {"response_format", "verbose_json"},
            {"timestamp_granularities[]", "segment"},
            {"timestamp_granularities[]", "word"}};
  }
  return {{"model", model},
          {model.starts_with("gpt-transcribe") ? "languages[]" : "language", language},
          {"response_format", "json"},
          {"include[]", "logprobs"}};
}

Parameters vosk_parameters(const std::string& model, const std::string& language) {
  if (!language.empty()) throw Error(ErrorKind::usage, "a Vosk model has one language, so leave language unset");
  // With alternatives, Vosk leaves out the words' scores.
  return {{"model", model}, {"sample_rate", std::to_string(kSampleRate)}, {"words", "true"}, {"max_alternatives", "0"}};
}

/// A value that is JSON goes as it is, and any other as a string.
std::string vosk_configuration(const Parameters& parameters) {
  JsonBuilder configuration;
  for (const auto& [name, value] : parameters) {
    const bool is_json = static_cast<bool>(JsonDocument(value).root());
    configuration.add(name, is_json ? value : json_string(value));
  }
  return JsonBuilder().add("config", configuration.json()).json();
}

/// Vosk answers each message with one of its own.
Progress vosk_progress(std::string_view, const Sent& sent) {
  return sent.unanswered <= 0 ? Progress::said_all : Progress::unfinished;
}

Parameters deepgram_parameters(const std::string& model, const std::string& language) {
  return {{"model", model},         {"language", language},
          {"encoding", "linear16"}, {"sample_rate", std::to_string(kSampleRate)},
          {"channels", "1"},        {"interim_results", "true"}};
}

double seconds_in(const Json& time) { return time.is_number() ? *time.number() : 0; }

/// Deepgram's results say which audio they cover, and it ends with a summary of how much it has heard.
Progress deepgram_progress(std::string_view message, const Sent& sent) {
  constexpr double kTolerance = 0.1;
  const JsonDocument document(message);
  const Json root = document.root();
  const double heard = seconds_in(root["start"]) + seconds_in(root["duration"]);
  const bool is_summary = root["type"].is("Metadata");
  if (heard <= 0) return is_summary ? Progress::heard_all : Progress::unfinished;
  if (heard < sent.seconds - kTolerance) return Progress::unfinished;
  return is_summary ? Progress::said_all : Progress::heard_all;
}

bool is_deepgrams_notice(std::string_view message) { return !JsonDocument(message).root()["channel"].is_object(); }

constexpr std::array kProtocols{
    Protocol{.name = "whisper-cpp",
             .transport = Protocol::Transport::http,
             .example_uri = "http://127.0.0.1:8080/inference",
             .parameters = whisper_cpp_parameters},
    Protocol{.name = "openai",
             .transport = Protocol::Transport::http,
             .example_uri = "https://api.openai.com/v1/audio/transcriptions",
             .parameters = openai_parameters},
    Protocol{.name = "vosk",
             .transport = Protocol::Transport::websocket,
             .example_uri = "ws://127.0.0.1:2700",
             .parameters = vosk_parameters,
             .first_message = vosk_configuration,
             // The server compares the text, spaces included.
             .last_message = R"({"eof" : 1})",
             .progress = vosk_progress},
    Protocol{.name = "deepgram",
             .transport = Protocol::Transport::websocket,
             .example_uri = "wss://api.deepgram.com/v1/listen",
             .key_scheme = "Token",
             .parameters = deepgram_parameters,
             // Unlike Finalize, this is always answered.
             .last_message = R"({"type":"CloseStream"})",
             .progress = deepgram_progress,
             .is_notice = is_deepgrams_notice},
};

}  // namespace

const Protocol& protocol_named(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Protocol& protocol : kProtocols) {
    if (equal_ignoring_case(protocol.name, name)) return protocol;
    names.push_back(protocol.name);
  }
  refuse_name("protocol", name, names);
}

}  // namespace credence

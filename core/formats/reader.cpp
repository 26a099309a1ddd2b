#include "core/formats/reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/formats/format.hpp"
#include "core/formats/own_record.hpp"
#include "core/result/json.hpp"
#include "core/result/record_limits.hpp"

namespace credence {
namespace {

using Kind = Document::Kind;

/// An input that opens with a record this long is more likely a vendor's transcript than our own log.
constexpr std::size_t kLongRecord = 1 << 16;

/// For a failure that does not show whose it is.
constexpr InputFormat kUnknownInput;

struct Match {
  const InputFormat* format = nullptr;
  /// The vendor's part of the document.
  Json part;
};

/// The first of `formats` that knows the document, or else the part of it that a client or a job has wrapped.
Match match_among(std::span<const InputFormat* const> formats, const Json& root, bool expected) {
  const auto match = [&](const Json& part) -> Match {
    if (!part.is_object()) return {};
    for (const InputFormat* format : formats) {
      if (format->matches != nullptr && format->matches(part, expected)) return {format, part};
    }
    return {};
  };
  if (const Match whole = match(root); whole.part) return whole;
  if (root["text"] || root["words"] || root["slots"]) return {};
  for (const std::string_view wrapper : {"payload", "response", "data"}) {
    if (const Match wrapped = match(root[wrapper]); wrapped.part) return wrapped;
  }
  return {};
}

std::vector<const InputFormat*> formats_of_other_syntax() {
  std::vector<const InputFormat*> formats;
  std::ranges::copy_if(input_formats(), std::back_inserter(formats), [](const InputFormat* format) {
    return format->syntax != Kind::json || format->matches_line != nullptr;
  });
  return formats;
}

Match match_of(const Json& root) { return match_among(input_formats(), root, false); }

Match match_as(const InputFormat* format, const Json& root) {
  return format != nullptr ? match_among({&format, 1}, root, true) : Match();
}

}  // namespace

struct ResultReader::State {
  explicit State(const ReadOptions& options) : turns(settings_of(options)) {
    const std::string_view name = FormatName(options.format).name;
    only_ours = equal_ignoring_case(name, "json");
    if (only_ours || equal_ignoring_case(name, "auto")) return;
    expected = declared = &format_named(name, input_formats(), {"auto", "json"});
  }

  // Each of these returns true if `result` now holds the document's record, and false if `turns` has what it said.

  bool read(const Document& document, Result& result) {
    std::string_view cause = document.kind == Kind::broken ? "" : why_too_large(document.text);
    try {
      if (cause.empty()) return read_by_kind(document, result);
    } catch (const std::bad_alloc&) {
      cause = kNoMemoryForRecord;
    }
    turns.lose(document);
    result = Result();
    result.become_error(cause, document.line);
    return true;
  }

  bool read_by_kind(const Document& document, Result& result) {
    switch (document.kind) {
      case Kind::json:
        return read_json(document, result);
      case Kind::end_of_array:
        turns.end_joined();
        return false;
      case Kind::empty_array:
        read_empty_array(document);
        return false;
      case Kind::broken:
        turns.lose(document);
        parse_result(document.text, result);
        result.fail(document.fault, document.line);
        result.fault = Fault::syntax;
        return true;
      default:
        return read_other_syntax(document, result);
    }
  }

  /// Parses once, as the records before suggest, and a second time only if that was wrong.
  bool read_json(const Document& document, Result& result) {
    const bool is_long_first = document.text.size() > kLongRecord && !has_read_ours && !only_ours;
    if (is_long_first || (expected != nullptr && expected->syntax == Kind::json)) {
      const JsonDocument json(document.text, document.readable_after);
      const Json root = json.root();
      if (const Match match = match_as(expected, root); match.part) return read_match(match, document, root, result);
      if (const Match match = is_long_first && !root["words"].first()["word"] ? match_of(root) : Match(); match.part) {
        return read_match(match, document, root, result);
      }
    }
    parse_result(document.text, result, document.line);
    if (result.is_new_error() && document.guessed) {
      splitter.retract(document);
      return false;
    }
    if (!only_ours && !is_plainly_ours(result) && !look_for_vendor(document, result)) return false;
    if (!document.on_one_line) result.source = {};
    if (result.is_error()) {
      if (result.fault != Fault::syntax) turns.lose(result, document.line);
    } else if (!result.is_label()) {
      if (expected == nullptr || !expected->has_empty_messages) expected = declared;
      has_read_ours = true;
    }
    return true;
  }

  bool look_for_vendor(const Document& document, Result& result) {
    std::optional<JsonDocument> json(std::in_place, document.text, document.readable_after);
    for (const InputFormat* format : input_formats()) {
      if (json->root() || format->repair == nullptr) continue;
      if (const std::string text = format->repair(document.text); !text.empty()) json.emplace(text);
    }
    const Json root = json->root();
    if (!root && result.is_error()) turns.lose(document);
    if (const Match match = match_of(root); match.part) return read_match(match, document, root, result);
    const auto [fault, advice] = why_not_ours(result, root);
    if (fault.empty() && declared != nullptr && declared->has_bare_text && !result.is_error() && is_bare_text(root)) {
      return read_vendor(*declared, document, root, root);
    }
    if (fault.empty()) return true;
    if (const Match match = match_as(last_vendor, root); match.part) return read_match(match, document, root, result);
    if (looks_like_failure(root)) {
      read_anonymous_failure(document, root);
      return false;
    }
    // Whoever named a vendor, as `asrclient` does, has no records of our own in mind.
    result.fail(declared != nullptr ? std::string(fault) : fmt::format("{}; {}", fault, advice), document.line);
    if (!result.session && last_vendor != nullptr) {
      const std::string session = turns.session_of(*last_vendor, root);
      if (!session.empty()) result.session = Value::of_string(result.arena.keep(session));
    }
    return true;
  }

  /// It ends the turns of the vendor before it, but may be a gateway's, so it names only a vendor that the user named.
  void read_anonymous_failure(const Document& document, const Json& root) {
    const InputFormat& named = declared != nullptr ? *declared : kUnknownInput;
    read_with(declared == nullptr && last_vendor != nullptr ? *last_vendor : named, document, root, false,
              [&] { turns.fail_session(RecognizerFailure(root).described(named.vendor)); });
  }

  bool read_match(const Match& match, const Document& document, const Json& root, Result& result) {
    if (may_read(*match.format)) return read_vendor(*match.format, document, root, match.part);
    result.become_error(fmt::format("the record is in the format {}, not {}", match.format->name, declared->name),
                        document.line, identifier_in(root["id"], result.arena),
                        identifier_in(root["session"], result.arena));
    return true;
  }

  bool may_read(const InputFormat& format) const {
    return !only_ours &&
           (declared == nullptr || declared == &format || std::ranges::count(declared->relatives, format.name) > 0);
  }

  bool read_other_syntax(const Document& document, Result& result) {
    static const std::vector<const InputFormat*> kFormats = formats_of_other_syntax();
    // It may be a record that has lost its beginning.
    if (document.kind == Kind::text) turns.lose(document);
    for (const InputFormat* format : kFormats) {
      const bool fits =
          format->syntax == document.kind ||
          (document.kind == Kind::text && format->matches_line != nullptr && format->matches_line(document.text));
      if (fits && !document.in_array && may_read(*format)) return read_vendor(*format, document, {}, {});
    }
    const std::string_view wanted =
        declared != nullptr && declared->syntax != Kind::json ? declared->name : "a JSON object";
    result.become_error(fmt::format("{} was expected", wanted), document.line);
    return true;
  }

  /// faster-whisper's list of segments for silence.
  void read_empty_array(const Document& document) {
    const InputFormat& whisper = format_named("whisper", input_formats(), {});
    if (!may_read(whisper) || has_read_ours || (last_vendor != nullptr && last_vendor != &whisper)) return;
    read_with(whisper, document, {}, false, [&] { turns.draft(); });
  }

  bool read_vendor(const InputFormat& format, const Document& document, const Json& root, const Json& part) {
    if (root) last_vendor = expected = &format;
    read_with(format, document, root, !root.is_same(part), [&] { format.read(part, turns); });
    return false;
  }

  template <class Read>
  void read_with(const InputFormat& format, const Document& document, const Json& root, bool wrapped, Read&& read) {
    turns.begin_document(format, document, root, wrapped);
    try {
      read();
    } catch (const RecognizerFailure& failure) {
      turns.fail_session(failure.described(format.vendor));
    } catch (const Error& error) {
      turns.fail(error.what());
    } catch (const std::bad_alloc&) {
      turns.fail(kNoMemoryForRecord);
    }
    turns.end_document();
  }

  Splitter splitter;
  Turns turns;
  /// Null for `auto` and `json`.
  const InputFormat* declared = nullptr;
  /// The vendor to try first.
  const InputFormat* expected = nullptr;
  /// Unlike `expected`, it outlasts records of our own.
  const InputFormat* last_vendor = nullptr;
  bool message_is_empty = true;
  bool only_ours = false;
  bool has_read_ours = false;
  bool ending = false;
  bool is_end_of_input = false;
};

ResultReader::ResultReader(const ReadOptions& options) : state_(std::make_unique<State>(options)) {}
ResultReader::~ResultReader() = default;

void ResultReader::feed(std::string_view bytes) {
  if (state_->message_is_empty) state_->message_is_empty = std::ranges::all_of(bytes, is_space);
  state_->splitter.feed(bytes);
}

void ResultReader::end_message() {
  State& state = *state_;
  const bool is_json =
      state.last_vendor != nullptr || (state.declared != nullptr && state.declared->syntax == Kind::json);
  if (std::exchange(state.message_is_empty, true) && !is_json && !state.only_ours) state.splitter.feed("{}");
  state.splitter.finish();
}

void ResultReader::finish() {
  state_->is_end_of_input = true;
  end_turn();
}

void ResultReader::end_turn() {
  state_->splitter.finish();
  state_->ending = true;
}

bool ResultReader::next(Result& result) {
  State& state = *state_;
  while (!state.turns.pop(result)) {
    if (Document document; state.splitter.next(document)) {
      if (state.read(document, result) && state.turns.pass(result)) return true;
    } else if (std::exchange(state.ending, false)) {
      state.turns.finish(std::exchange(state.is_end_of_input, false));
    } else {
      return false;
    }
  }
  return true;
}

bool ResultReader::in_turn() const { return !state_->turns.empty(); }

bool ResultReader::read_ahead(std::string_view line, Result& result) {
  parse_result(trimmed(line), result);
  return !result.is_error() && is_plainly_ours(result);
}

bool ResultReader::adopt(std::span<Result> results) {
  if (state_->expected != nullptr || !state_->splitter.at_rest() || !state_->turns.empty() ||
      state_->turns.holds_speech())
    return false;
  state_->has_read_ours |= std::ranges::any_of(results, [](const Result& result) { return !result.is_label(); });
  std::uint64_t line = state_->splitter.pass_lines(results.size());
  for (Result& result : results) {
    result.line = line++;
    state_->turns.pass(result);
  }
  return true;
}

}  // namespace credence

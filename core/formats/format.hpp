#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/text.hpp"
#include "core/formats/dialog_scores.hpp"
#include "core/formats/failure.hpp"
#include "core/formats/format_name.hpp"
#include "core/formats/turns.hpp"
#include "core/formats/vendor_json.hpp"
#include "core/formats/word_list.hpp"

// A format is one file in vendors/ that defines one of these structs, and its name in format.cpp.

namespace credence {

struct InputFormat {
  /// Also the results' `recognizer`, unless the format gives another.
  std::string_view name;
  /// For messages.
  std::string_view vendor = "the recognizer";
  Document::Kind syntax = Document::Kind::json;
  /// Whether a JSON document is of this format. `expected`: the user named it, or the document before was of it.
  bool (*matches)(const Json& document, bool expected) = nullptr;
  /// Whether a line that is neither JSON nor XML is of this format, whatever its usual syntax.
  bool (*matches_line)(std::string_view line) = nullptr;
  /// Adds what the document says to `turns`. `json` is missing for another syntax. Throws Error, or
  /// RecognizerFailure.
  void (*read)(const Json& json, Turns& turns) = nullptr;
  /// The call that a document belongs to, for its error record; empty if unknown. Null if the vendor names no calls.
  std::string (*session_of)(const Json& json, Turns& turns) = nullptr;
  /// The name under which the document is kept for a writer; empty if none uses it.
  std::string_view kept_as;
  /// For a vendor that writes invalid JSON: the text made valid, or nothing if it is not that vendor's.
  std::string (*repair)(std::string_view text) = nullptr;
  /// Other formats in which the same service answers, and which are read when the user names this one.
  std::array<std::string_view, 2> relatives;
  /// The vendor may answer with a `text` and no scores. Where the user names the format, such a record is the vendor's,
  /// whatever harmless keys it has.
  bool has_bare_text = false;
  /// The vendor sends `{}`, so it stays the expected one after a record of our own.
  bool has_empty_messages = false;
};

/// A `session_of` for a format whose `State` has the `session` that an earlier message named.
template <class State>
std::string remembered_session(const Json& /*json*/, Turns& turns) {
  return turns.state<State>().session;
}

/// What the user declared about an output.
struct WriteSettings {
  std::optional<Bands> bands;
};

struct OutputFormat {
  std::string_view name;
  std::string_view media_type;
  /// Appends one record and its line end. A label line never comes here.
  void (*write)(const Result& result, const WriteSettings& settings, std::string& out) = nullptr;
  bool has_bands = false;
};

/// In the order in which `auto` tries them.
std::span<const InputFormat* const> input_formats();
std::span<const OutputFormat* const> output_formats();

/// The format of that name. Throws Error listing them all, after `others`.
template <class Format>
const Format& format_named(std::string_view name, std::span<const Format* const> formats,
                           std::vector<std::string_view> others) {
  for (const Format* format : formats) {
    if (equal_ignoring_case(format->name, name)) return *format;
    others.push_back(format->name);
  }
  refuse_name("format", name, others);
}

}  // namespace credence

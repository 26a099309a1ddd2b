#include "core/tap/log_recognition.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/reference/reference.hpp"
#include "core/result/json.hpp"

namespace credence {
namespace {

using Keys = std::span<const std::string_view>;

/// A record has one of these, unless it is a silent turn's.
constexpr std::array<std::string_view, 8> kTellingKeys{"text",      "words", "slots", "alternatives",
                                                       "reference", "check", "error", "decision"};
/// The record of a silent turn may have only these.
constexpr std::array<std::string_view, 12> kPlainKeys{"id",         "session",  "caller", "turn",
                                                      "recognizer", "final",    "mode",   "confidence",
                                                      "context",    "features", "masked", "sensitive"};

std::string_view without_padding(std::string_view start) {
  if (start.starts_with(kByteOrderMark)) start.remove_prefix(kByteOrderMark.size());
  return start.substr(std::min(start.find_first_not_of(std::string_view("\0 \t\r\n", 5)), start.size()));
}

/// Whether a line that is cut short begins with one of the keys, as far as it goes.
bool opens_with_one_of(Keys keys, std::string_view line) {
  line = trimmed(line.substr(1));
  if (line.empty()) return true;
  const std::string_view name = line.substr(1, line.find('"', 1) - 1);
  const bool is_whole = name.size() + 1 < line.size();
  return std::ranges::any_of(keys,
                             [&](std::string_view key) { return is_whole ? key == name : key.starts_with(name); });
}

bool has_key_in(Keys keys, const Field& member) { return std::ranges::count(keys, member.name) > 0; }

/// Whether it has something that other programs' logs do not, beyond a `text`.
bool is_about_speech(const Result& record) {
  if (record.is_label() || record.is_check() || record.masked || record.calibrated) return true;
  if (!record.words.empty() || !record.slots.empty() || !record.alternatives.empty()) return true;
  if (record.decision != Decision::none) return record.text || record.reason != Reason::none;
  return record.text && (record.confidence || record.final);
}

/// Every release has written no spaces between members, and a result's text before its unknown keys.
bool is_spelled_as_by_tap(std::string_view line, std::span<const Field> members) {
  const auto first = std::ranges::find_if(members, [](const Field& member) { return !has_key_in(kPlainKeys, member); });
  return first != members.end() && first->name == "text" && line.find(R"("text":")") != std::string_view::npos;
}

bool is_record(std::string_view line, std::span<const Field> members) {
  // A configuration in JSON has `slots` too.
  if (is_object(find_field(members, "slots")) && !find_field(members, "id")) return false;
  if (std::ranges::none_of(members, [](const Field& member) { return has_key_in(kTellingKeys, member); }) &&
      !std::ranges::all_of(members, [](const Field& member) { return has_key_in(kPlainKeys, member); }))
    return false;
  Result record;
  parse_result(line, record);
  if (record.is_error()) return !record.is_new_error();
  return record.extra.empty() || is_about_speech(record) || is_spelled_as_by_tap(line, members);
}

enum class LineKind : std::uint8_t { record, foreign, torn_record, unclear };

LineKind kind_of_line(std::string_view line, bool is_ended) {
  if (!line.starts_with('{')) return line.empty() ? LineKind::unclear : LineKind::foreign;
  Arena arena;
  try {
    const std::span<const Field> members = parse_fields(line, arena);
    // Programs save a JSON document without a line end, and a tap's line lacks one only after a crash.
    if (!is_ended && !find_field(members, "id")) return LineKind::unclear;
    return is_record(line, members) ? LineKind::record : LineKind::foreign;
  } catch (const Error&) {
    // A recognizer's own document may be one long line that begins with its text.
    constexpr std::size_t kLongestTornLine = 4096;
    const bool may_be_ours = opens_with_one_of(kPlainKeys, line) ||
                             (line.size() <= kLongestTornLine && opens_with_one_of(kTellingKeys, line));
    return may_be_ours ? LineKind::torn_record : LineKind::unclear;
  }
}

}  // namespace

std::string_view kind_that_name_promises(std::string_view path) {
  const std::string_view extension = path.substr(std::min(path.rfind('.'), path.size()));
  const auto is_it = [&](std::string_view other) { return equal_ignoring_case(extension, other); };
  if (std::ranges::any_of(std::array{".gz", ".bz2", ".xz", ".zst", ".lz4", ".zip", ".tgz", ".7z"}, is_it))
    return "a compressed file";
  return is_it(".yaml") || is_it(".yml") ? "a configuration" : "";
}

bool opens_like_json_lines(std::string_view start) {
  start = trimmed(without_padding(start));
  if (start.empty() || start == "{") return true;
  if (!start.starts_with('{')) return false;
  const std::size_t next = start.find_first_not_of(' ', 1);
  return start[next] == '"' || start[next] == '}' || start.starts_with("{\n{");
}

bool holds_records(std::string_view start) {
  start = without_padding(start);
  if (start.empty()) return true;
  std::vector<LineKind> kinds;
  while (!start.empty()) {
    const std::size_t end = std::min(start.find('\n'), start.size());
    kinds.push_back(kind_of_line(trimmed(without_padding(start.substr(0, end))), end < start.size()));
    start.remove_prefix(std::min(end + 1, start.size()));
  }
  const auto records = std::ranges::count(kinds, LineKind::record);
  return records >= std::ranges::count(kinds, LineKind::foreign) &&
         (records > 0 || kinds.front() == LineKind::torn_record);
}

}  // namespace credence

#include "core/formats/own_record.hpp"

#include <algorithm>
#include <span>

#include "core/base/text.hpp"
#include "core/formats/failure.hpp"
#include "core/formats/word_list.hpp"

namespace credence {
namespace {

bool is_nested(const Field& field) { return field.value.kind == Value::Kind::json && field.value.text != "null"; }

/// As a home-made server may say that a result is not final.
bool says_unfinished(const Field& field) {
  if (field.value.kind != Value::Kind::flag) return false;
  const std::string_view key = folded_view(field.name);
  if (field.value.number == 0) return key == "isfinal" || key == "finished" || key == "completed" || key == "done";
  return key == "partial" || key == "ispartial" || key == "interim" || key == "isinterim";
}

/// Some vendors have our `text` and `confidence`, and differ only in such a key.
bool is_vendors_key(const Field& field) {
  return field.name == "start_ms" || field.name == "start_time" || field.name == "is_final" ||
         field.name == "message_type" || field.name == "audio_duration_ms" || says_unfinished(field);
}

bool is_scored(const Result& record) {
  const auto has_score = [](const auto& item) { return static_cast<bool>(item.confidence); };
  return record.confidence || std::ranges::any_of(record.words, has_score) ||
         std::ranges::any_of(record.slots, has_score);
}

/// Whether its key, or one in the JSON under it, ends in the name of a score. That JSON may be inside a string.
bool may_hold_score(const Field& field) {
  if (field.value.kind == Value::Kind::json && !is_nested(field)) return false;
  const std::string_view json = field.value.text;
  for (std::size_t end = json.find("\":"); end != std::string_view::npos; end = json.find("\":", end + 1)) {
    std::string_view key = json.substr(0, end);
    key = key.substr(0, key.find_last_not_of('\\') + 1);
    if (names_score(key.substr(key.rfind('"') + 1))) return true;
  }
  return names_score(field.name);
}

bool has_unread_scores(const Result& record, const Json& json) {
  const auto any_in = [](std::span<const Field> fields) { return std::ranges::any_of(fields, may_hold_score); };
  if (record.words.empty()) {
    return is_scored(record) ? word_list_among(json, {}) == WordList::scored : any_in(record.extra);
  }
  return !record.words.front().confidence &&
         (any_in(record.words.front().extra) || (!is_scored(record) && any_in(record.extra)));
}

/// Words and alternatives whose text stands under another key.
bool has_unread_items(const Result& record) {
  const auto is_unread = [](const auto& item) { return item.text.data() == nullptr && !item.extra.empty(); };
  return std::ranges::any_of(record.words, is_unread) ||
         (record.is_silent() && std::ranges::any_of(record.alternatives, is_unread));
}

/// A server that has failed may still send an empty text.
bool reports_failure(const Field& field) {
  const std::string_view text = field.value.text;
  if (field.name == "status") return is_failed_status(text);
  if (field.name == "code" || field.name == "status_code") return field.value.number >= 400 && field.value.number < 600;
  const bool names_error = field.name == "errors" || field.name == "error_message" || field.name == "errorMessage" ||
                           field.name == "error_type";
  return names_error && !text.empty() && text != "null" && text != "[]";
}

/// Credence wrote it, or it is no result at all.
bool needs_no_words(const Result& record) {
  return record.decision != Decision::none || record.masked || record.is_label() || record.is_check();
}

}  // namespace

bool is_plainly_ours(const Result& record) {
  if (record.is_error()) return !record.is_new_error();
  if (record.masked && record.sensitive) return true;
  if (record.words.empty()) {
    if (record.extra.empty()) return record.text || !record.slots.empty() || needs_no_words(record);
    return (record.confidence ? !record.text.value_or("").empty() : record.decision != Decision::none) &&
           std::ranges::none_of(record.extra, is_nested) && std::ranges::none_of(record.extra, is_vendors_key);
  }
  const Word& first = record.words.front();
  if (has_unread_items(record)) return false;
  if (!first.confidence) return record.extra.empty() && first.extra.empty();
  return record.extra.empty() || (record.text && std::ranges::none_of(record.extra, is_vendors_key));
}

bool is_bare_text(const Json& json) {
  const auto has = [&](std::string_view key) { return json.has_exactly(key); };
  return json["text"].is_string() &&
         std::ranges::none_of(Keys{"confidence", "words", "slots", "alternatives", "features", "final", "mode", "check",
                                   "checked", "calibrated", "decision", "masked", "sensitive"},
                              has);
}

Mismatch why_not_ours(const Result& record, const Json& json) {
  if (record.is_error() || needs_no_words(record)) return {};
  const bool says_nothing = record.is_silent() && !record.extra.empty();
  const bool is_declared_silent =
      record.text && !find_field(record.extra, "error") && std::ranges::none_of(record.extra, reports_failure);
  if (has_unread_items(record) || (says_nothing && !is_declared_silent)) {
    return {"the record's keys match no known format",
            "if it is a Credence result with other keys, read it with the format json"};
  }
  if (!record.is_partial() && std::ranges::any_of(record.extra, says_unfinished)) {
    return {"the record says that it is unfinished under a key that matches no known format",
            "mark a partial result with \"final\": false"};
  }
  if (!is_scored(record) && record.slots.empty() && holds_error(json))
    return {"the record reports an error", "remove it"};
  const bool has_our_parts = !record.slots.empty() || !record.features.empty() || record.is_partial();
  if (!record.is_silent() && !has_our_parts && has_unread_scores(record, json)) {
    return {"the record's scores are under keys that match no known format",
            "rename them to confidence, or read it with the format json to ignore them"};
  }
  return {};
}

}  // namespace credence

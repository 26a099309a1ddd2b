#include "plugin/stream/events.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "core/base/json_text.hpp"
#include "core/result/json.hpp"

namespace credence {
namespace {

constexpr const char* kOriginalQuery = "asr-wants-original";
constexpr std::size_t kLargestKeptJson = 1 << 16;

/// Looked up once, since each look-up takes a lock that the whole process shares.
struct Names {
  /// By EventKind.
  std::array<GQuark, 5> events{0, g_quark_from_static_string("asr-result"), g_quark_from_static_string("asr-context"),
                               g_quark_from_static_string("asr-turn-start"),
                               g_quark_from_static_string("asr-turn-end")};
  GQuark json = g_quark_from_static_string("json");
  GQuark id = g_quark_from_static_string("id");
  GQuark text = g_quark_from_static_string("text");
  GQuark decision = g_quark_from_static_string("decision");
  GQuark reason = g_quark_from_static_string("reason");
  GQuark slot = g_quark_from_static_string("slot");
  GQuark value = g_quark_from_static_string("value");
  GQuark calibrated = g_quark_from_static_string("calibrated");
};

const Names& names() {
  static const Names kNames;
  return kNames;
}

struct Loan {
  GstEvent* event = nullptr;
  Result* result = nullptr;
};

thread_local Loan loan;

GstStructure* new_structure(EventKind kind) {
  return gst_structure_new_id_empty(names().events[static_cast<std::size_t>(kind)]);
}

/// A structure checks each string that is set for UTF-8, a byte at a time. Ours are known to be valid, so the field is
/// added empty and then filled.
void add_text(GstStructure* structure, GQuark name, std::string_view text) {
  GValue empty = G_VALUE_INIT;
  g_value_init(&empty, G_TYPE_STRING);
  gst_structure_id_take_value(structure, name, &empty);
  auto* copy = static_cast<char*>(g_malloc(text.size() + 1));
  copy[text.copy(copy, text.size())] = '\0';
  g_value_take_string(const_cast<GValue*>(gst_structure_id_get_value(structure, name)), copy);
}

void add_value(GstStructure* structure, GQuark name, const Value& value) {
  if (!value) return;
  if (value.kind != Value::Kind::number || !value.text.empty()) return add_text(structure, name, value.text);
  std::string digits;
  append_json_number(value.number, digits);
  add_text(structure, name, digits);
}

void add_number(GstStructure* structure, GQuark name, const Number& number) {
  if (!number) return;
  GValue value = G_VALUE_INIT;
  g_value_set_double(g_value_init(&value, G_TYPE_DOUBLE), *number);
  gst_structure_id_take_value(structure, name, &value);
}

GstStructure* result_structure(const Result& result) {
  thread_local std::string json;
  json.clear();
  write_result(result, json);
  GstStructure* structure = new_structure(EventKind::result);
  add_text(structure, names().json, json);
  if (json.size() > kLargestKeptJson) std::string().swap(json);
  return structure;
}

Owned<GstEvent> serialized_event(GstStructure* structure) {
  return Owned<GstEvent>(gst_event_new_custom(GST_EVENT_CUSTOM_DOWNSTREAM, structure));
}

}  // namespace

EventKind kind_of(GstEvent* event) {
  const GstEventType type = GST_EVENT_TYPE(event);
  if (type != GST_EVENT_CUSTOM_DOWNSTREAM && type != GST_EVENT_CUSTOM_DOWNSTREAM_STICKY &&
      type != GST_EVENT_CUSTOM_BOTH) {
    return EventKind::other;
  }
  const GstStructure* structure = gst_event_get_structure(event);
  if (structure == nullptr) return EventKind::other;
  const GQuark name = gst_structure_get_name_id(structure);
  const auto& events = names().events;
  for (std::size_t kind = 1; kind < events.size(); ++kind) {
    if (events[kind] == name) return static_cast<EventKind>(kind);
  }
  return EventKind::other;
}

std::string_view json_of(GstEvent* event) {
  const GValue* value = gst_structure_id_get_value(gst_event_get_structure(event), names().json);
  const char* json = value != nullptr && G_VALUE_HOLDS_STRING(value) ? g_value_get_string(value) : nullptr;
  return json != nullptr ? json : "";
}

std::string_view transcript_of(Result& result) {
  if (result.text) return *result.text;
  std::string joined;
  for (const Word& word : result.words) joined.append(joined.empty() ? "" : " ").append(word.text);
  return result.arena.keep(joined);
}

Owned<GstEvent> make_event(EventKind kind) { return serialized_event(new_structure(kind)); }

Owned<GstEvent> make_result_event(const Result& result) { return serialized_event(result_structure(result)); }

Owned<GstEvent> make_annotated_event(Result& result, const Slot* decider) {
  const Names& name = names();
  GstStructure* structure = result_structure(result);
  add_value(structure, name.id, result.id);
  add_text(structure, name.text, transcript_of(result));
  if (result.decision != Decision::none) add_text(structure, name.decision, name_of(result.decision));
  if (result.reason != Reason::none) add_text(structure, name.reason, name_of(result.reason));
  if (decider != nullptr) {
    add_text(structure, name.slot, decider->name);
    add_value(structure, name.value, decider->value);
  }
  add_number(structure, name.calibrated, decider != nullptr ? decider->calibrated : result.calibrated);
  return serialized_event(structure);
}

bool push_result(GstPad* pad, GstEvent* event, Result& result) {
  loan = {event, &result};
  const bool pushed = gst_pad_push_event(pad, gst_event_ref(event));
  loan = {};
  return pushed;
}

const Result* lent_result(GstEvent* event) { return loan.event == event ? loan.result : nullptr; }

Result& take_result(Element& taker, GstEvent* event, Result& scratch, std::uint64_t line) {
  if (loan.event == event) return *std::exchange(loan, {}).result;
  if (const std::string_view json = json_of(event); !json.empty()) {
    parse_result(json, scratch, line);
  } else {
    scratch.become_error("the asr-result event has no string field named json", line);
  }
  warn_if_unreadable(taker, scratch);
  return scratch;
}

void warn_if_unreadable(Element& element, const Result& result) {
  // An error record that has a source was made earlier, and could be read.
  if (!result.is_error() || !result.source.empty()) return;
  element.warn_sparingly(fmt::format("Rejected the record at line {}: {}", result.line, result.error));
}

bool downstream_wants_original(GstPad* src) {
  const Owned<GstQuery> query(gst_query_new_custom(GST_QUERY_CUSTOM, gst_structure_new_empty(kOriginalQuery)));
  return gst_pad_peer_query(src, query.get());
}

bool is_original_query(GstQuery* query) {
  const GstStructure* structure = GST_QUERY_TYPE(query) == GST_QUERY_CUSTOM ? gst_query_get_structure(query) : nullptr;
  return structure != nullptr && gst_structure_has_name(structure, kOriginalQuery);
}

}  // namespace credence

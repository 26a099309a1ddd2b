#include "plugin/stream/events.hpp"

#include <array>
#include <string>

#include "core/base/utf8.hpp"
#include "plugin/stream/element.hpp"

namespace credence {
namespace {

constexpr const char* kFeedbackEvent = "asr-feedback";
constexpr const char* kOriginalQuery = "asr-wants-original";

/// By EventKind. Names are looked up once, since each look-up takes a lock that the whole process shares.
const std::array<GQuark, 5>& event_names() {
  static const std::array<GQuark, 5> kNames{
      0, g_quark_from_static_string("asr-result"), g_quark_from_static_string("asr-context"),
      g_quark_from_static_string("asr-turn-start"), g_quark_from_static_string("asr-turn-end")};
  return kNames;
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
  const auto& events = event_names();
  for (std::size_t kind = 1; kind < events.size(); ++kind) {
    if (events[kind] == name) return static_cast<EventKind>(kind);
  }
  return EventKind::other;
}

std::string_view json_of(GstEvent* event) {
  static const GQuark kJson = g_quark_from_static_string("json");
  const GValue* value = gst_structure_id_get_value(gst_event_get_structure(event), kJson);
  const char* json = value != nullptr && G_VALUE_HOLDS_STRING(value) ? g_value_get_string(value) : nullptr;
  return json != nullptr ? json : "";
}

Owned<GstEvent> make_event(EventKind kind) {
  GstStructure* structure = gst_structure_new_id_empty(event_names()[static_cast<std::size_t>(kind)]);
  return Owned<GstEvent>(gst_event_new_custom(GST_EVENT_CUSTOM_DOWNSTREAM, structure));
}

Owned<GstEvent> make_feedback_event(const Feedback& feedback, GstPadDirection from_pad) {
  // A structure holds only UTF-8.
  const auto text = [](std::string_view given) { return std::string(is_utf8(given) ? given : "?"); };
  GstStructure* structure =
      gst_structure_new(kFeedbackEvent, "id", G_TYPE_STRING, text(feedback.id).c_str(), "slot", G_TYPE_STRING,
                        text(feedback.slot).c_str(), "answer", G_TYPE_STRING, name_of(feedback.answer).data(), "value",
                        G_TYPE_STRING, text(feedback.value).c_str(), nullptr);
  return Owned<GstEvent>(gst_event_new_custom(
      from_pad == GST_PAD_SINK ? GST_EVENT_CUSTOM_UPSTREAM : GST_EVENT_CUSTOM_DOWNSTREAM_OOB, structure));
}

std::optional<Feedback> feedback_in(GstEvent* event) {
  if (!gst_event_has_name(event, kFeedbackEvent)) return std::nullopt;
  const auto field = [&](const char* name) {
    return or_empty(gst_structure_get_string(gst_event_get_structure(event), name));
  };
  return Feedback{
      .id = field("id"), .slot = field("slot"), .answer = answer_named(field("answer")), .value = field("value")};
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

#include "plugin/stream/result_event.hpp"

#include <string>
#include <utility>

#include "core/base/json_text.hpp"
#include "plugin/stream/events.hpp"

namespace credence {
namespace {

/// An idle stream holds on to no more than this.
constexpr std::size_t kLargestKeptString = 8192;

std::optional<std::string_view> unless_empty(std::string_view text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

}  // namespace

std::string_view transcript_of(Result& result) {
  if (result.text) return *result.text;
  std::string joined;
  for (const Word& word : result.words) joined.append(joined.empty() ? "" : " ").append(word.text);
  return result.arena.keep(joined);
}

Owned<GstEvent> ResultEvent::plain(std::string_view json, guint32 seqnum) {
  begin(seqnum);
  set_text(kJson, json);
  return finish();
}

Owned<GstEvent> ResultEvent::annotated(std::string_view json, Result& result, const Slot* decider, guint32 seqnum) {
  begin(seqnum);
  set_text(kJson, json);
  set_value(kId, result.id);
  set_text(kText, transcript_of(result));
  set_text(kDecision, unless_empty(name_of(result.decision)));
  set_text(kReason, unless_empty(name_of(result.reason)));
  set_text(kSlot, decider != nullptr ? std::optional(decider->name) : std::nullopt);
  set_value(kValue, decider != nullptr ? decider->value : Value());
  set_calibrated(decider != nullptr ? decider->calibrated : result.calibrated);
  return finish();
}

GQuark ResultEvent::quark(Name name) {
  static const std::array kQuarks{g_quark_from_static_string("json"),   g_quark_from_static_string("id"),
                                  g_quark_from_static_string("text"),   g_quark_from_static_string("decision"),
                                  g_quark_from_static_string("reason"), g_quark_from_static_string("slot"),
                                  g_quark_from_static_string("value"),  g_quark_from_static_string("calibrated")};
  return kQuarks[name];
}

void ResultEvent::begin(guint32 seqnum) {
  if (!event_ || !gst_event_is_writable(event_.get())) {
    event_ = make_event(EventKind::result);
    structure_ = gst_event_writable_structure(event_.get());
    strings_ = {};
  }
  GST_EVENT_SEQNUM(event_.get()) = seqnum;
}

Owned<GstEvent> ResultEvent::finish() {
  if (strings_[kJson].size() > kLargestKeptString) return std::move(event_);
  return Owned<GstEvent>(gst_event_ref(event_.get()));
}

void ResultEvent::set_text(Name name, std::optional<std::string_view> text) {
  std::span<char>& room = strings_[name];
  if (!text) {
    if (!std::exchange(room, {}).empty()) gst_structure_remove_field(structure_, g_quark_to_string(quark(name)));
    return;
  }
  if (text->size() >= room.size()) {
    const std::size_t size = text->size() + 1;
    room = {static_cast<char*>(g_malloc(size)), size};
    // It is set while empty, which spares the structure its check of text that is known to be UTF-8.
    room[0] = '\0';
    GValue value = G_VALUE_INIT;
    g_value_take_string(g_value_init(&value, G_TYPE_STRING), room.data());
    gst_structure_id_take_value(structure_, quark(name), &value);
  }
  room[text->copy(room.data(), text->size())] = '\0';
}

void ResultEvent::set_value(Name name, const Value& value) {
  if (!value) return set_text(name, std::nullopt);
  if (value.kind != Value::Kind::number || !value.text.empty()) return set_text(name, value.text);
  std::string digits;
  append_json_number(value.number, digits);
  set_text(name, digits);
}

void ResultEvent::set_calibrated(const Number& calibrated) {
  if (!calibrated) {
    if (gst_structure_id_has_field(structure_, quark(kCalibrated)))
      gst_structure_remove_field(structure_, "calibrated");
    return;
  }
  // The event is ours alone, so its field can be changed where it is.
  if (const GValue* field = gst_structure_id_get_value(structure_, quark(kCalibrated)))
    return g_value_set_double(const_cast<GValue*>(field), *calibrated);
  GValue value = G_VALUE_INIT;
  g_value_set_double(g_value_init(&value, G_TYPE_DOUBLE), *calibrated);
  gst_structure_id_take_value(structure_, quark(kCalibrated), &value);
}

}  // namespace credence

#include "plugin/recognizers/item_metas.hpp"

#include <utility>

#include "core/base/error.hpp"
#include "core/result/json.hpp"

namespace credence {
namespace {

/// Ends a turn that its recognizer never does. This is hours of speech.
constexpr std::size_t kLongestTurnBytes = 4 << 20;

/// The metas are looked up by name, since their plugins register them.
const GValue* meta_field(GstBuffer* buffer, const char* meta_name, const char* field, GType type) {
  GstCustomMeta* meta = gst_buffer_get_custom_meta(buffer, meta_name);
  const GValue* value = meta != nullptr ? gst_structure_get_value(gst_custom_meta_get_structure(meta), field) : nullptr;
  return value != nullptr && G_VALUE_HOLDS(value, type) && g_value_peek_pointer(value) != nullptr ? value : nullptr;
}

/// An item that cannot be read ends its turn, which the reader then rejects.
bool ends_sentence(const char* item) {
  try {
    Arena arena;
    return find_field(parse_fields(item, arena), "is_eos").number != 0;
  } catch (const Error&) {
    return true;
  }
}

}  // namespace

bool ItemMetas::gather(GstBuffer* buffer) {
  bool ended = false;
  if (const GValue* item = meta_field(buffer, "AWSTranscribeItemMeta", "item", G_TYPE_STRING)) {
    from_aws_ = true;
    add(g_value_get_string(item));
  } else if (const GValue* items = meta_field(buffer, "SpeechmaticsItemMeta", "items", G_TYPE_STRV)) {
    from_aws_ = false;
    for (auto* each = static_cast<char**>(g_value_get_boxed(items)); *each != nullptr; ++each) {
      add(*each);
      ended |= ends_sentence(*each);
    }
  }
  return ended || items_.size() > kLongestTurnBytes;
}

bool ItemMetas::ends_turn(GstEvent* event) {
  return GST_EVENT_TYPE(event) == GST_EVENT_CUSTOM_DOWNSTREAM &&
         (gst_event_has_name(event, "rstranscribe/final-transcript") ||
          gst_event_has_name(event, "rstranscribe/speaker-change"));
}

std::string ItemMetas::take_message() {
  const std::string items = std::exchange(items_, {});
  if (!from_aws_) return R"({"message":"AddTranscript","results":[)" + items + "]}";
  return R"({"transcript":{"results":[{"is_partial":false,"alternatives":[{"items":[)" + items + "]}]}]}}";
}

void ItemMetas::add(const char* item) { items_.append(items_.empty() ? "" : ",").append(item); }

}  // namespace credence

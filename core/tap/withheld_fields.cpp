#include "core/tap/withheld_fields.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "core/reference/reference.hpp"
#include "core/tap/mask.hpp"

namespace credence {

void WithheldFields::count(const Result& result) {
  const auto count_features = [&](std::span<const Field> features) {
    for (const Field& feature : features) {
      if (!is_unlisted(feature)) continue;
      const Value shown = is_null(feature.value) ? feature.value : shown_number(feature, allowed_);
      tally_of(feature.name).withheld += shown.kind != Value::Kind::number ? 1 : 0;
      tally_of(feature.name).fractions += shown.number != std::round(shown.number) ? 1 : 0;
    }
  };
  for (const Field& member : result.context) {
    if (member.name != "prompt" && member.value.kind == Value::Kind::number && is_unlisted(member))
      ++tally_of(member.name).withheld;
  }
  count_features(result.features);
  for (const Slot& slot : result.slots) count_features(slot.features);
}

void WithheldFields::remove_from(Result& result) {
  std::erase_if(result.context, [&](const Field& member) {
    // No model learns from the time, but a slot's type may need it.
    if (member.name == "now" || allows_in_context(member, allowed_)) return false;
    if (!result.sensitive || member.name == "prompt") note_text(member);
    return true;
  });
  const auto is_withheld = [&](const Field& feature) {
    if (feature.value.kind == Value::Kind::string) {
      if (allowed_.allows_member(feature)) return false;
      if (!result.sensitive) note_text(feature);
      return true;
    }
    if (!is_unlisted(feature)) return !allowed_.allows_key(feature);
    const auto tally = tallies_.find(feature.name);
    return is_null(feature.value) || shown_number(feature, allowed_).kind != Value::Kind::number ||
           (tally != tallies_.end() && tally->second.is_lost());
  };
  std::erase_if(result.features, is_withheld);
  for (Slot& slot : result.slots) {
    if (std::ranges::none_of(slot.features, is_withheld)) continue;
    const std::span<Field> kept = result.arena.keep(slot.features);
    slot.features = {kept.begin(), std::remove_if(kept.begin(), kept.end(), is_withheld)};
  }
}

std::vector<std::string_view> WithheldFields::unlisted_keys() const {
  std::vector<std::string_view> keys;
  for (const auto& [key, tally] : tallies_) {
    if (tally.is_lost()) keys.push_back(key);
  }
  return keys;
}

void WithheldFields::note_text(const Field& field) {
  if (field.value.kind == Value::Kind::string && allowed_.allows_name(field.name) && !text_keys_.contains(field.name))
    text_keys_.emplace(field.name);
}

bool WithheldFields::is_unlisted(const Field& field) const {
  return (field.value.kind == Value::Kind::number || is_null(field.value)) &&
         !allowed_.allows_number_under(field.name) && allowed_.allows_key({field.name, Value::of_number(0)});
}

WithheldFields::Tally& WithheldFields::tally_of(std::string_view key) {
  const auto found = tallies_.find(key);
  return found != tallies_.end() ? found->second : tallies_[std::string(key)];
}

}  // namespace credence

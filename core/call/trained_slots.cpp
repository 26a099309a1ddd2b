#include "core/call/trained_slots.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/error.hpp"
#include "core/base/hash.hpp"
#include "core/base/json_text.hpp"
#include "core/base/text.hpp"
#include "core/slots/slot_registry.hpp"

namespace credence {
namespace {

bool was_typed(const TrainingSummary& summary, const ItemSummary& slot) {
  return std::ranges::count(summary.typed_slots, slot.name, &TypedSlot::name) > 0;
}

/// A tapped log holds the slots that a type found, even if training was given no configuration.
bool knows_found_slots(const Model& model) {
  return model.parts().lexicon.find_field(field_key(FieldMap::slot_features, "rank")) != nullptr ||
         std::ranges::count(model.summary().typed_slots, "search", &TypedSlot::type) > 0;
}

bool is_as_trained(const SlotDefinition& slot, const TypedSlot& trained) {
  if (slot.type != trained.type) return false;
  if (trained.options_hash == 0) return true;
  if (trained.options.empty()) return hash_bytes(slot.options.text) == trained.options_hash;
  // Reading the stored text again spells it as this release does.
  return slot.options.text == read_slot_options(trained.type, trained.options).text;
}

}  // namespace

TypedSlot stored_form(const SlotDefinition& slot) {
  const SlotOptions& options = slot.options;
  const bool is_withheld = !options.index.empty() || (options.lists_values && slot.sensitive);
  return {slot.name,    slot.type,     is_withheld ? "" : options.text, hash_bytes(options.text),
          slot.prompts, slot.sensitive};
}

Config with_trained_types(Config config, const TrainingSummary& summary) {
  for (const TypedSlot& trained : summary.typed_slots) {
    auto slot = std::ranges::find(config.slots, trained.name, &SlotConfig::name);
    if (slot != config.slots.end() && !slot->type.empty()) continue;
    if (trained.options.empty()) {
      throw Error(ErrorKind::configuration,
                  fmt::format("the model was trained with slot {} of type {}; give the configuration that defines it",
                              json_string(trained.name), trained.type));
    }
    if (slot == config.slots.end()) slot = config.slots.insert(slot, {{.name = trained.name}, config.rule});
    slot->type = trained.type;
    slot->options = read_slot_options(trained.type, trained.options);
    slot->sensitive |= trained.sensitive;
    if (slot->prompts.empty()) slot->prompts = trained.prompts;
  }
  for (const SensitiveSlot& trained : summary.sensitive_slots) {
    const auto is_it = [&](const SlotConfig& slot) { return equal_ignoring_case(slot.name, trained.name); };
    if (std::ranges::any_of(config.slots, is_it)) continue;
    SlotConfig& slot = config.slots.emplace_back(SlotConfig{{.name = trained.name}, config.rule});
    slot.sensitive = true;
    slot.prompts = trained.prompts;
  }
  return config;
}

ChangedSlots changed_slots(const Config& config, const Model& model) {
  const TrainingSummary& summary = model.summary();
  ChangedSlots changed;
  for (const TypedSlot& trained : summary.typed_slots) {
    const SlotConfig* listed = config.find_slot(trained.name);
    const bool is_typed = listed != nullptr && !listed->type.empty();
    if (is_typed ? !is_as_trained(*listed, trained) : trained.options_hash == 0)
      changed.redefined.push_back(trained.name);
  }
  for (const ItemSummary& slot : summary.slots) {
    if (!was_typed(summary, slot) && !knows_found_slots(model)) changed.never_found.push_back(slot.name);
  }
  return changed;
}

LearnedWords learned_words_of(const Model& model) {
  LearnedWords learned;
  for (const HarmlessWords& words : model.summary().harmless_words)
    std::ranges::sort(learned[words.slot].harmless = words.keys);
  for (const UnknownWords& words : model.summary().unknown_words) {
    learned[words.slot].is_untyped = true;
    learned[words.slot].has_scored_unknown_words = words.were_usual;
  }
  return learned;
}

Completions completions_for(const Model& model) {
  const TrainingSummary& summary = model.summary();
  Completions completions;
  for (const ItemSummary& slot : summary.slots) {
    if (slot.hearing.is_known) {
      completions[slot.name] = slot.hearing.had_words ? Completion::always : Completion::never;
    } else {
      // Its training completed nothing, but a supplied slot without a score can pass for one that was found.
      completions[slot.name] =
          was_typed(summary, slot) && knows_found_slots(model) ? Completion::if_unscored : Completion::never;
    }
  }
  return completions;
}

}  // namespace credence

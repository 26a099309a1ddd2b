#include "core/decision/grounds.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/base/hash.hpp"
#include "core/base/quoting.hpp"
#include "core/base/text.hpp"
#include "core/result/guess.hpp"
#include "core/slots/keypad.hpp"

namespace credence {
namespace {

Value value_of(const NeededField& needed, const Result& result, std::span<const Field> slot_features) {
  return find_field(needed.map == FieldMap::context           ? result.context
                    : needed.map == FieldMap::result_features ? result.features
                                                              : slot_features,
                    needed.name);
}

Reason doubt_of_field(const NeededField& needed, const Value& value) {
  const bool is_number = value.kind == Value::Kind::number;
  if (!value || value.kind == Value::Kind::json || is_number != needed.is_number) return Reason::missing_scores;
  const bool is_known =
      needed.categories.empty() || std::ranges::binary_search(needed.categories, hash_bytes(value.text));
  return is_known ? Reason::none : Reason::unfamiliar;
}

Reason doubt_of_fields(const ItemSummary& item, const Result& result, std::span<const Field> slot_features) {
  Judgement all;
  for (const NeededField& needed : item.needed_fields)
    all.raise_doubt(doubt_of_field(needed, value_of(needed, result, slot_features)));
  return all.doubt;
}

/// `shown` is the field's value if it may be quoted.
std::string cause_in_field(Reason reason, const NeededField& needed, const Value& value, const Value& shown) {
  const std::string field = fmt::format("{} in {}", quoted_name(needed.name),
                                        needed.map == FieldMap::context           ? "the context"
                                        : needed.map == FieldMap::result_features ? "the result's features"
                                                                                  : "the slot's features");
  if (reason == Reason::unfamiliar)
    return fmt::format("{} has a value that training never had{}", field, shown ? ", " + quoted_name(shown.text) : "");
  if (!value) return fmt::format("there is no {}, which the model learned from", field);
  return fmt::format("{} is not {}, as it was in training", field,
                     needed.is_number ? "a number" : "a string or a flag");
}

}  // namespace

Grounds::Grounds(const Config& config, const TrainingSummary* summary, ChangedSlots changed)
    : config_(config), summary_(summary), changed_(std::move(changed)) {
  for (const SlotConfig& slot : config.slots) {
    for (const std::string& prompt : slot.prompts) listed_prompts_.emplace(folded_hash(prompt), prompt);
  }
}

void Grounds::examine(Result& result) const {
  const bool is_scored = summary_ != nullptr && !result.is_keypad();
  const bool unfamiliar = is_scored && (has_unfamiliar_recognizer(result) || unusual_extremes(result) != 0);
  if (unfamiliar || has_unknown_prompt(result)) result.raise_doubt(Reason::unfamiliar);
  if (is_scored && result.slots.empty()) {
    result.raise_doubt(doubt_of_fields(summary_->whole, result, {}));
    if (lacked_labels(result, "")) result.raise_doubt(Reason::unfamiliar);
  }

  for (Slot& slot : result.slots) {
    const SlotConfig* listed = config_.find_slot(slot.name);
    const ItemSummary* trained = is_scored ? summary_->find_slot(slot.name) : nullptr;
    examine_hearing(result, listed != nullptr && !listed->type.empty(), trained, slot);
    if (slot.ambiguous) slot.raise_doubt(Reason::ambiguous);
    if (listed == nullptr && result.is_keypad() && may_be_misread_entry(result, slot))
      slot.raise_doubt(Reason::unknown_slot);
    if (trained == nullptr) continue;

    slot.raise_doubt(doubt_of_fields(*trained, result, slot.features));
    if (listed != nullptr && !listed->type.empty() && is_guess(slot) &&
        std::ranges::count(summary_->guessed_slots, slot.name) == 0) {
      slot.raise_doubt(Reason::unfamiliar);
    }
    if (unfamiliar || was_only_supplied(slot) || is_redefined(slot) || lacked_labels(result, slot.name))
      slot.raise_doubt(Reason::unfamiliar);
  }
}

void Grounds::examine_hearing(const Result& result, bool typed, const ItemSummary* trained, Slot& slot) {
  if (slot.hearing == Hearing::first) return;
  if (!typed && !result.is_keypad()) {
    if (trained == nullptr) return;
    const HearingSummary& learned = trained->hearing;
    const auto is_unspelled = [&] {
      const auto known =
          std::ranges::lower_bound(learned.unspelled_values, slot.value_key, {}, &UnspelledValue::value_key);
      if (known == learned.unspelled_values.end() || known->value_key != slot.value_key) return false;
      // Any number or date can be said, so it needs words that stand for it, as "a couple" does.
      return known->cues.empty() ? slot.value.text.empty() || !is_digit(slot.value.text.front())
                                 : known->is_cued(result);
    };
    const bool is_trusted =
        slot.hearing <= learned.usual || (result.is_wordless() ? learned.was_wordless : is_unspelled());
    // What training showed of a recognizer's or an NLU's values says nothing of a value that is only being checked.
    if (is_trusted && !is_only_checked(slot, result)) return;
  }
  if (slot.hearing == Hearing::alternative) return slot.raise_doubt(Reason::ambiguous);
  slot.raise_doubt(Reason::not_heard);
  // The model has hardly met such a value, and would score it by the words that say something else.
  constexpr double kEvenOdds = 0.5;
  if (trained != nullptr && trained->hearing.is_known && *slot.calibrated > kEvenOdds) slot.calibrated = kEvenOdds;
}

std::vector<std::string> Grounds::causes_of(Reason reason, const Result& result, const Slot* slot,
                                            const Result& shown) const {
  std::vector<std::string> causes;
  if (reason == Reason::unfamiliar && has_unknown_prompt(result)) causes.push_back(fault_of_prompt(result));
  const ItemSummary* item = summary_ == nullptr ? nullptr
                            : slot != nullptr   ? summary_->find_slot(slot->name)
                                                : &summary_->whole;
  if (item == nullptr) return causes;
  if (reason == Reason::missing_scores) {
    const std::uint8_t lacking = lacking_scores(result) | (slot != nullptr ? lacking_scores(*slot) : 0);
    for (const auto& [kind, name] : kScoreKinds) {
      if ((item->needed_scores & lacking & kind) != 0)
        causes.push_back(fmt::format("it lacks the {} that the model was trained with", name));
    }
  } else {
    if (has_unfamiliar_recognizer(result)) {
      causes.push_back(fmt::format("its recognizer is {}, and the model was trained on {}",
                                   quoted_name(shown.recognizer), quoted_name(summary_->recognizers.front())));
    }
    if (const std::uint8_t extreme = unusual_extremes(result); extreme != 0)
      causes.push_back(
          fmt::format("all its raw scores are {}, which training hardly ever saw", extreme == kAllOne ? 1 : 0));
    if (slot != nullptr && was_only_supplied(*slot))
      causes.emplace_back("its type found the value in the words, and training had only values that were supplied");
    if (slot != nullptr && is_redefined(*slot))
      causes.emplace_back("the slot has another type or other options than in training");
    if (lacked_labels(result, slot != nullptr ? slot->name : ""))
      causes.emplace_back("a tap may mask it, and the masked results in training had too few labels");
  }
  for (const NeededField& needed : item->needed_fields) {
    const Value value = value_of(needed, result, slot != nullptr ? slot->features : std::span<const Field>());
    if (doubt_of_field(needed, value) == reason)
      causes.push_back(cause_in_field(reason, needed, value, value_of(needed, shown, {})));
  }
  return causes;
}

bool Grounds::may_be_misread_entry(const Result& result, const Slot& slot) const {
  const auto is_listed = [&](const Slot& other) { return config_.find_slot(other.name) != nullptr; };
  const auto is_always_expected = [](const SlotConfig& listed) {
    return !listed.type.empty() && listed.prompts.empty();
  };
  return std::cmp_greater(std::ranges::count_if(result.text.value_or(slot.value.text), is_digit), kMaxMenuKeys) &&
         std::ranges::any_of(config_.slots, is_always_expected) && std::ranges::none_of(result.slots, is_listed) &&
         (summary_ == nullptr || summary_->find_slot(slot.name) == nullptr || slot.name == "instance");
}

bool Grounds::has_unknown_prompt(const Result& result) const {
  if (listed_prompts_.empty() || !result.slots.empty() || result.is_silent()) return false;
  const std::string_view prompt = result.prompt();
  const auto [first, last] = listed_prompts_.equal_range(folded_hash(prompt));
  if (first != last) return std::none_of(first, last, [&](const auto& listed) { return listed.second == prompt; });
  if (std::ranges::count(config_.rule.by_prompt, prompt, &PromptThresholds::prompt) > 0) return false;
  // Keys are certain under any prompt, and without a probability nothing else is accepted.
  if (result.is_keypad() || !result.calibrated) return false;
  const std::vector<PromptErrors>& trained = summary_->whole.errors_by_prompt;
  if (trained.empty()) return !prompt.empty();
  return std::ranges::count(trained, hash_bytes(prompt), &PromptErrors::prompt_hash) == 0;
}

std::string Grounds::fault_of_prompt(const Result& result) const {
  if (!has_unknown_prompt(result)) return {};
  if (const auto listed = listed_prompts_.find(folded_hash(result.prompt())); listed != listed_prompts_.end())
    return fmt::format("its prompt differs from {} only in letter case or punctuation, so no slot was looked for",
                       quoted_name(listed->second));
  return result.prompt().empty()
             ? "it has no prompt, so no slot that lists prompts was looked for"
             : "its prompt is new to the configuration and the model, so no slot that lists prompts was looked for";
}

bool Grounds::lacked_labels(const Result& result, std::string_view slot) const {
  if (std::ranges::count(summary_->unlabelled_if_masked, slot) == 0) return false;
  // Without its sensitive slots, the configuration cannot tell which results would be masked.
  return result.sensitive ||
         (summary_->had_sensitive_slots && std::ranges::none_of(config_.slots, &SlotConfig::sensitive));
}

bool Grounds::has_unfamiliar_recognizer(const Result& result) const {
  const std::vector<std::string>& known = summary_->recognizers;
  return !result.recognizer.empty() && !known.empty() && std::ranges::count(known, result.recognizer) == 0;
}

std::uint8_t Grounds::unusual_extremes(const Result& result) const {
  return extreme_of(result) & ~summary_->usual_extremes;
}

bool Grounds::was_only_supplied(const Slot& slot) const {
  return slot.found && std::ranges::count(changed_.never_found, slot.name) > 0;
}

bool Grounds::is_redefined(const Slot& slot) const { return std::ranges::count(changed_.redefined, slot.name) > 0; }

}  // namespace credence

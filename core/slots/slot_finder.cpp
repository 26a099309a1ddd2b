#include "core/slots/slot_finder.hpp"

#include <algorithm>
#include <vector>

#include "core/base/text.hpp"
#include "core/slots/datetime_slot.hpp"
#include "core/slots/digits_slot.hpp"
#include "core/slots/number_slot.hpp"
#include "core/slots/phrases_slot.hpp"
#include "core/slots/search_slot.hpp"
#include "core/slots/yes_no_slot.hpp"

namespace credence {
namespace {

std::unique_ptr<const SlotType> make_type(const SlotConfig& slot) {
  using namespace grammar;
  switch (slot.type) {
    case SlotKind::none:
      return nullptr;
    case SlotKind::digits:
      return std::make_unique<DigitsSlot>(slot);
    case SlotKind::number:
      return std::make_unique<NumberSlot>(slot);
    case SlotKind::date:
      return std::make_unique<DateTimeSlot>(MomentParts{.time = false});
    case SlotKind::time:
      return std::make_unique<DateTimeSlot>(MomentParts{.day = false});
    case SlotKind::datetime:
      return std::make_unique<DateTimeSlot>(MomentParts{});
    case SlotKind::yes_no:
      return std::make_unique<YesNoSlot>();
    case SlotKind::phrases:
      return std::make_unique<PhrasesSlot>(slot);
    case SlotKind::search:
      return make_search_slot(slot);
  }
  return nullptr;
}

struct ListedSlot {
  std::string name;
  std::vector<std::string> prompts;
  /// Null for a slot that the recognizer sends.
  std::shared_ptr<const SlotType> type;

  bool is_expected(std::string_view prompt) const {
    return prompts.empty() || std::ranges::find(prompts, prompt) != prompts.end();
  }
};

Slot* find_slot(Result& result, std::string_view name) {
  const auto slot = std::ranges::find(result.slots, name, &Slot::name);
  return slot == result.slots.end() ? nullptr : &*slot;
}

/// Whether a slot is that one in any letter case, or is nested in it, as `card.number` is in `card`.
bool is_part_of(std::string_view slot, std::string_view whole) {
  return equal_ignoring_case(slot.substr(0, whole.size()), whole) &&
         (slot.size() == whole.size() || slot[whole.size()] == '.');
}

}  // namespace

struct SlotFinder::Slots {
  std::vector<ListedSlot> typed;
  std::vector<ListedSlot> sensitive;

  const SlotType* type_of(std::string_view name) const {
    const auto slot = std::ranges::find(typed, name, &ListedSlot::name);
    return slot == typed.end() ? nullptr : slot->type.get();
  }
};

SlotFinder::SlotFinder(const Config& config) {
  auto slots = std::make_unique<Slots>();
  for (const SlotConfig& slot : config.slots) {
    const ListedSlot listed{slot.name, slot.prompts, make_type(slot)};
    if (listed.type) slots->typed.push_back(listed);
    if (slot.sensitive) slots->sensitive.push_back(listed);
  }
  slots_ = std::move(slots);
}

SlotFinder::~SlotFinder() = default;

void SlotFinder::add_slots(Result& result) const {
  if (slots_->typed.empty() || result.is_partial() || result.is_silent()) return;
  const std::string_view prompt = result.prompt();
  for (const ListedSlot& listed : slots_->typed) {
    if (Slot* sent = find_slot(result, listed.name)) {
      listed.type->add_evidence(result, *sent);
    } else if (Slot found; listed.is_expected(prompt) && listed.type->find(result, found)) {
      found.name = result.arena.keep(listed.name);
      result.slots.push_back(found);
    }
  }
}

void SlotFinder::mark_sensitive(Result& result) const {
  if (result.sensitive || slots_->sensitive.empty()) return;
  const auto is_expected = [&](const ListedSlot& listed) { return listed.is_expected(result.prompt()); };
  // As when the dialog's context holds its own "did you say...?".
  const auto spells_value = [&](const Field& field) {
    Result said;
    said.text = field.value.text;
    return field.value.kind == Value::Kind::string && field.name != "prompt" && field.name != "now" &&
           holds_sensitive_value(said);
  };
  result.sensitive = std::ranges::any_of(slots_->sensitive, is_expected) || holds_sensitive_value(result) ||
                     std::ranges::any_of(result.context, spells_value);
}

bool SlotFinder::holds_sensitive_value(const Result& result) const {
  return std::ranges::any_of(slots_->sensitive, [&](const ListedSlot& listed) {
    const auto is_listed = [&](const Slot& slot) { return is_part_of(slot.name, listed.name); };
    return std::ranges::any_of(result.slots, is_listed) || (listed.type && listed.type->is_mentioned(result));
  });
}

bool SlotFinder::has_type(std::string_view slot) const { return slots_->type_of(slot) != nullptr; }

std::optional<std::string> SlotFinder::canonical(std::string_view slot, std::string_view value,
                                                 const Result& result) const {
  const SlotType* type = slots_->type_of(slot);
  return type != nullptr ? type->canonical(value, result) : std::nullopt;
}

std::optional<std::string> SlotFinder::find_in_text(std::string_view slot, std::string_view text,
                                                    const Result& result) const {
  const SlotType* type = slots_->type_of(slot);
  return type != nullptr ? type->find_in_text(text, result) : std::nullopt;
}

}  // namespace credence

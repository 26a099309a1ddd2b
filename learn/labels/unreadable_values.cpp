#include "learn/labels/unreadable_values.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/error.hpp"
#include "core/base/quoting.hpp"
#include "core/base/text.hpp"
#include "core/reference/labeller.hpp"
#include "learn/labels/joining.hpp"

namespace credence {
namespace {

bool can_apply(const Reference& reference, const Result& result, const SlotFinder& finder) {
  try {
    Labels labels;
    apply_reference(result, reference, &finder, labels);
    return true;
  } catch (const Error&) {
    return false;
  }
}

std::string expected_by(const SlotConfig& slot) {
  if (slot.options.lists_values) return "one of the values that the configuration lists";
  return fmt::format("a value that the type `{}` allows with the slot's options", slot.type);
}

}  // namespace

bool UnreadableValues::add(const Reference& reference, const Result& result, FileLine at) {
  if (reference.by_caller || !can_apply({}, result, engine_.finder())) return false;
  for (const SlotConfig& slot : engine_.config().slots) {
    const auto is_unreadable = [&](const Field& value) {
      return folded_hash(value.name) == folded_hash(slot.name) &&
             !can_apply({.slots = {&value, 1}}, result, engine_.finder());
    };
    const auto value = std::ranges::find_if(reference.slots, is_unreadable);
    if (value == reference.slots.end()) continue;
    if (places_.empty()) {
      first_slot_ = &slot;
      first_is_secret_ = result.sensitive;
      first_value_ = value->value.text;
    }
    places_.push_back(at);
    return true;
  }
  return false;
}

void UnreadableValues::refuse(const LabelledLog& log) const {
  constexpr std::size_t kMostNamed = 10;
  if (places_.empty()) return;
  const bool may_be_secret = first_is_secret_ || may_hold_secrets(engine_, log);
  std::string next;
  for (std::size_t i = 1; i < std::min(places_.size(), kMostNamed) && places_[i].file == places_[0].file; ++i) {
    next += fmt::format("{}line {}", i == 1 ? "; see also " : ", ", places_[i].line);
  }
  log.refuse(
      places_.front(),
      fmt::format("the right value of slot {} {}must be {}, or \"none\" if none was said. In all, {} a value that "
                  "cannot be read{}",
                  quoted_name(first_slot_->name), may_be_secret ? "" : "is " + quoted_name(first_value_) + ", but ",
                  expected_by(*first_slot_), counted(places_.size(), "line") + (places_.size() == 1 ? " has" : " have"),
                  next));
}

}  // namespace credence

#pragma once

#include <cstdint>
#include <memory>
#include <unordered_set>

#include "core/language/locale.hpp"
#include "core/result/result.hpp"
#include "core/slots/slot_type.hpp"
#include "core/slots/value_kinds.hpp"

namespace credence {

/// Tells whether a whole date lies on the right side of today. "The second" may be last month's or the next, and only a
/// slot's name or the caller's tense can show that the past is meant. Constant, so any thread may use it.
class DateSides {
 public:
  /// `kinds` must outlive it.
  DateSides(const Locale& locale, const ValueKinds& kinds);

  /// Makes a date ambiguous if it is to come but should be past, or is a birth date whose year nobody said. One that
  /// was filled in backwards for no reason is not heard. The slot must have its `meaning_keys`.
  void examine(Slot& slot, const Result& result) const;

 private:
  bool is_about_past(const Slot& slot, const Result& result) const;

  const ValueKinds& kinds_;
  std::unique_ptr<const SlotType> datetime_;
  std::unordered_set<std::uint64_t> past_names_;
  std::unordered_set<std::uint64_t> past_verbs_;
};

}  // namespace credence

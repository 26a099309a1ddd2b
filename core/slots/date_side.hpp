#pragma once

#include <cstdint>
#include <unordered_set>

#include "core/language/language.hpp"
#include "core/result/result.hpp"
#include "core/slots/value_kinds.hpp"

namespace credence {

/// Tells whether a whole date lies on the right side of today. "The second" may be last month's or the next, and only a
/// slot's name can show that the past is meant. Constant, so any thread may use it.
class DateSides {
 public:
  /// `kinds` must outlive it.
  explicit DateSides(const ValueKinds& kinds);

  /// Whether a slot that is named for the past has a date to come, a birth date has a year that nobody said, or any
  /// other slot has a date that was filled in backwards. The slot must have its `meaning_keys`.
  bool is_on_wrong_side(const Slot& slot, const Result& result) const;

 private:
  const ValueKinds& kinds_;
  std::unordered_set<std::uint64_t> past_names_;
};

}  // namespace credence

#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_set>

#include "core/language/language.hpp"
#include "core/result/result.hpp"
#include "core/slots/mentions.hpp"
#include "core/slots/value_kinds.hpp"

namespace credence {

/// Tests whether a number, a time or a day was said for the slot that has it. In "two adults and three children", only
/// the words beside each number show which is which. Constant, so any thread may use it.
class RivalValues {
 public:
  /// `kinds` must outlive it.
  RivalValues(const Language& language, const ValueKinds& kinds);

  /// Whether the value is labelled as something else, or another in the answer fits the slot's name at least as well.
  /// The slot must have its `read_words` and `meaning_keys`. With `is_own_end`, the other end of its route or span is
  /// no rival.
  bool may_be_misplaced(const Slot& slot, const Result& result, bool is_own_end) const;
  /// Whether the slot is named for one thing or unit, and its number was said of another. This holds with a type too.
  bool counts_other_thing(const Slot& slot, const Result& result) const;

 private:
  using Kinds = ValueKinds::Kinds;
  class Answer;

  const Language& language_;
  const ValueKinds& kinds_;
  MentionFinder finder_;
  Kinds measure_kinds_ = 0;
  std::unordered_set<std::uint64_t> count_names_;
  std::unordered_set<std::uint64_t> before_ages_;
};

}  // namespace credence

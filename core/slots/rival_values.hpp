#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "core/language/language.hpp"
#include "core/result/result.hpp"
#include "core/slots/mentions.hpp"

namespace credence {

/// Tests whether a number, a time or a day was said for the slot that has it. In "two adults and three children", only
/// the words beside each number show which is which. Constant, so any thread may use it.
class RivalValues {
 public:
  explicit RivalValues(const Language& language);

  /// Whether the value is labelled as something else, or another in the answer fits the slot's name at least as well.
  /// The slot must have its `read_words` and `meaning_keys`. With `is_own_end`, the other end of its route or span is
  /// no rival.
  bool may_be_misplaced(const Slot& slot, const Result& result, bool is_own_end) const;

 private:
  /// A bit for each entry of the lists of kinds that has the word.
  using Kinds = std::uint64_t;
  class Answer;

  Kinds kinds_of(std::string_view word) const;
  bool is_same_name(std::string_view part, std::string_view word) const;
  /// The last part of a slot's name that says what it holds, as "adults" does in `num_adults` and `adult_count`.
  std::string_view head_of(std::string_view name) const;

  const Language& language_;
  MentionFinder finder_;
  std::unordered_map<std::uint64_t, Kinds> kinds_;
  Kinds code_kinds_ = 0;
  Kinds day_kinds_ = 0;
  Kinds measure_kinds_ = 0;
  std::unordered_set<std::uint64_t> count_names_;
  std::unordered_set<std::uint64_t> general_names_;
};

}  // namespace credence

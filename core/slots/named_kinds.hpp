#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <unordered_set>

#include "core/language/language.hpp"
#include "core/result/result.hpp"
#include "core/slots/value_kinds.hpp"

namespace credence {

/// Tells a phone number from an account number, a birth date from another date, and so on. A slot's name shows which
/// kind it holds, and a caller may say which kind they give. Constant, so any thread may use it.
class NamedKinds {
 public:
  /// `kinds` must outlive it.
  NamedKinds(const Language& language, const ValueKinds& kinds);

  /// Whether the slot holds a long number or a day, and the caller calls it another kind.
  bool names_another(const Slot& slot, const Result& result) const;

 private:
  using Kinds = ValueKinds::Kinds;

  Kinds kinds_of(std::string_view word) const { return kinds_.of(word) & kinds_.codes(); }
  /// Whether a name of no known kind still shows what the slot is for, as `pickup_date` does and `answer` does not.
  bool is_particular(std::string_view name) const;
  bool names_another_code(const Slot& slot, const Result& result) const;
  bool names_another_day(const Slot& slot, const Result& result) const;
  /// The "account" of "the phone on my account" only says whose number it is.
  Kinds last_named(std::span<const std::string_view> words) const;
  /// Whether a kind of code is named just before the slot's words, as in "the card ending in 1234", and no currency.
  bool is_given_as_code(const Slot& slot, std::span<const std::string_view> words, std::size_t first) const;

  const Language& language_;
  const ValueKinds& kinds_;
  /// A slot holds such a day only if its name says so.
  Kinds fixed_days_ = 0;
  std::unordered_set<std::uint64_t> before_owners_;
  std::unordered_set<std::uint64_t> event_names_;
};

}  // namespace credence

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "core/language/language.hpp"

namespace credence {

/// The words that callers and slots' names have for what a value stands for, such as a ZIP code, adults or a birth
/// date. Constant, so any thread may use it.
class ValueKinds {
 public:
  /// A bit for each entry of the lists of kinds that has the word.
  using Kinds = std::uint64_t;

  explicit ValueKinds(const Language& language);

  Kinds of(std::string_view word) const;
  Kinds of_name(std::string_view name) const;
  Kinds codes() const { return codes_; }
  Kinds days() const { return days_; }

  /// Whether the word is a form or a synonym of this part of a slot's name.
  bool is_same_name(std::string_view part, std::string_view word) const;
  bool is_in_name(std::string_view name, std::string_view word) const;
  /// As "number" and "id" are, which say nothing of what a slot holds.
  bool is_general(std::string_view word) const;
  bool is_amount(std::string_view word) const;
  /// By its last telling part, `order_total` is an amount and `payment_card` is not.
  bool names_amount(std::string_view name) const;
  /// The last part of a slot's name that says what it holds, as "adults" does in `num_adults` and `adult_count`.
  std::string_view head_of(std::string_view name) const;

 private:
  std::unordered_map<std::uint64_t, Kinds> kinds_;
  Kinds codes_ = 0;
  Kinds days_ = 0;
  std::unordered_set<std::uint64_t> general_names_;
  std::unordered_set<std::uint64_t> amount_names_;
};

/// Folded, and without the endings of English plurals and verbs: "closing" and "closes" both give "clos".
std::string stem_of(std::string_view word);

/// Whether a part of a slot's name is that word, as `nights` is "night".
bool is_form_in_name(std::string_view name, std::string_view word);

}  // namespace credence

#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "core/language/language.hpp"
#include "core/result/result.hpp"

namespace credence {

/// Tells a first name from a middle name and a last name. A slot's name shows which it holds, and so do the caller's
/// words or the order of the names. Constant, so any thread may use it.
class PersonNames {
 public:
  explicit PersonNames(const Language& language);

  /// Whether the caller calls the value another part of a name, or gives the parts in no telling order. The result's
  /// slots must have their `read_words`.
  bool may_be_other_part(const Slot& slot, const Result& result) const;
  /// Whether the slot is for the caller's own name, and the value is a reply, a day or whom something goes to.
  bool may_not_be_callers(const Slot& slot, const Result& result) const;

 private:
  /// From 1, in the order in which the parts are said; 0 for none.
  using Part = int;
  using Parts = std::unordered_map<std::uint64_t, Part>;

  Part part_of_slot(std::string_view name) const;
  /// The part that the words up to `at` name, as "last name" and "surname" do.
  Part part_named(std::span<const std::string_view> words, std::size_t at) const;

  const Language& language_;
  Parts parts_;
  std::unordered_set<std::uint64_t> own_names_;
};

}  // namespace credence

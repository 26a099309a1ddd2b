#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <unordered_map>

#include "core/language/language.hpp"
#include "core/result/result.hpp"

namespace credence {

/// Tells an origin from a destination, and the start of a span of time from its end. A slot's name shows which it is,
/// as `from_account` does, and so does the word before its value, as in "to my savings". Constant, so any thread may
/// use it.
class Directions {
 public:
  explicit Directions(const Language& language);

  /// Which end the words give a slot's value as. `none` is for a slot that is not named as an end.
  enum class End : std::uint8_t { none, unsaid, own, other };

  /// The slot must have its `read_words`.
  End end_said(const Slot& slot, const Result& result) const;
  /// Whether nothing shows which end of a route the value is: no word beside it or beside the other end's value, and
  /// no question that it alone answers.
  bool may_be_other_end(const Slot& slot, const Result& result, bool was_asked_for) const;
  /// Takes the word that agrees with the slot's name out of its `unread_words`.
  void read_preposition(Slot& slot, Result& result) const;
  /// For a slot without a type whose end is its own: takes out all that words the route, with the other end's value.
  void read_route(Slot& slot, Result& result) const;

 private:
  enum class Role : std::uint8_t { none, origin, destination, determiner, skipped, placing_verb };
  using Roles = std::unordered_map<std::uint64_t, Role>;

  /// What the slot's name and the words around its value say.
  struct Signs {
    Role own = Role::none;
    Role before = Role::none;
    Role after = Role::none;
    /// The word that gave `before`.
    std::string_view preposition;
  };

  static Role role_in(const Roles& roles, std::string_view word);
  static Role role_of_name(const Roles& roles, std::string_view name);
  Role role_beside_moment(std::string_view word) const;
  bool is_placed_in(std::span<const std::string_view> words) const;
  bool holds_moment(const Slot& slot) const;
  Signs signs_of(const Slot& slot, const Result& result) const;

  const Language& language_;
  Roles route_names_;
  /// Those that also tell the ends of a span of time. An arrival ends a flight, but starts a stay.
  Roles span_names_;
  Roles words_;
};

}  // namespace credence

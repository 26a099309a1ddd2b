#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_map>

#include "core/language/language.hpp"
#include "core/result/result.hpp"

namespace credence {

/// Tells an origin from a destination. A slot's name shows which it is, as `from_account` does, and so does the word
/// before its value, as in "to my savings". Constant, so any thread may use it.
class Directions {
 public:
  explicit Directions(const Language& language);

  /// Whether the words give the slot's value as the other end. The slot must have its `read_words`.
  bool is_reversed(const Slot& slot, const Result& result) const;
  /// Takes the word that agrees with the slot's name out of its `unread_words`.
  void read_preposition(Slot& slot, Result& result) const;

 private:
  enum class Role : std::uint8_t { none, origin, destination, skipped };
  using Roles = std::unordered_map<std::uint64_t, Role>;

  struct Neighbours {
    /// The nearest word before the value that is no determiner or hesitation.
    std::string_view before;
    std::string_view after;
  };

  static Role role_in(const Roles& roles, std::string_view word);
  Role role_of_name(std::string_view name) const;
  Neighbours neighbours_of(const Slot& slot, const Result& result) const;

  Roles names_;
  Roles words_;
};

}  // namespace credence

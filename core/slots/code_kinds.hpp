#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_map>

#include "core/language/language.hpp"
#include "core/result/result.hpp"

namespace credence {

/// Tells a phone number from an account number, and so on. A slot's name shows which kind it holds, and a caller may
/// say which kind they give. Constant, so any thread may use it.
class CodeKinds {
 public:
  explicit CodeKinds(const Language& language);

  /// Whether the slot holds a long number, and the caller names other kinds of number and not the slot's own.
  bool names_another(const Slot& slot, const Result& result) const;

 private:
  /// A bit for each kind.
  using Kinds = std::uint64_t;

  Kinds kinds_of(std::string_view word) const;

  std::unordered_map<std::uint64_t, Kinds> kinds_;
};

}  // namespace credence

#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/slots/hypotheses.hpp"
#include "core/slots/slot_type.hpp"

namespace credence {

/// Gives each word of an answer to one slot. In "a table for 4 on March 3", the date takes the 3, and the number is
/// then read from what is left.
///
/// Each slot first claims the words that it would read alone. A claim that lies within another's gives way. Two that
/// overlap in any other way both stand, and both are ambiguous. It is scratch space for one thread.
class WordSharing {
 public:
  /// Settles the claims of the slots that are asked for. `types` must outlive the use of this.
  void settle(Result& result, std::span<const SlotType* const> types);

  /// As the type's own `find` and `ground`, with the other slots' words left out.
  bool find(const SlotType& type, Result& result, Slot& slot);
  bool ground(const SlotType& type, Result& result, const Slot& supplied, Slot& heard);

  /// Those of the result that was last settled.
  grammar::Hypotheses& hypotheses() { return hypotheses_; }

 private:
  struct Claim {
    const SlotType* type = nullptr;
    WordUse use = WordUse::unshared;
    /// What the type found alone, if anything.
    Slot slot;
    bool is_found = false;
    std::span<const std::uint32_t> words;
    bool gives_way = false;
    bool is_contested = false;

    bool competes_with(const Claim& other) const;
  };

  class HiddenWords;

  const Claim* claim_of(const SlotType& type) const;

  grammar::Hypotheses hypotheses_;
  std::vector<Claim> claims_;
  /// The words of the first hypothesis as they were heard, while some are hidden.
  std::vector<std::string_view> heard_;
};

}  // namespace credence

#pragma once

#include <cstdint>
#include <deque>
#include <unordered_map>

#include "core/evidence/evidence_source.hpp"

namespace credence {

/// The values that callers have refused, by session. It keeps at least the latest 32,768.
class Refusals {
 public:
  /// Stands for every slot's name, where the dialog did not say which.
  static constexpr std::uint64_t kAnySlot = 1;
  /// Stands for every value that the caller has not agreed to since.
  static constexpr std::uint64_t kAnyValue = 1;

  /// The refusal holds until the stream's turn with the number `last_turn`.
  void add(std::uint64_t session, PastValue value, std::uint64_t last_turn);
  /// The caller has agreed to the value after all.
  void withdraw(std::uint64_t session, PastValue value);

  bool empty() const { return last_turns_.empty(); }
  bool holds(std::uint64_t session, PastValue value, std::uint64_t turn) const;

 private:
  void set(std::uint64_t key, std::uint64_t last_turn);
  bool holds_key(std::uint64_t key, std::uint64_t turn) const;

  std::unordered_map<std::uint64_t, std::uint64_t> last_turns_;
  /// The keys, the oldest first.
  std::deque<std::uint64_t> order_;
  bool has_any_value_ = false;
};

}  // namespace credence

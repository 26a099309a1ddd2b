#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/language/meaning.hpp"

namespace credence::grammar {

inline constexpr std::size_t kMaxCodeLength = 40;
/// The cost of a reading that is not allowed.
inline constexpr float kBarred = 100;

/// One place in an answer where a character may have been said. A cost of 0 is for what was plainly said, and 1 for a
/// common mistake of recognizers.
struct Position {
  struct Option {
    /// A capital or a digit.
    char character = 0;
    float cost = kBarred;
  };

  /// The cheapest comes first.
  std::array<Option, 4> options;
  /// The cost of leaving it out of the middle of a code.
  float skip_cost = kBarred;
  /// The cost of leaving it out before or after the code.
  float outside_cost = 0;
  /// It is plainly a character, so a code cannot begin or end beside it.
  bool is_plain = false;
  /// The part of the answer that it comes from.
  std::uint32_t part = 0;

  /// Keeps the cheapest options.
  void offer(char character, float cost);
};

/// A way to read some positions as a code.
struct Fit {
  std::array<char, kMaxCodeLength> characters{};
  std::uint8_t size = 0;
  /// A hash of the characters.
  Spelling spelling;
  /// The positions from the first that was read to the one after the last.
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  /// The sum over those positions, and the highest of them.
  float cost = 0;
  float worst = 0;
  /// `cost`, with that of the positions outside.
  float total = 0;
  /// A bit for each pattern that the characters begin.
  std::uint64_t patterns = 0;

  std::string_view text() const { return {characters.data(), size}; }
};

/// The shapes that a code may have.
class CodePatterns {
 public:
  static constexpr std::size_t kMaxPatterns = 64;

  /// Each is made of `A`, `9` and `X`. With none, any characters fit.
  explicit CodePatterns(std::span<const std::string> patterns);

  bool fits(std::string_view code) const;
  std::size_t shortest() const { return shortest_; }

  /// False if every fit has a position that costs more than `most_worst`. It is quicker than `best_fits`.
  bool may_fit(std::span<const Position> positions, float most_worst) const;

  /// The cheapest code, and the next different one if it costs less than `lead` more. Takes time in proportion to the
  /// positions. Valid until the thread's next call.
  std::span<const Fit> best_fits(std::span<const Position> positions, float lead = 0) const;

 private:
  std::span<const Fit> best_fits_up_to(std::span<const Position> positions, float most_total) const;
  std::uint64_t allowing(char character, std::size_t place) const;

  /// For each place, a bit for each pattern that has a letter there, has a digit there, or ends before it.
  std::array<std::uint64_t, kMaxCodeLength + 1> letters_{};
  std::array<std::uint64_t, kMaxCodeLength + 1> digits_{};
  std::array<std::uint64_t, kMaxCodeLength + 1> ends_{};
  std::size_t shortest_ = kMaxCodeLength;
};

/// Adds to `positions` what another hypothesis has in the same places, at `extra_cost`.
void merge_positions(std::span<const Position> other, float extra_cost, std::vector<Position>& positions);

/// A bit for each character of the code that a hypothesis has in the same place.
std::uint64_t shared_characters(std::string_view code, std::span<const Position> positions);

}  // namespace credence::grammar

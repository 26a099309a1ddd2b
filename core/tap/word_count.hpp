#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "core/tap/masking_policy.hpp"

namespace credence {

/// The words of one hypothesis or value, by what they could give away. Each count stops at 255.
struct WordCount {
  /// Has the `bit_of_word` of each word.
  std::uint64_t bits = 0;
  std::uint8_t common = 0;
  std::uint8_t homophones = 0;
  /// Words that are not common, and common ones that may be a name.
  std::uint8_t uncommon = 0;
  /// Words such as "for" that no phrase explains.
  std::uint8_t loose_digits = 0;
  /// A word follows "name is" or the like, or has a capital in the middle of a sentence.
  bool marks_name = false;
  bool has_uncommon_pair = false;
  bool has_forbidden = false;

  /// Whether it may be a part of a number, or of a spelling, whatever its uncommon words are.
  bool may_spell() const { return has_forbidden || loose_digits > 0 || (common == 0 && homophones > 0); }
};

/// Texts whose words have no bit in common have no word in common. `word` is a `folded_hash`.
constexpr std::uint64_t bit_of_word(std::uint64_t word) { return std::uint64_t{1} << (word % 64); }

/// What is known of some words apart from the policy, each as its `folded_hash`.
struct KnownWords {
  std::span<const std::uint64_t> secret;
  std::span<const std::uint64_t> harmless;
  /// The result's. The words of their phrases are harmless.
  std::span<const Slot> slots;
};

WordCount count_words(std::string_view text, const MaskingPolicy& policy, const KnownWords& known = {});

}  // namespace credence

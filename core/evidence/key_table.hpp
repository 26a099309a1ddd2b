#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace credence {

/// A constant map from hashes to their positions in a list. Each key has one possible place (perfect hashing by
/// groups), so a look-up touches one cache line of a small table and takes no branch: whether a phrase is known
/// is too random for a processor to predict. An unknown key passes for a known one once in four billion times.
class KeyTable {
 public:
  static constexpr std::uint32_t kAbsent = ~std::uint32_t{0};

  KeyTable() = default;
  /// Throws Error unless the keys are distinct and spread like hashes.
  explicit KeyTable(std::span<const std::uint64_t> keys);

  std::uint32_t find(std::uint64_t key) const {
    const Place& place = places_[place_of(key, multipliers_[group_of(key)])];
    return place.position | -std::uint32_t{place.tag != static_cast<std::uint32_t>(key)};
  }

 private:
  struct Place {
    std::uint32_t tag = 0;
    std::uint32_t position = kAbsent;
  };

  std::size_t group_of(std::uint64_t key) const { return key >> group_shift_; }
  std::size_t place_of(std::uint64_t key, std::uint64_t multiplier) const { return (key * multiplier) >> place_shift_; }

  bool try_placing(std::span<const std::uint64_t> keys, std::span<const std::uint32_t> group, std::uint64_t multiplier);

  /// For each group of keys, the multiplier that sends them all to free places.
  std::vector<std::uint64_t> multipliers_ = std::vector<std::uint64_t>(2);
  std::vector<Place> places_ = std::vector<Place>(2);
  /// Both sizes are powers of two, and these leave as many of a number's top bits.
  int group_shift_ = 63;
  int place_shift_ = 63;
};

}  // namespace credence

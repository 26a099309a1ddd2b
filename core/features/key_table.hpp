#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace credence {

/// A constant map from hashes to their positions in a list. Each key has two possible places (cuckoo hashing), so a
/// look-up takes no branch: whether a phrase is known is too random for a processor to predict.
class KeyTable {
 public:
  static constexpr std::uint32_t kAbsent = ~std::uint32_t{0};

  KeyTable() = default;
  /// Throws Error unless the keys are distinct and spread like hashes.
  explicit KeyTable(std::span<const std::uint64_t> keys);

  std::uint32_t find(std::uint64_t key) const {
    const Place& first = places_[key & mask_];
    const Place& second = places_[(key >> 32) & mask_];
    return (first.position | -std::uint32_t{first.key != key}) & (second.position | -std::uint32_t{second.key != key});
  }

 private:
  struct Place {
    std::uint64_t key = 0;
    std::uint32_t position = kAbsent;
  };

  bool insert(Place place);

  std::vector<Place> places_{1};
  std::uint64_t mask_ = 0;
};

}  // namespace credence

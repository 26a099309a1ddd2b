#include "core/features/key_table.hpp"

#include <bit>
#include <utility>

#include "core/base/error.hpp"

namespace credence {

KeyTable::KeyTable(std::span<const std::uint64_t> keys) {
  const std::size_t smallest = std::bit_ceil(keys.size() * 9 / 4 + 8);
  for (std::size_t size = smallest; size <= 16 * smallest; size *= 2) {
    places_.assign(size, {});
    mask_ = size - 1;
    std::uint32_t placed = 0;
    while (placed < keys.size() && find(keys[placed]) == kAbsent && insert({keys[placed], placed})) ++placed;
    if (placed == keys.size()) return;
  }
  throw Error("its keys collide");
}

bool KeyTable::insert(Place place) {
  constexpr int kMostEvictions = 200;
  std::uint64_t at = place.key & mask_;
  for (int eviction = 0; eviction < kMostEvictions; ++eviction) {
    std::swap(place, places_[at]);
    if (place.position == kAbsent) return true;
    at ^= (place.key ^ (place.key >> 32)) & mask_;
  }
  return false;
}

}  // namespace credence

#include "core/evidence/key_table.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "core/base/error.hpp"
#include "core/base/hash.hpp"

namespace credence {

KeyTable::KeyTable(std::span<const std::uint64_t> keys)
    : multipliers_(std::bit_ceil(keys.size() / 2 + 2)),
      places_(std::bit_ceil(keys.size() * 3 / 2 + 16)),
      group_shift_(64 - std::countr_zero(multipliers_.size())),
      place_shift_(64 - std::countr_zero(places_.size())) {
  constexpr std::size_t kLargestGroup = 32;
  constexpr std::uint64_t kMostTries = 65536;
  std::vector<std::uint32_t> starts(multipliers_.size() + 1);
  for (const std::uint64_t key : keys) ++starts[group_of(key)];
  if (*std::max_element(starts.begin(), starts.end()) > kLargestGroup)
    throw Error(ErrorKind::model, "its keys collide");
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<std::uint32_t> members(keys.size());
  for (std::uint32_t position = 0; position < keys.size(); ++position)
    members[--starts[group_of(keys[position])]] = position;

  // Large groups go first, while there is room.
  for (const bool large : {true, false}) {
    for (std::size_t i = 0; i < multipliers_.size(); ++i) {
      const auto group = std::span(members).subspan(starts[i], starts[i + 1] - starts[i]);
      if ((group.size() > 2) != large) continue;
      std::uint64_t tries = 0;
      do {
        if (++tries == kMostTries) throw Error(ErrorKind::model, "its keys collide");
        multipliers_[i] = hash_pair(tries, 0) | 1;
      } while (!try_placing(keys, group, multipliers_[i]));
    }
  }
}

bool KeyTable::try_placing(std::span<const std::uint64_t> keys, std::span<const std::uint32_t> group,
                           std::uint64_t multiplier) {
  for (std::size_t i = 0; i < group.size(); ++i) {
    Place& place = places_[place_of(keys[group[i]], multiplier)];
    if (place.position != kAbsent) {
      for (const std::uint32_t placed : group.first(i)) places_[place_of(keys[placed], multiplier)] = {};
      return false;
    }
    place = {static_cast<std::uint32_t>(keys[group[i]]), group[i]};
  }
  return true;
}

}  // namespace credence

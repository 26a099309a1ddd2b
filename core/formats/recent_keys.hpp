#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "core/base/hash.hpp"

namespace credence {

/// The last few keys of some kind, such as those of messages that a vendor may send again. Each may be in a group.
class RecentKeys {
 public:
  void add(std::string_view key, std::string_view group = {}) {
    hashes_[added_ % kCount] = hash_bytes(key);
    groups_[added_++ % kCount] = hash_bytes(group);
  }

  bool has(std::string_view key) const { return std::ranges::find(hashes_, hash_bytes(key)) != hashes_.end(); }

  /// Forgets a key, and says whether it was there.
  bool take(std::string_view key) {
    auto* const found = std::ranges::find(hashes_, hash_bytes(key));
    if (found != hashes_.end()) *found = 0;
    return found != hashes_.end();
  }

  void forget_group(std::string_view group) {
    const std::uint64_t hash = hash_bytes(group);
    for (std::size_t i = 0; i < kCount; ++i) {
      if (groups_[i] == hash) hashes_[i] = 0;
    }
  }

 private:
  static constexpr std::size_t kCount = 128;

  std::array<std::uint64_t, kCount> hashes_{};
  std::array<std::uint64_t, kCount> groups_{};
  std::size_t added_ = 0;
};

}  // namespace credence

#include "core/base/arena.hpp"

#include <algorithm>

namespace credence {
namespace {

constexpr std::size_t kSpareBytes = 192;
constexpr std::size_t kLargestKeptBlock = 1 << 20;

}  // namespace

void Arena::grow(std::size_t bytes) {
  const std::size_t doubled = blocks_.empty() ? 0 : std::min(2 * blocks_.back().size, kLargestKeptBlock);
  const std::size_t size = std::max(bytes + kSpareBytes, doubled);
  blocks_.push_back({std::make_unique_for_overwrite<std::byte[]>(size), size});
  used_ = 0;
}

void Arena::reset() {
  used_ = 0;
  if (blocks_.size() > 1) blocks_.erase(blocks_.begin(), blocks_.end() - 1);
  if (!blocks_.empty() && blocks_.back().size > kLargestKeptBlock) blocks_.clear();
}

}  // namespace credence

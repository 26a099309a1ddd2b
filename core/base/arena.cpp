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
  blocks_.push_back({std::make_shared_for_overwrite<std::byte[]>(size), size});
  used_ = 0;
}

void Arena::give_up(Keeper& keeper) {
  for (const Block& block : blocks_) {
    if (keeper.empty() || keeper.back() != block.bytes) keeper.push_back(block.bytes);
  }
  if (blocks_.empty()) return;
  blocks_.back().start = used_;
  reset();
}

void Arena::reset() {
  if (blocks_.size() > 1) blocks_.erase(blocks_.begin(), blocks_.end() - 1);
  if (!blocks_.empty() && blocks_.back().size > kLargestKeptBlock) blocks_.clear();
  used_ = blocks_.empty() ? 0 : blocks_.back().start;
}

}  // namespace credence

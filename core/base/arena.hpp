#pragma once

#include <cstddef>
#include <cstring>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

namespace credence {

/// Storage for the views of one record. Views survive a move of the arena and end at `reset`, which keeps the
/// memory, so a reused arena stops allocating.
class Arena {
 public:
  /// Uninitialized room for `count` items.
  template <class T>
  std::span<T> allocate(std::size_t count) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= kAlignment);
    const std::size_t bytes = (count * sizeof(T) + kAlignment - 1) & ~(kAlignment - 1);
    if (blocks_.empty() || bytes > blocks_.back().size - used_) grow(bytes);
    T* items = reinterpret_cast<T*>(blocks_.back().bytes.get() + used_);
    used_ += bytes;
    return {items, count};
  }

  template <class T>
  std::span<T> keep(std::span<const T> items) {
    const std::span<T> kept = allocate<T>(items.size());
    if (!items.empty()) std::memcpy(kept.data(), items.data(), items.size_bytes());
    return kept;
  }

  std::string_view keep(std::string_view text) { return {keep(std::span<const char>(text)).data(), text.size()}; }

  /// Keeps the memory that an arena has given up alive.
  using Keeper = std::vector<std::shared_ptr<std::byte[]>>;
  /// Makes the views so far last as long as `keeper`. Later ones follow them in the same block, so that many records
  /// can be kept with no room between them.
  void give_up(Keeper& keeper);

  void reset();

 private:
  static constexpr std::size_t kAlignment = 8;

  struct Block {
    std::shared_ptr<std::byte[]> bytes;
    std::size_t size = 0;
    /// How much of it has been given up.
    std::size_t start = 0;
  };

  void grow(std::size_t bytes);

  std::vector<Block> blocks_;
  std::size_t used_ = 0;
};

}  // namespace credence

#include "core/call/ids.hpp"

#include <fmt/core.h>
#include <pthread.h>

#include <array>
#include <atomic>
#include <charconv>
#include <random>

namespace credence {
namespace {

using IdPrefix = std::array<char, 17>;

IdPrefix random_prefix() {
  IdPrefix prefix{};
  std::random_device random;
  fmt::format("{:08x}{:08x}-", random(), random()).copy(prefix.data(), prefix.size());
  return prefix;
}

/// A forked child draws its own, while it still has only one thread.
const IdPrefix& process_prefix() {
  static IdPrefix prefix = random_prefix();
  [[maybe_unused]] static const int registered = pthread_atfork(nullptr, nullptr, [] { prefix = random_prefix(); });
  return prefix;
}

}  // namespace

void give_id(Result& result) {
  if (result.id || result.is_error() || result.is_partial()) return;
  static std::atomic<std::uint64_t> count;
  const IdPrefix& prefix = process_prefix();
  const std::span<char> id = result.arena.allocate<char>(prefix.size() + 20);
  char* number = std::copy(prefix.begin(), prefix.end(), id.data());
  result.id = Value::of_string({id.data(), std::to_chars(number, id.data() + id.size(), ++count).ptr});
}

}  // namespace credence

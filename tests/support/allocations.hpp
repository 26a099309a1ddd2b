#pragma once

#include <cstdlib>
#include <new>

// Counts this thread's allocations. It defines global functions, so one file of a test program includes it.

namespace credence {

inline thread_local std::size_t allocation_count = 0;

template <class Action>
std::size_t allocations_in(Action&& action) {
  const std::size_t before = allocation_count;
  action();
  return allocation_count - before;
}

}  // namespace credence

#ifdef __SANITIZE_ADDRESS__
extern "C" [[gnu::visibility("default")]] void __sanitizer_malloc_hook(const volatile void*, std::size_t) {
  ++credence::allocation_count;
}
#else
[[gnu::noinline]] void* operator new(std::size_t size) {
  ++credence::allocation_count;
  if (void* memory = std::malloc(size)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }
#endif

#pragma once

namespace credence {

/// This thread's object of a type that holds working memory. In a shared library, each use of a `thread_local` in a
/// loop may cost a call, while a reference from here costs nothing more.
template <class Scratch>
[[gnu::noinline]] Scratch& thread_scratch() {
  thread_local Scratch scratch;
  return scratch;
}

}  // namespace credence

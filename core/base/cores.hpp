#pragma once

#include <cstddef>
#include <functional>

namespace credence {

/// How many cores this process may use.
int allowed_cores();

/// Calls `work(i)` for each i below `count`, on all those cores.
void in_parallel(std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace credence

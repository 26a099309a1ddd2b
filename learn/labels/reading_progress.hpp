#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

namespace credence {

/// Told how many records have been read, and of how many; `total` is 0 if that is unknown. It may throw to stop the
/// run, and may be empty.
using ReadingProgress = std::function<void(std::string_view step, std::size_t records, std::size_t total)>;

/// Call it before each record. It passes on only a few.
inline void tell_progress(const ReadingProgress& progress, std::string_view step, std::size_t records,
                          std::size_t total = 0) {
  constexpr std::size_t kRecordsInStep = 10'000;
  if (records % kRecordsInStep == 0 && progress) progress(step, records, total);
}

}  // namespace credence

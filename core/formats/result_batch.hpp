#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/formats/reader.hpp"

namespace credence {

/// The next few results of a reader. Taking several through each step in turn keeps that step's code and branch history
/// in the processor, which saves up to a fifth of the time.
class ResultBatch {
 public:
  /// Valid until the next call. Empty once the reader has used all its bytes.
  std::span<Result> read(ResultReader& reader) {
    std::size_t count = 0;
    while (count < kMost && reader.next(count < store_.size() ? store_[count] : store_.emplace_back())) {
      // The NLSML writer saves more, by reusing the last document that the reader parsed.
      if (store_[count++].original.format == "nlsml") break;
    }
    return {store_.data(), count};
  }

 private:
  static constexpr std::size_t kMost = 32;

  std::vector<Result> store_;
};

}  // namespace credence

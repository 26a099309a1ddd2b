#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "core/formats/reader.hpp"

namespace credence {

/// Several results of a reader, in memory that is reused. Taking several through each step in turn keeps that step's
/// code and branch history in the processor, which saves up to a fifth of the time. Each read replaces the results.
class ResultBatch {
 public:
  /// The next few results. Empty once the reader has used all its bytes.
  std::span<Result> read(ResultReader& reader) {
    for (count_ = 0; count_ < kFew && reader.next(vacant());) {
      // The NLSML writer saves more, by reusing the last document that the reader parsed.
      if (store_[count_++].original.format == "nlsml") break;
    }
    return results();
  }

  /// All the results that the reader's bytes give.
  void read_all(ResultReader& reader) {
    for (count_ = 0; reader.next(vacant());) ++count_;
  }

  /// Reads whole lines for `ResultReader::adopt`, on any thread. False unless each is plainly a record of our own.
  bool read_ahead(std::string_view lines) {
    for (count_ = 0; !lines.empty(); ++count_) {
      const std::size_t line_end = lines.find('\n');
      if (line_end == std::string_view::npos || !ResultReader::read_ahead(lines.substr(0, line_end), vacant())) {
        return false;
      }
      lines.remove_prefix(line_end + 1);
    }
    return true;
  }

  std::span<Result> results() { return {store_.data(), count_}; }

 private:
  static constexpr std::size_t kFew = 32;

  Result& vacant() { return count_ < store_.size() ? store_[count_] : store_.emplace_back(); }

  std::vector<Result> store_;
  std::size_t count_ = 0;
};

}  // namespace credence

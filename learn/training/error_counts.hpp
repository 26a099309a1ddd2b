#pragma once

#include <cstdint>
#include <vector>

#include "core/model/error_count.hpp"
#include "core/reference/labels.hpp"

namespace credence {

/// The caller of a result whose log does not say who called.
inline constexpr std::uint32_t kUnnamedCaller = ~std::uint32_t{0};

/// One slot or whole result, as scored out of fold.
struct ScoredItem {
  double calibrated = 0;
  Label label;
  std::uint32_t caller = kUnnamedCaller;
  /// Stands for the rules by which it was or was not chosen for a label: the model that was running, or a sample.
  std::uint64_t policy = 0;
  /// False if something other than its score forbids accepting it. It then counts only in the shares' denominator.
  bool is_acceptable = true;
  /// How many of the log's items it stands for.
  std::uint32_t count = 1;
};

/// The errors above each of about a hundred candidate thresholds.
///
/// An unanswered question counts as wrong. Labels are weighted for their chance of being chosen, and so that each
/// range of scores counts by its share of all items, labelled or not.
ErrorCounts count_errors(std::vector<ScoredItem> items);

}  // namespace credence

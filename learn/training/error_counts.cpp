#include "learn/training/error_counts.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "learn/training/caller_variance.hpp"

namespace credence {
namespace {

/// Labels are weighted to match the log in this many ranges of scores, or in fewer, with enough labels in each.
constexpr std::size_t kRanges = 40;
constexpr std::size_t kLabelsInRange = 20;

bool is_counted(const ScoredItem& item) { return was_asked(item.label.verdict); }

std::size_t count_items(std::span<const ScoredItem> items) {
  std::size_t count = 0;
  for (const ScoredItem& item : items) count += item.count;
  return count;
}

/// Each policy's weighted labels are a fair sample on their own. A week of confirming everything must not be
/// drowned by a few heavily weighted audits, so each counts by its effective size.
void weigh_policies(std::span<ScoredItem> items) {
  std::map<std::uint64_t, WeightedErrors> policies;
  for (const ScoredItem& item : items) {
    if (is_counted(item)) policies[item.policy].add(item.label);
  }
  for (ScoredItem& item : items) {
    if (!is_counted(item)) continue;
    const WeightedErrors& policy = policies[item.policy];
    item.label.weight *= static_cast<float>(policy.weight / policy.squares);
  }
}

/// How many items, from the highest score down, come before a gap in the labels that is too long to be chance.
std::size_t labelled_extent(std::span<const ScoredItem> items) {
  constexpr double kSpacingsInGap = 12;
  const auto labels = static_cast<double>(std::ranges::count_if(items, is_counted));
  const std::size_t total = count_items(items);
  std::size_t end = 0;
  double weight_before = 1;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (!is_counted(items[i])) continue;
    const std::size_t gap = count_items(items.subspan(end, i - end));
    const double spacing =
        std::max({static_cast<double>(total) / labels, weight_before, double{items[i].label.weight}});
    const bool is_gap = gap > total / kRanges && static_cast<double>(gap) > kSpacingsInGap * spacing;
    // Equal scores stand in the log's order, in which the labelled calls may all come last.
    if (is_gap && items[end].calibrated > items[i].calibrated) break;
    end = i + 1;
    weight_before = items[i].label.weight;
  }
  while (end > 0 && end < items.size() && items[end].calibrated == items[end - 1].calibrated) ++end;
  return end;
}

/// The first position where the score changes, at least `step` of the log's items after `at`, or the end.
std::size_t past_ties(std::span<const ScoredItem> items, std::size_t at, std::size_t step) {
  for (std::size_t passed = 0;
       at < items.size() && (passed < step || items[at].calibrated == items[at - 1].calibrated);)
    passed += items[at++].count;
  return at;
}

void weigh_ranges(std::span<ScoredItem> items) {
  const std::size_t least_items = count_items(items) / kRanges;
  auto labels_left = static_cast<std::size_t>(std::ranges::count_if(items, is_counted));
  while (!items.empty()) {
    std::size_t size = 0;
    std::size_t count = 0;
    std::size_t labels = 0;
    double weight = 0;
    const auto is_open = [&] {
      return count < least_items || labels < kLabelsInRange || labels_left - labels < kLabelsInRange ||
             items[size].calibrated == items[size - 1].calibrated;
    };
    for (; size < items.size() && is_open(); ++size) {
      count += items[size].count;
      labels += is_counted(items[size]);
      weight += is_counted(items[size]) ? items[size].label.weight : 0;
    }
    for (ScoredItem& item : items.first(size))
      item.label.weight *= static_cast<float>(static_cast<double>(count) / weight);
    labels_left -= labels;
    items = items.subspan(size);
  }
}

}  // namespace

ErrorCounts count_errors(std::vector<ScoredItem> all_items) {
  const auto total = static_cast<double>(count_items(all_items));
  std::erase_if(all_items, [](const ScoredItem& item) { return !item.is_acceptable; });
  std::ranges::stable_sort(all_items, std::greater(), &ScoredItem::calibrated);
  const std::span<ScoredItem> items = std::span(all_items).first(labelled_extent(all_items));
  weigh_policies(items);
  weigh_ranges(items);

  double likely_right = 0;
  for (const ScoredItem& item : items) likely_right += item.count * item.calibrated;
  const std::size_t fine_step = std::max<std::size_t>(5, static_cast<std::size_t>(likely_right / 100));
  const std::size_t coarse_step = std::max(fine_step, count_items(items) / 10);

  ErrorCounts counts;
  CallerVariance callers(items);
  WeightedErrors above;
  double expected_errors = 0;
  double items_above = 0;
  for (std::size_t first = 0, end = 0; first < items.size(); first = end) {
    end = past_ties(items, first, items[first].calibrated >= 0.5 ? fine_step : coarse_step);
    for (const ScoredItem& item : items.subspan(first, end - first)) {
      items_above += item.count;
      expected_errors += item.count * (1 - item.calibrated);
      if (!is_counted(item)) continue;
      above.add(item.label);
      callers.add(item);
    }
    if (above.weight == 0) continue;
    counts.push_back({.threshold = items[end - 1].calibrated,
                      .share = items_above / total,
                      .error_rate = above.rate(),
                      .labels = above.effective_size(),
                      .expected_error = expected_errors / items_above});
    callers.record(above, counts.back());
  }
  return counts;
}

}  // namespace credence

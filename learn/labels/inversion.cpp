#include "learn/labels/inversion.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>
#include <vector>

#include "core/base/quoting.hpp"
#include "core/base/text.hpp"
#include "core/reference/reference.hpp"
#include "learn/labels/raw_score.hpp"

namespace credence {
namespace {

/// How many standard errors the wrong rows must rank above the right ones.
constexpr double kInversionEvidence = 3;

/// How many standard errors the scores of other rows must foretell the verdicts by, and by how many more than the
/// rows' own. Many runs and distances are tried, so the limits are high.
constexpr double kShiftEvidence = 5;
constexpr double kShiftLead = 4;
/// Only the rows whose verdict would change can show a shift, and they must do so by this many standard errors. A
/// sheet that is sorted by verdict has too few of them.
constexpr double kEvidenceOfChangedRows = 2.5;
/// A run begins and ends at one of this many places.
constexpr std::size_t kShiftSteps = 32;

constexpr std::string_view kHowToWriteVerdicts =
    "Write yes or 1 where the recognizer was right, and no or 0 where it was wrong";

struct ScoredVerdict {
  std::size_t row = 0;
  double score = 0;
  bool is_wrong = false;
  /// Its place among the scores of its slot, from -0.5 to 0.5.
  double rank = 0;
};

/// One slot may have both higher scores and more mistakes than another, so each is ranked alone.
std::map<std::string_view, std::vector<ScoredVerdict>> ranked_by_slot(std::span<const SheetRow> rows,
                                                                      const LabelColumn& column) {
  std::map<std::string_view, std::vector<ScoredVerdict>> by_slot;
  for (const auto& [position, value] : column.cells) {
    const SheetRow& row = rows[position];
    if (row.example == nullptr) continue;
    const Slot* slot = slot_in(column, row);
    const double score = raw_score_of(row.example->result, slot);
    if (std::isnan(score) || (slot == nullptr && !slot_meant(column, row).empty())) continue;
    by_slot[slot_meant(column, row)].push_back({position, score, read_verdict(value) == Verdict::wrong});
  }
  for (auto& [slot, group] : by_slot) {
    std::ranges::sort(group, {}, &ScoredVerdict::score);
    for (ScoredVerdict& row : group) {
      const auto below = std::ranges::lower_bound(group, row.score, {}, &ScoredVerdict::score) - group.begin();
      const auto up_to = std::ranges::upper_bound(group, row.score, {}, &ScoredVerdict::score) - group.begin();
      row.rank = static_cast<double>(below + up_to) / 2 / static_cast<double>(group.size()) - 0.5;
    }
  }
  return by_slot;
}

/// Sums over pairs of a verdict and a rank.
struct RankSums {
  double rows = 0;
  double wrong = 0;
  double ranks = 0;
  double squares = 0;
  double wrong_ranks = 0;
  /// Over the pairs whose verdict is not that of the rank's own row: how far it moves "wrong" to lower ranks.
  double gain = 0;
  double gain_squares = 0;

  void add(bool is_wrong, double rank) {
    ++rows;
    wrong += is_wrong;
    ranks += rank;
    squares += rank * rank;
    wrong_ranks += is_wrong ? rank : 0;
  }

  void add_changed(bool is_wrong, double rank) {
    gain += is_wrong ? -rank : rank;
    gain_squares += rank * rank;
  }

  bool gains_since(const RankSums& before) const {
    return gain - before.gain > kEvidenceOfChangedRows * std::sqrt(gain_squares - before.gain_squares);
  }

  /// By how many standard errors the wrong rows rank below the others, in the pairs that were added after `before`.
  double evidence_since(const RankSums& before) const {
    const double count = rows - before.rows;
    const double share = (wrong - before.wrong) / count;
    const double sum = ranks - before.ranks;
    const double variance = (squares - before.squares - sum * sum / count) * share * (1 - share);
    return variance > 1e-6 ? (share * sum - (wrong_ranks - before.wrong_ranks)) / std::sqrt(variance) : 0;
  }
};

struct WrongShare {
  double rows = 0;
  double wrong = 0;

  void add(const ScoredVerdict& row) {
    ++rows;
    wrong += row.is_wrong;
  }
  double share() const { return wrong / rows; }
};

/// Wilcoxon's rank-sum test, over groups that are each ranked alone.
struct RankSum {
  /// How far the wrong rows' ranks, as shares of their group, lie above the middle.
  double excess = 0;
  double variance = 0;
  /// What `excess` would be if every wrong row ranked above every right one.
  double most = 0;
  WrongShare upper_half;
  WrongShare lower_half;

  void add(std::span<const ScoredVerdict> group) {
    if (group.size() < 2) return;
    const auto size = static_cast<double>(group.size());
    double squares = 0;
    WrongShare all;
    for (const ScoredVerdict& row : group) {
      const double rank = row.rank;
      squares += rank * rank;
      if (row.is_wrong) excess += rank;
      all.add(row);
      (rank > 0 ? upper_half : lower_half).add(row);
    }
    variance += squares * all.share() * (1 - all.share()) * size / (size - 1);
    most += size * all.share() * (1 - all.share()) / 2;
  }
};

/// The stretch in which, of two neighbours with different verdicts, the wrong one most clearly has the higher score.
/// Neighbours are compared because sorting whole rows, by any columns, puts as many such pairs one way as the other.
/// Empty if chance explains it.
std::span<const ScoredVerdict> inverted_stretch(std::span<const ScoredVerdict> verdicts) {
  // Half the difference in rank that is usual between a right row and a wrong one.
  constexpr double kAllowance = 0.15;
  std::span<const ScoredVerdict> best;
  double best_sum = 0;
  double sum = 0;
  double pairs = 0;
  std::size_t first = 0;
  for (std::size_t i = 1; i < verdicts.size(); ++i) {
    if (verdicts[i].is_wrong == verdicts[i - 1].is_wrong) continue;
    ++pairs;
    if (sum <= 0) first = i - 1;
    const double rise = verdicts[i].rank - verdicts[i - 1].rank;
    sum = std::max(0.0, sum) + (verdicts[i].is_wrong ? rise : -rise) - kAllowance;
    if (sum <= best_sum) continue;
    best_sum = sum;
    best = verdicts.subspan(first, i + 1 - first);
  }
  return best_sum >= 3 + 0.8 * std::log1p(pairs) ? best : best.first(0);
}

void refuse_inverted_stretch(const LabelledLog& log, std::span<const SheetRow> rows, const LabelColumn& column,
                             std::vector<ScoredVerdict> verdicts) {
  std::ranges::sort(verdicts, {}, &ScoredVerdict::row);
  const std::span<const ScoredVerdict> stretch = inverted_stretch(verdicts);
  if (stretch.empty()) return;
  WrongShare inside;
  WrongShare outside;
  for (const ScoredVerdict& verdict : verdicts) {
    const bool is_inside = verdict.row >= stretch.front().row && verdict.row <= stretch.back().row;
    if (verdict.rank > 0) (is_inside ? inside : outside).add(verdict);
  }
  if (!(inside.share() > 0.5 && outside.share() < 0.5)) return;
  log.refuse(rows[stretch.front().row].at,
             fmt::format("from about here to about line {}, {} says wrong for {:.0f}% of the rows with the higher raw "
                         "scores, against {:.0f}% elsewhere. That part seems to be inverted, as when one person marks "
                         "a mistake with 1. {}",
                         rows[stretch.back().row].at.line, column.title, 100 * inside.share(), 100 * outside.share(),
                         kHowToWriteVerdicts));
}

}  // namespace

Agreement agreement_with_scores(std::span<const SheetRow> rows, const LabelColumn& column) {
  RankSum ranks;
  for (const auto& [slot, group] : ranked_by_slot(rows, column)) ranks.add(group);
  if (ranks.variance <= 0) return {NAN, NAN};
  return {.auc = 0.5 - ranks.excess / ranks.most / 2, .evidence = -ranks.excess / std::sqrt(ranks.variance)};
}

void refuse_inverted(const LabelledLog& log, std::span<const SheetRow> rows, const LabelColumn& column) {
  RankSum ranks;
  std::vector<ScoredVerdict> verdicts;
  for (const auto& [slot, group] : ranked_by_slot(rows, column)) {
    ranks.add(group);
    verdicts.insert(verdicts.end(), group.begin(), group.end());
  }
  refuse_inverted_stretch(log, rows, column, std::move(verdicts));
  const bool rises_with_score = ranks.variance > 0 && ranks.excess > kInversionEvidence * std::sqrt(ranks.variance);
  if (!rises_with_score || ranks.upper_half.share() <= 0.5) return;
  log.refuse(
      rows[column.cells.front().row].at,
      fmt::format("{} says wrong for {:.0f}% of the rows with the higher raw scores, and for {:.0f}% of the "
                  "others. It seems to be inverted, as when 1 marks a mistake. {}",
                  column.title, 100 * ranks.upper_half.share(), 100 * ranks.lower_half.share(), kHowToWriteVerdicts));
}

void refuse_shifted_verdicts(const LabelledLog& log, std::span<const SheetRow> rows, const LabelColumn& column,
                             int reach) {
  std::vector<double> ranks(rows.size(), NAN);
  std::vector<bool> is_wrong(rows.size());
  for (const auto& [slot, group] : ranked_by_slot(rows, column)) {
    for (const ScoredVerdict& verdict : group) ranks[verdict.row] = verdict.rank;
  }
  const std::vector<Cell>& cells = column.cells;
  for (const Cell& cell : cells) is_wrong[cell.row] = read_verdict(cell.value) == Verdict::wrong;
  const auto cell_at = [&](std::size_t step) { return step * cells.size() / kShiftSteps; };
  // The sums before each step, for the verdicts with the scores at that distance.
  const auto sums_at = [&](int offset) {
    std::vector<RankSums> sums(1);
    for (std::size_t step = 0; step < kShiftSteps; ++step) {
      RankSums next = sums.back();
      for (std::size_t i = cell_at(step); i < cell_at(step + 1); ++i) {
        const std::size_t row = cells[i].row + offset;
        if (row >= ranks.size() || std::isnan(ranks[row])) continue;
        const bool says_wrong = is_wrong[cells[i].row];
        next.add(says_wrong, ranks[row]);
        if (says_wrong != is_wrong[row]) next.add_changed(says_wrong, ranks[row]);
      }
      sums.push_back(next);
    }
    return sums;
  };
  struct Shift {
    double lead = 0;
    int offset = 0;
    std::size_t first = 0;
    std::size_t end = 0;
  };
  Shift best{kShiftLead};
  const std::vector<RankSums> own = sums_at(0);
  for (int offset = -reach; offset <= reach; ++offset) {
    const std::vector<RankSums> other = sums_at(offset);
    for (std::size_t end = 1; end <= kShiftSteps; ++end) {
      for (std::size_t first = 0; first < end; ++first) {
        const double evidence = other[end].evidence_since(other[first]);
        const double lead = evidence - std::max(0.0, own[end].evidence_since(own[first]));
        if (evidence >= kShiftEvidence && lead > best.lead && other[end].gains_since(other[first]))
          best = {lead, offset, cell_at(first), cell_at(end)};
      }
    }
  }
  if (best.offset == 0) return;
  log.refuse(
      rows[cells[best.first].row].at,
      fmt::format("from about here to about line {}, {} follows the raw scores of the result {} {} and not its "
                  "own. It seems to be shifted against the ids, as when a cell is inserted or deleted; move it back",
                  rows[cells[best.end - 1].row].at.line, column.title, counted(std::abs(best.offset), "row"),
                  best.offset < 0 ? "above" : "below"));
}

}  // namespace credence

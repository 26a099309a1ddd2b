#pragma once

#include <span>
#include <vector>

#include "learn/labels/sheet.hpp"

namespace credence {

/// For each row with a cell in the column, or next to one, the place of its raw score among theirs, from -0.5 to 0.5.
/// It is NaN for the others, and without a score. One slot may have both higher scores and more mistakes than another,
/// so each is ranked alone.
std::vector<double> score_ranks(std::span<const SheetRow> rows, const LabelColumn& column);

/// Whether the rows were sorted by score, as a whole or within each session. In any other order, the next rank is as
/// often higher as lower.
bool is_sorted_by_rank(std::span<const SheetRow> rows, std::span<const double> ranks);

/// Each rank less the mean of those around it. A hard caller gives a run of rows both low scores and mistakes,
/// whichever of them each verdict is meant for, and this leaves only what a score says of its own row. All are NaN if
/// the rows were sorted by score, since a row's place then depends on its score.
std::vector<double> local_ranks(std::span<const SheetRow> rows, const LabelColumn& column,
                                std::span<const double> ranks);

/// The sums of Wilcoxon's rank-sum test, over pairs of a verdict and a rank.
struct RankSums {
  double rows = 0;
  double wrong = 0;
  double ranks = 0;
  double squares = 0;
  double wrong_ranks = 0;

  /// A rank of NaN is left out.
  void add(bool is_wrong, double rank);
  RankSums operator-(const RankSums& part) const;

  /// The chance that a wrong row ranks below a right one. NaN without both.
  double auc() const;
  /// How far the sum of the wrong rows' ranks lies below what chance would give.
  double deficit() const { return rows > 0 ? wrong / rows * ranks - wrong_ranks : 0; }
  /// The same in standard errors.
  double evidence() const;
};

/// Of verdicts with the ranks of their rows.
RankSums rank_sums(std::span<const Cell> verdicts, std::span<const double> ranks);

}  // namespace credence

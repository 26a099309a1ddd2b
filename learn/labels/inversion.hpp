#pragma once

#include <span>

#include "learn/labels/sheet.hpp"

namespace credence {

/// How well a column's verdicts agree with the raw scores. Both are NaN if the scores or the verdicts are all alike.
struct Agreement {
  /// The chance that a wrong row scores lower than a right one.
  double auc = 0;
  /// By how many standard errors that is above a half.
  double evidence = 0;
};

Agreement agreement_with_scores(std::span<const SheetRow> rows, const LabelColumn& column);

/// Throws Error if a column of verdicts, or a stretch of it, calls most of the highest raw scores wrong, and the lower
/// ones clearly less so.
void refuse_inverted(const LabelledLog& log, std::span<const SheetRow> rows, const LabelColumn& column);

/// Throws Error if a run of verdicts follows the raw scores of other rows, up to `reach` away, far better than its own.
void refuse_shifted_verdicts(const LabelledLog& log, std::span<const SheetRow> rows, const LabelColumn& column,
                             int reach);

}  // namespace credence

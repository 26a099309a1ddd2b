#pragma once

#include <span>
#include <vector>

#include "learn/labels/sheet.hpp"

namespace credence {

/// Changes the verdicts that a column's cells give into `right` for a cell that repeats what was heard, `wrong` for one
/// that corrects it, and `unknown` for the rest. The functions below take these.
void reduce_to_corrections(const Sheet& sheet, const LabelColumn& column, std::span<Verdict> verdicts);

/// Whether a column of transcripts or values is the recognizer's own output, which an export keeps beside the truth:
/// its heading allows that, it never differs from what was heard, and another column finds a mistake in one of its
/// rows. `verdicts` is empty for a column of verdicts.
bool is_heard_beside_truth(const Sheet& sheet, const LabelColumn& own, std::span<const Verdict> verdicts,
                           const SlotFinder& finder);

/// Throws Error if a column, or a long stretch of it, repeats what was heard where there must have been mistakes.
/// Each slot is judged alone, on the rows where it was heard and that have no verdict too. `value_corrections` are
/// those of the whole sheet.
void refuse_copy(const LabelledLog& log, const Sheet& sheet, const LabelColumn& own, std::span<const Verdict> verdicts,
                 std::size_t value_corrections);

/// Throws Error for a stretch of results in which no slot was corrected. Each slot alone may have too few mistakes to
/// show that. `verdicts` are those of each column's cells.
void refuse_uncorrected_rows(const LabelledLog& log, const Sheet& sheet,
                             std::span<const std::vector<Verdict>> verdicts);

}  // namespace credence

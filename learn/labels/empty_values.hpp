#pragma once

#include "learn/labels/fits.hpp"

// An empty cell is no label. But people also leave one where no value was said, or where the recognizer was right.

namespace credence {

/// In a sample, a row that was worked on gives every value that was said. So an empty cell in it means none, unless
/// nobody has used that column, or the row has a verdict in its place.
void complete_sampled_rows(Sheet& sheet);

/// Whether a column of values or transcripts mostly holds corrections, and the rows between those have only a verdict.
/// It is then not expected to fit what was heard.
bool corrects_verdicts(const Sheet& sheet, const FittedColumn& fitted);

/// Throws Error if such a column holds only corrections, and the right rows are empty or have a mark such as "same".
void refuse_only_corrections(const LabelledLog& log, const Sheet& sheet, const FittedColumn& fitted);

/// Throws Error if a column of values hardly ever says none, and has gaps where its slot was heard. Those may be just
/// the false alarms, which would flatter the slot. Adds a warning for gaps that are less suspect. The sheet must have
/// been applied.
void check_empty_values(const Sheet& sheet, const LabelColumn& column, LabelledLog& log);

}  // namespace credence

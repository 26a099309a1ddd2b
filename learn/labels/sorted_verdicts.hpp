#pragma once

#include "learn/labels/sheet.hpp"

namespace credence {

/// Looks at a column in which all the verdicts of one kind come first. That is honest if whole rows were sorted by it.
/// Throws Error if the rows are still in another order, which shows that the column was sorted alone. Adds a warning
/// if their order shows nothing, but the verdicts have no bearing on the raw scores.
void check_sorted_verdicts(LabelledLog& log, const Sheet& sheet, const LabelColumn& column);

}  // namespace credence

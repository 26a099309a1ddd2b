#pragma once

#include "learn/labels/sheet.hpp"

namespace credence {

/// Throws Error if a column of values has dates that a spreadsheet has changed, so that right answers would count as
/// wrong: into serial numbers, into the other order of day and month, or by adding a year.
void refuse_reformatted_dates(const LabelledLog& log, const Sheet& sheet, const LabelColumn& column,
                              const SlotFinder& finder);

}  // namespace credence

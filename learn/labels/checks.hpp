#pragma once

#include "learn/labels/sheet.hpp"

// Labels that cannot be true are refused before anything is learned or measured from them. Each function throws Error
// with the file, the line and the likely cause.

namespace credence {

/// Checks a references file whose rows have found their results, for conflicts, slips, inverted verdicts and copies of
/// what was heard. A column that is only the recognizer's output beside the truth is removed, with a note.
void check_sheet(Sheet& sheet, const SlotFinder& finder, LabelledLog& log);

/// Checks the references that the logs themselves hold, for slips and inverted verdicts.
void check_own_references(const SlotFinder& finder, LabelledLog& log);

}  // namespace credence

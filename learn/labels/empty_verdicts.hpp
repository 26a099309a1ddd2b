#pragma once

#include "learn/labels/sheet.hpp"

namespace credence {

/// Throws Error if a column of verdicts says only yes, and rows among those are left without any label.
void refuse_only_ticks(const LabelledLog& log, const Sheet& sheet, const LabelColumn& column);

/// Throws Error if a column of verdicts would be full, were its cells moved down by a row or a few from some row on.
/// Where it only ends early, it must also mix slots or prompts, which a shift would give each other's verdicts.
void refuse_deleted_verdict(const LabelledLog& log, const Sheet& sheet, const LabelColumn& column);

/// Throws Error if the rows without a verdict have low scores, and could hide most of the mistakes.
void refuse_skipped_mistakes(const LabelledLog& log, const Sheet& sheet, const LabelColumn& column);

}  // namespace credence

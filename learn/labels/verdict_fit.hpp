#pragma once

#include <span>

#include "learn/labels/sheet.hpp"

namespace credence {

/// Throws Error if a column of verdicts, or a stretch of it, would follow the raw scores far better were it inverted,
/// or shifted by up to `reach` rows.
void refuse_verdicts_against_scores(const LabelledLog& log, std::span<const SheetRow> rows, const LabelColumn& column,
                                    int reach);

}  // namespace credence

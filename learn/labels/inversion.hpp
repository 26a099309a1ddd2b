#pragma once

#include <span>

#include "learn/labels/sheet.hpp"

namespace credence {

/// Throws Error if a column of verdicts calls most of the highest raw scores wrong, and the lower ones clearly less so.
void refuse_inverted(const LabelledLog& log, std::span<const SheetRow> rows, const LabelColumn& column);

/// Throws Error if a run of verdicts follows the raw scores of other rows, up to `reach` away, far better than its own.
void refuse_shifted_verdicts(const LabelledLog& log, std::span<const SheetRow> rows, const LabelColumn& column,
                             int reach);

}  // namespace credence

#pragma once

#include "learn/labels/fits.hpp"

// Cells that were sorted apart from the ids, shuffled or moved fit their own results no better than other rows'.

namespace credence {

/// Throws Error if that is so in a whole column of values or transcripts.
void refuse_unrelated(const LabelledLog& log, const Sheet& sheet, const FittedColumn& fitted, const SlotFinder& finder);

/// Throws Error if the values for one slot fit another far better, as they do under swapped headings.
void refuse_other_slots_values(const LabelledLog& log, std::span<const SheetRow> rows, const FittedColumn& fitted);

/// Throws Error if that is so in a stretch of one, whose cells would fit if they were put in another order.
void refuse_mixed_stretch(const LabelledLog& log, const Sheet& sheet, const FittedColumn& fitted,
                          const SlotFinder& finder);

}  // namespace credence

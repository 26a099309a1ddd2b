#pragma once

#include <span>

#include "learn/labels/fits.hpp"

namespace credence {

/// Throws Error, naming the line where it begins, if a run of cells describes the results of other rows at one
/// distance. It tries those up to `reach`, and the one that the rare values point to.
void refuse_slips(const LabelledLog& log, std::span<const SheetRow> rows, std::span<const FittedColumn> columns,
                  int reach, const SlotFinder& finder);

}  // namespace credence

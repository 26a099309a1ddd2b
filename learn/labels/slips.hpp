#pragma once

#include <span>
#include <vector>

#include "learn/labels/sheet.hpp"

namespace credence {

/// A cell that fits this well describes the result.
inline constexpr float kGoodFit = 0.7F;
inline constexpr float kPoorFit = 0.4F;

/// How well labels say that a cell describes a result, from 0 to 1. NaN if they do not tell.
float fit_of(const Labels& labels, const LabelColumn& column, const Value& value, const SheetRow& row);

/// A column, with how well each of its cells fits its own row.
struct FittedColumn {
  const LabelColumn* column;
  std::vector<float> fits;
};

/// Throws Error, naming the line where it begins, if a run of cells describes the results of other rows at one
/// distance. It tries those up to `reach`, and the one that the rare values point to.
void refuse_slips(const LabelledLog& log, std::span<const SheetRow> rows, std::span<const FittedColumn> columns,
                  int reach, const SlotFinder& finder);

/// Throws Error if a column's cells fit their own rows no better than distant ones, as when it was sorted alone.
void refuse_unrelated(const LabelledLog& log, std::span<const SheetRow> rows, std::span<const FittedColumn> columns,
                      const SlotFinder& finder);

}  // namespace credence

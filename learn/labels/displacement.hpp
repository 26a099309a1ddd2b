#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "learn/labels/slips.hpp"

namespace credence {

/// Finds the cells of a column that are displaced: they do not fit their own row, and they are just what was heard in
/// one other row, whose own cell does not fit either. A recognizer's mistakes seldom pair up so.
class Displacement {
 public:
  Displacement(std::span<const SheetRow> rows, const FittedColumn& fitted);

  /// The distance in rows that the most displaced cells share; 0 if hardly any do.
  int commonest_offset() const;

  /// Throws Error if a run of cells is mostly displaced, as when a part of the column was sorted alone.
  void refuse_run(const LabelledLog& log) const;

 private:
  std::span<const SheetRow> rows_;
  const LabelColumn& column_;
  /// For each cell, the distance to the row that it describes, or 0.
  std::vector<int> offsets_;
  /// For each cell, what it says for a run of displaced ones, in natural log odds.
  std::vector<float> evidence_;
};

}  // namespace credence

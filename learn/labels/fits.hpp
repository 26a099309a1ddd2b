#pragma once

#include <cstdint>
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

/// The `folded_hash` of each value, or of the text, that the recognizer heard for the column in that row.
std::vector<std::uint64_t> heard_keys(const LabelColumn& column, const SheetRow& row);

}  // namespace credence

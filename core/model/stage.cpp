#include "core/model/stage.hpp"

#include <limits>

#include "core/base/error.hpp"

namespace credence {

std::span<const Input> InputMap::map(const Features& features, std::vector<Input>& buffer) const {
  buffer.resize(std::max(buffer.size(), kFixedRows + features.keyed().size()));
  Input* next = buffer.data();
  features.for_each_fixed([&](Input input) {
    standardize(input.value, scales[input.row].mean, scales[input.row].factor);
    *next++ = input;
  });
  for (const KeyedInput& input : features.keyed()) {
    const std::uint32_t position = table_.find(input.key);
    *next = {kFixedRows + position, input.value};
    next += position != KeyTable::kAbsent ? 1 : 0;
  }
  return {buffer.data(), next};
}

void Stage::pack(std::span<const Row> weights) {
  float largest = 1;
  for (const Row& row : weights) {
    for (const float weight : row.lanes) largest = std::max(largest, std::fabs(weight));
  }
  const float step = largest / std::numeric_limits<std::int16_t>::max();
  unit = step / PackedRow::kOne;
  rows.resize(weights.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (std::size_t lane = 0; lane < kLanes; ++lane)
      rows[i].set(lane, static_cast<std::int16_t>(std::lrint(weights[i][lane] / step)));
  }
}

void Stage::check_and_index() {
  if (is_trained() && rows.size() != inputs.row_count())
    throw Error(ErrorKind::model, "its weights do not match its features");
  inputs.index();
  if (!is_trained()) return;
  fixed = {.rows = std::vector<Row>(kFixedRows)};
  for (std::uint32_t row = 0; row < kFixedRows; ++row) {
    const auto [mean, factor] = inputs.scales[row];
    const Input input{row, row <= kBiasRow ? 1 : factor};
    gather_rows(rows.data(), {&input, 1}, kZeroRow, fixed.rows[row]);
    if (row > kBiasRow || factor == 0) continue;
    fixed.means[row] = mean;
    fixed.factors[row] = factor;
    fixed.used_slopes |= 1ULL << row;
  }
}

}  // namespace credence

#include "learn/training/curve.hpp"

#include <array>
#include <optional>

#include "learn/training/logistic.hpp"

namespace credence {
namespace {

constexpr std::size_t kMaxItems = 2000;
constexpr std::size_t kMaxKeyedRows = 40;

/// Before any label, a higher main score is believed to be better, and the other scalars to say little. There are many
/// of those, whereas a slot's name and each field of an open map were chosen because they matter.
Prior prior_for(const Dataset& dataset, std::uint32_t row) {
  constexpr std::array<Prior, 2> kMain{{{1.3, 2}, {0.3, 10}}};
  if (row == kBiasRow) return {0, 0.25};
  if (row >= kFixedRows) return {0, 4};
  for (std::size_t rank = 0; rank < std::min(kMain.size(), dataset.main_rows.size()); ++rank) {
    if (dataset.main_rows[rank] == row) return kMain[rank];
  }
  return {0, 200};
}

/// The slopes that varied, the bias, and the commonest keys of names and fields.
std::vector<std::uint32_t> rows_for(const Dataset& dataset) {
  std::vector<std::uint32_t> rows;
  for (std::uint32_t row = 0; row <= kBiasRow; ++row) {
    if (dataset.inputs.scales[row].factor != 0) rows.push_back(row);
  }
  const std::size_t most = rows.size() + kMaxKeyedRows;
  for (std::uint32_t row = kFixedRows; row < dataset.row_sources.size() && rows.size() < most; ++row) {
    if (dataset.row_sources[row] == Source::bias || dataset.row_sources[row] > Source::count) rows.push_back(row);
  }
  return rows;
}

}  // namespace

Curve::Curve(const Dataset& dataset, std::size_t held_out) {
  const std::vector<std::uint32_t> rows = rows_for(dataset);
  weights.resize(rows.back() + 1);
  std::vector<Prior> priors;
  std::vector<std::optional<std::size_t>> column_of(weights.size());
  for (const std::uint32_t row : rows) {
    column_of[row] = priors.size();
    priors.push_back(prior_for(dataset, row));
  }
  std::vector<float> table;
  std::vector<float> targets;
  for (std::size_t i = 0; i < dataset.labelled.size(); i += 1 + dataset.labelled.size() / kMaxItems) {
    const Item& item = dataset.items[dataset.labelled[i]];
    if (item.fold == held_out) continue;
    const std::size_t first = table.size();
    table.resize(first + priors.size());
    targets.push_back(item.target());
    item.for_each_input([&](Input input) {
      if (input.row < column_of.size() && column_of[input.row]) table[first + *column_of[input.row]] += input.value;
    });
  }
  const std::vector<double> fitted = fit_logistic(table, targets, priors);
  for (std::size_t column = 0; column < rows.size(); ++column)
    weights[rows[column]] = static_cast<float>(fitted[column]);
}

float Curve::logit(const Item& item) const {
  float sum = 0;
  item.for_each_input([&](Input input) { sum += input.row < weights.size() ? weights[input.row] * input.value : 0; });
  return sum;
}

}  // namespace credence

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "learn/labels/labelled_log.hpp"

namespace credence {

/// What a column says of each row's result.
enum class Claim : std::uint8_t { transcript, value, verdict, whole };

struct SheetRow {
  std::string_view id;
  FileLine at;
  /// From a column of slot names, if there is one.
  std::string_view slot;
  /// From a column of sessions, which tells apart results with one id.
  std::string_view session;
  /// 0 unless the sheet is a sample.
  float sampling_weight = 0;
  /// Null if the id matches no result.
  Example* example = nullptr;
};

struct Cell {
  std::size_t row = 0;
  Value value;
  /// It was empty, in a sample's row where that means none.
  bool is_implied = false;
};

struct LabelColumn {
  /// How a message names it, such as `column "right zip"`.
  std::string title;
  Claim claim = Claim::transcript;
  /// The slot that the heading names. Otherwise it is the row's, or the result's only one.
  std::string_view slot;
  /// Exports also put what was heard under this heading, as they do under "text" or "zip".
  bool may_be_heard = false;
  /// Those that say something, by rising row.
  std::vector<Cell> cells;
  /// The rising rows in which it says "?".
  std::vector<std::size_t> unsure_rows;
  /// It holds callers' answers.
  bool by_caller = false;
};

/// Labels in rows and columns, which is how every source of them is checked. It holds views.
struct Sheet {
  std::vector<SheetRow> rows;
  std::vector<LabelColumn> columns;
  /// The columns whose headings were not understood.
  std::vector<LabelColumn> ignored;
};

/// The slot that a column's cell in this row is about. Empty if the sheet names none and the result has not just one.
std::string_view slot_meant(const LabelColumn& column, const SheetRow& row);

/// The positions among the column's cells of those about each slot, as `slot_meant` names it.
std::map<std::string_view, std::vector<std::size_t>> cells_by_slot(std::span<const SheetRow> rows,
                                                                   const LabelColumn& column);

/// What a cell is about: the slot, and the prompt that the caller answered. Some are much easier than others.
using Question = std::pair<std::string_view, std::string_view>;
Question question_in(const LabelColumn& column, const SheetRow& row);

/// Null if the column says nothing in that row.
const Cell* cell_in(const LabelColumn& column, std::size_t row);

/// Null if the row's result has no slot that the column is about.
const Slot* slot_in(const LabelColumn& column, const SheetRow& row);

/// For each row, whether a column of verdicts judges what this column is about.
std::vector<bool> rows_with_verdicts(const Sheet& sheet, const LabelColumn& column);

/// Rising or falling.
template <class Key>
bool is_in_order(const std::vector<Key>& keys) {
  return std::ranges::is_sorted(keys) || std::ranges::is_sorted(keys, std::greater());
}

/// The same for the rows that have a result and a cell in this column.
bool is_in_order_of_log(std::span<const SheetRow> rows, const LabelColumn& column);
bool is_in_order_of_ids(std::span<const SheetRow> rows, const LabelColumn& column);

/// The labels that `value` alone would give the row's result, were it in this column. All are unknown for a row
/// without a result, and for a value that joining would refuse.
Labels labels_from(const LabelColumn& column, const Value& value, const SheetRow& row, const SlotFinder& finder);

/// The verdict among those labels on what the column is about. A slot is right if any of its name is.
Verdict verdict_in(const Labels& labels, const LabelColumn& column, const SheetRow& row);

}  // namespace credence

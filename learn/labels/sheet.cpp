#include "learn/labels/sheet.hpp"

#include <algorithm>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/reference/labeller.hpp"

namespace credence {
namespace {

template <class Key>
bool are_rows_in_order(std::span<const SheetRow> rows, const LabelColumn& column, Key SheetRow::*key) {
  std::vector<Key> keys;
  for (const Cell& cell : column.cells) {
    if (rows[cell.row].example != nullptr) keys.push_back(rows[cell.row].*key);
  }
  return is_in_order(keys);
}

}  // namespace

std::string_view slot_meant(const LabelColumn& column, const SheetRow& row) {
  if (column.claim == Claim::transcript || column.claim == Claim::whole) return {};
  if (!column.slot.empty()) return column.slot;
  if (!row.slot.empty() || row.example == nullptr) return row.slot;
  const std::vector<Slot>& slots = row.example->result.slots;
  return slots.size() == 1 ? slots.front().name : std::string_view();
}

std::map<std::string_view, std::vector<std::size_t>> cells_by_slot(std::span<const SheetRow> rows,
                                                                   const LabelColumn& column) {
  std::map<std::string_view, std::vector<std::size_t>> cells;
  for (std::size_t i = 0; i < column.cells.size(); ++i)
    cells[slot_meant(column, rows[column.cells[i].row])].push_back(i);
  return cells;
}

Question question_in(const LabelColumn& column, const SheetRow& row) {
  return {slot_meant(column, row), row.example != nullptr ? row.example->result.prompt() : ""};
}

const Cell* cell_in(const LabelColumn& column, std::size_t row) {
  const auto cell = std::ranges::lower_bound(column.cells, row, {}, &Cell::row);
  return cell != column.cells.end() && cell->row == row ? &*cell : nullptr;
}

const Slot* slot_in(const LabelColumn& column, const SheetRow& row) {
  if (row.example == nullptr) return nullptr;
  const std::vector<Slot>& slots = row.example->result.slots;
  const auto slot = std::ranges::find(slots, slot_meant(column, row), &Slot::name);
  return slot == slots.end() ? nullptr : &*slot;
}

std::vector<bool> rows_with_verdicts(const Sheet& sheet, const LabelColumn& column) {
  std::vector<bool> has_verdict(sheet.rows.size());
  for (const LabelColumn& other : sheet.columns) {
    if (other.claim != Claim::verdict && other.claim != Claim::whole) continue;
    for (const Cell& cell : other.cells) {
      const SheetRow& row = sheet.rows[cell.row];
      if (column.claim == Claim::transcript || slot_meant(other, row) == slot_meant(column, row)) {
        has_verdict[cell.row] = true;
      }
    }
  }
  return has_verdict;
}

bool is_in_order_of_log(std::span<const SheetRow> rows, const LabelColumn& column) {
  return are_rows_in_order(rows, column, &SheetRow::example);
}

bool is_in_order_of_ids(std::span<const SheetRow> rows, const LabelColumn& column) {
  return are_rows_in_order(rows, column, &SheetRow::id);
}

Labels labels_from(const LabelColumn& column, const Value& value, const SheetRow& row, const SlotFinder& finder) {
  if (row.example == nullptr) return {};
  const Field field{slot_meant(column, row), value};
  Reference reference;
  if (column.claim == Claim::transcript) {
    reference.text = value.text;
  } else if (column.claim == Claim::value) {
    reference.slots = {&field, 1};
  } else if (field.name.empty()) {
    reference.whole = value;
  } else {
    reference.correct = {&field, 1};
  }
  Labels labels;
  try {
    apply_reference(row.example->result, reference, &finder, labels);
  } catch (const Error&) {
    return {};
  }
  return labels;
}

Verdict verdict_in(const Labels& labels, const LabelColumn& column, const SheetRow& row) {
  const std::string_view slot = slot_meant(column, row);
  if (slot.empty()) return column.claim == Claim::value ? Verdict::unknown : labels.whole.verdict;
  Verdict best = Verdict::unknown;
  for (std::size_t i = 0; i < labels.slots.size(); ++i) {
    const std::string_view name = row.example->result.slots[i].name;
    if (name == slot || folded_hash(name) == folded_hash(slot)) best = std::max(best, labels.slots[i].verdict);
  }
  return best;
}

}  // namespace credence

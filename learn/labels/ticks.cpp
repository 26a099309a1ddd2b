#include "learn/labels/ticks.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/text.hpp"
#include "core/reference/reference.hpp"

namespace credence {

void refuse_only_ticks(const LabelledLog& log, const Sheet& sheet, const LabelColumn& column) {
  constexpr std::size_t kFewestGaps = 3;
  const auto is_tick = [](const Cell& cell) { return read_verdict(cell.value) == Verdict::right; };
  if (column.cells.empty() || !std::ranges::all_of(column.cells, is_tick)) return;
  std::size_t gaps = 0;
  FileLine first_gap;
  for (std::size_t position = column.cells.front().row; position < column.cells.back().row; ++position) {
    const SheetRow& row = sheet.rows[position];
    const auto is_filled = [&](const LabelColumn& any) {
      const bool is_about_it =
          &any == &column || (!any.may_be_heard && (any.slot.empty() || any.slot == slot_meant(column, row)));
      return is_about_it && cell_in(any, position) != nullptr;
    };
    if (row.example == nullptr || std::ranges::any_of(sheet.columns, is_filled)) continue;
    const Result& result = row.example->result;
    const bool is_about_text = column.claim == Claim::whole ||
                               (slot_meant(column, row).empty() && result.slots.empty() && column.slot.empty());
    if (result.is_silent() || (!is_about_text && slot_in(column, row) == nullptr)) continue;
    if (gaps++ == 0) first_gap = row.at;
  }
  if (gaps < kFewestGaps) return;
  log.refuse(first_gap, fmt::format("{} never says no, and is empty in {} among those that say yes. An empty cell is "
                                    "not a label, so every mistake would be hidden. Write no where the recognizer was "
                                    "wrong, and remove the rows that nobody checked",
                                    column.title, counted(gaps, "row")));
}

}  // namespace credence

#include "learn/labels/empty_verdicts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/base/text.hpp"
#include "core/reference/reference.hpp"
#include "learn/labels/score_ranks.hpp"
#include "learn/labels/unchecked.hpp"

namespace credence {
namespace {

bool has_something_to_judge(const LabelColumn& column, const SheetRow& row) {
  if (row.example == nullptr || row.example->result.is_silent()) return false;
  const bool is_about_text =
      column.claim == Claim::whole || (slot_meant(column, row).empty() && row.example->result.slots.empty());
  return is_about_text || slot_in(column, row) != nullptr;
}

/// Whether the row lacks a verdict, and no other column labels it instead.
bool is_gap(const Sheet& sheet, const LabelColumn& column, std::size_t position) {
  const SheetRow& row = sheet.rows[position];
  const auto is_filled = [&](const LabelColumn& any) {
    const bool is_about_it =
        &any == &column || (!any.may_be_heard && (any.slot.empty() || any.slot == slot_meant(column, row)));
    return is_about_it && cell_in(any, position) != nullptr;
  };
  return has_something_to_judge(column, row) && std::ranges::none_of(sheet.columns, is_filled);
}

/// The rows in which a column departs from those that are `due` a verdict, if from the first of them on its cells stand
/// just `moved` rows too high. Otherwise none.
std::vector<std::size_t> departures(const LabelColumn& column, const std::vector<bool>& due, std::size_t moved) {
  std::vector<bool> is_filled(due.size());
  for (const Cell& cell : column.cells) is_filled[cell.row] = true;
  std::vector<std::size_t> rows;
  for (std::size_t row = 0; row < due.size(); ++row) {
    if (is_filled[row] != due[row]) rows.push_back(row);
    if (!rows.empty() && is_filled[row] != (row + moved < due.size() && due[row + moved])) return {};
  }
  return rows;
}

/// A shift among the verdicts on one question only spreads its mistakes to higher scores, so that less is accepted.
/// Among several questions, it can make the hardest look easy.
bool could_shift_do_harm(const Sheet& sheet, const LabelColumn& column) {
  const std::span<const Cell> cells = column.cells;
  std::size_t question_changes = 0;
  std::size_t verdict_changes = 0;
  for (std::size_t i = 1; i < cells.size(); ++i) {
    question_changes +=
        question_in(column, sheet.rows[cells[i].row]) != question_in(column, sheet.rows[cells[i - 1].row]);
    verdict_changes += read_verdict(cells[i].value) != read_verdict(cells[i - 1].value);
  }
  // A spreadsheet that sorts by verdict puts the empty cells last.
  if (4 * question_changes < cells.size() || verdict_changes < 2) return false;
  // The scores may show that the last verdicts are in their own rows.
  return rank_sums(cells.last(cells.size() / 4), local_ranks(sheet.rows, column, score_ranks(sheet.rows, column)))
             .evidence() < 3;
}

}  // namespace

void refuse_only_ticks(const LabelledLog& log, const Sheet& sheet, const LabelColumn& column) {
  constexpr std::size_t kFewestGaps = 3;
  const auto is_tick = [](const Cell& cell) { return read_verdict(cell.value) == Verdict::right; };
  if (column.cells.empty() || !std::ranges::all_of(column.cells, is_tick)) return;
  std::size_t gaps = 0;
  FileLine first_gap;
  for (std::size_t position = column.cells.front().row; position < column.cells.back().row; ++position) {
    if (is_gap(sheet, column, position) && gaps++ == 0) first_gap = sheet.rows[position].at;
  }
  if (gaps < kFewestGaps) return;
  log.refuse(first_gap, fmt::format("{} never says no, and is empty in {} among those that say yes. An empty cell is "
                                    "not a label, so every mistake would be hidden. Write no where the recognizer was "
                                    "wrong, and remove the rows that nobody checked",
                                    column.title, counted(gaps, "row")));
}

void refuse_skipped_mistakes(const LabelledLog& log, const Sheet& sheet, const LabelColumn& column) {
  constexpr double kStandardErrors = 4;
  if (column.cells.empty()) return;
  const std::vector<double> ranks = score_ranks(sheet.rows, column);
  RankSums gaps;
  FileLine first_gap;
  for (const Cell& cell : column.cells) gaps.add(false, ranks[cell.row]);
  for (std::size_t position = column.cells.front().row; position < column.cells.back().row; ++position) {
    if (std::isnan(ranks[position]) || !is_gap(sheet, column, position)) continue;
    if (const Slot* slot = slot_in(column, sheet.rows[position]); slot != nullptr && is_guess(*slot)) continue;
    if (gaps.wrong == 0) first_gap = sheet.rows[position].at;
    gaps.add(true, ranks[position]);
  }
  // Fewer gaps could hide only a part of the mistakes, and far more show that only a sample was labelled.
  const double noes = rank_sums(column.cells, ranks).wrong;
  if (gaps.wrong <= noes || 3 * gaps.wrong > gaps.rows || gaps.evidence() < kStandardErrors) return;
  log.refuse(first_gap,
             fmt::format("{} has no verdict here or in many other rows with low scores, and says no in only {}. Those "
                         "rows are the likeliest to be wrong, so the model would accept more wrong values than it "
                         "promises. Give them a verdict, and write no where you cannot tell",
                         column.title, counted(static_cast<std::size_t>(noes), "row")));
}

void refuse_deleted_verdict(const LabelledLog& log, const Sheet& sheet, const LabelColumn& column) {
  constexpr std::size_t kFewestCells = 50;
  constexpr std::size_t kMostDeleted = 3;
  /// Cells that are left empty at random do not follow the rows without a slot so often.
  constexpr std::size_t kTellingDepartures = 8;
  if (column.cells.size() < kFewestCells) return;
  std::vector<bool> has_slot;
  std::vector<bool> has_logged_slot;
  for (const SheetRow& row : sheet.rows) {
    const Slot* slot = slot_in(column, row);
    has_slot.push_back(slot != nullptr);
    has_logged_slot.push_back(slot != nullptr && !slot->found);
  }
  for (const std::vector<bool>& due : {has_slot, has_logged_slot, std::vector(sheet.rows.size(), true)}) {
    for (std::size_t moved = 1; moved <= kMostDeleted; ++moved) {
      const std::vector<std::size_t> rows = departures(column, due, moved);
      if (std::ranges::none_of(rows, [&](std::size_t row) { return is_gap(sheet, column, row); })) continue;
      if (rows.size() < kTellingDepartures && !could_shift_do_harm(sheet, column)) continue;
      log.refuse(sheet.rows[rows.front()].at,
                 fmt::format("{} is empty here, and would be full if its cells were {} lower. It seems to be shifted "
                             "against the ids, as when a cell above is deleted; move it back. If no cell was deleted, "
                             "fill in the empty ones or remove their rows",
                             column.title, counted(moved, "row")));
    }
  }
}

}  // namespace credence

#include "learn/labels/empty_values.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>
#include <vector>

#include "core/base/quoting.hpp"
#include "core/base/text.hpp"
#include "core/reference/reference.hpp"

namespace credence {
namespace {

/// More empty rows than this in a run are a part of the sheet that nobody has done.
constexpr std::size_t kLongestGap = 30;

/// Whether a cell in this row would have labelled something, and nobody wrote that they could not tell.
bool is_open(const LabelColumn& column, std::span<const SheetRow> rows, std::size_t position) {
  const SheetRow& row = rows[position];
  if (row.example == nullptr || row.example->result.masked || cell_in(column, position) != nullptr) return false;
  if (std::ranges::binary_search(column.unsure_rows, position)) return false;
  return column.claim == Claim::transcript ? !row.example->result.is_silent() : slot_in(column, row) != nullptr;
}

/// The open rows that nothing else labels, and that lie among the rows that were worked on.
std::vector<std::size_t> gaps_in(const Sheet& sheet, const LabelColumn& column) {
  const std::vector<bool> has_verdict = rows_with_verdicts(sheet, column);
  std::vector<std::size_t> gaps;
  std::size_t settled = 0;
  for (std::size_t position = column.cells.front().row; position <= column.cells.back().row; ++position) {
    const SheetRow& row = sheet.rows[position];
    if (cell_in(column, position) != nullptr) {
      if (gaps.size() - settled > kLongestGap) gaps.resize(settled);
      settled = gaps.size();
    } else if (is_open(column, sheet.rows, position) && !has_verdict[position] &&
               !is_known(verdict_in(*row.example, column, row))) {
      gaps.push_back(position);
    }
  }
  return gaps;
}

std::size_t count_words(std::string_view text) {
  std::size_t count = 0;
  for_each_word(text, [&](std::string_view) { ++count; });
  return count;
}

void refuse_gaps_for_none(const LabelledLog& log, const Sheet& sheet, const LabelColumn& column) {
  constexpr std::size_t kFewestGaps = 3;
  std::vector<std::size_t> gaps = gaps_in(sheet, column);
  // Where there are transcripts, a row without one was skipped.
  for (const LabelColumn& other : sheet.columns) {
    if (other.claim != Claim::transcript || other.cells.size() < column.cells.size()) continue;
    std::erase_if(gaps, [&](std::size_t row) { return cell_in(other, row) == nullptr; });
  }
  std::map<std::string_view, std::vector<std::size_t>> gaps_by_slot;
  for (const std::size_t row : gaps) gaps_by_slot[slot_meant(column, sheet.rows[row])].push_back(row);
  for (const auto& [slot, cells] : cells_by_slot(sheet.rows, column)) {
    std::size_t nones = 0;
    std::size_t heard = 0;
    for (const std::size_t i : cells) {
      const Cell& cell = column.cells[i];
      nones += says_none(cell.value) && !cell.is_implied;
      heard += slot_in(column, sheet.rows[cell.row]) != nullptr;
    }
    const std::vector<std::size_t>& rows = gaps_by_slot[slot];
    // Fewer change little, and more are the rest of a list from which some rows were picked.
    if (rows.size() < std::max(kFewestGaps, heard / 100) || rows.size() > 4 * heard || 10 * nones >= rows.size())
      continue;
    log.refuse(sheet.rows[rows.front()].at,
               fmt::format("{} is empty, or has \"-\" or \"n/a\", in {} where slot {} was heard, and it {} says "
                           "\"none\". Such a cell is no label, so it would hide a mistake. Write \"none\" where the "
                           "caller gave no value, and \"?\" where nobody checked or could tell",
                           column.title, counted(rows.size(), "row"), quoted_name(slot),
                           nones == 0 ? "never" : "hardly ever"));
  }
}

}  // namespace

void complete_sampled_rows(Sheet& sheet) {
  std::vector<bool> is_filled(sheet.rows.size());
  for (const LabelColumn& column : sheet.columns) {
    for (const Cell& cell : column.cells) is_filled[cell.row] = true;
  }
  for (LabelColumn& column : sheet.columns) {
    if (column.claim != Claim::value || column.cells.empty()) continue;
    std::vector<bool> lacks_cell = is_filled;
    for (const Cell& cell : column.cells) lacks_cell[cell.row] = false;
    for (const std::size_t row : column.unsure_rows) lacks_cell[row] = false;
    for (const LabelColumn& other : sheet.columns) {
      if (other.claim != Claim::verdict || (!other.slot.empty() && other.slot != column.slot)) continue;
      for (const Cell& cell : other.cells) lacks_cell[cell.row] = false;
    }
    for (std::size_t row = 0; row < sheet.rows.size(); ++row) {
      if (lacks_cell[row]) column.cells.push_back({.row = row, .value = Value::of_string("none"), .is_implied = true});
    }
    std::ranges::sort(column.cells, {}, &Cell::row);
  }
}

bool corrects_verdicts(const Sheet& sheet, const FittedColumn& fitted) {
  const auto& [column, fits] = fitted;
  const auto corrections = std::ranges::count_if(fits, [](float fit) { return fit < 1; });
  if (corrections <= std::ranges::count(fits, 1.0F)) return false;
  const std::vector<bool> has_verdict = rows_with_verdicts(sheet, *column);
  std::ptrdiff_t verdicts_alone = 0;
  for (std::size_t row = column->cells.front().row; row < column->cells.back().row; ++row)
    verdicts_alone += has_verdict[row] && cell_in(*column, row) == nullptr;
  return 10 * verdicts_alone >= corrections;
}

void refuse_only_corrections(const LabelledLog& log, const Sheet& sheet, const FittedColumn& fitted) {
  constexpr std::size_t kFewestRows = 20;
  /// A longer transcript may well always have a mistake.
  constexpr std::size_t kShortAnswer = 10;
  const LabelColumn& column = *fitted.column;
  const std::vector<bool> has_verdict = rows_with_verdicts(sheet, column);
  std::size_t judged = 0;
  std::size_t right = 0;
  struct Mark {
    std::size_t rows = 0;
    FileLine first;
  };
  std::unordered_map<std::uint64_t, Mark> misfits;
  Mark commonest;
  for (std::size_t i = 0; i < column.cells.size(); ++i) {
    const Cell& cell = column.cells[i];
    const SheetRow& row = sheet.rows[cell.row];
    if (std::isnan(fitted.fits[i]) || has_verdict[cell.row] || row.example->result.is_silent()) continue;
    if (says_none(cell.value) || count_words(cell.value.text) > kShortAnswer) continue;
    ++judged;
    right += fitted.fits[i] == 1;
    if (fitted.fits[i] >= kPoorFit) continue;
    Mark& mark = misfits.try_emplace(folded_hash(cell.value.text), Mark{0, row.at}).first->second;
    if (++mark.rows > commonest.rows) commonest = mark;
  }
  if (judged < kFewestRows) return;
  const std::string_view heading = column.claim == Claim::transcript ? "whole"
                                   : column.slot.empty()             ? "correct"
                                                                     : "SLOT correct";
  const std::string advice = fmt::format(
      "If that means that the recognizer was right, write what was said there too, or yes in a column named \"{}\"",
      heading);
  if (3 * commonest.rows >= judged && commonest.rows > 3 * right) {
    log.refuse(commonest.first,
               fmt::format("{} has the same mark as here, such as \"same\" or \"ok\", in {} of {} rows where "
                           "something else was heard. {}",
                           column.title, commonest.rows, judged, advice));
  }
  if (50 * right > judged) return;
  const std::vector<std::size_t> gaps = gaps_in(sheet, column);
  if (4 * gaps.size() < judged) return;
  log.refuse(sheet.rows[gaps.front()].at,
             fmt::format("{} seems to hold only corrections, and is empty here and in {}. An empty cell is no "
                         "label, so the recognizer would seem to be always wrong. {}",
                         column.title, counted(gaps.size() - 1, "other row"), advice));
}

void check_empty_values(const Sheet& sheet, const LabelColumn& column, LabelledLog& log) {
  if (column.claim != Claim::value || column.cells.empty()) return;
  refuse_gaps_for_none(log, sheet, column);
  std::size_t count = 0;
  for (std::size_t position = 0; position < sheet.rows.size(); ++position) {
    const SheetRow& row = sheet.rows[position];
    count += !column.slot.empty() && is_open(column, sheet.rows, position) &&
             row.example->labelled_at.file == row.at.file && !is_known(verdict_in(*row.example, column, row));
  }
  if (count == 0) return;
  log.notes.push_back(
      fmt::format("Warning: {} is empty in {} where that slot was heard. Write \"none\" if it was not "
                  "said, or those mistakes go uncounted.",
                  column.title, counted(count, "filled row")));
}

}  // namespace credence

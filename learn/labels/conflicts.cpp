#include "learn/labels/conflicts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/base/text.hpp"
#include "core/reference/reference.hpp"
#include "core/reference/transcript.hpp"
#include "core/reference/values.hpp"

namespace credence {
namespace {

struct Statement {
  const LabelColumn* column;
  const Cell* cell;
  Verdict verdict;
};

/// For two cells of one claim.
bool state_the_same(const Statement& a, const Statement& b, const SheetRow& row, const SlotFinder& finder) {
  const Value& first = a.cell->value;
  const Value& second = b.cell->value;
  if (first.text == second.text) return true;
  if (a.column->claim == Claim::transcript) {
    Result said;
    said.text = first.text;
    std::vector<Verdict> words;
    return compare_with_transcript(said, second.text, words, finder.locale()) == Verdict::right;
  }
  if (a.column->claim != Claim::value) return read_verdict(first) == read_verdict(second);
  const auto canonical = [&](const Value& value) {
    return canonical_value(finder, slot_meant(*a.column, row), value, row.example->result);
  };
  return same_value(first, second, finder.locale()) || (canonical(first) && canonical(first) == canonical(second));
}

/// What a cell of `truth` says of the thing that `verdicts` judges in that row.
Verdict implied_verdict(const LabelColumn& truth, const Value& value, const LabelColumn& verdicts, const SheetRow& row,
                        const SlotFinder& finder) {
  const std::string_view slot = slot_meant(verdicts, row);
  if (row.example == nullptr || (truth.claim == Claim::value && slot != slot_meant(truth, row)))
    return Verdict::unknown;
  // A person may understand a transcript in which a type finds nothing, or forgive a word that changes no value.
  if (truth.claim == Claim::transcript && verdicts.claim != Claim::whole &&
      !finder.find_in_text(slot, value.text, row.example->result)) {
    return Verdict::unknown;
  }
  return verdict_in(labels_from(truth, value, row, finder), verdicts, row);
}

}  // namespace

void refuse_conflicts(const LabelledLog& log, const Sheet& sheet, const SlotFinder& finder) {
  std::unordered_map<const Example*, std::size_t> row_counts;
  for (const SheetRow& row : sheet.rows) row_counts[row.example] += row.example != nullptr;
  // Each column's first statement, by result and slot. No slot stands for the text.
  std::map<std::pair<const Example*, std::string_view>, std::vector<Statement>> made;
  for (const LabelColumn& column : sheet.columns) {
    for (const Cell& cell : column.cells) {
      const SheetRow& row = sheet.rows[cell.row];
      if (row_counts[row.example] < 2) continue;
      const Statement now{&column, &cell, verdict_in(labels_from(column, cell.value, row, finder), column, row)};
      std::vector<Statement>& earlier = made[{row.example, slot_meant(column, row)}];
      for (const Statement& other : earlier) {
        const bool agree = other.column->claim == column.claim
                               ? state_the_same(other, now, row, finder)
                               : other.verdict == now.verdict || !is_known(other.verdict) || !is_known(now.verdict);
        if (agree || other.cell->row == cell.row || (other.column != &column && earlier.back().column == &column))
          continue;
        const auto [first, second] = std::minmax(other.cell->row, cell.row);
        log.refuse(sheet.rows[second].at,
                   fmt::format("this row and line {} both label the same result, and they disagree in {}. Correct or "
                               "delete one of them",
                               sheet.rows[first].at.line, column.title));
      }
      if (earlier.empty() || earlier.back().column != &column) earlier.push_back(now);
    }
  }
}

void settle_verdicts_beside(const LabelColumn& truth, std::span<const Verdict> corrections, const LabelledLog& log,
                            Sheet& sheet, const SlotFinder& finder) {
  for (LabelColumn& verdicts : sheet.columns) {
    if (verdicts.claim != Claim::verdict && verdicts.claim != Claim::whole) continue;
    std::vector<Cell> kept;
    std::vector<Cell> conflicts;
    for (const Cell& cell : verdicts.cells) {
      const Cell* own = cell_in(truth, cell.row);
      const Verdict stated = read_verdict(cell.value);
      const Verdict implied =
          own != nullptr ? implied_verdict(truth, own->value, verdicts, sheet.rows[cell.row], finder) : stated;
      const Verdict correction = own != nullptr ? corrections[own - truth.cells.data()] : Verdict::unknown;
      // Any verdict may stand beside what was heard.
      if (!is_known(implied) || implied == stated || (truth.may_be_heard && correction == Verdict::right)) {
        kept.push_back(cell);
      } else if (is_known(correction)) {
        conflicts.push_back(cell);
      }
    }
    if (!conflicts.empty()) {
      const bool says_right = read_verdict(conflicts.front().value) == Verdict::right;
      log.refuse(sheet.rows[conflicts.front().row].at,
                 fmt::format("{} says that the recognizer was {}, but {} {} what it heard. The two conflict in {}; "
                             "correct or empty one of the cells",
                             verdicts.title, says_right ? "right" : "wrong", truth.title,
                             says_right ? "differs from" : "agrees with", counted(conflicts.size(), "row")));
    }
    verdicts.cells = std::move(kept);
  }
}

}  // namespace credence

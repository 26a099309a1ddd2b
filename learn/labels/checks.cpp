#include "learn/labels/checks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/base/quoting.hpp"
#include "core/reference/reference.hpp"
#include "learn/labels/conflicts.hpp"
#include "learn/labels/copies.hpp"
#include "learn/labels/empty_values.hpp"
#include "learn/labels/empty_verdicts.hpp"
#include "learn/labels/mix_ups.hpp"
#include "learn/labels/reformatted_dates.hpp"
#include "learn/labels/slips.hpp"
#include "learn/labels/sorted_verdicts.hpp"
#include "learn/labels/verdict_fit.hpp"

namespace credence {
namespace {

/// How many rows away a slip is looked for. A script that merges labels into a log is off by one, if at all.
constexpr int kReachInSheet = 5;
constexpr int kReachInLog = 1;

/// The verdicts that were given as such, by callers or else by other people, and that no transcript or value explains.
void check_own_verdicts(LabelledLog& log, bool by_caller) {
  std::vector<SheetRow> rows;
  LabelColumn wholes{.title = "reference.whole", .claim = Claim::whole, .by_caller = by_caller};
  std::map<std::string_view, LabelColumn> slots;
  for (Example& example : log.examples) {
    if (!by_caller && (example.truth.text || !example.truth.slots.empty())) continue;
    const auto is_given = [&](const Label& label) { return is_known(label.verdict) && label.by_caller == by_caller; };
    if (!is_given(example.whole) && std::ranges::none_of(example.slots, is_given)) continue;
    if (is_given(example.whole)) wholes.cells.push_back({rows.size(), written_verdict(example.whole.verdict)});
    for (std::size_t i = 0; i < example.slots.size(); ++i) {
      if (!is_given(example.slots[i])) continue;
      std::vector<Cell>& cells = slots[example.result.slots[i].name].cells;
      if (cells.empty() || cells.back().row != rows.size())
        cells.push_back({rows.size(), written_verdict(example.slots[i].verdict)});
    }
    rows.push_back({.at = example.labelled_at.line != 0 ? example.labelled_at : example.read_at, .example = &example});
  }
  // Feedback names its result by id, so it cannot slip.
  const auto check = [&](const LabelColumn& column) {
    refuse_verdicts_against_scores(log, rows, column, by_caller ? 0 : kReachInLog);
  };
  for (auto& [name, column] : slots) {
    column.title = fmt::format("{} in reference.correct", quoted_name(name));
    column.claim = Claim::verdict;
    column.by_caller = by_caller;
    column.slot = name;
    check(column);
  }
  check(wholes);
}

}  // namespace

void check_sheet(Sheet& sheet, const SlotFinder& finder, LabelledLog& log) {
  if (sheet.rows.empty()) return;
  refuse_conflicts(log, sheet, finder);
  std::vector<FittedColumn> fitted;
  std::size_t value_corrections = 0;
  std::vector<std::vector<Verdict>> copied(sheet.columns.size());
  for (std::size_t i = 0; i < sheet.columns.size(); ++i) {
    const LabelColumn& column = sheet.columns[i];
    if (column.claim != Claim::transcript && column.claim != Claim::value) continue;
    fitted.push_back({&column});
    for (const Cell& cell : column.cells) {
      const SheetRow& row = sheet.rows[cell.row];
      const Labels labels = labels_from(column, cell.value, row, finder);
      fitted.back().fits.push_back(fit_of(labels, column, cell.value, row));
      copied[i].push_back(verdict_in(labels, column, row));
    }
    reduce_to_corrections(sheet, column, copied[i]);
    if (column.claim == Claim::value) value_corrections += std::ranges::count(copied[i], Verdict::wrong);
  }
  for (const FittedColumn& column : fitted) {
    refuse_reformatted_dates(log, sheet, *column.column, finder);
    refuse_other_slots_values(log, sheet.rows, column);
  }
  std::erase_if(fitted, [&](const FittedColumn& column) { return corrects_verdicts(sheet, column); });
  refuse_slips(log, sheet.rows, fitted, kReachInSheet, finder);
  for (const FittedColumn& column : fitted) {
    refuse_only_corrections(log, sheet, column);
    refuse_unrelated(log, sheet, column, finder);
    refuse_mixed_stretch(log, sheet, column, finder);
  }
  for (const LabelColumn& column : sheet.columns) {
    if (column.claim != Claim::verdict && column.claim != Claim::whole) continue;
    check_sorted_verdicts(log, sheet, column);
    refuse_verdicts_against_scores(log, sheet.rows, column, kReachInSheet);
    refuse_deleted_verdict(log, sheet, column);
    refuse_only_ticks(log, sheet, column);
    refuse_skipped_mistakes(log, sheet, column);
  }
  for (std::size_t i = 0; i < sheet.columns.size(); ++i) {
    if (!copied[i].empty()) settle_verdicts_beside(sheet.columns[i], copied[i], log, sheet, finder);
  }
  for (std::size_t i = 0; i < sheet.columns.size(); ++i) {
    LabelColumn& column = sheet.columns[i];
    if (is_heard_beside_truth(sheet, column, copied[i], finder)) {
      log.notes.push_back(fmt::format("Ignored {} of {}: it repeats what the recognizer heard.", column.title,
                                      log.files[sheet.rows.front().at.file]));
      column.cells.clear();
    } else {
      refuse_copy(log, sheet, column, copied[i], value_corrections);
    }
  }
  refuse_uncorrected_rows(log, sheet, copied);
}

void check_own_references(const SlotFinder& finder, LabelledLog& log) {
  std::vector<SheetRow> rows;
  LabelColumn transcripts{.title = "reference.text"};
  std::map<std::string_view, LabelColumn> values;
  for (Example& example : log.examples) {
    if (example.result.reference.empty()) continue;
    const Reference& reference = example.truth;
    if (reference.by_caller || std::ranges::any_of(example.slots, &Label::by_caller)) continue;
    if (reference.text) transcripts.cells.push_back({rows.size(), Value::of_string(*reference.text)});
    for (const Field& slot : reference.slots) values[slot.name].cells.push_back({rows.size(), slot.value});
    rows.push_back({.at = example.labelled_at, .example = &example});
  }
  std::vector<FittedColumn> fitted{{&transcripts}};
  for (auto& [name, column] : values) {
    column.title = fmt::format("{} in reference.slots", quoted_name(name));
    column.claim = Claim::value;
    column.slot = name;
    fitted.push_back({&column});
  }
  for (auto& [column, fits] : fitted) {
    for (const Cell& cell : column->cells)
      fits.push_back(fit_of(*rows[cell.row].example, *column, cell.value, rows[cell.row]));
  }
  refuse_slips(log, rows, fitted, kReachInLog, finder);
  for (const bool by_caller : {false, true}) check_own_verdicts(log, by_caller);
}

}  // namespace credence

#include "learn/labels/copies.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include "core/base/quoting.hpp"
#include "core/base/text.hpp"
#include "core/reference/reference.hpp"
#include "learn/labels/unchecked.hpp"

namespace credence {
namespace {

/// A slot with more different values than this is mostly mistaken for another value, and seldom for none.
constexpr std::size_t kFewValues = 50;

constexpr std::string_view kHowToVouch = "If they were checked and are right, say so in a column named \"correct\"";

std::string how_to_mend_stretch() {
  return fmt::format("If those rows were never checked, empty or delete them. {}", kHowToVouch);
}

/// The ignored column that most looks like this one with corrections. Null if none does.
const LabelColumn* corrected_twin(const Sheet& sheet, const LabelColumn& column) {
  const LabelColumn* twin = nullptr;
  std::size_t most_alike = 0;
  for (const LabelColumn& other : sheet.ignored) {
    std::size_t alike = 0;
    for (const Cell& cell : other.cells) {
      const Cell* own = cell_in(column, cell.row);
      alike += own != nullptr && folded_hash(own->value.text) == folded_hash(cell.value.text);
    }
    if (alike > most_alike && alike < other.cells.size() && 4 * alike >= other.cells.size()) {
      twin = &other;
      most_alike = alike;
    }
  }
  return twin;
}

/// `rows` are those of the column that are about one slot, or the text.
void refuse_copied_rows(const LabelledLog& log, const Sheet& sheet, const LabelColumn& own, std::vector<Compared> rows,
                        std::size_t value_corrections) {
  const auto alike = static_cast<std::size_t>(std::ranges::count(rows, false, &Compared::differs));
  // Whoever corrected other slots' values has probably read these too.
  const bool was_worked_on = own.claim == Claim::value && value_corrections >= rows.size() - alike + 5;
  const bool is_beyond_belief = has_too_few_mistakes(rows, was_worked_on ? kLeniencyForEasySlot : 1);
  const bool is_suspect = is_beyond_belief || (own.may_be_heard && alike == rows.size() && !was_worked_on);
  const LabelColumn* twin = is_suspect ? corrected_twin(sheet, own) : nullptr;
  if (twin == nullptr && is_beyond_belief && sheet.ignored.size() == 1) twin = &sheet.ignored.front();
  std::string sign = own.title + " repeats what the recognizer heard";
  if (own.slot.empty() && rows.front().slot != nullptr) sign += " for slot " + quoted_name(rows.front().slot->name);
  if (is_beyond_belief || twin != nullptr) {
    const std::string heading = own.claim == Claim::transcript ? "transcript" : "right value";
    log.refuse(rows.front().at,
               fmt::format("{} in {} of {} rows, so it cannot be taken as the truth. If {} holds the truth, name that "
                           "\"{}\"{}. If the rows were never corrected, correct or empty them. {}",
                           sign, alike, rows.size(), twin != nullptr ? twin->title : "another column",
                           own.slot.empty() ? heading : "right SLOT", own.slot.empty() ? "" : ", with the slot's name",
                           kHowToVouch));
  }
  refuse_unchecked_stretch(log, std::move(rows), sign, how_to_mend_stretch());
}

}  // namespace

void reduce_to_corrections(const Sheet& sheet, const LabelColumn& column, std::span<Verdict> verdicts) {
  if (column.claim != Claim::value) return;
  const bool log_supplies_it = std::ranges::any_of(column.cells, [&](const Cell& cell) {
    const Slot* slot = slot_in(column, sheet.rows[cell.row]);
    return slot != nullptr && !slot->found;
  });
  std::unordered_set<std::string_view> values;
  for (const Cell& cell : column.cells) {
    if (values.size() <= kFewValues) values.insert(cell.value.text);
  }
  const bool none_proves_nothing = log_supplies_it || values.size() > kFewValues;
  for (std::size_t i = 0; i < verdicts.size(); ++i) {
    const SheetRow& row = sheet.rows[column.cells[i].row];
    if (row.example == nullptr || row.example->result.masked) continue;
    const Slot* slot = slot_in(column, row);
    if (!says_none(column.cells[i].value)) {
      // Somebody has added a value that was missed.
      if (slot == nullptr) verdicts[i] = Verdict::wrong;
    } else if (slot != nullptr && (is_guess(*slot) || (slot->found && none_proves_nothing))) {
      // An export says "none" where the recognizer gave no value, although the slot's type may find one.
      verdicts[i] = Verdict::unknown;
    }
  }
}

bool is_heard_beside_truth(const Sheet& sheet, const LabelColumn& own, std::span<const Verdict> verdicts,
                           const SlotFinder& finder) {
  if (!own.may_be_heard || std::ranges::none_of(verdicts, is_known) || std::ranges::count(verdicts, Verdict::wrong) > 0)
    return false;
  for (const LabelColumn& other : sheet.columns) {
    if (&other == &own) continue;
    for (const Cell& cell : other.cells) {
      if (cell_in(own, cell.row) == nullptr) continue;
      const SheetRow& row = sheet.rows[cell.row];
      const LabelColumn& subject = own.claim == Claim::transcript ? other : own;
      if (verdict_in(labels_from(other, cell.value, row, finder), subject, row) == Verdict::wrong) return true;
    }
  }
  return false;
}

void refuse_copy(const LabelledLog& log, const Sheet& sheet, const LabelColumn& own, std::span<const Verdict> verdicts,
                 std::size_t value_corrections) {
  if (verdicts.empty()) return;
  const std::vector<bool> has_verdict = rows_with_verdicts(sheet, own);
  for (const auto& [slot, cells] : cells_by_slot(sheet.rows, own)) {
    std::vector<Compared> rows;
    for (const std::size_t i : cells) {
      const SheetRow& row = sheet.rows[own.cells[i].row];
      if (!is_known(verdicts[i]) || has_verdict[own.cells[i].row]) continue;
      // To fill in what the recognizer missed is not to check what it heard.
      const Slot* heard = slot_in(own, row);
      if (own.claim == Claim::value ? heard == nullptr || is_guess(*heard) : row.example->result.is_silent()) continue;
      rows.push_back({row.at, row.example, heard, verdicts[i] == Verdict::wrong});
    }
    if (!rows.empty()) refuse_copied_rows(log, sheet, own, std::move(rows), value_corrections);
  }
}

void refuse_uncorrected_rows(const LabelledLog& log, const Sheet& sheet,
                             std::span<const std::vector<Verdict>> verdicts) {
  std::map<const Example*, Compared> results;
  std::size_t values = 0;
  for (std::size_t column = 0; column < verdicts.size(); ++column) {
    const LabelColumn& own = sheet.columns[column];
    if (own.claim != Claim::value) continue;
    const std::vector<bool> has_verdict = rows_with_verdicts(sheet, own);
    for (std::size_t i = 0; i < own.cells.size(); ++i) {
      const SheetRow& row = sheet.rows[own.cells[i].row];
      if (!is_known(verdicts[column][i]) || has_verdict[own.cells[i].row]) continue;
      ++values;
      results.try_emplace(row.example, Compared{row.at, row.example}).first->second.differs |=
          verdicts[column][i] == Verdict::wrong;
    }
  }
  // With one slot in most results, the test of each slot has seen all there is.
  if (2 * values <= 3 * results.size()) return;
  std::vector<Compared> rows;
  rows.reserve(results.size());
  for (const auto& [example, row] : results) rows.push_back(row);
  std::ranges::sort(rows, {}, [](const Compared& row) { return row.at.line; });
  refuse_unchecked_stretch(log, std::move(rows), "every right value repeats what the recognizer heard",
                           how_to_mend_stretch());
}

}  // namespace credence

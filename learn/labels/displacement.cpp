#include "learn/labels/displacement.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <unordered_map>

#include "core/base/text.hpp"

namespace credence {
namespace {

constexpr float kForDisplacedCell = 1.5F;
constexpr float kAgainstForFittingCell = 2;
/// A sheet may list its mistakes together, and some of those pair up by chance.
constexpr float kAgainstForUnheardCell = 0.8F;
/// A text that was heard in several rows cannot show where it belongs.
constexpr float kAgainstForCommonCell = 0.3F;
constexpr double kDisplacementEvidence = 10;

/// Stands for what the recognizer heard of the thing that the column is about; 0 if it heard nothing.
std::uint64_t heard_key(const LabelColumn& column, const SheetRow& row) {
  if (row.example == nullptr) return 0;
  if (column.claim != Claim::transcript) {
    const Slot* slot = slot_in(column, row);
    return slot != nullptr ? folded_hash(slot->value.text) : 0;
  }
  const Result& result = row.example->result;
  if (result.text) return folded_hash(*result.text);
  std::string text;
  for (const Word& word : result.words) text += word.text;
  return folded_hash(text);
}

}  // namespace

Displacement::Displacement(std::span<const SheetRow> rows, const FittedColumn& fitted)
    : rows_(rows), column_(*fitted.column), offsets_(fitted.fits.size()), evidence_(fitted.fits.size()) {
  struct Hearers {
    std::size_t count = 0;
    std::size_t cell = 0;
  };
  const std::vector<Cell>& cells = column_.cells;
  const auto is_misfit = [&](std::size_t cell) { return fitted.fits[cell] < kPoorFit; };
  std::unordered_map<std::uint64_t, Hearers> hearers;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (is_misfit(i)) hearers.try_emplace(folded_hash(cells[i].value.text));
  }
  for (std::size_t i = 0; i < cells.size() && !hearers.empty(); ++i) {
    const auto found = hearers.find(heard_key(column_, rows[cells[i].row]));
    if (found != hearers.end()) found->second = {found->second.count + 1, i};
  }
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (fitted.fits[i] >= kGoodFit) evidence_[i] = -kAgainstForFittingCell;
    if (!is_misfit(i)) continue;
    const auto [count, other] = hearers.at(folded_hash(cells[i].value.text));
    evidence_[i] = count == 0 ? -kAgainstForUnheardCell : -kAgainstForCommonCell;
    if (count != 1 || other == i || !is_misfit(other)) continue;
    evidence_[i] = kForDisplacedCell;
    offsets_[i] = static_cast<int>(cells[other].row) - static_cast<int>(cells[i].row);
  }
}

int Displacement::commonest_offset() const {
  constexpr int kFewestVotes = 3;
  std::map<int, int> votes;
  for (const int offset : offsets_) {
    if (offset != 0) ++votes[offset];
  }
  const auto most = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
  return most != votes.end() && most->second >= kFewestVotes ? most->first : 0;
}

void Displacement::refuse_run(const LabelledLog& log) const {
  struct Run {
    double evidence = 0;
    std::size_t first = 0;
    std::size_t last = 0;
  };
  Run best;
  Run run;
  for (std::size_t i = 0; i < evidence_.size(); ++i) {
    if (run.evidence <= 0) run = {.first = i};
    run.evidence += evidence_[i];
    run.last = i;
    if (run.evidence > best.evidence) best = run;
  }
  if (best.evidence < kDisplacementEvidence + std::log1p(static_cast<double>(evidence_.size()))) return;
  const std::size_t first_row = column_.cells[best.first].row;
  log.refuse(
      rows_[first_row].at,
      fmt::format("from about here to about line {}, {} fits the results of other rows and not its own. This row's, "
                  "for one, is what was heard for line {}. Was a part of the column sorted apart from the ids?",
                  rows_[column_.cells[best.last].row].at.line, column_.title,
                  rows_[first_row + offsets_[best.first]].at.line));
}

}  // namespace credence

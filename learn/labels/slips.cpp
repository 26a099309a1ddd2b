#include "learn/labels/slips.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>
#include <vector>

#include "core/base/hash.hpp"
#include "core/base/text.hpp"
#include "learn/labels/stretches.hpp"

// A recognizer's mistake seldom equals the truth of the next row. So each cell that fits another row, and not its own,
// is evidence of a slip, and the more so the rarer its text is. Each cell that fits only its own row is evidence
// against. The evidence is in natural log odds, and is summed over the run of rows that gives the most.

namespace credence {
namespace {

constexpr float kClearlyBetter = 0.3F;

/// Even a yes or a no is heard rightly three times as often as wrongly.
constexpr double kLeastForOneCell = 1.1;
constexpr double kMostForOneCell = 3.4;
constexpr double kAgainstForOwnFit = 2;
constexpr double kAgainstForNoFit = 0.1;
/// Needed beyond the log of the number of rows, each of which could begin a run by chance.
constexpr double kSlipEvidence = 10;

bool fits_better(float fit, float other) { return fit >= kGoodFit && !(other > fit - kClearlyBetter); }

struct Slip {
  double evidence = 0;
  int offset = 0;
  /// Positions among the cells.
  std::size_t first = 0;
  std::size_t last = 0;
};

class SlipSearch {
 public:
  SlipSearch(std::span<const SheetRow> rows, const LabelColumn& column, std::span<const float> fits,
             const SlotFinder& finder)
      : rows_(rows), column_(column), fits_(fits), finder_(finder), text_in_row_(rows.size()) {
    for (const Cell& cell : column.cells) ++counts_[text_in_row_[cell.row] = hash_bytes(cell.value.text)];
  }

  /// The first run that has enough evidence, or else one with none.
  Slip first_at(int offset) const {
    const double enough = kSlipEvidence + std::log(static_cast<double>(fits_.size()));
    Slip best;
    Slip run;
    const auto is_proven = [&] {
      if (best.evidence < enough || !beats_chance(best)) best = {};
      return best.evidence > 0;
    };
    for (std::size_t i = 0; i < fits_.size(); ++i) {
      if (run.evidence <= 0) {
        if (is_proven()) break;
        // Comparing with other rows is the costly part, so a run begins only at two misfits in a row.
        if (fits_[i] >= kPoorFit || (i + 1 < fits_.size() && fits_[i + 1] >= kPoorFit)) continue;
        run = {.offset = offset, .first = i};
      }
      run.evidence += evidence_of(i, offset);
      run.last = i;
      if (run.evidence > best.evidence) best = run;
    }
    if (!is_proven()) return {};
    best.first = edge(best.first, -1, offset);
    best.last = edge(best.last, 1, offset);
    return best;
  }

 private:
  /// The evidence is cautious, so a run goes on past it for as long as the other rows fit better on the whole.
  std::size_t edge(std::size_t from, int step, int offset) const {
    constexpr double kGivenUpAt = 8;
    std::size_t furthest = from;
    double lead = 0;
    for (std::size_t i = from + step; i < fits_.size() && lead > -kGivenUpAt; i += step) {
      if (const float gain = fit_at(i, offset) - fits_[i]; !std::isnan(gain)) lead += gain;
      if (lead <= 0) continue;
      furthest = i;
      lead = 0;
    }
    return furthest;
  }

  /// Where a sheet lists its mistakes together and has few different values, many cells fit rows at any distance.
  bool beats_chance(const Slip& slip) const {
    Tally at_offset;
    Tally all;
    for (std::size_t i = slip.first; i <= slip.last; ++i) {
      for (const int further : {0, -13, -7, 7, 13}) {
        const float fit = fit_in(i, column_.cells[i].row + slip.offset + further);
        if (std::isnan(fit)) continue;
        all.add(fit >= kGoodFit);
        if (further == 0) at_offset.add(fit >= kGoodFit);
      }
    }
    return at_offset.mean() > all.mean() && stands_out(at_offset, all);
  }

  float fit_in(std::size_t i, std::size_t row) const {
    const Value& value = column_.cells[i].value;
    return row < rows_.size() ? fit_of(labels_from(column_, value, rows_[row], finder_), column_, value, rows_[row])
                              : NAN;
  }

  float fit_at(std::size_t i, int offset) const {
    const std::size_t row = column_.cells[i].row;
    // Two rows with the same truth cannot be told apart.
    return row + offset < rows_.size() && text_in_row_[row + offset] == text_in_row_[row] ? NAN
                                                                                          : fit_in(i, row + offset);
  }

  double evidence_of(std::size_t i, int offset) const {
    const std::size_t row = column_.cells[i].row;
    if (row + offset < rows_.size() && text_in_row_[row + offset] == text_in_row_[row]) return 0;
    const float other = fit_at(i, offset);
    if (fits_better(fits_[i], other)) return -kAgainstForOwnFit;
    if (!fits_better(other, fits_[i])) return -kAgainstForNoFit;
    const double rarity = std::log(static_cast<double>(fits_.size()) / counts_.at(text_in_row_[row]));
    return std::clamp(rarity, kLeastForOneCell, kMostForOneCell);
  }

  std::span<const SheetRow> rows_;
  const LabelColumn& column_;
  std::span<const float> fits_;
  const SlotFinder& finder_;
  std::vector<std::uint64_t> text_in_row_;
  std::unordered_map<std::uint64_t, double> counts_;
};

/// The commonest distance from a cell that does not fit its row to the first such row where its text was heard. 0 if
/// hardly any cells share one.
int likeliest_offset(std::span<const SheetRow> rows, const FittedColumn& fitted) {
  constexpr int kFewestVotes = 3;
  std::vector<const Cell*> misfits;
  std::unordered_map<std::uint64_t, std::size_t> heard_in;
  for (std::size_t i = 0; i < fitted.fits.size(); ++i) {
    if (!(fitted.fits[i] < kPoorFit)) continue;
    const std::size_t row = misfits.emplace_back(&fitted.column->cells[i])->row;
    for (const std::uint64_t key : heard_keys(*fitted.column, rows[row])) heard_in.emplace(key, row);
  }
  std::map<int, int> votes;
  for (const Cell* cell : misfits) {
    const auto heard = heard_in.find(folded_hash(cell->value.text));
    if (heard != heard_in.end()) ++votes[static_cast<int>(heard->second) - static_cast<int>(cell->row)];
  }
  const auto most = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
  return most != votes.end() && most->second >= kFewestVotes ? most->first : 0;
}

/// The earliest slip. Of overlapping ones at several offsets, it is the best supported.
Slip first_slip(std::span<const SheetRow> rows, const FittedColumn& fitted, int reach, const SlotFinder& finder) {
  // Fewer cells cannot give enough evidence.
  if (fitted.fits.size() < 8) return {};
  const SlipSearch search(rows, *fitted.column, fitted.fits, finder);
  Slip slip;
  std::vector<int> offsets;
  for (int offset = -reach; offset <= reach; ++offset) offsets.push_back(offset);
  if (const int likeliest = likeliest_offset(rows, fitted); std::abs(likeliest) > reach) offsets.push_back(likeliest);
  for (const int offset : offsets) {
    const Slip found = offset == 0 ? Slip() : search.first_at(offset);
    const bool is_apart = found.last < slip.first || found.first > slip.last;
    const bool is_better = is_apart ? found.first < slip.first : found.evidence > slip.evidence;
    if (found.evidence > 0 && (slip.evidence == 0 || is_better)) slip = found;
  }
  return slip;
}

}  // namespace

void refuse_slips(const LabelledLog& log, std::span<const SheetRow> rows, std::span<const FittedColumn> columns,
                  int reach, const SlotFinder& finder) {
  std::size_t first_row = rows.size();
  std::string cause;
  for (const FittedColumn& fitted : columns) {
    const Slip slip = first_slip(rows, fitted, reach, finder);
    const std::vector<Cell>& cells = fitted.column->cells;
    if (slip.evidence == 0 || cells[slip.first].row >= first_row) continue;
    first_row = cells[slip.first].row;
    cause = fmt::format(
        "from here to about line {}, {} fits the result {} {} and not its own. It seems to be "
        "shifted against the ids, as when a cell is inserted or deleted; move it back",
        rows[cells[slip.last].row].at.line, fitted.column->title, counted(std::abs(slip.offset), "row"),
        slip.offset < 0 ? "above" : "below");
  }
  if (!cause.empty()) log.refuse(rows[first_row].at, cause);
}

}  // namespace credence

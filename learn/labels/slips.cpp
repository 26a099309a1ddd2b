#include "learn/labels/slips.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <vector>

#include "core/base/hash.hpp"
#include "core/base/text.hpp"
#include "core/reference/reference.hpp"
#include "learn/labels/displacement.hpp"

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
    for (std::size_t i = 0; i < fits_.size(); ++i) {
      if (run.evidence <= 0) {
        if (best.evidence >= enough) break;
        // Comparing with other rows is the costly part, so a run begins only at two misfits in a row.
        if (fits_[i] >= kPoorFit || (i + 1 < fits_.size() && fits_[i + 1] >= kPoorFit)) continue;
        run = {.offset = offset, .first = i};
      }
      run.evidence += evidence_of(i, offset);
      run.last = i;
      if (run.evidence > best.evidence) best = run;
    }
    if (best.evidence < enough) return {};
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

  float fit_at(std::size_t i, int offset) const {
    const Cell& cell = column_.cells[i];
    const std::size_t other = cell.row + offset;
    // Two rows with the same truth cannot be told apart.
    if (other >= rows_.size() || text_in_row_[other] == text_in_row_[cell.row]) return NAN;
    return fit_of(labels_from(column_, cell.value, rows_[other], finder_), column_, cell.value, rows_[other]);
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

/// The earliest slip. Of overlapping ones at several offsets, it is the best supported.
Slip first_slip(std::span<const SheetRow> rows, const FittedColumn& fitted, int reach, int likeliest,
                const SlotFinder& finder) {
  // Fewer cells cannot give enough evidence.
  if (fitted.fits.size() < 8) return {};
  const SlipSearch search(rows, *fitted.column, fitted.fits, finder);
  Slip slip;
  std::vector<int> offsets;
  for (int offset = -reach; offset <= reach; ++offset) offsets.push_back(offset);
  if (std::abs(likeliest) > reach) offsets.push_back(likeliest);
  for (const int offset : offsets) {
    const Slip found = offset == 0 ? Slip() : search.first_at(offset);
    const bool is_apart = found.last < slip.first || found.first > slip.last;
    const bool is_better = is_apart ? found.first < slip.first : found.evidence > slip.evidence;
    if (found.evidence > 0 && (slip.evidence == 0 || is_better)) slip = found;
  }
  return slip;
}

bool fits_as_by_chance(std::span<const SheetRow> rows, const FittedColumn& fitted, const SlotFinder& finder) {
  const auto& [column, fits] = fitted;
  double own = 0;
  double distant = 0;
  for (std::size_t i = 0; i < fits.size(); ++i) {
    if (std::isnan(fits[i])) continue;
    const Value& value = column->cells[i].value;
    const SheetRow& other = rows[column->cells[(i + fits.size() / 2) % fits.size()].row];
    own += fits[i];
    distant += std::fmax(0.0F, fit_of(labels_from(*column, value, other, finder), *column, value, other));
  }
  return own <= 1.5 * distant + 3;
}

}  // namespace

float fit_of(const Labels& labels, const LabelColumn& column, const Value& value, const SheetRow& row) {
  const Verdict verdict = verdict_in(labels, column, row);
  if (!is_known(verdict)) return NAN;
  if (verdict == Verdict::right || column.claim != Claim::transcript) return verdict == Verdict::right ? 1 : 0;
  std::size_t said = 0;
  for_each_word(value.text, [&](std::string_view) { ++said; });
  return static_cast<float>(std::ranges::count(labels.words, Verdict::right)) /
         static_cast<float>(std::max({said, labels.words.size(), std::size_t{1}}));
}

void refuse_slips(const LabelledLog& log, std::span<const SheetRow> rows, std::span<const FittedColumn> columns,
                  int reach, const SlotFinder& finder) {
  std::size_t first_row = rows.size();
  std::string cause;
  for (const FittedColumn& fitted : columns) {
    const Slip slip = first_slip(rows, fitted, reach, Displacement(rows, fitted).commonest_offset(), finder);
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

void refuse_unrelated(const LabelledLog& log, std::span<const SheetRow> rows, std::span<const FittedColumn> columns,
                      const SlotFinder& finder) {
  for (const FittedColumn& fitted : columns) {
    const auto& [column, fits] = fitted;
    std::size_t judged = 0;
    std::size_t fitting = 0;
    std::size_t relabelled = 0;
    std::size_t ticks = 0;
    for (std::size_t i = 0; i < fits.size(); ++i) {
      if (std::isnan(fits[i])) continue;
      const SheetRow& row = rows[column->cells[i].row];
      ++judged;
      fitting += fits[i] >= kGoodFit;
      ticks += fits[i] < kPoorFit && read_verdict(column->cells[i].value) == Verdict::right;
      relabelled += is_known(verdict_in(*row.example, *column, row));
    }
    // A slot that is rare in the sheet may be mostly false alarms, and corrections to earlier labels mostly mistakes.
    const bool is_telling = judged >= 50 && 4 * judged >= fits.size() && 2 * relabelled <= judged;
    if (is_telling && column->claim == Claim::transcript && 2 * ticks > judged) {
      log.refuse(
          rows[column->cells.front().row].at,
          fmt::format("{} has a word such as \"ok\" in {} of {} rows where something else was heard. If that means "
                      "that the recognizer was right, move it to a column named \"whole\"",
                      column->title, ticks, judged));
    }
    if (!is_telling || 2 * fitting > judged || !fits_as_by_chance(rows, fitted, finder)) continue;
    log.refuse(
        rows[column->cells.front().row].at,
        fmt::format("{} agrees with what was heard in only {} of {} rows, which is no better than chance. Was it "
                    "sorted apart from the ids, is it about other calls, or does it list only the mistakes? If it "
                    "writes values in another way than the recognizer does, give their slot a `type`",
                    column->title, fitting, judged));
  }
}

}  // namespace credence

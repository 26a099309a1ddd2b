#include "learn/labels/mix_ups.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/base/quoting.hpp"
#include "core/base/text.hpp"
#include "core/reference/values.hpp"
#include "learn/labels/score_ranks.hpp"
#include "learn/labels/stretches.hpp"

namespace credence {
namespace {

bool fits_as_by_chance(std::span<const SheetRow> rows, const FittedColumn& fitted, const SlotFinder& finder) {
  const auto& [column, fits] = fitted;
  // In a small sheet, one other row for each cell would measure chance too roughly.
  const std::size_t others = std::clamp<std::size_t>(4000 / fits.size(), 1, 8);
  double own = 0;
  double distant = 0;
  for (std::size_t i = 0; i < fits.size(); ++i) {
    if (std::isnan(fits[i])) continue;
    own += fits[i];
    const Value& value = column->cells[i].value;
    for (std::size_t step = 1; step <= others; ++step) {
      const SheetRow& other = rows[column->cells[(i + step * fits.size() / (others + 1)) % fits.size()].row];
      distant += std::fmax(0.0F, fit_of(labels_from(*column, value, other, finder), *column, value, other));
    }
  }
  const double by_chance = distant / static_cast<double>(others);
  return own <= by_chance + std::max(3.0, std::min(by_chance / 4, by_chance / 10 + 1.5 * std::sqrt(by_chance)));
}

/// How many of some cells would fit, were they dealt out anew among their rows.
struct Rearranged {
  double by_chance = 0;
  double at_best = 0;
  /// The values that are in just one of the cells, and were heard in just one of the rows.
  double unique = 0;
};

/// What the cells of a stretch, or of the whole column, say of their own rows.
struct FitTallies {
  /// 1 for each cell that fits, and 0 for each that does not.
  Tally fits;
  /// The ranks of their raw scores.
  Tally fitting_ranks;
  Tally misfit_ranks;
};

class MixUpSearch {
 public:
  MixUpSearch(const Sheet& sheet, const FittedColumn& fitted, const SlotFinder& finder)
      : rows_(sheet.rows),
        column_(*fitted.column),
        fits_(fitted.fits),
        finder_(finder),
        ranks_(score_ranks(rows_, column_)),
        is_sorted_by_rank_(is_sorted_by_rank(rows_, ranks_)),
        is_unsorted_(is_in_order_of_log(rows_, column_) || is_in_order_of_ids(rows_, column_)) {
    // A verdict vouches for the cell beside it, and is held against it elsewhere.
    const std::vector<bool> has_verdict = rows_with_verdicts(sheet, column_);
    for (std::size_t i = 0; i < fits_.size(); ++i) {
      if (has_verdict[column_.cells[i].row]) fits_[i] = NAN;
    }
    all_ = tally({0, fits_.size()});
  }

  void refuse(const LabelledLog& log) const {
    if (all_.fits.sum == all_.fits.count) return;
    // Sound stretches fit more often than the whole column does, and mixed ones only by chance.
    const double between = (all_.fits.sum + rearranged({0, fits_.size()}).by_chance) / 2 / all_.fits.count;
    std::vector<double> weights;
    for (const float fit : fits_) weights.push_back(std::isnan(fit) ? 0 : between - (fit >= kGoodFit));
    for (const Positions stretch : climbing_stretches(weights)) {
      const FitTallies inside = tally(stretch);
      if (!is_mixed(stretch, inside)) continue;
      log.refuse(
          row_of(stretch.first).at,
          fmt::format("from about here to about line {}, {} fits the results of other rows as well as its own. "
                      "It agrees with what was heard in {} of {} rows, against {:.0f}% elsewhere. Was that part "
                      "moved, or sorted apart from the ids? If it is right as it is, give those rows verdicts "
                      "in a column named \"{}\"",
                      row_of(stretch.end - 1).at.line, column_.title, inside.fits.sum, inside.fits.count,
                      100 * (all_.fits - inside.fits).mean(), column_.slot.empty() ? "correct" : "SLOT correct"));
    }
  }

 private:
  const SheetRow& row_of(std::size_t cell) const { return rows_[column_.cells[cell].row]; }

  FitTallies tally(Positions cells) const {
    FitTallies tallies;
    for (std::size_t i = cells.first; i < cells.end; ++i) {
      if (std::isnan(fits_[i])) continue;
      tallies.fits.add(fits_[i] >= kGoodFit);
      // A result without a score counts as doubted.
      (fits_[i] >= kGoodFit ? tallies.fitting_ranks : tallies.misfit_ranks)
          .add(std::fmax(ranks_[column_.cells[i].row], -0.5));
    }
    return tallies;
  }

  std::uint64_t key_of(std::size_t cell) const {
    const Value& value = column_.cells[cell].value;
    const std::string_view slot = slot_meant(column_, row_of(cell));
    const std::optional<std::string> canonical =
        finder_.has_type(slot) ? canonical_value(finder_, slot, value, row_of(cell).example->result) : std::nullopt;
    return folded_hash(canonical ? *canonical : value.text);
  }

  Rearranged rearranged(Positions cells) const {
    struct Counts {
      double written = 0;
      double heard = 0;
    };
    std::unordered_map<std::uint64_t, Counts> counts;
    double written = 0;
    for (std::size_t i = cells.first; i < cells.end; ++i) {
      if (row_of(i).example == nullptr) continue;
      ++written;
      ++counts[key_of(i)].written;
      if (std::isnan(fits_[i])) continue;
      for (const std::uint64_t key : heard_keys(column_, row_of(i))) ++counts[key].heard;
    }
    Rearranged fits;
    for (const auto& [key, count] : counts) {
      fits.by_chance += count.written * count.heard / written;
      fits.at_best += std::min(count.written, count.heard);
      fits.unique += count.written == 1 && count.heard == 1;
    }
    return fits;
  }

  bool is_mixed(Positions stretch, const FitTallies& inside) const {
    if (!stands_out(inside.fits, all_.fits)) return false;
    const auto [count, own] = inside.fits;
    const auto [by_chance, at_best, unique] = rearranged(stretch);
    const double usual = (all_.fits - inside.fits).mean() * count;
    const double error = std::sqrt(by_chance);
    const bool is_as_by_chance =
        own <= by_chance + 3 * (error + 1) + (usual - by_chance) / 10 && own >= 0.7 * by_chance - 2 * error;
    // A recognizer that fails for a while does not hear the other rows' values.
    const bool would_fit = at_best - own >= 0.4 * (usual - own);
    if (!is_as_by_chance || !would_fit) return false;
    // Of mistakes that are drawn at random from any number of values, at most 18% pair up so.
    if (unique - own >= count / 4 + 2 * std::sqrt(count)) return true;
    // A few hard callers are enough to bring a very poor recognizer down to chance.
    if (usual < std::min(4 * by_chance, (count + by_chance) / 2)) return false;
    // Values that recur pair up among honest mistakes too, so it counts what brought these rows together.
    return !are_mistakes_gathered(inside) && !is_one_caller(stretch);
  }

  /// Whether the stretch may hold the hard results, as when whole rows are sorted by score or by verdict.
  bool are_mistakes_gathered(const FitTallies& inside) const {
    const Tally fitting = all_.fitting_ranks - inside.fitting_ranks;
    const Tally misfits = all_.misfit_ranks - inside.misfit_ranks;
    const double usual = (fitting.sum + misfits.sum) / (fitting.count + misfits.count);
    if (inside.misfit_ranks.mean() < usual - 0.2) return true;
    const double lead = inside.misfit_ranks.mean() - misfits.mean();
    const double error = std::sqrt((1 / inside.misfit_ranks.count + 1 / misfits.count) / 12);
    // Its scores are too high for mistakes. But rows that were sorted by day and verdict may hold one day's mistakes.
    if (lead >= std::max(0.15, 4 * error) && inside.fits.sum > 0 && !is_sorted_by_rank_) return false;
    // A log may have been put together from the wrong results and the right ones.
    return !is_unsorted_ || misfits.count < 0.02 * fitting.count;
  }

  /// Whether most of the stretch is from one session of several. That caller may be hard to understand.
  bool is_one_caller(Positions stretch) const {
    const auto session_of = [&](std::size_t cell) {
      return row_of(cell).example != nullptr ? row_of(cell).example->result.session.text : std::string_view();
    };
    const std::string_view session = session_of((stretch.first + stretch.end) / 2);
    Tally same;
    for (std::size_t i = stretch.first; i < stretch.end; ++i) same.add(session_of(i) == session);
    return same.mean() > 0.5 && (session_of(0) != session || session_of(fits_.size() - 1) != session);
  }

  std::span<const SheetRow> rows_;
  const LabelColumn& column_;
  std::vector<float> fits_;
  const SlotFinder& finder_;
  std::vector<double> ranks_;
  bool is_sorted_by_rank_;
  bool is_unsorted_;
  FitTallies all_;
};

}  // namespace

void refuse_unrelated(const LabelledLog& log, const Sheet& sheet, const FittedColumn& fitted,
                      const SlotFinder& finder) {
  const auto& [column, fits] = fitted;
  std::size_t judged = 0;
  std::size_t fitting = 0;
  std::size_t relabelled = 0;
  for (std::size_t i = 0; i < fits.size(); ++i) {
    if (std::isnan(fits[i])) continue;
    const SheetRow& row = sheet.rows[column->cells[i].row];
    ++judged;
    fitting += fits[i] >= kGoodFit;
    relabelled += is_known(verdict_in(*row.example, *column, row));
  }
  // A slot that is rare in the sheet may be mostly false alarms, and corrections to earlier labels mostly mistakes.
  const bool is_telling = judged >= 50 && 4 * judged >= fits.size() && 2 * relabelled <= judged;
  if (!is_telling || 2 * fitting > judged || !fits_as_by_chance(sheet.rows, fitted, finder)) return;
  log.refuse(
      sheet.rows[column->cells.front().row].at,
      fmt::format("{} agrees with what was heard in only {} of {} rows, which is no better than chance. Was it "
                  "sorted apart from the ids, is it about other calls, or does it list only the mistakes? If it "
                  "writes values in another way than the recognizer does, give their slot a `type`. If it is about "
                  "something else, such as the date of the call, rename it",
                  column->title, fitting, judged));
}

void refuse_other_slots_values(const LabelledLog& log, std::span<const SheetRow> rows, const FittedColumn& fitted) {
  const LabelColumn& column = *fitted.column;
  constexpr std::size_t kFewestRows = 10;
  if (column.claim != Claim::value) return;
  for (const auto& [own, cells] : cells_by_slot(rows, column)) {
    Tally fits;
    // For each other slot, the rows where it was heard, and 1 for each in which the cell has its value.
    std::map<std::string_view, Tally> agreeing;
    for (const std::size_t i : cells) {
      const Cell& cell = column.cells[i];
      if (rows[cell.row].example == nullptr) continue;
      if (!std::isnan(fitted.fits[i])) fits.add(fitted.fits[i]);
      for (const Slot& slot : rows[cell.row].example->result.slots) {
        if (slot.name != own) agreeing[slot.name].add(folded_hash(slot.value.text) == folded_hash(cell.value.text));
      }
    }
    if (fits.count < kFewestRows) continue;
    for (const auto& [other, tally] : agreeing) {
      if (tally.sum < kFewestRows || tally.mean() < std::max(0.4, 4 * fits.mean())) continue;
      log.refuse(rows[column.cells[cells.front()].row].at,
                 fmt::format("{} agrees with slot {} in only {} of {} rows, but with slot {} in {} of {}. Were the "
                             "slots' names swapped?",
                             column.title, quoted_name(own), fits.sum, fits.count, quoted_name(other), tally.sum,
                             tally.count));
    }
  }
}

void refuse_mixed_stretch(const LabelledLog& log, const Sheet& sheet, const FittedColumn& fitted,
                          const SlotFinder& finder) {
  MixUpSearch(sheet, fitted, finder).refuse(log);
}

}  // namespace credence

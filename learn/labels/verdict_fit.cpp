#include "learn/labels/verdict_fit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/base/text.hpp"
#include "core/reference/reference.hpp"
#include "learn/labels/score_ranks.hpp"
#include "learn/labels/stretches.hpp"

namespace credence {
namespace {

// Evidence is in standard errors.
constexpr double kEvidenceInColumn = 3;
/// Many stretches and distances are tried, so chance gives more in one of them.
constexpr double kEvidenceInAnyStretch = 6;
/// One cell that is inserted or deleted shifts all the rest by one row, and there are few such stretches to try.
constexpr double kEvidenceOfOneCell = 4.5;
/// For a stretch that stands out by other signs.
constexpr double kEvidenceInGivenStretch = 2;
/// By how much other rows' scores must foretell the verdicts better than the rows' own.
constexpr double kShiftLead = 3.5;
/// With the higher scores. One hard caller can give fewer.
constexpr double kFewestInvertedRows = 30;
/// A shift begins and ends at one of this many places.
constexpr std::size_t kShiftSteps = 32;

class VerdictFit {
 public:
  VerdictFit(const LabelledLog& log, std::span<const SheetRow> rows, const LabelColumn& column)
      : log_(log),
        rows_(rows),
        column_(column),
        ranks_(score_ranks(rows, column)),
        local_(local_ranks(rows, column, ranks_)) {
    for (const Cell& cell : cells_) is_wrong_.push_back(read_verdict(cell.value) == Verdict::wrong);
  }

  /// Rows with high scores that are mostly wrong may be an outage, or sorted by verdict. They are inverted if the few
  /// that are called right have the lower scores.
  void refuse_inverted_stretch() const {
    const Tally all = wrong_among_high_scores({0, cells_.size()});
    std::vector<double> weights(cells_.size());
    for (std::size_t i = 0; i < cells_.size(); ++i) {
      if (ranks_[cells_[i].row] > 0) weights[i] = is_wrong_[i] ? 1 : -1;
    }
    for (const Positions stretch : climbing_stretches(weights)) {
      const Tally inside = wrong_among_high_scores(stretch);
      const Tally outside = all - inside;
      if (inside.count < kFewestInvertedRows || !(outside.mean() < 0.5) || !stands_out(inside, all)) continue;
      // The nearer its share is to a half, the more the stretch was chosen by the very thing that is tested.
      const double needed = std::lerp(kEvidenceInGivenStretch, kEvidenceInAnyStretch, 2 * (1 - inside.mean()));
      if (-rank_sums(cells_.subspan(stretch.first, stretch.end - stretch.first), local_).evidence() < needed) continue;
      log_.refuse(at(stretch.first),
                  fmt::format("from about here to about line {}, {} says wrong for {:.0f}% of the rows with the higher "
                              "raw scores, against {:.0f}% elsewhere. That part seems to be inverted. {}",
                              at(stretch.end - 1).line, column_.title, 100 * inside.mean(), 100 * outside.mean(),
                              how_to_mend()));
    }
  }

  void refuse_inverted_column() const {
    const RankSums sums = rank_sums(cells_, ranks_);
    const Tally high = wrong_among_high_scores({0, cells_.size()});
    if (-sums.evidence() <= kEvidenceInColumn || !(high.mean() > 0.5)) return;
    log_.refuse(at(0), fmt::format("{} says wrong for {:.0f}% of the rows with the higher raw scores, and for {:.0f}% "
                                   "of the others. It seems to be inverted. {}",
                                   column_.title, 100 * high.mean(), 100 * (Tally{sums.rows, sums.wrong} - high).mean(),
                                   how_to_mend()));
  }

  void refuse_shift(int reach) const {
    if (is_sorted_within_sessions()) return;
    struct Shift {
      double gain = 0;
      int offset = 0;
      Positions cells;
    };
    // Of the shifts that are proven, the likeliest is the one whose repair would gain the most.
    Shift best;
    const std::vector<RankSums> own_sums = sums_by_step(0);
    for (int offset = -reach; offset <= reach; ++offset) {
      const std::vector<RankSums> other_sums = sums_by_step(offset);
      bool is_proven = false;
      Shift likeliest;
      for (std::size_t end = 1; end <= kShiftSteps; ++end) {
        const double needed = std::abs(offset) == 1 && end == kShiftSteps ? kEvidenceOfOneCell : kEvidenceInAnyStretch;
        for (std::size_t first = 0; first < end; ++first) {
          const RankSums own = own_sums[end] - own_sums[first];
          const RankSums other = other_sums[end] - other_sums[first];
          is_proven |= other.evidence() >= std::max(needed, own.evidence() + kShiftLead);
          const double gain = other.deficit() - own.deficit();
          if (gain > likeliest.gain) likeliest = {gain, offset, {cell_at(first), cell_at(end)}};
        }
      }
      if (is_proven && likeliest.gain > best.gain) best = likeliest;
    }
    if (best.offset == 0) return;
    log_.refuse(at(best.cells.first),
                fmt::format("from about here to about line {}, {} follows the raw scores of the result {} {} and not "
                            "its own. It seems to be shifted against the ids, as when a cell is inserted or deleted; "
                            "move it back",
                            at(best.cells.end - 1).line, column_.title, counted(std::abs(best.offset), "row"),
                            best.offset < 0 ? "above" : "below"));
  }

 private:
  std::string_view how_to_mend() const {
    return column_.by_caller ? "These are callers' answers, so the dialog may have swapped yes and no in its feedback"
                             : "Somebody may have marked the mistakes with 1. Write yes or 1 where the recognizer was "
                               "right, and no or 0 where it was wrong";
  }

  FileLine at(std::size_t cell) const { return rows_[cells_[cell].row].at; }
  std::size_t cell_at(std::size_t step) const { return step * cells_.size() / kShiftSteps; }

  /// Then a row's neighbours were chosen by its verdict.
  bool is_sorted_within_sessions() const {
    constexpr double kFewestChanges = 10;
    Tally to_wrong;
    for (std::size_t i = 1; i < cells_.size(); ++i) {
      const Example* before = rows_[cells_[i - 1].row].example;
      const Example* own = rows_[cells_[i].row].example;
      if (is_wrong_[i] == is_wrong_[i - 1] || before == nullptr || own == nullptr) continue;
      if (before->result.session.text == own->result.session.text) to_wrong.add(is_wrong_[i]);
    }
    return to_wrong.count >= kFewestChanges && (to_wrong.sum == 0 || to_wrong.sum == to_wrong.count);
  }

  Tally wrong_among_high_scores(Positions cells) const {
    Tally wrong;
    for (std::size_t i = cells.first; i < cells.end; ++i) {
      if (ranks_[cells_[i].row] > 0) wrong.add(is_wrong_[i]);
    }
    return wrong;
  }

  /// The sums before each step, for the verdicts with the scores at that distance.
  std::vector<RankSums> sums_by_step(int offset) const {
    std::vector<RankSums> sums(1);
    for (std::size_t step = 0; step < kShiftSteps; ++step) {
      RankSums next = sums.back();
      for (std::size_t i = cell_at(step); i < cell_at(step + 1); ++i) {
        if (const std::size_t row = cells_[i].row + offset; row < local_.size()) next.add(is_wrong_[i], local_[row]);
      }
      sums.push_back(next);
    }
    return sums;
  }

  const LabelledLog& log_;
  std::span<const SheetRow> rows_;
  const LabelColumn& column_;
  std::span<const Cell> cells_ = column_.cells;
  /// By row.
  std::vector<double> ranks_;
  std::vector<double> local_;
  /// By cell.
  std::vector<bool> is_wrong_;
};

}  // namespace

void refuse_verdicts_against_scores(const LabelledLog& log, std::span<const SheetRow> rows, const LabelColumn& column,
                                    int reach) {
  if (column.cells.empty()) return;
  const VerdictFit fit(log, rows, column);
  fit.refuse_inverted_stretch();
  fit.refuse_inverted_column();
  fit.refuse_shift(reach);
}

}  // namespace credence

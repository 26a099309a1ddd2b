#include "learn/labels/score_ranks.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "core/reference/reference.hpp"
#include "learn/labels/raw_score.hpp"
#include "learn/labels/stretches.hpp"

namespace credence {

std::vector<double> score_ranks(std::span<const SheetRow> rows, const LabelColumn& column) {
  using ScoredRow = std::pair<double, std::size_t>;
  std::map<std::string_view, std::vector<ScoredRow>> by_slot;
  const auto add = [&](std::size_t position) {
    const SheetRow& row = rows[position];
    if (row.example == nullptr) return;
    const Slot* slot = slot_in(column, row);
    const double score = raw_score_of(row.example->result, slot);
    if (std::isnan(score) || (slot == nullptr && !slot_meant(column, row).empty())) return;
    by_slot[slot_meant(column, row)].emplace_back(score, position);
  };
  std::size_t next = 0;
  for (const Cell& cell : column.cells) {
    for (next = std::max(next + 1, cell.row) - 1; next <= cell.row + 1 && next < rows.size(); ++next) add(next);
  }
  std::vector<double> ranks(rows.size(), NAN);
  for (auto& [slot, group] : by_slot) {
    std::ranges::sort(group);
    for (auto tied = group.begin(); tied != group.end();) {
      const auto end = std::find_if(tied, group.end(), [&](const ScoredRow& row) { return row.first != tied->first; });
      const double middle = static_cast<double>((tied - group.begin()) + (end - group.begin())) / 2;
      for (; tied != end; ++tied) ranks[tied->second] = middle / static_cast<double>(group.size()) - 0.5;
    }
  }
  return ranks;
}

bool is_sorted_by_rank(std::span<const SheetRow> rows, std::span<const double> ranks) {
  Tally rises;
  Tally rises_in_session;
  std::size_t last = 0;
  for (std::size_t row = 0; row < ranks.size(); ++row) {
    if (std::isnan(ranks[row])) continue;
    if (std::islessgreater(ranks[row], ranks[last])) {
      rises.add(ranks[row] > ranks[last]);
      if (rows[row].example->result.session.text == rows[last].example->result.session.text)
        rises_in_session.add(ranks[row] > ranks[last]);
    }
    last = row;
  }
  const auto is_uneven = [](const Tally& tally) {
    return std::abs(tally.mean() - 0.5) > 0.1 + 0.5 / std::sqrt(tally.count);
  };
  return is_uneven(rises) || is_uneven(rises_in_session);
}

std::vector<double> local_ranks(std::span<const SheetRow> rows, const LabelColumn& column,
                                std::span<const double> ranks) {
  constexpr std::size_t kAround = 10;
  std::vector<double> local(ranks.size(), NAN);
  if (!is_in_order_of_log(rows, column) && is_sorted_by_rank(rows, ranks)) return local;
  for (std::size_t row = 0; row < ranks.size(); ++row) {
    if (std::isnan(ranks[row])) continue;
    Tally around;
    for (std::size_t i = row - std::min(row, kAround); i <= row + kAround && i < ranks.size(); ++i) {
      if (!std::isnan(ranks[i])) around.add(ranks[i]);
    }
    local[row] = ranks[row] - around.mean();
  }
  return local;
}

void RankSums::add(bool is_wrong, double rank) {
  if (std::isnan(rank)) return;
  ++rows;
  wrong += is_wrong;
  ranks += rank;
  squares += rank * rank;
  wrong_ranks += is_wrong ? rank : 0;
}

RankSums RankSums::operator-(const RankSums& part) const {
  return {rows - part.rows, wrong - part.wrong, ranks - part.ranks, squares - part.squares,
          wrong_ranks - part.wrong_ranks};
}

double RankSums::auc() const { return 0.5 + (ranks - wrong_ranks) / (rows - wrong) - wrong_ranks / wrong; }

double RankSums::evidence() const {
  // Where nearly all scores are alike, a few odd ones would pass for many standard errors.
  constexpr double kLeastVariance = 0.03;
  if (wrong == 0 || wrong == rows) return 0;
  const double share = wrong / rows;
  const double spread = std::max(squares - ranks * ranks / rows, kLeastVariance * rows);
  return deficit() / std::sqrt(spread * share * (1 - share));
}

RankSums rank_sums(std::span<const Cell> verdicts, std::span<const double> ranks) {
  RankSums sums;
  for (const Cell& cell : verdicts) sums.add(read_verdict(cell.value) == Verdict::wrong, ranks[cell.row]);
  return sums;
}

}  // namespace credence

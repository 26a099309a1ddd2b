#include "learn/labels/sorted_verdicts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>
#include <vector>

#include "core/base/text.hpp"
#include "core/reference/reference.hpp"
#include "learn/labels/raw_score.hpp"
#include "learn/labels/score_ranks.hpp"

namespace credence {
namespace {

/// Of each verdict. Fewer can stand together by chance.
constexpr std::size_t kFewestInBlock = 10;
/// A good score can part the wrong rows from the right ones in a small sheet, so that needs more of each, and more
/// pairs of a wrong and a right one.
constexpr std::size_t kFewestPartedByScore = 15;
constexpr std::size_t kFewestPairsPartedByScore = 5000;

/// The rows of a column that have a result, and the position among them where the other verdict begins.
struct VerdictBlocks {
  std::vector<std::size_t> rows;
  /// 0 unless the verdict changes just once.
  std::size_t second = 0;
  bool wrong_first = false;

  VerdictBlocks(const Sheet& sheet, const LabelColumn& column) {
    std::vector<bool> is_wrong;
    for (const Cell& cell : column.cells) {
      if (sheet.rows[cell.row].example == nullptr) continue;
      rows.push_back(cell.row);
      is_wrong.push_back(read_verdict(cell.value) == Verdict::wrong);
    }
    wrong_first = !rows.empty() && is_wrong.front();
    const auto change = std::find(is_wrong.begin(), is_wrong.end(), !wrong_first);
    if (std::find(change, is_wrong.end(), wrong_first) == is_wrong.end()) second = change - is_wrong.begin();
  }

  std::size_t smaller() const { return std::min(second, rows.size() - second); }
};

/// Whether the scores run from one end to the other through both blocks, with no gap where the verdict changes.
/// Among such close scores, honest verdicts are mixed.
bool runs_through(std::vector<double> scores, const VerdictBlocks& blocks) {
  constexpr std::size_t kNear = 10;
  const auto is_missing = [](double score) { return std::isnan(score); };
  const std::size_t second = blocks.second - std::ranges::count_if(std::span(scores).first(blocks.second), is_missing);
  std::erase_if(scores, is_missing);
  const std::size_t others = scores.size() - second;
  if (std::min(second, others) < kFewestPartedByScore || second * others < kFewestPairsPartedByScore) return false;
  if (!is_in_order(scores) || scores.front() == scores.back()) return false;
  const double gap = std::abs(scores[second] - scores[second - 1]);
  return 2 * gap <= std::abs(scores[second + kNear] - scores[second - 1 - kNear]);
}

bool is_in_order_of_scores(const Sheet& sheet, const LabelColumn& column, const VerdictBlocks& blocks) {
  const auto result_in = [&](std::size_t row) -> const Result& { return sheet.rows[row].example->result; };
  std::vector<std::function<double(std::size_t)>> scores{
      [&](std::size_t row) { return raw_score_of(result_in(row), slot_in(column, sheet.rows[row])); },
      [&](std::size_t row) { return raw_score_of(result_in(row)); },
      [&](std::size_t row) { return *result_in(row).confidence; }};
  // An export may have a score of its own, such as a model's probability.
  for (const LabelColumn& other : sheet.ignored) {
    scores.emplace_back([&other](std::size_t row) {
      const Cell* cell = cell_in(other, row);
      const double number = cell != nullptr ? number_in(cell->value.text) : NAN;
      return number >= 0 && number <= 1 ? number : NAN;
    });
  }
  return std::ranges::any_of(scores, [&](const auto& score) {
    std::vector<double> all(blocks.rows.size());
    std::ranges::transform(blocks.rows, all.begin(), score);
    return runs_through(std::move(all), blocks);
  });
}

}  // namespace

void check_sorted_verdicts(LabelledLog& log, const Sheet& sheet, const LabelColumn& column) {
  const VerdictBlocks blocks(sheet, column);
  if (blocks.smaller() < kFewestInBlock) return;
  const FileLine change = sheet.rows[blocks.rows[blocks.second]].at;
  const auto refuse = [&](std::string_view order) {
    log.refuse(change, fmt::format("{} says {} in every row above this one, and {} from here on, though the rows are "
                                   "in the order of {}. It seems to have been sorted apart from the ids. Go back to "
                                   "the sheet as it was, and select whole rows when you sort",
                                   column.title, blocks.wrong_first ? "wrong" : "right",
                                   blocks.wrong_first ? "right" : "wrong", order));
  };
  if (is_in_order_of_scores(sheet, column, blocks)) refuse("their scores");
  // A log may have been put together from the wrong results and the right ones, and then its scores show that.
  const RankSums agreement = rank_sums(column.cells, score_ranks(sheet.rows, column));
  if (agreement.evidence() >= 2.5 && agreement.auc() >= 0.6) return;
  if (is_in_order_of_log(sheet.rows, column)) refuse("the log");
  if (is_in_order_of_ids(sheet.rows, column)) refuse("their ids");
  if (blocks.smaller() < 5 * kFewestInBlock || agreement.squares == 0 || !(agreement.auc() < 0.6)) return;
  log.notes.push_back(fmt::format(
      "Warning: {} of {} is sorted, and its wrong rows have no lower raw scores than its right ones. If it was sorted "
      "apart from the ids, go back to the sheet as it was.",
      column.title, log.files[change.file]));
}

}  // namespace credence

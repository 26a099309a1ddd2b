#include "learn/evaluation/dialog/baseline.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <boost/sort/pdqsort/pdqsort.hpp>
#include <cmath>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/files.hpp"
#include "core/base/quoting.hpp"
#include "core/base/text.hpp"
#include "learn/evaluation/dialog/costs.hpp"

namespace credence {
namespace {

struct RawValue {
  double score;
  std::uint32_t place;
};

/// The highest threshold below which no more turns fall than `judged` rejects.
double matched_confirm(const DialogLog& turns, std::span<const double> scores, const Choices& judged) {
  // Each turn's best score, and its place.
  std::vector<RawValue> best_scores;
  std::size_t repeats = 0;
  for (std::size_t t = 0; t < turns.turns.size(); ++t) {
    const DialogTurn& turn = turns.turns[t];
    if (judged.turns[t].decision < Decision::reject || turn.is_stray_check) continue;
    repeats += judged.turns[t].decision == Decision::reject ? turn.count : 0;
    double best = kUndefined;
    for (std::uint32_t v = turn.first_value; v < turn.end_value; ++v) {
      if (turns.values[v].is_deciding) best = std::fmax(best, scores[v]);
    }
    if (!std::isnan(best)) best_scores.push_back({best, static_cast<std::uint32_t>(t)});
  }
  if (repeats == 0 || best_scores.empty()) return 0;
  // Each stands for at least one turn, so no more than these can be rejected.
  const auto last = best_scores.begin() + static_cast<std::ptrdiff_t>(std::min(repeats, best_scores.size() - 1));
  std::ranges::nth_element(best_scores, last, {}, &RawValue::score);
  std::ranges::sort(best_scores.begin(), last, {}, &RawValue::score);
  auto first_kept = best_scores.begin();
  for (; first_kept != last && turns.turns[first_kept->place].count <= repeats; ++first_kept)
    repeats -= turns.turns[first_kept->place].count;
  return first_kept->score;
}

/// The lowest threshold that gives at most `wrong_accepts`, as `count_costs` estimates them. Above 1 if none does.
double matched_accept(const DialogLog& turns, std::span<const RawValue> falling, double wrong_accepts) {
  constexpr double kRounding = 1e-6;
  const auto wrong_among = [](const AcceptedValues& values) {
    return values.weight > 0 ? values.wrong_weight / values.weight * static_cast<double>(values.count) : 0;
  };
  std::vector<AcceptedValues> by_name(turns.names.size());
  double threshold = Baseline().thresholds.accept;
  double wrong = 0;
  for (std::size_t i = 0; i < falling.size(); ++i) {
    const DialogValue& value = turns.values[falling[i].place];
    wrong -= wrong_among(by_name[value.name]);
    by_name[value.name].add(value, {Decision::accept});
    wrong += wrong_among(by_name[value.name]);
    const bool ends_tie = i + 1 == falling.size() || falling[i + 1].score < falling[i].score;
    if (ends_tie && wrong <= wrong_accepts + kRounding) threshold = falling[i].score;
  }
  return threshold;
}

}  // namespace

std::string_view name_of(Baseline::Kind kind) {
  static constexpr std::array<std::string_view, 5> kNames{"thresholds", "model", "logged", "matched", "confirm-all"};
  return kNames.at(static_cast<std::size_t>(kind));
}

std::optional<Baseline> parse_baseline(const std::string& text) {
  if (text.empty()) return {};
  const std::size_t slash = text.find('/');
  const double accept = number_in(trimmed(std::string_view(text).substr(0, slash)));
  const double confirm = slash == std::string::npos ? kUndefined : number_in(trimmed(text.substr(slash + 1)));
  if (confirm >= 0 && confirm <= accept && accept <= 1) return Baseline{Baseline::Kind::thresholds, {accept, confirm}};
  if (file_version(text) != 0) return Baseline{.kind = Baseline::Kind::model, .model = text};
  throw Error(ErrorKind::usage,
              fmt::format("--against {} is neither a model file nor ACCEPT/CONFIRM: two raw scores from 0 to 1, the "
                          "higher one first, such as 0.9/0.5",
                          quoted_name(text)));
}

bool has_other_decisions(std::span<const Example> examples, std::string_view checksum) {
  std::size_t own = 0;
  for (const Example& example : examples) {
    if (example.result.decision == Decision::none) return false;
    own += !checksum.empty() && example.result.model == checksum ? example.count : 0;
  }
  return 2 * own < count_results(examples);
}

Baseline matched_baseline(const DialogLog& turns, std::span<const Example> examples, const Choices& judged,
                          double wrong_accepts) {
  std::vector<double> scores(turns.values.size(), kUndefined);
  for (std::size_t v = 0; v < scores.size(); ++v) {
    if (judged.values[v].decision >= Decision::reject) scores[v] = raw_score_of(turns.values[v], examples);
  }
  const double confirm = matched_confirm(turns, scores, judged);
  std::vector<RawValue> falling;
  falling.reserve(scores.size());
  for (std::uint32_t v = 0; v < scores.size(); ++v) {
    if (scores[v] >= confirm) falling.push_back({scores[v], v});
  }
  if (falling.empty() || std::isnan(wrong_accepts)) return {};
  boost::sort::pdqsort_branchless(falling.begin(), falling.end(),
                                  [](const RawValue& a, const RawValue& b) { return a.score > b.score; });
  return {Baseline::Kind::matched, {matched_accept(turns, falling, wrong_accepts), confirm}};
}

}  // namespace credence

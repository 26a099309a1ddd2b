#include "learn/evaluation/dialog/dialog_study.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <unordered_map>

#include "core/base/error.hpp"
#include "core/model/model.hpp"
#include "learn/evaluation/shown_results.hpp"

namespace credence {
namespace {

std::string_view why_none_is_accepted(std::span<const Example> examples) {
  std::map<Reason, std::size_t> counts;
  for (const Example& example : examples) {
    if (example.result.decision == Decision::confirm) counts[example.result.reason] += example.count;
  }
  const auto commonest = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
  switch (commonest == counts.end() ? Reason::none : commonest->first) {
    case Reason::none:
      return "No value reaches its threshold.";
    case Reason::no_model:
      return "There is no model for these results yet.";
    case Reason::unknown_slot:
      return "The model was trained without these slots.";
    case Reason::missing_scores:
      return "The results lack scores that the model was trained with.";
    case Reason::unfamiliar:
      return "The results are unlike those that the model was trained on.";
    case Reason::uncertified:
      return "The training log had too few labels, or too many errors, to certify a threshold.";
    default:
      return "The callers' words leave the values in doubt.";
  }
}

}  // namespace

DialogStudy::DialogStudy(LabelledLog& log, const Engine& engine)
    : examples_(log.examples), engine_(engine), turns_(find_turns(examples_, engine)) {
  if (has_other_decisions(examples_, engine.model() != nullptr ? engine.model()->checksum() : std::string()))
    logged_ = carried_choices(turns_, examples_);
  log.judge(engine);
  judged_ = carried_choices(turns_, examples_);
  costs_ = count_costs(turns_, judged_);
}

DialogSummary DialogStudy::summary(const std::optional<Baseline>& baseline, const DialogStudy* rival,
                                   const Bootstrap& bootstrap) const {
  DialogSummary summary;
  summary.baseline = baseline ? *baseline : default_baseline();
  const CostTable now = costs_under(summary.baseline, rival);
  summary.now = now.all;
  summary.credence = costs_.all;
  summary.limits = check_limits(turns_, judged_, engine_.config(), bootstrap);
  summary.standing = overall_standing(summary.limits);
  if (summary.limits.empty()) summary.why_none_is_accepted = why_none_is_accepted(examples_);
  summary.recognition = study_recognition(turns_, examples_, judged_, engine_);
  add_prompts(now, summary);
  return summary;
}

Baseline DialogStudy::default_baseline() const {
  if (logged_) return {Baseline::Kind::logged};
  return matched_baseline(turns_, examples_, judged_, costs_.all.wrong_accepts);
}

CostTable DialogStudy::costs_under(const Baseline& baseline, const DialogStudy* rival) const {
  if (baseline.kind == Baseline::Kind::logged && logged_) return count_costs(turns_, *logged_);
  if (baseline.kind != Baseline::Kind::model)
    return count_costs(turns_, threshold_choices(turns_, examples_, judged_, baseline.thresholds));
  if (rival->costs_.all.turns != costs_.all.turns) {
    throw Error(
        "--against MODEL reads the log twice, and it was not the same the second time; give a file that "
        "nothing is writing to");
  }
  // Of a large log with very many prompts, the two may have held different ones.
  std::unordered_map<std::string_view, Costs> by_prompt;
  for (std::size_t i = 0; i < rival->turns_.prompts.size(); ++i)
    by_prompt[rival->turns_.prompts[i]] = rival->costs_.by_prompt[i];
  CostTable table{.all = rival->costs_.all};
  for (const std::string_view prompt : turns_.prompts) table.by_prompt.push_back(by_prompt[prompt]);
  return table;
}

void DialogStudy::add_prompts(const CostTable& now, DialogSummary& summary) const {
  constexpr std::size_t kListedPrompts = 50;
  if (std::ranges::all_of(turns_.prompts, &std::string_view::empty)) return;
  std::vector<std::uint32_t> order(turns_.prompts.size());
  std::iota(order.begin(), order.end(), 0);
  std::erase_if(order, [&](std::uint32_t prompt) { return costs_.by_prompt[prompt].turns == 0; });
  std::ranges::stable_sort(order, std::greater(), [&](std::uint32_t prompt) { return costs_.by_prompt[prompt].turns; });
  summary.unlisted_prompts = order.size() - std::min(order.size(), kListedPrompts);
  order.resize(order.size() - summary.unlisted_prompts);

  // A prompt can quote the caller, as in "confirm 4111 1111".
  std::vector<std::uint32_t> firsts;
  firsts.reserve(order.size());
  for (const std::uint32_t prompt : order)
    firsts.push_back(std::ranges::find(turns_.turns, prompt, &DialogTurn::prompt)->example);
  const std::vector<Result> shown = shown_copies(firsts, examples_, engine_.masking());
  for (std::size_t i = 0; i < order.size(); ++i) {
    const std::uint32_t prompt = order[i];
    summary.prompts.push_back({{now.by_prompt[prompt], costs_.by_prompt[prompt]},
                               std::string(shown[i].prompt() == turns_.prompts[prompt] ? shown[i].prompt() : "*"),
                               summary.recognition.words_by_prompt[prompt].error_rate()});
  }
}

}  // namespace credence

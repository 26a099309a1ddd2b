#include "learn/evaluation/dialog/summary.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace credence {
namespace {

std::string error_against_limit(const LimitCheck& check) {
  return fmt::format("{} of the accepted {} are wrong, and the limit is {}", percentage(check.error.value),
                     check.slot.empty() ? title_of(check) : "values of " + title_of(check),
                     limit_percentage(check.max_error.value_or(kUndefined)));
}

std::string unknown_sentence(const LimitCheck& check) {
  if (check.accepted.unchecked == 0) {
    return fmt::format("Too few of the accepted values of {} have a label ({}) to check a limit of {}.",
                       title_of(check), grouped(check.accepted.labelled),
                       limit_percentage(check.max_error.value_or(kUndefined)));
  }
  return fmt::format(
      "Nobody was asked about {} of the {} accepted values of {}, so their error is unknown. Set `audit`, or "
      "transcribe "
      "some calls.",
      grouped(check.accepted.unchecked), grouped(check.accepted.count), title_of(check));
}

}  // namespace

std::string title_of(const LimitCheck& check) {
  const std::string_view slot = check.slot.empty() ? "whole results" : check.slot;
  return check.prompt.empty() ? std::string(slot) : fmt::format("{} at {}", slot, check.prompt);
}

std::string_view heading_of(Standing standing) {
  static constexpr std::array<std::string_view, 5> kHeadings{"No limit", "Pass", "Cannot tell", "Borderline", "Fail"};
  return kHeadings.at(static_cast<std::size_t>(standing));
}

std::string verdict_sentence(const DialogSummary& summary) {
  const std::vector<LimitCheck>& limits = summary.limits;
  if (limits.empty()) return fmt::format("Nothing is accepted without a question. {}", summary.why_none_is_accepted);
  const LimitCheck& worst = *std::ranges::find(limits, summary.standing, &LimitCheck::standing);
  switch (summary.standing) {
    case Standing::no_limit:
      return "The accept thresholds are fixed numbers, which promise no error rate. Set `max-error` to have one "
             "checked.";
    case Standing::unknown:
      return unknown_sentence(worst);
    case Standing::borderline:
      return error_against_limit(worst) + ". Chance could explain the difference, so check again on more calls.";
    case Standing::fail:
      return error_against_limit(worst) + ". That is more than chance explains, so train again on recent calls.";
    case Standing::pass:
      break;
  }
  if (limits.size() == 1) return error_against_limit(worst) + '.';
  return std::ranges::count(limits, Standing::unknown, &LimitCheck::standing) == 0
             ? "Errors among the accepted values are within every limit."
             : "Errors among the accepted values are within every limit that has enough labels to check.";
}

std::string_view short_name_of(Baseline::Kind kind) {
  static constexpr std::array<std::string_view, 5> kNames{"your thresholds", "other model", "as logged",
                                                          "best raw thresholds", "confirm all"};
  return kNames.at(static_cast<std::size_t>(kind));
}

std::string baseline_sentence(const Baseline& baseline) {
  const auto [accept, confirm] = baseline.thresholds;
  const std::string rule =
      fmt::format("{} and {}", accept > 1 ? "accepts nothing" : fmt::format("accepts from a raw score of {}", accept),
                  confirm > 0 ? fmt::format("asks again below {}", confirm) : "never asks again");
  switch (baseline.kind) {
    case Baseline::Kind::thresholds:
      return fmt::format("“Now” is a dialog that {}.", rule);
    case Baseline::Kind::model:
      return fmt::format("“Now” is the model {}, with the same configuration.",
                         baseline.model.substr(baseline.model.rfind('/') + 1));
    case Baseline::Kind::logged:
      return "“Now” is what the dialog decided in these calls, as the log records it.";
    case Baseline::Kind::matched:
      return fmt::format(
          "“Now” is the best that thresholds on the raw score could do on these calls, with no more wrong accepts or "
          "repeated questions than Credence. It {}.",
          rule);
    case Baseline::Kind::confirm_all:
      break;
  }
  return "“Now” is a dialog that confirms every value, since the log has too few raw scores or labels to choose "
         "thresholds by.";
}

std::vector<std::string> cost_notes(const DialogSummary& summary) {
  std::vector<std::string> notes;
  const Costs& ours = summary.credence;
  if (ours.audits > 0) {
    notes.push_back(fmt::format("Credence's confirmations include its audits: {} in each 1,000 turns.",
                                rate(ours.per_thousand(static_cast<double>(ours.audits)))));
  }
  if (ours.unanswered + summary.now.unanswered > 0)
    notes.emplace_back("A question that the caller left unanswered counts as a wrong value, as it does for the limit.");
  for (const auto& [costs, whose] : {std::pair(&summary.now, "now"), std::pair(&ours, "with Credence")}) {
    if (costs->unchecked == 0) continue;
    notes.push_back(fmt::format(
        "No label covers {} of the {} values that are accepted {}, so {}.", grouped(costs->unchecked),
        grouped(costs->accepted_values), whose,
        std::isnan(costs->wrong_accepts) ? "the wrong accepts are unknown" : "there may be more wrong accepts"));
  }
  return notes;
}

std::string recognition_sentence(const Recognition& recognition) {
  std::string sentence;
  if (recognition.words.said > 0)
    sentence = fmt::format("The word error rate is {}.", percentage(recognition.words.error_rate()));
  SaidValues all;
  for (const auto& [name, values] : recognition.slots) {
    all = {all.right + values.right, all.wrong + values.wrong, all.missed + values.missed};
  }
  if (all.said() == 0) return sentence;
  return fmt::format("{}{}Of the values that callers said, {} were heard right, {} were misheard and {} were missed.",
                     sentence, sentence.empty() ? "" : " ", percentage(all.right / all.said()),
                     percentage(all.wrong / all.said()), percentage(all.missed / all.said()));
}

}  // namespace credence

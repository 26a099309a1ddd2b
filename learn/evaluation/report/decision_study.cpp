#include "learn/evaluation/report/decision_study.hpp"

#include <cmath>

#include "learn/evaluation/figures.hpp"

namespace credence {

namespace {

DecisionStudy study_items(DecisionStudy study, Decision decision, bool audited, const Group& group,
                          const Bootstrap& bootstrap) {
  enum Column : std::uint8_t { kDecided, kChosen, kLabelled, kWrong, kSquaredWeight, kColumns };
  std::vector<double> sums(bootstrap.pool_count() * kColumns);
  for (const Outcome& outcome : group.outcomes) {
    double* row = &sums[std::size_t{bootstrap.pools()[outcome.example]} * kColumns];
    row[kDecided] += outcome.decision >= Decision::reject ? outcome.count : 0;
    if (outcome.decision != decision || (outcome.reason == Reason::audit) != audited) continue;
    const Verdict verdict = outcome.label.verdict;
    const double weight = is_known(verdict) ? outcome.label.weight : 0;
    study.count += outcome.count;
    study.labelled += is_known(verdict);
    study.unanswered += verdict == Verdict::unanswered ? outcome.count : 0;
    row[kChosen] += outcome.count;
    row[kLabelled] += weight;
    row[kWrong] += verdict == Verdict::wrong ? weight : 0;
    row[kSquaredWeight] += weight * weight;
  }
  const Resampled resampled = bootstrap.resample(sums, kColumns);
  const Resampled::Row actual = resampled.actual();
  study.share = resampled.estimate([](Resampled::Row row) { return ratio(row[kChosen], row[kDecided]); });
  study.error =
      at_least_binomial(resampled.estimate([](Resampled::Row row) { return ratio(row[kWrong], row[kLabelled]); }),
                        ratio(actual[kLabelled] * actual[kLabelled], actual[kSquaredWeight]));
  return study;
}

}  // namespace

std::vector<DecisionStudy> study_decisions(const Group& group, const Bootstrap& bootstrap) {
  const std::vector<DecisionOutcome> outcomes = decision_outcomes(group);
  if (outcomes.empty()) return {};
  std::vector<DecisionStudy> studies{study_items({"Accepted", "accept"}, Decision::accept, false, group, bootstrap)};
  if (outcomes.front().audited > 0)
    studies.push_back(study_items({"Audited", "audit"}, Decision::accept, true, group, bootstrap));
  studies.push_back(study_items({"Confirmed", "confirm"}, Decision::confirm, false, group, bootstrap));
  studies.push_back(study_items({"Rejected", "reject"}, Decision::reject, false, group, bootstrap));
  return studies;
}

std::optional<double> lowest_accepted(const Group& group) {
  double lowest = kUndefined;
  for (const Outcome& outcome : group.outcomes) {
    if (outcome.decision == Decision::accept) lowest = std::fmin(lowest, outcome.calibrated);
  }
  return std::isnan(lowest) ? std::nullopt : std::optional(lowest);
}

}  // namespace credence

#include "core/decision/guard.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/model/needs.hpp"

namespace credence {

std::string Guard::examine(Result& result, std::uint64_t caller, std::uint64_t fingerprint) {
  std::string news;
  const std::scoped_lock lock(mutex_);
  if (std::exchange(latest_fingerprint_, fingerprint) != fingerprint) {
    monitor_.add(result, caller, [&](const DriftDetector& changed) {
      if (std::string latest = news_of(changed); !latest.empty()) news += (news.empty() ? "" : " ") + latest;
    });
    if (is_observed(result) && recurring_.add(caller, uniform_score(result)) && !is_reported_) {
      news += fmt::format(
          "{}Results whose raw scores are all {} are not accepted, since far more have them than in the training log. "
          "Is one of your recognizers stuck?",
          news.empty() ? "" : " ", recurring_.score());
    }
  }
  if (recurring_.distrusts_latest() && uniform_score(result) == recurring_.score()) {
    result.raise_doubt(Reason::unfamiliar);
    for (Slot& slot : result.slots) slot.raise_doubt(Reason::unfamiliar);
  }
  for (const DriftDetector& detector : monitor_.detectors()) {
    if (!detector.distrusts(caller)) continue;
    const SourceProfile& source = detector.profile();
    if (source.source != ScoreSource::slot) result.raise_doubt(Reason::unfamiliar);
    for (Slot& slot : result.slots) {
      if (source.source != ScoreSource::slot || slot.name == source.slot) slot.raise_doubt(Reason::unfamiliar);
    }
  }
  return news;
}

std::string Guard::cause_of_distrust(std::string_view slot) {
  const std::scoped_lock lock(mutex_);
  for (const DriftDetector& detector : monitor_.detectors()) {
    const SourceProfile& source = detector.profile();
    if (!detector.distrusts_all() || (source.source == ScoreSource::slot && source.slot != slot)) continue;
    return fmt::format("in the calls before it, {} were unlike the training log's: {}",
                       title_of(source.source, source.slot), detector.evidence());
  }
  if (recurring_.distrusts_latest())
    return fmt::format("far more recent results than in training had {} for every raw score", recurring_.score());
  return "this caller's recent scores were unlike the training log's, though other callers' were not";
}

std::string Guard::news_of(const DriftDetector& changed) {
  const bool any =
      std::ranges::any_of(monitor_.detectors(), [](const DriftDetector& one) { return one.kind() != AlarmKind::none; });
  if (std::exchange(is_reported_, any) == any) return {};
  if (!any) return "Accepting has resumed, since the recent results are like the training log's again.";
  const SourceProfile& source = changed.profile();
  return fmt::format(
      "Accepting has stopped{}, since {} are unlike the training log's: {}. It resumes when they recover; if the "
      "change is meant to last, train a new model.",
      source.source == ScoreSource::slot ? " for one slot" : "", title_of(source.source, source.slot),
      changed.evidence());
}

}  // namespace credence

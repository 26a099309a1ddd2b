#include "core/decision/guard.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <span>
#include <utility>

namespace credence {

std::string Guard::examine(Result& result, std::uint64_t caller, std::uint64_t fingerprint) {
  if (result.is_keypad()) return {};
  std::string news;
  const std::scoped_lock lock(mutex_);
  if (std::exchange(latest_fingerprint_, fingerprint) != fingerprint && monitor_.add(result, caller))
    news = news_of_alarms();
  for (const std::span<const DriftDetector> detectors : {monitor_.general(), monitor_.local()}) {
    for (const DriftDetector& detector : detectors) {
      if (!detector.distrusts(caller)) continue;
      const SourceProfile& source = detector.profile();
      if (source.source != ScoreSource::slot) result.raise_doubt(Reason::unfamiliar);
      for (Slot& slot : result.slots) {
        if (source.source != ScoreSource::slot || slot.name == source.slot) slot.raise_doubt(Reason::unfamiliar);
      }
    }
  }
  return news;
}

std::string Guard::cause_of_distrust(std::string_view slot) {
  const std::scoped_lock lock(mutex_);
  for (const std::span<const DriftDetector> detectors : {monitor_.general(), monitor_.local()}) {
    for (const DriftDetector& detector : detectors) {
      const SourceProfile& source = detector.profile();
      if (detector.kind() == AlarmKind::none || (source.source == ScoreSource::slot && source.slot != slot)) continue;
      return fmt::format("in the calls before it, {} were unlike the training log's: {}",
                         title_of(source.source, source.slot), detector.evidence());
    }
  }
  return "this caller's recent scores were unlike the training log's, though other callers' were not";
}

std::string Guard::news_of_alarms() {
  const auto level_of = [&](const DriftDetector& one) {
    const bool is_general = &one < std::to_address(monitor_.general().end());
    return one.stops_accepting() && is_general ? Level::stopped
           : one.kind() != AlarmKind::none     ? Level::partial
                                               : Level::sound;
  };
  const DriftDetector& worst = *std::ranges::max_element(monitor_.detectors(), {}, level_of);
  if (std::exchange(reported_, level_of(worst)) == level_of(worst)) return {};
  if (reported_ == Level::sound)
    return "Accepting has resumed, since the recent results are like the training log's again.";
  const SourceProfile& source = worst.profile();
  if (reported_ == Level::partial) {
    return fmt::format("Some results are not accepted, since {} are unlike the training log's: {}. {}",
                       title_of(source.source, source.slot), worst.evidence(),
                       worst.kind() == AlarmKind::drift ? "If the change is meant to last, train a new model."
                                                        : "Is one of your recognizers or grammars stuck?");
  }
  return fmt::format(
      "Accepting has stopped{}, since {} are unlike the training log's: {}. It resumes when they recover; if the "
      "change is meant to last, train a new model.",
      source.source == ScoreSource::slot ? " for one slot" : "", title_of(source.source, source.slot),
      worst.evidence());
}

}  // namespace credence

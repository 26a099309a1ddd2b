#include "core/decision/drift_monitor.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "core/base/hash.hpp"
#include "core/base/quoting.hpp"
#include "core/base/text.hpp"

namespace credence {
namespace {

constexpr std::size_t kMaxDetectors = 512;

std::string place_in_words(std::uint64_t prompt_hash, std::string_view prompt) {
  if (prompt_hash == kOtherPrompts) return "at the prompts that training seldom or never had, ";
  // Messages quote no number that could be a caller's.
  constexpr int kDigitsOfSecret = 4;
  if (std::ranges::count_if(prompt, is_digit) >= kDigitsOfSecret) return "at one prompt, ";
  return fmt::format("at the prompt {}, ", quoted_name(prompt));
}

}  // namespace

DriftMonitor::DriftMonitor(const ScoreProfile& profile) {
  for (const SourceProfile& source : profile.sources) add_detector(source);
  general_count_ = detectors_.size();

  for (std::size_t i = 0; i < general_count_; ++i) {
    for (const PromptProfile& prompt : detectors_[i].profile().prompts) {
      const bool is_new = std::ranges::count(places_, prompt.prompt_hash, &Place::prompt_hash) == 0;
      if (is_new && prompt.prompt_hash != kOtherPrompts && places_.size() < kMaxProfiledPrompts)
        places_.push_back({prompt.prompt_hash});
    }
  }
  if (places_.empty()) return;
  places_.push_back({kOtherPrompts});
  for (Place& place : places_) {
    place.first = detectors_.size();
    const auto own = std::ranges::find(profile.at_prompts, place.prompt_hash, &ScoresAtPrompt::prompt_hash);
    if (own != profile.at_prompts.end()) add_detector(own->scores);
    for (const SourceProfile& source : profile.sources) {
      if (place.prompt_hash == kOtherPrompts && source.source != ScoreSource::slot) add_detector(source);
    }
    place.count = detectors_.size() - place.first;
  }
}

void DriftMonitor::add_detector(const SourceProfile& source) {
  if (!source.cuts.empty() && source.source <= ScoreSource::slot_feature && detectors_.size() < kMaxDetectors)
    detectors_.emplace_back(source);
}

bool DriftMonitor::add(const Result& result, std::uint64_t caller) {
  if (!places_.empty())
    latest_ = *std::ranges::find(places_.begin(), places_.end() - 1, hash_bytes(result.prompt()), &Place::prompt_hash);
  if (!is_observed(result)) return false;
  const bool is_common = places_.empty() || latest_.prompt_hash != kOtherPrompts;
  bool has_changed = false;
  bool is_stopped = false;
  for (DriftDetector& detector : std::span(detectors_).first(general_count_)) {
    const bool is_of_slot = detector.profile().source == ScoreSource::slot;
    if (is_common || is_of_slot) has_changed |= show(result, caller, detector);
    is_stopped |= !is_of_slot && detector.stops_accepting();
  }
  // A prompt that is seldom asked would remember a general outage for long after its end.
  if (is_stopped) return has_changed;
  for (DriftDetector& detector : std::span(detectors_).subspan(latest_.first, latest_.count)) {
    if (!show(result, caller, detector)) continue;
    detector.locate_evidence(place_in_words(latest_.prompt_hash, result.prompt()));
    has_changed = true;
  }
  return has_changed;
}

bool DriftMonitor::show(const Result& result, std::uint64_t caller, DriftDetector& detector) {
  const Observation seen = observe(result, detector.profile().source, detector.profile().slot, scores_);
  return !seen.scores.empty() && detector.add(caller, seen, latest_.prompt_hash);
}

}  // namespace credence

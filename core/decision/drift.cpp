#include "core/decision/drift.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/json_text.hpp"

namespace credence {
namespace {

constexpr std::size_t kRecentResults = 400;
constexpr double kMinRecentResults = 150;
constexpr std::size_t kLastingResults = 3000;
constexpr double kMinLastingResults = 2000;
/// The long window is only a sample, since chance plays little part at its length.
constexpr std::uint64_t kLastingStride = 3;
constexpr std::uint64_t kResultsBetweenChecks = 10;

/// What it takes for a change to be more than one caller's.
constexpr double kMinOtherResults = 50;
constexpr std::size_t kMinRepeatingCallers = 4;
/// A session with more results than this names no single call, so it does raise the alarm.
constexpr std::uint64_t kLongestCall = 1000;

constexpr double kMinStandardErrors = 4;
/// A result's share of low word scores is a mean over its words, so it strays less than a single score's.
constexpr double kMinOddsRatioOfWords = 3;
constexpr double kMinOddsRatio = 4.5;
constexpr double kMinLastingOddsRatioOfWords = 1.93;
constexpr double kMinLastingOddsRatio = 2.47;
constexpr double kMinOddsRatioOfMissing = 20;
/// An alarm ends only well inside the limits, so that it does not flap.
constexpr double kLeniencyOnceRaised = 0.7;
/// Keeps a share of 0 or 1 from counting as certain.
constexpr double kMinShare = 0.003;

double odds(double share) { return (share + kMinShare) / (1 - share + kMinShare); }

/// On this scale a share's standard error does not depend on the share.
double angle(double share) { return 2 * std::asin(std::sqrt(share)); }

}  // namespace

std::string_view name_of(AlarmKind kind) {
  static constexpr std::array<std::string_view, 4> kNames{"", "drift", "constant", "missing"};
  return kNames[static_cast<std::size_t>(kind)];
}

std::string title_of(ScoreSource source, std::string_view name) {
  if (source == ScoreSource::words) return "the word scores";
  if (source == ScoreSource::result) return "the result scores";
  return (source == ScoreSource::slot ? "the scores of the slot " : "the values of the feature ") + json_string(name);
}

DriftDetector::DriftDetector(SourceProfile profile)
    : profile_(std::move(profile)), recent_(kRecentResults), lasting_(kLastingResults / kLastingStride) {
  profile_.cuts.resize(std::min(profile_.cuts.size(), kMissingShare));
  std::ranges::transform(profile_.cuts, cuts_.begin(), &ScoreCut::score);
  repeating_callers_.reserve(kMinRepeatingCallers);
}

bool DriftDetector::add(std::uint64_t caller, const Observation& observation) {
  const Shares shares = observation.shares_below(cuts_);
  recent_.add(caller, shares);
  if (observations_ % kLastingStride == 0) lasting_.add(caller, shares);
  if (shares[kMissingShare] < 1) follow_run(caller, observation.scores);
  odd_results_ += odd_caller_ == caller ? 1 : 0;
  if (++observations_ % kResultsBetweenChecks != 0) return false;

  Finding finding = diagnose();
  if (std::exchange(odd_caller_, finding.only_caller) != finding.only_caller) odd_results_ = 0;
  if (odd_caller_ && kind_ == AlarmKind::none && odd_results_ < kLongestCall) finding.kind = AlarmKind::none;
  if (std::exchange(kind_, finding.kind) == finding.kind) return false;
  evidence_ = describe(finding);
  return true;
}

void DriftDetector::follow_run(std::uint64_t caller, std::span<const float> scores) {
  for (const float score : scores) {
    if (!std::isnan(score) && std::exchange(repeated_score_, score) != score) repeats_ = 0;
  }
  if (repeats_++ == 0) repeating_callers_.clear();
  latest_caller_ = caller;
  if (repeating_callers_.size() < kMinRepeatingCallers && std::ranges::count(repeating_callers_, caller) == 0)
    repeating_callers_.push_back(caller);
}

DriftDetector::Finding DriftDetector::diagnose() {
  // Where hardly any were missing, a few more multiply the odds.
  const double missing_ratio = profile_.missing.mean < 0.05 ? kMinOddsRatioOfMissing : kMinOddsRatio;
  const double ratio = profile_.source == ScoreSource::words ? kMinOddsRatioOfWords : kMinOddsRatio;
  const double lasting_ratio =
      profile_.source == ScoreSource::words ? kMinLastingOddsRatioOfWords : kMinLastingOddsRatio;
  const std::array findings{find_in(recent_, {AlarmKind::missing, kMinRecentResults, missing_ratio}), find_constant(),
                            find_in(recent_, {AlarmKind::drift, kMinRecentResults, ratio})};
  const Finding* odd = nullptr;
  for (const Finding& finding : findings) {
    if (finding.kind == AlarmKind::none) continue;
    if (finding.only_caller) {
      odd = odd != nullptr ? odd : &finding;
      continue;
    }
    // The long window would keep the alarm on for thousands of results after the scores have recovered.
    lasting_.clear();
    return finding;
  }
  if (odd != nullptr) return *odd;
  Finding lasting = find_in(lasting_, {AlarmKind::drift, kMinLastingResults / kLastingStride, lasting_ratio});
  lasting.stride = kLastingStride;
  return lasting;
}

DriftDetector::Finding DriftDetector::find_constant() const {
  // Far longer than any run that training's commonest score would make by chance.
  const double shortest_run = std::max(100.0, 25 / (1.0 - profile_.commonest));
  if (profile_.cuts.empty() || !(static_cast<double>(repeats_) >= shortest_run)) return {};
  if (repeating_callers_.size() < kMinRepeatingCallers) return {AlarmKind::constant, latest_caller_};
  return {AlarmKind::constant};
}

DriftDetector::Finding DriftDetector::find_in(const ShareWindow& window, const Test& test) const {
  const WindowSummary all = window.summary();
  if ((test.kind == AlarmKind::missing ? all.size : all.scored()) < test.min_results) return {};
  const std::optional<std::size_t> cut =
      widest_difference(all, test, kind_ == AlarmKind::none ? 1 : kLeniencyOnceRaised);
  if (!cut) return {};
  const std::uint64_t caller = window.commonest_caller();
  const WindowSummary others = window.summary_without(caller);
  const bool is_shared =
      others.size >= kMinOtherResults && widest_difference(others, test, kLeniencyOnceRaised * kLeniencyOnceRaised);
  return {test.kind, is_shared ? std::nullopt : std::optional(caller), all, *cut};
}

std::optional<std::size_t> DriftDetector::widest_difference(const WindowSummary& window, const Test& test,
                                                            double leniency) const {
  if (test.kind == AlarmKind::missing) {
    const bool more = window.mean(kMissingShare) > profile_.missing.mean && !profile_.cuts.empty();
    return more && differs(profile_.missing, window, kMissingShare, test.min_odds_ratio, leniency)
               ? std::optional<std::size_t>(0)
               : std::nullopt;
  }
  std::optional<std::size_t> widest;
  double widest_gap = 0;
  for (std::size_t i = 0; i < profile_.cuts.size(); ++i) {
    const Share& trained = profile_.cuts[i].below;
    const double gap = std::abs(window.mean(i) - trained.mean);
    if (gap <= widest_gap || !differs(trained, window, i, test.min_odds_ratio, leniency)) continue;
    widest_gap = gap;
    widest = i;
  }
  return widest;
}

/// Nonsense in the profile ends as NaN here, which differs from nothing.
bool DriftDetector::differs(const Share& trained, const WindowSummary& window, std::size_t share, double min_odds_ratio,
                            double leniency) const {
  const double before = trained.mean;
  const double now = window.mean(share);
  const double odds_ratio = std::max(odds(now) / odds(before), odds(before) / odds(now));
  // The first test is below every limit, and spares the usual case its logarithms.
  if (!(odds_ratio > 1.3) || std::log(odds_ratio) < leniency * std::log(min_odds_ratio)) return false;
  const double variance =
      trained.within_callers * (1 / (share == kMissingShare ? window.size : window.scored()) + 1.0 / profile_.results) +
      trained.between_callers * (1 / window.effective_callers + 1.0 / profile_.callers) +
      kMinShare / 2 / window.effective_callers;
  const double standard_error = std::sqrt(variance / (before * (1 - before) + kMinShare / 2));
  return std::abs(angle(now) - angle(before)) >= leniency * kMinStandardErrors * standard_error;
}

std::string DriftDetector::describe(const Finding& finding) const {
  const WindowSummary& window = finding.window;
  switch (finding.kind) {
    case AlarmKind::missing:
      return fmt::format("{:.0f}% are missing, against {:.0f}% in training", 100 * window.mean(kMissingShare),
                         100 * profile_.missing.mean);
    case AlarmKind::constant:
      // A feature's value may be a caller's own number.
      if (profile_.source > ScoreSource::slot)
        return fmt::format("the last {} results all have the same value", repeats_);
      return fmt::format("every one in the last {} results is {}", repeats_, repeated_score_);
    case AlarmKind::drift:
      return fmt::format("{:.1f}% are below {:.4g} in the last {} results, against {:.1f}% in training",
                         100 * window.mean(finding.cut), profile_.cuts[finding.cut].score,
                         window.size * static_cast<double>(finding.stride),
                         100 * profile_.cuts[finding.cut].below.mean);
    default:
      return {};
  }
}

DriftMonitor::DriftMonitor(const ScoreProfile& profile) {
  constexpr std::size_t kMaxSources = 256;
  for (const SourceProfile& source : profile.sources) {
    if (!source.cuts.empty() && source.source <= ScoreSource::slot_feature && detectors_.size() < kMaxSources)
      detectors_.emplace_back(source);
  }
}

}  // namespace credence

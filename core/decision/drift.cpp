#include "core/decision/drift.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/json_text.hpp"

namespace credence {
namespace {

constexpr std::size_t kSuddenResults = 120;
constexpr std::size_t kRecentResults = 400;
constexpr double kMinRecentResults = 150;
constexpr std::size_t kLastingResults = 3000;
constexpr double kMinLastingResults = 2000;
/// The long window is only a sample, since chance plays little part at its length.
constexpr std::uint64_t kLastingStride = 3;
constexpr std::uint64_t kResultsBetweenChecks = 10;
/// A check that finds something costs far more, and what it found is already distrusted.
constexpr std::uint64_t kResultsBetweenChecksOfOddCaller = 50;
constexpr std::uint64_t kResultsBetweenChecksInAlarm = 100;

/// Fewer results from the other callers show nothing.
constexpr double kMinOtherResults = 50;
/// One session that is the whole stream for longer than this is no single call, so the operator hears of its alarm.
constexpr std::uint64_t kLongestCall = 1000;

constexpr double kMinStandardErrors = 4;
/// The shortest window is for scores that have all but collapsed to one value or two.
constexpr double kMinSuddenStandardErrors = 7;
constexpr double kMinSuddenOddsRatio = 12;
/// A result's share of low word scores is a mean over its words, so it strays less than a single score's.
constexpr double kMinOddsRatioOfWords = 3;
constexpr double kMinOddsRatio = 4.5;
constexpr double kMinLastingOddsRatioOfWords = 1.93;
constexpr double kMinLastingOddsRatio = 2.47;
constexpr double kMinOddsRatioOfMissing = 20;
constexpr double kLeastRecurringShare = 0.05;
/// Training saw fewer results there, so it may have missed a common value.
constexpr double kLeastRecurringShareAtPrompt = 0.3;
/// A value that had this share of a prompt's results is that prompt's own, as 1 may be for "yes".
constexpr double kShareOfUsualScore = 0.25;
/// An alarm ends only well inside the limits, so that it does not flap.
constexpr double kLeniencyOnceRaised = 0.7;
/// Keeps a share of 0 or 1 from counting as certain.
constexpr double kMinShare = 0.003;

double odds(double share) { return (share + kMinShare) / (1 - share + kMinShare); }

double share_with(double odds) { return (odds * (1 + kMinShare) - kMinShare) / (1 + odds); }

/// On this scale a share's standard error does not depend on the share.
double angle(double share) { return 2 * std::asin(std::sqrt(share)); }

SourceProfile made_usable(SourceProfile profile) {
  profile.cuts.resize(std::min(profile.cuts.size(), kMissingShare));
  profile.prompts.resize(std::min(profile.prompts.size(), kMaxProfiledPrompts));
  for (PromptProfile& prompt : profile.prompts) {
    for (float& offset : prompt.offsets) offset = std::abs(offset) <= 1 ? offset : 0;
  }
  return profile;
}

}  // namespace

std::string_view name_of(AlarmKind kind) {
  static constexpr std::array<std::string_view, 5> kNames{"", "drift", "constant", "missing", "recurring"};
  return kNames[static_cast<std::size_t>(kind)];
}

std::string title_of(ScoreSource source, std::string_view name) {
  if (source == ScoreSource::words) return "the word scores";
  if (source == ScoreSource::result) return "the result scores";
  return (source == ScoreSource::slot ? "the scores of the slot " : "the values of the feature ") + json_string(name);
}

DriftDetector::DriftDetector(SourceProfile profile)
    : profile_(made_usable(std::move(profile))),
      sudden_(make_test(kSuddenResults, 1, kSuddenResults - kResultsBetweenChecks, kMinSuddenOddsRatio,
                        kMinSuddenStandardErrors)),
      recent_(make_test(kRecentResults, 1, kMinRecentResults,
                        profile_.source == ScoreSource::words ? kMinOddsRatioOfWords : kMinOddsRatio,
                        kMinStandardErrors)),
      lasting_(make_test(kLastingResults, kLastingStride, kMinLastingResults,
                         profile_.source == ScoreSource::words ? kMinLastingOddsRatioOfWords : kMinLastingOddsRatio,
                         kMinStandardErrors)),
      // Far longer than any run that training's commonest score would make by chance.
      shortest_run_(std::max(100.0, 25 / (1.0 - profile_.commonest))),
      next_check_(kResultsBetweenChecks) {
  std::ranges::transform(profile_.cuts, cuts_.begin(), &ScoreCut::score);
  for (const PromptProfile& prompt : profile_.prompts)
    recurring_.emplace_back(prompt.lone, kLeastRecurringShareAtPrompt);
  recurring_.emplace_back(profile_.lone, kLeastRecurringShare);
}

DriftDetector::Band DriftDetector::Band::around(double share, double odds_ratio) {
  return {share_with(odds(share) / odds_ratio), share_with(odds(share) * odds_ratio)};
}

DriftDetector::Test DriftDetector::make_test(std::size_t results, std::uint64_t stride, double min_results,
                                             double min_odds_ratio, double min_standard_errors) const {
  const auto bands = [&](double leniency) {
    const auto around = [&](const Share& share, double ratio) {
      return Band::around(share.mean, std::pow(ratio, leniency));
    };
    Bands all;
    for (std::size_t i = 0; i < profile_.cuts.size(); ++i) all[i] = around(trained(i), min_odds_ratio);
    // Where hardly any were missing, a few more multiply the odds. Fewer missing do no harm.
    all[kMissingShare].high =
        around(profile_.missing, profile_.missing.mean < 0.05 ? kMinOddsRatioOfMissing : kMinOddsRatio).high;
    return all;
  };
  return {ShareWindow(results / stride),
          stride,
          min_results / static_cast<double>(stride),
          min_odds_ratio,
          min_standard_errors,
          bands(1),
          bands(kLeniencyOnceRaised)};
}

bool DriftDetector::add(std::uint64_t caller, const Observation& observation, std::uint64_t prompt_hash) {
  Shares shares = observation.shares_below(cuts_);
  const std::vector<PromptProfile>& prompts = profile_.prompts;
  const std::size_t prompt = std::ranges::find(prompts, prompt_hash, &PromptProfile::prompt_hash) - prompts.begin();
  if (prompt < prompts.size()) {
    for (std::size_t i = 0; i < kMissingShare; ++i) shares[i] -= prompts[prompt].offsets[i];
  }
  const ShareWindow::Units units = ShareWindow::units_of(shares);
  sudden_.window.add(caller, units, prompt);
  recent_.window.add(caller, units, prompt);
  // Steps of the golden ratio never fall in with a dialog's own period, as every third result would.
  constexpr std::uint64_t kGoldenStep = 0x9E3779B97F4A7C15;
  if (observations_ * kGoldenStep < UINT64_MAX / kLastingStride) lasting_.window.add(caller, units, prompt);
  latest_recurs_ = false;
  if (shares[kMissingShare] < 1) follow_only_score(caller, observation.only_score(), prompt);
  results_alone_ = std::exchange(latest_caller_, caller) == caller ? results_alone_ + 1 : 1;
  return ++observations_ >= next_check_ && check();
}

bool DriftDetector::check() {
  const Finding finding = diagnose();
  odd_caller_ = finding.only_caller;
  const AlarmKind kind = raises_alarm(finding)          ? finding.kind
                         : stuck_recurring() != nullptr ? AlarmKind::recurring
                                                        : AlarmKind::none;
  std::uint64_t pause = kResultsBetweenChecks;
  if (raises_alarm(finding)) {
    pause = kResultsBetweenChecksInAlarm;
  } else if (odd_caller_) {
    // The other callers' results may be about to raise the alarm, unless they are well inside the limits.
    const Test& test = finding.test == &sudden_ ? sudden_ : recent_;
    const double others = test.window.summary_without(*odd_caller_).mean(finding.share);
    if (!test.to_keep[finding.share].excludes(others)) pause = kResultsBetweenChecksOfOddCaller;
  }
  next_check_ = observations_ + pause;
  if (std::exchange(kind_, kind) == kind) return false;
  evidence_ = describe(finding);
  return true;
}

void DriftDetector::follow_only_score(std::uint64_t caller, float score, std::size_t prompt) {
  const bool has_own = prompt < profile_.prompts.size();
  if (has_own) {
    const LoneScores& usual = profile_.prompts[prompt].lone;
    if (score == usual.commonest && usual.share_of_commonest >= kShareOfUsualScore) return;
  }
  if (std::exchange(repeated_score_, score) != score) repeats_ = 0;
  if (repeats_++ == 0) repeating_callers_ = {};
  repeating_callers_.add(caller);

  const auto follow = [&](RecurringScore& recurring) {
    // An unbroken run has an alarm of its own.
    if (repeats_ <= kMaxCountedStreak) recurring.add(caller, score);
    latest_recurs_ |= recurring.distrusts(score);
  };
  follow(recurring_.back());
  if (has_own) follow(recurring_[prompt]);
}

const RecurringScore* DriftDetector::stuck_recurring() const {
  const auto stuck = std::ranges::find_if(recurring_, &RecurringScore::is_stuck);
  return stuck == recurring_.end() ? nullptr : &*stuck;
}

DriftDetector::Finding DriftDetector::diagnose() {
  const WindowSummary recent = recent_.window.summary();
  const std::size_t cuts = profile_.cuts.size();
  Finding found;
  // Keeps the first finding that raises the alarm, or else the first of any.
  const auto settles = [&](const Finding& finding) {
    if (raises_alarm(finding) || found.kind == AlarmKind::none) found = finding;
    return raises_alarm(found);
  };
  if (settles(find_in(recent_, recent, kMissingShare, kMissingShare + 1)) || settles(find_constant()) ||
      settles(find_in(recent_, recent, 0, cuts)) || settles(find_in(sudden_, sudden_.window.summary(), 0, cuts))) {
    // The long window would keep the alarm on for thousands of results after the scores have recovered.
    lasting_.window.clear();
  } else {
    settles(find_in(lasting_, lasting_.window.summary(), 0, cuts));
  }
  return found;
}

bool DriftDetector::raises_alarm(const Finding& finding) const {
  return finding.kind != AlarmKind::none && (!finding.only_caller || results_alone_ >= kLongestCall);
}

DriftDetector::Finding DriftDetector::find_constant() const {
  if (!is_stuck()) return {};
  // A third of the shortest run is still too long to come by chance.
  if (3 * static_cast<double>(repeating_callers_.without_any_one()) >= shortest_run_) return {AlarmKind::constant};
  return {AlarmKind::constant, repeating_callers_.leader()};
}

DriftDetector::Finding DriftDetector::find_in(const Test& test, const WindowSummary& all, std::size_t first,
                                              std::size_t end) const {
  const double count = all.count(first);
  if (count < test.min_results) return {};
  const double unit = 1 / count;
  std::size_t widest = first;
  double widest_gap = 0;
  for (std::size_t share = first; share < end; ++share) {
    // The lenient band is the narrower, and this test is all that the usual case costs.
    if (!test.to_keep[share].excludes(all.sums[share] * unit)) continue;
    const double gap = difference(test, all, share);
    if (std::abs(gap) <= std::abs(widest_gap)) continue;
    widest = share;
    widest_gap = gap;
  }
  if (widest_gap == 0) return {};
  const std::uint64_t caller = test.window.most_influential_caller(widest, trained(widest).mean);
  const WindowSummary others = test.window.summary_without(caller);
  const bool is_shared = others.count(widest) >= kMinOtherResults && difference(test, others, widest) * widest_gap > 0;
  const double offset = test.window.prompt_mix(widest, profile_).offset;
  return {widest == kMissingShare ? AlarmKind::missing : AlarmKind::drift,
          is_shared ? std::nullopt : std::optional(caller),
          widest,
          all.mean(widest, offset),
          expected(widest, offset),
          all.size * static_cast<double>(test.stride),
          &test};
}

/// Nonsense in the profile ends as NaN here, which differs from nothing.
double DriftDetector::difference(const Test& test, const WindowSummary& window, std::size_t share) const {
  const bool is_raised = stops_accepting();
  const double leniency = is_raised ? kLeniencyOnceRaised : 1;
  if (!(is_raised ? test.to_keep : test.to_raise)[share].excludes(window.mean(share))) return 0;
  // The same gap changes the odds less if these prompts' own share is nearer to a half.
  const auto [offset, results] = test.window.prompt_mix(share, profile_);
  const double now = window.mean(share, offset);
  const double usual = expected(share, offset);
  if (offset != 0 && !Band::around(usual, std::pow(test.min_odds_ratio, leniency)).excludes(now)) return 0;
  const Share& before = trained(share);
  const double variance =
      before.within_callers * (1 / window.count(share) + 1 / results) +
      before.between_callers * (1 / window.effective_callers + 1 / std::fmin(profile_.callers, results)) +
      kMinShare / 2 / window.effective_callers;
  const double standard_error = std::sqrt(variance / (before.mean * (1.0 - before.mean) + kMinShare / 2));
  return std::abs(angle(now) - angle(usual)) >= leniency * test.min_standard_errors * standard_error ? now - usual : 0;
}

double DriftDetector::expected(std::size_t share, double offset) const {
  return std::clamp(trained(share).mean + offset, 0.0, 1.0);
}

const Share& DriftDetector::trained(std::size_t share) const {
  return share == kMissingShare ? profile_.missing : profile_.cuts[share].below;
}

std::string DriftDetector::describe(const Finding& finding) const {
  switch (kind_) {
    case AlarmKind::missing:
      return fmt::format("{:.0f}% are missing, against {:.0f}% in training", 100 * finding.mean,
                         100 * profile_.missing.mean);
    case AlarmKind::constant:
      // A feature's value may be a caller's own number.
      if (profile_.source > ScoreSource::slot)
        return fmt::format("the last {} results all have the same value", repeats_);
      return fmt::format("every one in the last {} results is {}", repeats_, repeated_score_);
    case AlarmKind::recurring:
      return fmt::format("far more results than in training have {} for every one", stuck_recurring()->score());
    case AlarmKind::drift:
      return fmt::format("{:.1f}% are below {:.4g} in the last {} results, against {:.1f}% in training",
                         100 * finding.mean, profile_.cuts[finding.share].score, finding.results,
                         100 * finding.expected);
    default:
      return {};
  }
}

}  // namespace credence

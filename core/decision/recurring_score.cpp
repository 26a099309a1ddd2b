#include "core/decision/recurring_score.hpp"

#include <algorithm>
#include <utility>

namespace credence {
namespace {

constexpr double kMinAllowedShare = 0.05;
constexpr double kTimesTheCommonest = 3;
constexpr double kSumWhenStuck = 30;
/// The sum is capped, so that a value is forgiven some time after it stops.
constexpr double kMaxSum = 45;
/// Too few to reach `kSumWhenStuck`: one caller must not, and an unbroken run is for `DriftDetector` to report.
constexpr std::uint64_t kMaxCountedStreak = 8;

}  // namespace

RecurringScore::RecurringScore(const ScoreProfile& profile) {
  // The result's own score bounds the share exactly, so it is preferred.
  for (const ScoreSource wanted : {ScoreSource::words, ScoreSource::result}) {
    for (const SourceProfile& source : profile.sources) {
      if (source.source == wanted && !source.cuts.empty())
        allowed_share_ = std::max(kMinAllowedShare, kTimesTheCommonest * source.commonest);
    }
  }
}

bool RecurringScore::count(std::uint64_t caller, double score) {
  if (sum_ <= 0) {
    score_ = score;
    streak_ = 0;
  }
  const bool follows_another = std::exchange(latest_had_it_, score == score_);
  if (latest_had_it_) {
    streak_ = std::exchange(streak_caller_, caller) == caller || follows_another ? streak_ + 1 : 1;
    if (streak_ > kMaxCountedStreak) return false;
  }
  sum_ = std::clamp(sum_ + (latest_had_it_ ? 1 : 0) - allowed_share_, 0.0, kMaxSum);
  const bool was_stuck = std::exchange(is_stuck_, is_stuck_ ? sum_ > 0 : sum_ >= kSumWhenStuck);
  return is_stuck_ && !was_stuck;
}

}  // namespace credence

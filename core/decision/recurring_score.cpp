#include "core/decision/recurring_score.hpp"

#include <algorithm>
#include <utility>

namespace credence {
namespace {

constexpr double kMinAllowedShare = 0.05;
constexpr double kTimesTheUsual = 3;
constexpr double kSumWhenStuck = 30;
/// The sum is capped, so that a value is forgiven some time after it stops.
constexpr double kMaxSum = 45;
/// Too few to reach `kSumWhenStuck`: one caller must not, and an unbroken run has an alarm of its own.
constexpr std::uint64_t kMaxCountedStreak = 8;

}  // namespace

void RecurringScore::count(std::uint64_t caller, float score) {
  if (sum_ <= 0) {
    score_ = score;
    streak_ = 0;
    const double usual = score == trained_.commonest ? trained_.share_of_commonest : trained_.share_of_next;
    allowed_share_ = std::max(kMinAllowedShare, kTimesTheUsual * usual);
  }
  const bool follows_another = std::exchange(latest_had_it_, score == score_);
  if (latest_had_it_) {
    streak_ = std::exchange(streak_caller_, caller) == caller || follows_another ? streak_ + 1 : 1;
    if (streak_ > kMaxCountedStreak) return;
  }
  sum_ = std::clamp(sum_ + (latest_had_it_ ? 1 : 0) - allowed_share_, 0.0, kMaxSum);
  is_stuck_ = is_stuck_ ? sum_ > 0 : sum_ >= kSumWhenStuck;
}

}  // namespace credence

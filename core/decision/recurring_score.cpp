#include "core/decision/recurring_score.hpp"

#include <algorithm>
#include <utility>

namespace credence {
namespace {

constexpr double kTimesTheUsual = 3;
constexpr double kSumWhenStuck = 30;
/// The sum is capped, so that a value is forgiven some time after it stops.
constexpr double kMaxSum = 45;

}  // namespace

void RecurringScore::count(std::uint64_t caller, float score) {
  if (sum_ <= 0) {
    score_ = score;
    streak_ = 0;
    const double usual = score == trained_.commonest ? trained_.share_of_commonest : trained_.share_of_next;
    allowed_share_ = std::max(least_share_, kTimesTheUsual * usual);
  }
  if (score == score_) {
    streak_ = std::exchange(streak_caller_, caller) == caller ? streak_ + 1 : 1;
    if (streak_ > kMaxCountedStreak) return;
  }
  sum_ = std::clamp(sum_ + (score == score_ ? 1 : 0) - allowed_share_, 0.0, kMaxSum);
  is_stuck_ = is_stuck_ ? sum_ > 0 : sum_ >= kSumWhenStuck;
}

}  // namespace credence

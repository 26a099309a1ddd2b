#pragma once

#include <cstdint>

#include "core/model/score_profile.hpp"

namespace credence {

/// Too few results to find a value stuck by themselves.
inline constexpr std::uint64_t kMaxCountedStreak = 8;

/// Finds a value that is the only score of far more results than in training, as when one of several recognizers or
/// prompts is stuck. The sound results between them hide that from a window of scores.
///
/// It keeps a cumulative sum for one value at a time, and takes another value when the sum runs out.
class RecurringScore {
 public:
  /// Any value may have `least_share` of the results, however rare it was in training.
  RecurringScore(const LoneScores& trained, double least_share) : trained_(trained), least_share_(least_share) {}

  /// `score` is the observation's `only_score`.
  void add(std::uint64_t caller, float score) {
    if (score > 0 || sum_ > 0) count(caller, score);
  }

  bool is_stuck() const { return is_stuck_; }
  bool distrusts(float score) const { return is_stuck_ && score == score_; }
  float score() const { return score_; }

 private:
  void count(std::uint64_t caller, float score);

  LoneScores trained_;
  double least_share_;
  /// The share of results that `score_` may have.
  double allowed_share_ = 1;
  float score_ = 0;
  /// How many more results had `score_` than is allowed.
  double sum_ = 0;
  /// How many of the latest results that had it are one caller's.
  std::uint64_t streak_ = 0;
  std::uint64_t streak_caller_ = 0;
  bool is_stuck_ = false;
};

}  // namespace credence

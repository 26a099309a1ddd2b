#pragma once

#include <cstdint>

#include "core/model/score_profile.hpp"

namespace credence {

/// Finds a value that is the only score of far more results than in training, as when one of several recognizers or
/// prompts is stuck. The sound results between them hide that from a window of scores.
///
/// It keeps a cumulative sum for one value at a time, and takes another value when the sum runs out.
class RecurringScore {
 public:
  explicit RecurringScore(const LoneScores& trained) : trained_(trained) {}

  /// `score` is the observation's `only_score`.
  void add(std::uint64_t caller, float score) {
    if (score > 0 || sum_ > 0) count(caller, score);
  }

  bool is_stuck() const { return is_stuck_; }
  /// Whether the latest result had the stuck value.
  bool distrusts_latest() const { return is_stuck_ && latest_had_it_; }
  float score() const { return score_; }

 private:
  void count(std::uint64_t caller, float score);

  LoneScores trained_;
  /// The share of results that `score_` may have.
  double allowed_share_ = 1;
  float score_ = 0;
  /// How many more results had `score_` than is allowed.
  double sum_ = 0;
  /// How many results in a row, or of one caller, had it.
  std::uint64_t streak_ = 0;
  std::uint64_t streak_caller_ = 0;
  bool latest_had_it_ = false;
  bool is_stuck_ = false;
};

}  // namespace credence

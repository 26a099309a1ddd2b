#include "core/decision/drift.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <limits>
#include <random>

namespace credence {
namespace {

/// Scores spread evenly from 0 to 1, with the same variance between callers at each cut.
SourceProfile even_scores(float between_callers) {
  SourceProfile profile{.source = ScoreSource::result, .results = 1e5, .callers = 1e4};
  for (const float cut : {0.1F, 0.5F, 0.9F}) profile.cuts.push_back({cut, {cut, cut * (1 - cut), between_callers}});
  return profile;
}

/// How many even scores, raised to `power`, pass before the first alarm; 0 if none comes.
int results_until_alarm(const SourceProfile& profile, double power, int results_per_caller) {
  DriftDetector detector(profile);
  std::mt19937 random(1);
  for (int i = 1; i <= 30'000; ++i) {
    const auto score = static_cast<float>(std::pow(std::uniform_real_distribution<>()(random), power));
    if (detector.add(i / results_per_caller, {.scores = {&score, 1}})) return i;
  }
  return 0;
}

TEST(Drift, UnchangedScoresStayQuiet) { EXPECT_EQ(results_until_alarm(even_scores(0), 1, 1), 0); }

TEST(Drift, ALargeChangeIsSeenAtOnceAndASmallerOneLater) {
  EXPECT_NEAR(results_until_alarm(even_scores(0), 0.3, 1), 150, 50);
  EXPECT_GT(results_until_alarm(even_scores(0), 1.6, 1), 400);
}

TEST(Drift, AFewCallersProveNothingWhereCallersDiffer) {
  EXPECT_GT(results_until_alarm(even_scores(0.05), 0.5, 1), 0);
  EXPECT_EQ(results_until_alarm(even_scores(0.05), 0.5, 1000), 0);
}

TEST(Drift, AProfileOfNonsenseRaisesNothing) {
  for (const float nonsense : {std::nanf(""), std::numeric_limits<float>::infinity(), -1e30F, 1e30F}) {
    const Share share{nonsense, nonsense, nonsense};
    SourceProfile profile{.results = nonsense, .callers = nonsense, .missing = share, .commonest = nonsense};
    profile.cuts.assign(100'000, {nonsense, share});
    EXPECT_EQ(results_until_alarm(profile, 1, 1), 0);
  }
}

TEST(ShareWindow, ForgetsOldResultsAndTheirCallers) {
  ShareWindow window(4);
  for (const int caller : {9, 9, 1, 1, 1, 2}) window.add(caller, ShareWindow::units_of({caller == 2 ? 0.0F : 1.0F}));
  EXPECT_EQ(window.summary().size, 4);
  EXPECT_EQ(window.summary().mean(0), 0.75);
  EXPECT_DOUBLE_EQ(window.summary().effective_callers, 16.0 / (9 + 1));
}

}  // namespace
}  // namespace credence

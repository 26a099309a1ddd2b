#include <gmock/gmock.h>

#include <cmath>
#include <random>

#include "core/reference/labeller.hpp"
#include "learn/evaluation/figures.hpp"
#include "learn/evaluation/outcomes.hpp"
#include "learn/evaluation/report/score_study.hpp"
#include "tests/support/support.hpp"

namespace credence {
namespace {

Example example_of(std::string_view json) {
  Result result = parsed(json);
  return {label_result(result, nullptr), {}, std::move(result)};
}

TEST(Metrics, AgreeWithAWorkedExample) {
  const std::vector<Scored> items{{0.95, true}, {0.92, false}, {0.6, true}, {0.2, false}};
  const Metrics metrics = measure(items);
  const double nnll = -std::log(0.95 * 0.08 * 0.6 * 0.8) / 4;
  EXPECT_EQ(metrics.count, 4);
  EXPECT_NEAR(metrics.mse, (0.0025 + 0.8464 + 0.16 + 0.04) / 4, 1e-12);
  EXPECT_NEAR(metrics.nnll, nnll, 1e-12);
  EXPECT_NEAR(metrics.nce, 1 - nnll / std::log(2), 1e-12);
  EXPECT_NEAR(metrics.ece, (0.87 + 0.4 + 0.2) / 4, 1e-12);
  EXPECT_EQ(metrics.eer, 0.5);
  EXPECT_EQ(metrics.classification_error, 0.25);
}

TEST(Metrics, CountAWeightAsThatManyItems) {
  const Metrics weighted = measure(std::vector<Scored>{{0.9, true, 3}, {0.7, false, 2}, {0.4, true}, {0.1, false}});
  const Metrics repeated = measure(std::vector<Scored>{
      {0.9, true}, {0.9, true}, {0.9, true}, {0.7, false}, {0.7, false}, {0.4, true}, {0.1, false}});
  for (const MetricColumn& column : kMetricColumns) EXPECT_DOUBLE_EQ(weighted.*column.member, repeated.*column.member);
}

TEST(Metrics, HoldAtTheExtremes) {
  EXPECT_EQ(measure(std::vector<Scored>{{1, true}, {1, true}, {1, false}}).eer, 0.5);
  EXPECT_EQ(measure(std::vector<Scored>{{0.9, true}, {0.1, false}}).eer, 0);
  EXPECT_NEAR(measure(std::vector<Scored>{{1, false}}).nnll, -std::log(1e-7), 1e-6);
  EXPECT_TRUE(std::isnan(measure(std::vector<Scored>{{0.9, true}}).nce));
  EXPECT_TRUE(std::isnan(measure({}).mse));
}

TEST(Evaluation, TakesTheWordsAsBaselinesOfASlotWithoutAScore) {
  std::vector<Example> examples;
  examples.push_back(example_of(R"({"words":[{"word":"a","confidence":0.1},{"word":"b","confidence":0.4},
      {"word":"c","confidence":0.8}],"slots":[{"name":"x","words":[1,2],"calibrated":0.7}],
      "reference":{"correct":{"x":true}}})"));
  std::vector<std::pair<std::string_view, float>> scores;
  for (const Series& series : score_series(group_outcomes(examples).front(), examples)) {
    scores.emplace_back(series.name, series.items.front().score);
  }
  using testing::Pair;
  EXPECT_THAT(scores,
              testing::ElementsAre(Pair("word mean", 0.6F), Pair("word minimum", 0.4F), Pair("calibrated", 0.7F)));
}

TEST(Evaluation, MeasuresTheErrorOfAcceptingByAuditsAndCountsSilenceApart) {
  const auto audit = [](const std::string& answer) {
    return example_of(R"({"slots":[{"name":"x","decision":"confirm","reason":"audit","ask_chance":0.1}],
        "reference":{"by":"caller","correct":{"x":)" +
                      answer + "}}}");
  };
  std::vector<Example> examples;
  for (const char* answer : {"true", "true", "true", "false", "null"}) examples.push_back(audit(answer));
  examples.push_back(example_of(R"({"slots":[{"name":"x","decision":"reject"}]})"));
  const DecisionOutcome accepted = decision_outcomes(group_outcomes(examples).front()).front();
  EXPECT_DOUBLE_EQ(accepted.share, 5.0 / 6);
  EXPECT_EQ(accepted.audited, 5);
  EXPECT_DOUBLE_EQ(accepted.error, 0.25);
  EXPECT_DOUBLE_EQ(accepted.error_with_unanswered, 0.4);
}

/// Callers who differ: each has one chance of being understood, from 0.5 to 1.
struct Calls {
  Calls(int sessions, int turns, unsigned seed) : examples(sessions * turns) {
    std::mt19937 random(seed);
    std::uniform_real_distribution<double> uniform;
    double chance = 0;
    for (std::size_t i = 0; i < examples.size(); ++i) {
      if (i % turns == 0) chance = 0.5 + uniform(random) / 2;
      Result& result = examples[i].result;
      result.session = Value::of_string(result.arena.keep(std::to_string(i / turns)));
      const bool right = uniform(random) < chance;
      series.items.push_back({std::sqrt(uniform(random)) * (right ? 1 : 0.8), right});
    }
  }

  ScoreStudy study() {
    const Bootstrap bootstrap(examples);
    for (std::size_t i = 0; i < examples.size(); ++i) series.items[i].session = bootstrap.pools()[i];
    return {series, bootstrap};
  }

  std::vector<Example> examples;
  Series series;
};

TEST(Bootstrap, CoversTheTruthThoughCallersDiffer) {
  int covered = 0;
  for (unsigned seed = 0; seed < 100; ++seed) {
    const Estimate error = Calls(40, 60, seed).study().estimate(&Metrics::error_rate);
    covered += error.low <= 0.25 && 0.25 <= error.high;
    // Its standard error is 0.024, and would be 0.009 for independent results.
    EXPECT_NEAR(error.high - error.low, 4 * 0.024, 0.035);
  }
  EXPECT_GE(covered, 88);
}

TEST(ScoreStudy, AgreesWithCountingTheItems) {
  Calls calls(300, 10, 1);
  const ScoreStudy study = calls.study();
  const auto count = [&](bool right, double from) {
    return 1.0 * std::ranges::count_if(calls.series.items,
                                       [&](Scored item) { return item.right == right && item.score >= from; });
  };
  EXPECT_NEAR(study.share_accepted(0.5).value, (count(true, 0.5) + count(false, 0.5)) / 3000, 1e-9);
  EXPECT_NEAR(study.correct_acceptance(0.8).value, count(true, 0.8) / count(true, 0), 1e-9);
  EXPECT_NEAR(study.correct_rejection(0.5).value, 1 - count(false, 0.5) / count(false, 0), 1e-9);
  EXPECT_NEAR(study.range(0.3, 0.4).wrong, count(false, 0.3) - count(false, 0.4), 1e-9);
  EXPECT_NEAR(study.miss_rate(study.metrics().eer).value, study.metrics().eer, 0.01);
  for (const MetricColumn& column : kMetricColumns) {
    const Estimate estimate = study.estimate(column.member);
    EXPECT_EQ(estimate.value, measure(calls.series.items).*column.member);
    EXPECT_LT(estimate.low, estimate.value) << column.key;
    EXPECT_GT(estimate.high, estimate.value) << column.key;
  }
  // No mistake scores 0.9, which does not prove that none can.
  EXPECT_EQ(study.error_of_accepted(0.9).value, 0);
  EXPECT_NEAR(study.error_of_accepted(0.9).high, 3.84 / (count(true, 0.9) + 3.84), 1e-4);
}

}  // namespace
}  // namespace credence

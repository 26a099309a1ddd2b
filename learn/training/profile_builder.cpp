#include "learn/training/profile_builder.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <iterator>
#include <map>
#include <utility>

#include "core/base/hash.hpp"
#include "core/decision/drift_monitor.hpp"
#include "learn/training/lexicon_builder.hpp"

namespace credence {
namespace {

constexpr std::size_t kMinResults = 30;
constexpr std::size_t kMaxProfiledSlots = 200;
/// Closer together at the low end, where the errors are.
constexpr std::array kQuantiles{0.03, 0.1, 0.2, 0.3, 0.5, 0.7, 0.9};

/// Splits the variance of one number for each result by a one-way analysis of variance, with callers as the groups.
class ShareEstimator {
 public:
  /// Each caller's results must come together. NaN is ignored.
  void add(std::uint64_t caller, double value) {
    if (std::isnan(value)) return;
    if (groups_.empty() || groups_.back().caller != caller) groups_.push_back({caller});
    groups_.back().count += 1;
    groups_.back().sum += value;
    count_ += 1;
    sum_ += value;
    squares_ += value * value;
  }

  double results() const { return count_; }

  double effective_callers() const {
    double squared_counts = 0;
    for (const Group& group : groups_) squared_counts += group.count * group.count;
    return count_ * count_ / squared_counts;
  }

  Share share() const {
    const auto callers = static_cast<double>(groups_.size());
    double explained = 0;
    for (const Group& group : groups_) explained += group.sum * group.sum / group.count;
    const double within = std::max(0.0, squares_ - explained) / std::max(1.0, count_ - callers);
    const double excess = explained - sum_ * sum_ / count_ - (callers - 1) * within;
    const double between = callers > 1 ? std::max(0.0, excess) / (count_ - count_ / effective_callers()) : 0;
    return {static_cast<float>(sum_ / count_), static_cast<float>(within), static_cast<float>(between)};
  }

 private:
  struct Group {
    std::uint64_t caller = 0;
    double count = 0;
    double sum = 0;
  };

  std::vector<Group> groups_;
  double count_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

/// NaN if no score is present.
double share_below(const Observation& seen, float cut) {
  const Shares shares = seen.shares_below({cut});
  return shares[kMissingShare] < 1 ? shares[0] : NAN;
}

struct Commonest {
  float score = 0;
  float count = 0;
};

Commonest commonest_of(const std::vector<float>& sorted) {
  Commonest most;
  for (auto run = sorted.begin(), end = run; run != sorted.end(); run = end) {
    end = std::upper_bound(run, sorted.end(), *run);
    if (const auto count = static_cast<float>(end - run); count > most.count) most = {*run, count};
  }
  return most;
}

/// Every observation of one source.
class SourceScores {
 public:
  void add(std::uint64_t caller, std::uint64_t prompt, std::span<const float> scores) {
    rows_.push_back({caller, prompt, scores_.size(), scores.size()});
    scores_.insert(scores_.end(), scores.begin(), scores.end());
  }

  std::size_t size() const { return rows_.size(); }

  void describe(SourceProfile& profile) {
    std::ranges::stable_sort(rows_, {}, &Row::caller);
    profile.missing = estimate([](const Observation& seen) { return seen.shares_below({})[kMissingShare]; }).share();

    const ShareEstimator scored = estimate([](const Observation& seen) { return share_below(seen, 0); });
    if (scored.results() < kMinResults) return;
    profile.results = static_cast<float>(scored.results());
    profile.callers = static_cast<float>(scored.effective_callers());

    std::vector<float> sorted = scores_;
    std::erase_if(sorted, [](float score) { return std::isnan(score); });
    std::ranges::sort(sorted);
    profile.commonest = commonest_of(sorted).count / static_cast<float>(sorted.size());
    if (profile.source <= ScoreSource::slot) profile.lone = lone_scores(rows_);
    for (const double quantile : kQuantiles) {
      float cut = sorted[static_cast<std::size_t>(quantile * static_cast<double>(sorted.size()))];
      if (profile.source > ScoreSource::slot) cut = coarse(cut);
      if (!profile.cuts.empty() && profile.cuts.back().score == cut) continue;
      profile.cuts.push_back({cut, estimate([&](const Observation& seen) { return share_below(seen, cut); }).share()});
    }
    describe_prompts(profile);
  }

  /// `all` is what `describe` gave.
  std::vector<ScoresAtPrompt> at_prompts(const SourceProfile& all) const {
    std::vector<ScoresAtPrompt> parts;
    for (const PromptProfile& prompt : all.prompts) {
      if (all.prompts.size() == 1 || prompt.prompt_hash == kOtherPrompts) continue;
      SourceScores own;
      for (const Row& row : rows_) {
        if (row.prompt == prompt.prompt_hash) own.add(row.caller, hash_bytes({}), observation_of(row).scores);
      }
      own.describe(parts.emplace_back(ScoresAtPrompt{prompt.prompt_hash, {all.source}}).scores);
    }
    return parts;
  }

 private:
  struct Row {
    std::uint64_t caller;
    std::uint64_t prompt;
    std::size_t first;
    std::size_t count;
  };

  Observation observation_of(const Row& row) const {
    return {.scores = std::span(scores_).subspan(row.first, row.count)};
  }

  ShareEstimator estimate(const std::function<double(const Observation&)>& measure) const {
    ShareEstimator estimator;
    for (const Row& row : rows_) {
      estimator.add(row.caller, measure(observation_of(row)));
    }
    return estimator;
  }

  LoneScores lone_scores(std::span<const Row> rows) const {
    const auto results = static_cast<float>(rows.size());
    std::vector<float> lone;
    for (const Row& row : rows) {
      if (const float only = observation_of(row).only_score(); !std::isnan(only)) lone.push_back(only);
    }
    std::ranges::sort(lone);
    const Commonest first = commonest_of(lone);
    std::erase(lone, first.score);
    return {first.score, first.count / results, commonest_of(lone).count / results};
  }

  void describe_prompts(SourceProfile& profile) const {
    std::map<std::uint64_t, std::vector<Row>> by_prompt;
    for (const Row& row : rows_) {
      if (!std::isnan(share_below(observation_of(row), 0))) by_prompt[row.prompt].push_back(row);
    }
    if (by_prompt.size() == by_prompt.count(hash_bytes({}))) return;
    std::vector<std::span<const Row>> common;
    common.reserve(by_prompt.size());
    for (const auto& [prompt, rows] : by_prompt) common.emplace_back(rows);
    std::ranges::stable_sort(common, std::greater(), &std::span<const Row>::size);
    std::vector<Row> others;
    for (; !common.empty() && (common.size() >= kMaxProfiledPrompts || common.back().size() < kMinResults);
         common.pop_back())
      others.insert(others.end(), common.back().begin(), common.back().end());
    if (!common.empty() && others.size() >= kMinResults) {
      others.front().prompt = kOtherPrompts;
      common.emplace_back(others);
    }
    for (const std::span<const Row> rows : common) {
      PromptProfile& own =
          profile.prompts.emplace_back(PromptProfile{rows.front().prompt, static_cast<float>(rows.size())});
      if (profile.source <= ScoreSource::slot) own.lone = lone_scores(rows);
      for (std::size_t i = 0; i < profile.cuts.size(); ++i) {
        double sum = 0;
        for (const Row& row : rows) sum += share_below(observation_of(row), profile.cuts[i].score);
        own.offsets[i] = static_cast<float>(sum / static_cast<double>(rows.size())) - profile.cuts[i].below.mean;
      }
    }
  }

  std::vector<Row> rows_;
  std::vector<float> scores_;
};

/// A feature that moves with the hour or the season would stop accepting every day.
void drop_unsteady_features(ScoreProfile& profile, std::span<const Example> examples) {
  ScoreProfile features{profile.sources};
  std::erase_if(features.sources, [](const SourceProfile& source) { return source.source <= ScoreSource::slot; });
  DriftMonitor monitor(features);
  for (std::size_t i = 0; i < examples.size() && !features.sources.empty(); ++i) {
    if (!examples[i].is_drawn || !monitor.add(examples[i].result, caller_of(examples[i].result, i))) continue;
    for (const DriftDetector& detector : monitor.detectors()) {
      if (detector.kind() == AlarmKind::none) continue;
      std::erase_if(profile.sources, [&](const SourceProfile& source) {
        return source.source == detector.profile().source && source.slot == detector.profile().slot;
      });
    }
  }
}

}  // namespace

bool is_observed_for(const SourceProfile& source, const Example& example) {
  return is_observed(example.result) &&
         (source.source == ScoreSource::slot ? example.is_drawn_for(source.slot) : example.is_drawn);
}

ScoreProfile profile_of(std::span<const Example> examples, std::vector<SourceProfile> features) {
  std::map<std::string_view, std::size_t> slot_counts;
  for (const Example& example : examples) {
    for (const Slot& slot : example.result.slots) slot_counts[slot.name] += example.count;
  }
  std::vector<SourceProfile> sources{{ScoreSource::words}, {ScoreSource::result}};
  for (const auto& [name, count] : slot_counts) {
    if (count >= kMinResults && sources.size() < kMaxProfiledSlots)
      sources.push_back({ScoreSource::slot, std::string(name)});
  }
  std::ranges::move(features, std::back_inserter(sources));

  ScoreProfile profile;
  std::vector<float> values;
  for (SourceProfile& source : sources) {
    SourceScores scores;
    for (std::size_t i = 0; i < examples.size(); ++i) {
      const Result& result = examples[i].result;
      if (is_observed_for(source, examples[i]) && !observe(result, source.source, source.slot, values).scores.empty())
        scores.add(caller_of(result, i), hash_bytes(result.prompt()), values);
    }
    if (scores.size() < kMinResults) continue;
    scores.describe(source);
    if (source.source <= ScoreSource::result && profile.at_prompts.empty())
      profile.at_prompts = scores.at_prompts(source);
    profile.sources.push_back(std::move(source));
  }
  drop_unsteady_features(profile, examples);
  return profile;
}

}  // namespace credence

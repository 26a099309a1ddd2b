#include "learn/evaluation/outcomes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "learn/evaluation/figures.hpp"

namespace credence {
namespace {

bool is_labelled(const Outcome& outcome) { return is_known(outcome.label.verdict); }

Outcome outcome_of(const Judgement& judgement, const Number& raw, Label label, std::uint32_t example,
                   std::uint32_t position, std::uint32_t count) {
  const bool is_audit = judgement.decision == Decision::confirm && judgement.reason == Reason::audit;
  const Decision earned = is_audit ? Decision::accept : judgement.decision;
  return {as_probability(raw), *judgement.calibrated, label, earned, judgement.reason, example, position, count};
}

/// The raw scores of a slot's or a result's words.
class RawWordScores {
 public:
  RawWordScores(const Outcome& outcome, Level level, const Result& result) {
    if (level == Level::results) {
      for (const Word& word : result.words) add(word);
    } else {
      for (const std::uint32_t position : result.slots[outcome.position].words) add(result.words[position]);
    }
  }

  double mean() const { return count_ > 0 ? sum_ / count_ : kUndefined; }
  double minimum() const { return minimum_; }

 private:
  void add(const Word& word) {
    if (!word.confidence) return;
    sum_ += as_probability(word.confidence);
    minimum_ = std::fmin(minimum_, as_probability(word.confidence));
    ++count_;
  }

  double sum_ = 0;
  double minimum_ = kUndefined;
  int count_ = 0;
};

bool lacks_score(const Scored& item) { return std::isnan(item.score); }

bool is_mostly_missing(const Series& series) {
  return 2 * std::ranges::count_if(series.items, lacks_score) > std::ssize(series.items);
}

/// Each score that some labelled item has. Every series holds all those items, with NaN where one lacks the score.
std::vector<Series> all_scores(const Group& group, std::span<const Example> examples,
                               std::span<const std::uint32_t> sessions) {
  std::vector<Series> all;
  const auto add = [&](std::string_view name, auto&& score_of) {
    Series series{name};
    series.items.reserve(group.outcomes.size());
    for (const Outcome& outcome : group.outcomes) {
      if (!is_labelled(outcome)) continue;
      series.items.push_back({score_of(outcome), outcome.label.verdict == Verdict::right, outcome.label.weight,
                              sessions.empty() ? 0 : sessions[outcome.example]});
    }
    if (!std::ranges::all_of(series.items, lacks_score)) all.push_back(std::move(series));
  };
  const auto words_of = [&](const Outcome& outcome) {
    return RawWordScores(outcome, group.level, examples[outcome.example].result);
  };

  add("raw", [](const Outcome& outcome) { return outcome.raw; });
  if (group.level != Level::words && (all.empty() || is_mostly_missing(all.front()))) {
    add("word mean", [&](const Outcome& outcome) { return words_of(outcome).mean(); });
    add("word minimum", [&](const Outcome& outcome) { return words_of(outcome).minimum(); });
  }
  add(kCalibrated, [](const Outcome& outcome) { return outcome.calibrated; });
  return all;
}

}  // namespace

std::vector<Group> group_outcomes(std::span<const Example> examples) {
  Group words{Level::words};
  Group all_slots{Level::all_slots};
  Group results{Level::results};
  std::map<std::string_view, std::vector<Outcome>> slots;
  std::size_t word_count = 0;
  for (const Example& example : examples) word_count += example.words.size();
  words.outcomes.reserve(word_count);
  results.outcomes.reserve(examples.size());
  all_slots.outcomes.reserve(examples.size());

  for (std::uint32_t e = 0; e < examples.size(); ++e) {
    const Example& example = examples[e];
    const Result& result = example.result;
    // The answer to a check only repeats the words of its turn.
    for (std::uint32_t i = 0; i < example.words.size() && !result.checked; ++i) {
      if (!is_known(example.words[i])) continue;
      const Word& word = result.words[i];
      const Label label{example.words[i], example.sampling_weight};
      words.outcomes.push_back(
          {as_probability(word.confidence), *word.calibrated, label, Decision::none, Reason::none, e, i});
    }
    for (std::uint32_t i = 0; i < example.slots.size(); ++i) {
      const Slot& slot = result.slots[i];
      all_slots.outcomes.push_back(outcome_of(slot, slot.confidence, example.slots[i], e, i, example.count));
      slots[slot.name].push_back(all_slots.outcomes.back());
    }
    if (result.is_silent() || result.checked) continue;
    results.outcomes.push_back(outcome_of(result, result.confidence, example.whole, e, 0, example.count));
    // Such a decision is about a slot, and says nothing of the whole text.
    if (!result.slots.empty() || result.decision == Decision::no_match) {
      results.outcomes.back().decision = Decision::none;
    }
  }

  std::vector<Group> groups;
  groups.push_back(std::move(words));
  for (auto& [name, outcomes] : slots) groups.push_back({Level::slot, name, std::move(outcomes)});
  groups.push_back(std::move(all_slots));
  groups.push_back(std::move(results));
  std::erase_if(groups, [](const Group& group) { return std::ranges::none_of(group.outcomes, is_labelled); });
  return groups;
}

std::vector<DecisionOutcome> decision_outcomes(const Group& group) {
  std::vector<DecisionOutcome> all;
  std::size_t decided = 0;
  for (const Decision decision : {Decision::accept, Decision::confirm, Decision::reject}) {
    DecisionOutcome& summary = all.emplace_back(DecisionOutcome{decision});
    double right = 0;
    double wrong = 0;
    double unanswered = 0;
    for (const Outcome& outcome : group.outcomes) {
      if (outcome.decision != decision) continue;
      const Verdict verdict = outcome.label.verdict;
      summary.count += outcome.count;
      summary.audited += outcome.reason == Reason::audit ? outcome.count : 0;
      summary.labelled += is_known(verdict);
      summary.unanswered += verdict == Verdict::unanswered ? outcome.count : 0;
      if (verdict == Verdict::right) right += outcome.label.weight;
      if (verdict == Verdict::wrong) wrong += outcome.label.weight;
      if (verdict == Verdict::unanswered) unanswered += outcome.label.weight;
    }
    summary.error = ratio(wrong, right + wrong);
    summary.error_with_unanswered = ratio(wrong + unanswered, right + wrong + unanswered);
    decided += summary.count;
  }
  if (decided == 0) return {};
  for (DecisionOutcome& summary : all) summary.share = ratio(summary.count, decided);
  return all;
}

bool is_partly_decided(const Group& group) {
  return group.level == Level::results && std::ranges::count(group.outcomes, Decision::none, &Outcome::decision) > 0;
}

std::string title_of(const Group& group) {
  if (group.level == Level::slot) return fmt::format("slot {}", group.name);
  return group.level == Level::words ? "words" : group.level == Level::all_slots ? "all slots" : "whole results";
}

bool is_repetition(const Group& group, std::span<const Group> groups) {
  return group.level == Level::all_slots && std::ranges::count(groups, Level::slot, &Group::level) == 1;
}

std::vector<Series> score_series(const Group& group, std::span<const Example> examples,
                                 std::span<const std::uint32_t> sessions) {
  std::vector<Series> all = all_scores(group, examples, sessions);
  if (all.empty()) return all;
  // A rare score would leave few items to measure the others on.
  const std::string_view in_use = all.back().name;
  std::erase_if(all, [&](const Series& series) { return series.name != in_use && is_mostly_missing(series); });
  std::size_t kept = 0;
  for (std::size_t i = 0; i < all.front().items.size(); ++i) {
    if (std::ranges::any_of(all, [&](const Series& series) { return lacks_score(series.items[i]); })) continue;
    for (Series& series : all) series.items[kept] = series.items[i];
    ++kept;
  }
  for (Series& series : all) series.items.resize(kept);
  if (kept == 0) all.clear();
  return all;
}

std::vector<Series> separate_series(const Group& group, std::span<const Example> examples) {
  std::vector<Series> all = all_scores(group, examples, {});
  for (Series& series : all) std::erase_if(series.items, lacks_score);
  return all;
}

std::size_t label_count(const Group& group) { return std::ranges::count_if(group.outcomes, is_labelled); }

}  // namespace credence

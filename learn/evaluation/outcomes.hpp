#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "learn/evaluation/metrics.hpp"
#include "learn/labels/example.hpp"

namespace credence {

/// One word, slot or whole result, with its scores and its label. A missing score is NaN.
struct Outcome {
  double raw = kUndefined;
  double calibrated = kUndefined;
  Label label;
  /// The decision that it earned: an audit counts as `accept`.
  Decision decision = Decision::none;
  Reason reason = Reason::none;
  /// Its place among the examples, and among that result's words or slots.
  std::uint32_t example = 0;
  std::uint32_t position = 0;
  /// How many of the log's items it stands for.
  std::uint32_t count = 1;
};

enum class Level : std::uint8_t { words, slot, all_slots, results };

/// The outcomes that are measured together.
struct Group {
  Level level = Level::words;
  /// The slot's name, at that level.
  std::string_view name;
  /// Labelled or not, but for words.
  std::vector<Outcome> outcomes;
};

/// Words, each slot by name, all slots and whole results; of these, the groups that have a known label.
std::vector<Group> group_outcomes(std::span<const Example> examples);

/// "words", "slot zip", "all slots" or "whole results".
std::string title_of(const Group& group);

/// Whether it only repeats another group: all slots, where there is one slot.
bool is_repetition(const Group& group, std::span<const Group> groups);

/// What became of the items that earned one decision.
struct DecisionOutcome {
  Decision decision = Decision::none;
  /// Among all items that have a decision, labelled or not.
  std::size_t count = 0;
  double share = 0;
  /// How many of those that earned `accept` are confirmed all the same.
  std::size_t audited = 0;
  std::size_t labelled = 0;
  std::size_t unanswered = 0;
  /// The weighted share of the labelled ones that are wrong; NaN without any.
  double error = kUndefined;
  /// The same, with each unanswered question counted as wrong.
  double error_with_unanswered = kUndefined;
};

/// Accepted, confirmed and rejected; none if no item has a decision.
std::vector<DecisionOutcome> decision_outcomes(const Group& group);

/// Whether it is the whole results, and some of them were decided by a slot.
bool is_partly_decided(const Group& group);

/// One way of scoring a group's labelled items.
struct Series {
  /// "raw", "word mean", "word minimum" or "calibrated".
  std::string_view name;
  std::vector<Scored> items;
};

inline constexpr std::string_view kCalibrated = "calibrated";

/// The recognizer's scores and last the calibrated one, all on the same items. The recognizer's is the raw score or,
/// where most items lack one, the mean and the minimum of their words' raw scores.
/// `sessions` numbers each example's session, and may be empty.
std::vector<Series> score_series(const Group& group, std::span<const Example> examples,
                                 std::span<const std::uint32_t> sessions = {});

/// Each score on all the items that have it, which may differ from score to score.
std::vector<Series> separate_series(const Group& group, std::span<const Example> examples);

/// How many of its items are known to be right or wrong.
std::size_t label_count(const Group& group);

}  // namespace credence

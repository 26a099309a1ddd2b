#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "learn/labels/labelled_log.hpp"
#include "learn/labels/log_survey.hpp"

namespace credence {

/// Chooses which results of a large log are held: all that the labels need, and a random sample of the others.
///
/// The others are sorted into strata by what the figures count: their prompt, their slots' names, the decisions that
/// were logged and those that the engine makes now. Each stratum is counted in full, and its count is shared among its
/// held results. So those counts are exact, and only the distribution of the scores is estimated.
class StratifiedSample {
 public:
  /// `held` are the first results of the finished `survey`. It refers to `engine` and `sources`.
  StratifiedSample(LogSurvey survey, std::span<const Example> held, const Engine& engine, const LogSources& sources);

  enum class Choice : std::uint8_t { hold, count, skip_copy };

  /// Moves on to the survey's next result.
  void advance() { ++surveyed_; }
  /// For the present result, which is prepared and is no copy of a held one. One to hold must be the next example.
  Choice choose(const Result& result);

  /// False for the survey's label line of that number if it only says that a result, which is not held, was not asked
  /// about.
  bool needs_label(std::size_t label) const;

  /// Tells each example what it stands for, and the log what it had.
  void finish(LabelledLog& log);

 private:
  struct Stratum {
    /// The places of its examples.
    std::vector<std::uint32_t> held;
    std::uint32_t counted = 0;
  };

  struct Held {
    std::uint32_t position;
    /// The place of the example whose count it shares: a check's turn, or else itself.
    std::uint32_t turn;
  };

  bool holds_turn(const Result& result, const LogSurvey::Entry& entry, bool is_drawn_for_slot);
  bool note_slots(const Result& result, float lot);
  Stratum& stratum_of(const Result& result, const LogSurvey::Entry& entry);
  void note_held(const Result& result, std::uint32_t position);

  LogSurvey survey_;
  const Engine& engine_;
  const LogSources& sources_;
  std::size_t surveyed_;
  /// A result is drawn if its lot is below the rate. Confirmed results have their own, since they count against a
  /// threshold if they went unanswered.
  float rate_ = 1;
  float rate_of_confirmed_ = 1;
  bool has_checks_ = false;

  std::vector<Held> held_;
  std::size_t results_ = 0;
  std::unordered_map<std::uint64_t, Stratum> strata_;
  /// The size of the first results of the strata.
  std::size_t strata_words_ = 0;
  /// By the hash of a slot's name: how many results have had it.
  std::unordered_map<std::uint64_t, std::size_t> slot_counts_;
  /// The places of the held turns by session and id, if the log has checks.
  std::unordered_map<std::uint64_t, std::uint32_t> turn_places_;
  /// For each session, whether a result with a secret was not held.
  std::vector<bool> has_lost_secrets_;
  Result judged_;
};

}  // namespace credence

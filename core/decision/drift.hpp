#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/decision/recurring_score.hpp"
#include "core/decision/share_window.hpp"
#include "core/model/score_profile.hpp"

namespace credence {

enum class AlarmKind : std::uint8_t { none, drift, constant, missing, recurring };

std::string_view name_of(AlarmKind kind);

/// Such as "the word scores" or "the feature snr".
std::string title_of(ScoreSource source, std::string_view name);

/// Compares one source's live scores with the training log's.
///
/// The share of scores below each of a few cuts is held against its share in training, at the same mix of prompts. A
/// difference counts when it is both large and more than chance and a change of callers explain. The shorter a window
/// is, the sooner it sees a change, and the larger that must be.
///
/// Whatever is found must be found again without the caller who did the most to cause it. Otherwise only that caller is
/// distrusted, however much of the stream is theirs.
class DriftDetector {
 public:
  explicit DriftDetector(SourceProfile profile);

  /// Returns whether `kind` changed. Allocates nothing until it does.
  bool add(std::uint64_t caller, const Observation& observation, std::uint64_t prompt_hash = kOtherPrompts);

  const SourceProfile& profile() const { return profile_; }
  AlarmKind kind() const { return kind_; }
  /// What was seen when the alarm began.
  const std::string& evidence() const { return evidence_; }
  /// Opens the present evidence with the place where it was seen.
  void locate_evidence(std::string_view place) { evidence_.insert(0, place); }
  /// Whether this caller's latest scores are unlike training's, with or without an alarm.
  bool distrusts(std::uint64_t caller) const {
    return distrusts_all() || odd_caller_ == caller || ((is_stuck() || latest_recurs_) && caller == latest_caller_);
  }
  bool distrusts_all() const { return stops_accepting() && !odd_caller_; }
  /// Under a `recurring` alarm, only the results with that score are distrusted.
  bool stops_accepting() const { return kind_ != AlarmKind::none && kind_ != AlarmKind::recurring; }

 private:
  struct Test;
  struct Finding {
    AlarmKind kind = AlarmKind::none;
    /// The one caller without whom nothing would have been found.
    std::optional<std::uint64_t> only_caller;
    /// Which share differs, its mean, training's at the same prompts, and over how many results.
    std::size_t share = 0;
    double mean = 0;
    double expected = 0;
    double results = 0;
    /// Null for a run of one score.
    const Test* test = nullptr;
  };
  /// The values of a share whose odds are not far from training's.
  struct Band {
    double low = 0;
    double high = 1;

    static Band around(double share, double odds_ratio);
    bool excludes(double share) const { return share < low || share > high; }
  };
  using Bands = std::array<Band, Shares().size()>;
  /// A window, and the limits for its shares.
  struct Test {
    ShareWindow window;
    /// The window takes one result in this many.
    std::uint64_t stride;
    double min_results;
    double min_odds_ratio;
    double min_standard_errors;
    Bands to_raise;
    Bands to_keep;
  };

  Test make_test(std::size_t results, std::uint64_t stride, double min_results, double min_odds_ratio,
                 double min_standard_errors) const;
  /// `prompt` is a position among the profile's prompts, or past their end.
  void follow_only_score(std::uint64_t caller, float score, std::size_t prompt);
  /// Null if no value recurs.
  const RecurringScore* stuck_recurring() const;
  bool is_stuck() const { return static_cast<double>(repeats_) >= shortest_run_; }
  /// Returns whether `kind` changed.
  bool check();
  Finding diagnose();
  bool raises_alarm(const Finding& finding) const;
  Finding find_constant() const;
  /// Looks at the shares from `first` to before `end`, and reports the one that differs most.
  Finding find_in(const Test& test, const WindowSummary& all, std::size_t first, std::size_t end) const;
  /// How far a share's mean lies above training's, or 0 if that is within the limits.
  double difference(const Test& test, const WindowSummary& window, std::size_t share) const;
  const Share& trained(std::size_t share) const;
  double expected(std::size_t share, double offset) const;
  std::string describe(const Finding& finding) const;

  SourceProfile profile_;
  Shares cuts_{};
  Test sudden_;
  Test recent_;
  Test lasting_;
  /// The latest run of results that had only one score, and its callers.
  float repeated_score_ = -1;
  std::uint64_t repeats_ = 0;
  MajorityVote repeating_callers_;
  double shortest_run_;
  /// One for each of the profile's prompts, and a last one for all the results.
  std::vector<RecurringScore> recurring_;
  bool latest_recurs_ = false;
  std::uint64_t latest_caller_ = 0;
  /// How many of the latest results are that caller's, with nobody else's between them.
  std::uint64_t results_alone_ = 0;
  std::uint64_t observations_ = 0;
  std::uint64_t next_check_;
  AlarmKind kind_ = AlarmKind::none;
  std::string evidence_;
  std::optional<std::uint64_t> odd_caller_;
};

}  // namespace credence

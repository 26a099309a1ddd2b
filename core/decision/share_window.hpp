#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "core/model/observation.hpp"
#include "core/model/score_profile.hpp"

namespace credence {

/// The means of a few shares over some results, and how many callers those came from.
struct WindowSummary {
  double size = 0;
  /// How many equally talkative callers the results are worth.
  double effective_callers = 0;
  std::array<double, Shares().size()> sums{};

  /// How many of the results had scores.
  double scored() const { return size - sums[kMissingShare]; }
  /// How many results the mean of that share is taken over.
  double count(std::size_t share) const { return share == kMissingShare ? size : scored(); }
  double mean(std::size_t share, double offset = 0) const {
    return std::clamp(sums[share] / count(share) + offset, 0.0, 1.0);
  }
};

/// What training says of one share at the prompts that some results had.
struct PromptMix {
  /// How far it lay above the whole log's share.
  double offset = 0;
  /// How many results that estimate is worth.
  double results = 0;
};

/// Finds, in constant memory, the only caller who can have more than half of some results (Boyer and Moore's vote).
class MajorityVote {
 public:
  void add(std::uint64_t caller) {
    if (lead_ == 0) leader_ = caller;
    if (caller == leader_) {
      ++lead_;
    } else {
      --lead_;
      ++ties_;
    }
  }

  std::uint64_t leader() const { return leader_; }
  /// Whichever caller is left out, at least this many results remain.
  std::uint64_t without_any_one() const { return ties_; }

 private:
  std::uint64_t leader_ = 0;
  std::uint64_t lead_ = 0;
  /// Each is a pair of results from two callers.
  std::uint64_t ties_ = 0;
};

/// The shares of the latest results. Adding one takes constant time and allocates nothing.
class ShareWindow {
 public:
  /// Shares as whole numbers, so that their sums never gather rounding errors.
  using Units = std::array<std::int32_t, Shares().size()>;
  static Units units_of(const Shares& shares);

  explicit ShareWindow(std::size_t capacity);

  /// `prompt` is a position among the profile's prompts, or past their end.
  void add(std::uint64_t caller, const Units& shares, std::size_t prompt = 0);
  void clear();

  WindowSummary summary() const;
  /// The caller without whom that share's distance from `expected` would be the fewest standard errors. The window
  /// must not be empty.
  std::uint64_t most_influential_caller(std::size_t share, double expected) const;
  WindowSummary summary_without(std::uint64_t caller) const;
  PromptMix prompt_mix(std::size_t share, const SourceProfile& profile) const;

 private:
  static constexpr float kUnits = 16384;

  struct Entry {
    std::uint64_t caller;
    Units shares;
    std::size_t prompt;
  };

  /// Callers are counted by a part of their hash, so a few pass for one.
  static constexpr std::size_t kBuckets = 1024;

  std::size_t capacity_;
  std::vector<Entry> ring_;
  std::size_t oldest_ = 0;
  Units sums_{};
  std::array<std::uint16_t, kBuckets> counts_{};
  std::int64_t squared_counts_ = 0;
};

}  // namespace credence

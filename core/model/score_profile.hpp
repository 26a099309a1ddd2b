#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/model/observation.hpp"

namespace credence {

/// How often something held in the training log, and how much that varies by chance.
///
/// One caller's results resemble each other, so a window that a few callers fill strays much further from the mean
/// than independent results would. The variance is therefore kept in two parts.
struct Share {
  float mean = 0;
  /// The variance among one caller's results.
  float within_callers = 0;
  /// The variance of the callers' own means.
  float between_callers = 0;

  static void members(auto& self, auto& archive) { archive(self.mean, self.within_callers, self.between_callers); }
};

/// A point on the distribution of raw scores.
struct ScoreCut {
  float score = 0;
  Share below;

  static void members(auto& self, auto& archive) { archive(self.score, self.below); }
};

/// How often one value was a result's `only_score`. The shares are of the results, and 1 if they are unknown.
struct LoneScores {
  float commonest = 0;
  float share_of_commonest = 1;
  /// No other value had more.
  float share_of_next = 1;

  static void members(auto& self, auto& archive) {
    archive(self.commonest, self.share_of_commonest, self.share_of_next);
  }
};

inline constexpr std::size_t kMaxProfiledPrompts = 64;
/// In place of a prompt's hash, it stands for all those that were rare in training, or absent.
inline constexpr std::uint64_t kOtherPrompts = 0;

/// How a source's scores at one common prompt differ from its others. A busy hour at that prompt is then no drift.
struct PromptProfile {
  std::uint64_t prompt_hash = 0;
  float results = 0;
  /// For each cut, the share below it at this prompt, less that of the whole log.
  std::array<float, kMissingShare> offsets{};
  LoneScores lone;

  static void members(auto& self, auto& archive) { archive(self.prompt_hash, self.results, self.offsets, self.lone); }
};

/// The raw scores of the words, of whole results or of one slot, or the values of one learned number.
struct SourceProfile {
  ScoreSource source = ScoreSource::words;
  /// The name of the slot or of the feature.
  std::string slot;
  /// How many results had a score, and how many equally talkative callers they are worth.
  float results = 0;
  float callers = 0;
  Share missing;
  /// The share of scores that had the commonest value.
  float commonest = 0;
  /// Unknown for a feature, whose value may be a caller's own number.
  LoneScores lone;
  /// In rising order. Empty if too few scores were seen.
  std::vector<ScoreCut> cuts;
  /// The commonest first. Empty if the log had no prompts.
  std::vector<PromptProfile> prompts;

  static void members(auto& self, auto& archive) {
    archive(self.source, self.slot, self.results, self.callers, self.missing, self.commonest, self.lone, self.cuts,
            self.prompts);
  }
};

/// What the guard and `credence watch` compare live scores with. It holds no text but the names of common slots.
/// Whoever reads a stored one must expect any numbers in it, and never use one as a size or an index.
/// The word scores, or else the result scores, of the answers to one common prompt.
struct ScoresAtPrompt {
  std::uint64_t prompt_hash = 0;
  SourceProfile scores;

  static void members(auto& self, auto& archive) { archive(self.prompt_hash, self.scores); }
};

struct ScoreProfile {
  std::vector<SourceProfile> sources;
  std::vector<ScoresAtPrompt> at_prompts;

  static void members(auto& self, auto& archive) { archive(self.sources, self.at_prompts); }
};

}  // namespace credence

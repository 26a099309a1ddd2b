#pragma once

#include <optional>
#include <vector>

#include "core/result/result.hpp"

namespace credence {

/// The fixed scores that stand for decisions.
struct Bands {
  double accept = 0.95;
  double confirm = 0.6;
  double reject = 0.05;
};

/// The numbers for a dialog that sees nothing else. None is ever missing or raw: an item that no model vouches for
/// gets at most the score that stands for `confirm`.
class DialogScores {
 public:
  /// With `bands`, a decision gives the score, and not the probability.
  explicit DialogScores(const Result& result, const std::optional<Bands>& bands = {})
      : result_(result), bands_(bands) {}

  /// `confirm` for speech that was never calibrated.
  Decision decision() const;
  /// The score of the slot that decided, or else of the whole text.
  double of_result() const;
  double of_slot(const Slot& slot) const;
  static double of_word(const Word& word) { return word.calibrated.value_or(Bands().confirm); }
  /// For an n-best list, never rising: the runners-up share what the best leaves, by their raw scores.
  std::vector<double> of_hypotheses(std::size_t count) const;

 private:
  double of(const Judgement& judgement) const;

  const Result& result_;
  std::optional<Bands> bands_;
};

}  // namespace credence

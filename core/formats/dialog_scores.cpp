#include "core/formats/dialog_scores.hpp"

#include <algorithm>
#include <cmath>

namespace credence {

Decision DialogScores::decision() const {
  if (result_.decision != Decision::none) return result_.decision;
  if (result_.is_silent()) return Decision::no_input;
  return result_.is_keypad() ? Decision::accept : Decision::confirm;
}

double DialogScores::of(const Judgement& judgement) const {
  const Bands bands = bands_.value_or(Bands());
  if (result_.is_keypad() && decision() == Decision::accept) return 1;
  double band = bands.confirm;
  if (judgement.decision == Decision::accept) band = bands.accept;
  if (judgement.decision == Decision::reject) band = bands.reject;
  if (bands_ || !judgement.calibrated) return band;
  const bool vouched_for = judgement.reason != Reason::missing_scores && judgement.reason != Reason::unknown_slot;
  return vouched_for ? *judgement.calibrated : std::min(*judgement.calibrated, band);
}

double DialogScores::of_slot(const Slot& slot) const { return of(slot); }

double DialogScores::of_result() const {
  if (result_.is_error() || decision() == Decision::no_input || decision() == Decision::no_match) return 0;
  double weakest = NAN;
  for (const Slot& slot : result_.slots) {
    if (slot.decision == result_.decision) weakest = std::fmin(weakest, of(slot));
  }
  return std::isnan(weakest) ? of(result_) : weakest;
}

std::vector<double> DialogScores::of_hypotheses(std::size_t count) const {
  std::vector<double> scores(count);
  if (count == 0) return scores;
  double total = 0;
  for (std::size_t rank = 1; rank < count; ++rank) {
    const Number raw = rank <= result_.alternatives.size() ? result_.alternatives[rank - 1].confidence : Number();
    total += scores[rank] = raw ? std::max(as_probability(raw), 1e-6) : 1.0 / static_cast<double>(rank);
  }
  scores[0] = of_result();
  const double ceiling = bands_ ? bands_->reject : 1;
  for (std::size_t rank = 1; rank < count; ++rank) {
    const double share = std::floor((1 - scores[0]) * scores[rank] / total * 1e4 + 1e-6) / 1e4;
    scores[rank] = std::min({share, scores[rank - 1], ceiling});
  }
  return scores;
}

}  // namespace credence

#include "learn/training/unanswered.hpp"

namespace credence {

// For each yes that is heard, `lost_yeses` go unheard, and likewise for noes. An item that is right with chance p
// among the answered then has odds of p * lost_yeses + (1 - p) * lost_noes of going unanswered. EM finds the two.
float shift_for_unanswered(const Dataset& dataset, std::span<const float> logits) {
  const auto is_unanswered = [](const Item& item) { return item.verdict == Verdict::unanswered; };
  if (std::none_of(dataset.items.begin(), dataset.items.end(), is_unanswered)) return 0;
  constexpr int kRounds = 200;
  double lost_yeses = 0.1;
  double lost_noes = 0.1;
  for (int round = 0; round < kRounds; ++round) {
    std::array<double, 2> heard{1, 1};
    std::array<double, 2> unheard{0, 0};
    for (std::size_t i = 0; i < logits.size(); ++i) {
      const Item& item = dataset.items[i];
      if (!was_asked(item.verdict)) continue;
      const double p = std::clamp(double{sigmoid(logits[i])}, 1e-6, 1 - 1e-6);
      const double odds = p * lost_yeses + (1 - p) * lost_noes;
      heard[1] += item.count * p / (1 + odds);
      heard[0] += item.count * (1 - p) / (1 + odds);
      if (!is_unanswered(item)) continue;
      unheard[1] += item.count * p * lost_yeses / odds;
      unheard[0] += item.count * (1 - p) * lost_noes / odds;
    }
    lost_yeses = unheard[1] / heard[1];
    lost_noes = unheard[0] / heard[0];
  }
  return static_cast<float>(std::log((1 + lost_yeses) / (1 + lost_noes)));
}

}  // namespace credence

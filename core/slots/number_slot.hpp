#pragma once

#include <limits>

#include "core/config/config.hpp"
#include "core/slots/grammar_slot.hpp"

namespace credence::grammar {

/// A quantity, as a plain decimal: "two hundred and five", "minus three point five", "$1,250.50".
class NumberSlot final : public GrammarSlot {
 public:
  explicit NumberSlot(const SlotConfig& config)
      : min_(config.min.value_or(std::numeric_limits<double>::lowest())),
        max_(config.max.value_or(std::numeric_limits<double>::max())) {}

 private:
  Outcome read(Words words, const Result& result, Reading& reading) const override;

  double min_;
  double max_;
};

}  // namespace credence::grammar

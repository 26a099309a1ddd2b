#pragma once

#include "core/slots/slot_registry.hpp"
#include "core/slots/token_slot.hpp"

namespace credence::grammar {

/// A quantity, as a plain decimal: "two hundred and five", "minus three point five", "$1,250.50", "half a dozen".
class NumberSlot final : public TokenSlot {
 public:
  NumberSlot(double min, double max, const Locale& locale) : TokenSlot(locale, Topic::quantity), min_(min), max_(max) {}

 private:
  Outcome read_tokens(TokenReading& tokens, const Result& result) const override;
  Outcome read_value(std::string_view value, const Result& result, Reading& reading) const override;
  bool adds_unsaid(std::string_view supplied, const Reading& reading, Hypothesis& said) const override;
  Outcome write(double value, Reading& reading) const;

  double min_;
  double max_;
};

extern const SlotTypeEntry kNumberType;

}  // namespace credence::grammar

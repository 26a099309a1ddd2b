#pragma once

#include <limits>

#include "core/slots/slot_registry.hpp"
#include "core/slots/token_slot.hpp"

namespace credence::grammar {

/// A quantity, as a plain decimal: "two hundred and five", "minus three point five", "$1,250.50", "half a dozen".
class NumberSlot final : public TokenSlot {
 public:
  struct Options {
    double min = std::numeric_limits<double>::lowest();
    double max = std::numeric_limits<double>::max();
    /// The dialog asks for a percentage.
    bool is_percent = false;
  };

  NumberSlot(const Options& options, const Locale& locale) : TokenSlot(locale, Topic::quantity), options_(options) {}

 private:
  Outcome read_tokens(TokenReading& tokens, const Result& result) const override;
  Outcome read_value(std::string_view value, const Result& result, Reading& reading) const override;
  bool adds_unsaid(std::string_view supplied, const Reading& reading, Hypothesis& said) const override;
  Outcome write(double value, Reading& reading) const;

  Options options_;
};

extern const SlotTypeEntry kNumberType;

}  // namespace credence::grammar

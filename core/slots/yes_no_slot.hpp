#pragma once

#include "core/slots/phrase_matcher.hpp"
#include "core/slots/slot_registry.hpp"

namespace credence::grammar {

/// `yes` or `no`. A wrong yes does the most harm, so any denial or doubt beside it rules it out.
class YesNoSlot final : public GrammarSlot {
 public:
  explicit YesNoSlot(const Locale& locale);

 private:
  Outcome read(Hypothesis& hypothesis, const Result& result, Reading& reading) const override;
  Outcome read_value(std::string_view value, const Result& result, Reading& reading) const override;

  PhraseMatcher matcher_;
};

extern const SlotTypeEntry kYesNoType;

}  // namespace credence::grammar

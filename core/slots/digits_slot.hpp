#pragma once

#include "core/config/config.hpp"
#include "core/slots/grammar_slot.hpp"

namespace credence::grammar {

/// A string of digits, such as a ZIP code or a card number: "nine eight oh five two", "double five", "98052".
class DigitsSlot final : public GrammarSlot {
 public:
  explicit DigitsSlot(const SlotConfig& config)
      : min_length_(config.min_length), max_length_(config.max_length), luhn_(config.luhn) {}

 private:
  Outcome read(Words words, const Result& result, Reading& reading) const override;
  bool is_valid(std::string_view digits) const;

  std::size_t min_length_;
  std::size_t max_length_;
  bool luhn_;
};

}  // namespace credence::grammar

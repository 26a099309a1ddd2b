#pragma once

#include "core/slots/slot_registry.hpp"
#include "core/slots/token_slot.hpp"

namespace credence::grammar {

/// Whether the last digit is the check digit of a payment card.
bool passes_luhn(std::string_view digits);

struct DigitsOptions {
  static constexpr int kMaxLength = 64;

  int min_length = 1;
  int max_length = kMaxLength;
  bool luhn = false;
};

/// A string of digits, such as a ZIP code or a card number: "nine eight oh five two", "double five", "98052".
class DigitsSlot final : public TokenSlot {
 public:
  DigitsSlot(const DigitsOptions& options, const Locale& locale)
      : TokenSlot(locale, Topic::code),
        min_length_(options.min_length),
        max_length_(options.max_length),
        luhn_(options.luhn) {}

 private:
  Outcome read_tokens(TokenReading& tokens, const Result& result) const override;
  Outcome read_value(std::string_view value, const Result& result, Reading& reading) const override;
  /// Whether the digits may be a ten-digit telephone number with the 1 that North Americans dial before it.
  bool has_trunk_prefix(std::string_view digits) const;
  /// Whether an "oh" at or before `start` may be either a zero or an exclamation.
  bool has_doubtful_oh(Cursor start, std::string_view digits) const;
  bool is_valid(std::string_view digits) const;

  std::size_t min_length_;
  std::size_t max_length_;
  bool luhn_;
};

extern const SlotTypeEntry kDigitsType;

}  // namespace credence::grammar

#pragma once

#include "core/slots/date_limits.hpp"
#include "core/slots/moment.hpp"
#include "core/slots/slot_registry.hpp"
#include "core/slots/token_slot.hpp"

namespace credence::grammar {

/// The types `date`, `time` and `datetime`: ISO 8601, as partial as the caller was.
class DateTimeSlot final : public TokenSlot {
 public:
  DateTimeSlot(MomentParts wanted, const DateLimits& limits, const Locale& locale)
      : TokenSlot(locale, Topic::moment), wanted_(wanted), limits_(limits) {}

 private:
  Outcome read_tokens(TokenReading& tokens, const Result& result) const override;
  Outcome read_value(std::string_view value, const Result& result, Reading& reading) const override;
  Outcome read_value_in(const Language& language, std::string_view value, const Result& result, Reading& reading) const;
  bool says(const Reading& heard, std::string_view value, const Result& result) const override;
  WordUse word_use() const override {
    return !wanted_.time ? WordUse::date : !wanted_.day ? WordUse::time : WordUse::own;
  }
  bool prefers_plain_alternative() const override { return wanted_.whole_date; }
  bool place_time(Moment& moment, Reading& reading) const;
  Outcome write(Moment moment, const Result& result, Reading& reading) const;

  MomentParts wanted_;
  DateLimits limits_;
};

extern const SlotTypeEntry kDateType;
extern const SlotTypeEntry kTimeType;
extern const SlotTypeEntry kDateTimeType;

}  // namespace credence::grammar

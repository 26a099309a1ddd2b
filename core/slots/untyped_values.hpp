#pragma once

#include <memory>
#include <optional>

#include "core/language/locale.hpp"
#include "core/slots/literal_value.hpp"
#include "core/slots/mentions.hpp"
#include "core/slots/slot_type.hpp"
#include "core/slots/value_kinds.hpp"

namespace credence {

/// Looks for the words that spell a value which has no type: the value's own letters or, for a number, a date, a time
/// or a yes or no, whatever that type reads. Constant, so any thread may use it.
class UntypedValues {
 public:
  /// `kinds` must outlive it.
  UntypedValues(const Locale& locale, const ValueKinds& kinds);

  /// Sets the `hearing` of the empty `heard`, and its words if the first hypothesis says the value. It is
  /// ambiguous where the words beside it deny or bound it.
  void ground(Result& result, const Slot& supplied, Slot& heard) const;

  /// "20 mg" has those of 20.
  MeaningKeys meaning_keys(std::string_view value, const Result& result) const;

 private:
  void hear(Result& result, std::span<const std::string_view> words, const Slot& supplied, Slot& heard) const;
  /// Finds a number, a day or a time beside others, or a number with words after it, such as "50 mg".
  std::optional<WordRange> find_among_mentions(const Result& result, std::span<const std::string_view> words,
                                               const Slot& supplied) const;
  /// `date_` or `time_` for a value in that type's form alone; otherwise null.
  const SlotType* type_of_part(std::string_view value) const;
  bool try_moment(Result& result, const Slot& supplied, Slot& heard) const;
  /// Takes what `type` heard if that is better than `heard`. True once the first hypothesis says the value.
  static bool try_type(const SlotType& type, Result& result, const Slot& supplied, Slot& heard);

  const Language& language_;
  const ValueKinds& kinds_;
  MentionFinder mentions_;
  std::unique_ptr<const SlotType> digits_;
  std::unique_ptr<const SlotType> number_;
  std::unique_ptr<const SlotType> datetime_;
  std::unique_ptr<const SlotType> date_;
  std::unique_ptr<const SlotType> time_;
  std::unique_ptr<const SlotType> yes_no_;
};

}  // namespace credence

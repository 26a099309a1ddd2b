#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "core/language/language.hpp"
#include "core/slots/literal_value.hpp"
#include "core/slots/mentions.hpp"
#include "core/slots/slot_type.hpp"

// A type takes only an answer with one of its values. These give it each mention of an answer on its own, and find the
// words of the one that says the supplied value. `RivalValues` then tells whether that one is the slot's.

namespace credence {

/// The first hypothesis of a result, with its mentions.
struct MentionedAnswer {
  const Result& result;
  const Language& language;
  std::span<const std::string_view> words;
  std::span<const Mention> mentions;
};

/// As `SlotType::ground`, for a type that shares the words with no other slot.
bool ground_by_type(const SlotType& type, Result& result, const Slot& supplied, Slot& read);

/// Whether the type finds the value in the words of this mention, and nothing else.
bool says_alone(const MentionedAnswer& answer, const Mention& mention, const SlotType& type, const Value& value);

/// For a `date` or a `time`. It finds nothing where one mention may complete or move another, as in "June 10th to the
/// 14th", "two to four p.m." and "Monday and Friday next week".
std::optional<WordRange> find_among_moments(const MentionedAnswer& answer, const SlotType& type, const Value& value);

}  // namespace credence

#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

#include "core/base/text.hpp"
#include "core/result/result.hpp"

namespace credence {

/// Whether a slot is that one in any letter case, or is nested in it, as `card.number` is in `card`.
inline bool is_within(std::string_view slot, std::string_view whole) {
  return (slot.size() == whole.size() || (slot.size() > whole.size() && slot[whole.size()] == '.')) &&
         equal_ignoring_case(slot.substr(0, whole.size()), whole);
}

/// Comparing a longer name or value with each word of an answer would be slow.
inline constexpr std::size_t kMostComparedBytes = 256;

/// Calls `visit` with each word in the start of a slot's name. They are set off as in `from_city` or `fromCity`.
template <class Visit>
void for_each_name_part(std::string_view name, Visit&& visit) {
  name = name.substr(0, kMostComparedBytes);
  const auto is_small = [](char c) { return (c >= 'a' && c <= 'z') || static_cast<unsigned char>(c) >= 0x80; };
  const auto is_capital = [](char c) { return c >= 'A' && c <= 'Z'; };
  for (std::size_t start = 0, end = 0; start < name.size(); start = std::max(end, start + 1)) {
    end = start;
    while (end < name.size() && is_capital(name[end])) ++end;
    while (end < name.size() && is_small(name[end])) ++end;
    if (end > start) visit(name.substr(start, end - start));
  }
}

/// Also calls it with each two neighbours as one word, since `check_in` is `checkin`.
template <class Visit>
void for_each_name_part_and_pair(std::string_view name, Visit&& visit) {
  std::string previous;
  for_each_name_part(name, [&](std::string_view part) {
    visit(part);
    if (!previous.empty()) visit(previous.append(part));
    previous = part;
  });
}

/// The slots whose names may explain the words beside another's value. None if there are so many, or such long ones,
/// that comparing each with each would be slow.
inline std::span<const Slot> explaining_slots(const Result& result) {
  constexpr std::size_t kMostSlots = 32;
  const auto is_short = [](const Slot& slot) {
    return slot.name.size() <= kMostComparedBytes && slot.value.text.size() <= kMostComparedBytes;
  };
  if (result.slots.size() > kMostSlots || !std::ranges::all_of(result.slots, is_short)) return {};
  return result.slots;
}

}  // namespace credence

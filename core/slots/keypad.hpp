#pragma once

#include <cstddef>

#include "core/result/result.hpp"

namespace credence {

/// More keys than this are an entry, and no choice from a menu.
inline constexpr std::size_t kMaxMenuKeys = 2;

/// Hears a supplied value in keypad input, as the digits that were pressed or as a choice from a menu. `as_words` is
/// what was heard with the keys taken for words. Its value is as the slot's type writes it, and absent without a type.
Hearing hear_keys(const Result& result, const Slot& supplied, const Slot& as_words);

}  // namespace credence

#pragma once

#include <string_view>

#include "core/tap/vocabulary.hpp"

namespace credence {

/// Whether a token may end the name of a holiday, which is a day and a month. `previous` is empty at a text's start,
/// and the kinds are those that the two have in this text, where a listed word is common.
bool may_end_holiday(std::string_view previous, WordKind previous_kind, std::string_view token, WordKind kind);

}  // namespace credence

#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/language/language.hpp"
#include "core/result/result.hpp"

namespace credence {

/// As `first_hypothesis`, but "pick me up" becomes "pickup me pickup", as a slot's name spells it. The words that
/// `slot` has read stay as they are.
std::span<const std::string_view> words_beside(const Slot& slot, const Result& result, const Language& language,
                                               std::vector<std::string_view>& words);

}  // namespace credence

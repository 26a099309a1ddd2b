#pragma once

#include <string_view>

namespace credence {

/// Whether the folded word is in an English dictionary, and is no number in any language that CLDR knows.
bool is_english_word(std::string_view word);

}  // namespace credence

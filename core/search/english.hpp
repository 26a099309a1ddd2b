#pragma once

#include <span>
#include <string_view>

#include "core/search/name_words.hpp"

namespace credence::search {

/// The words of a request, without the "I'd like the number for" before the name or the "please" after it. Some word
/// always remains.
std::span<const NameWord> without_courtesies(std::span<const NameWord> words);

/// What else names write for the word: "saint" and "street" for "st", or "4" for "for".
std::span<const std::string_view> other_spellings(std::string_view word);

/// 'k' for "kay" or "k", and 0 for a word that names no letter.
char letter_named(std::string_view word);

}  // namespace credence::search

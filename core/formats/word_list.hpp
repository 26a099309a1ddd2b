#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "core/formats/vendor_json.hpp"

// Vendors add keys to their messages, and most are harmless. These tell the ones that hold words or scores, which a
// reader would lose.

namespace credence {

using Keys = std::initializer_list<std::string_view>;

/// Whether a key ends in the name of a score for speech.
bool names_score(std::string_view key);

/// In rising order of what would be lost.
enum class WordList : std::uint8_t { none, unscored, scored };

/// What the members of an object hold, apart from the `known` ones and those of our own format.
WordList word_list_among(const Json& holder, Keys known);

/// Throws Error if a member other than `key` and the `known` ones holds a list of words.
void check_no_other_word_list(const Json& holder, std::string_view key, Keys known);

/// A transcript's list of words, tokens or their scores. Throws Error if it is missing or empty while another member
/// holds such a list. `known` are the vendor's members that look like one.
[[gnu::always_inline]] inline Json word_list(const Json& holder, std::string_view key = "words", Keys known = {}) {
  const Json list = holder[key];
  if (!list.first()) check_no_other_word_list(holder, key, known);
  return list;
}

}  // namespace credence

#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

#include "core/base/text.hpp"
#include "core/result/result.hpp"

namespace credence {

/// The result's words or, if it has none, those of its text. They are kept in `words`.
inline std::span<const std::string_view> first_hypothesis(const Result& result, std::vector<std::string_view>& words) {
  words.clear();
  for (const Word& word : result.words) words.push_back(word.text);
  if (words.empty()) for_each_word(result.text.value_or(""), [&](std::string_view word) { words.push_back(word); });
  return words;
}

/// Where a word that was read stands among `words`, by its address and not its letters. Their end if it is not there.
template <class Words>
auto find_read_word(Words& words, std::string_view word) {
  return std::ranges::find(words, word.data(), &std::string_view::data);
}

inline bool ends_clause(std::string_view word) { return word.ends_with(',') || word.ends_with('.'); }

}  // namespace credence

#include "core/slots/particle_verbs.hpp"

#include <algorithm>
#include <string>

#include "core/base/text.hpp"
#include "core/slots/first_hypothesis.hpp"

namespace credence {

std::span<const std::string_view> words_beside(const Slot& slot, const Result& result, const Language& language,
                                               std::vector<std::string_view>& words) {
  constexpr std::size_t kLongestParticle = 3;
  constexpr std::size_t kMostWordsBetween = 2;
  first_hypothesis(result, words);
  if (slot.read_words.empty()) return words;
  // What follows the value says little of it.
  const std::size_t end = find_read_word(words, slot.read_words.front()) - words.begin();
  const std::span<const std::string> entries = language.list("particle-verbs");
  for (std::size_t at = 1; at < end; ++at) {
    if (words[at].size() > kLongestParticle) continue;
    for (const std::string_view entry : entries) {
      const std::size_t first_space = entry.find(' ');
      const std::size_t last_space = entry.rfind(' ');
      if (!equal_ignoring_case(words[at], entry.substr(last_space + 1))) continue;
      const std::string_view verb = entry.substr(first_space + 1, last_space - first_space - 1);
      for (std::size_t before = at;
           before > 0 && at - before <= kMostWordsBetween && !ends_clause(words[before - 1]);) {
        if (!equal_ignoring_case(words[--before], verb)) continue;
        words[before] = words[at] = entry.substr(0, first_space);
        break;
      }
    }
  }
  return words;
}

}  // namespace credence

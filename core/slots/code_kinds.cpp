#include "core/slots/code_kinds.hpp"

#include <algorithm>
#include <vector>

#include "core/base/text.hpp"
#include "core/slots/first_hypothesis.hpp"
#include "core/slots/name_parts.hpp"

namespace credence {

CodeKinds::CodeKinds(const Language& language) {
  Kinds kind = 1;
  for (const std::string& words : language.list("kinds-of-code")) {
    for_each_word(words, [&](std::string_view word) { kinds_[folded_hash(word)] |= kind; });
    kind <<= 1;
  }
}

bool CodeKinds::names_another(const Slot& slot, const Result& result) const {
  constexpr int kFewestDigits = 4;
  if (slot.read_words.empty() || slot.read_words.size() == result.words.size() ||
      std::ranges::count_if(slot.value.text, is_digit) < kFewestDigits)
    return false;
  Kinds own = 0;
  for_each_name_part(slot.name, [&](std::string_view part) { own |= kinds_of(part); });
  if (own == 0) return false;
  thread_local std::vector<std::string_view> words;
  Kinds said = 0;
  for (const std::string_view word : first_hypothesis(result, words)) said |= kinds_of(word);
  return said != 0 && (said & own) == 0;
}

CodeKinds::Kinds CodeKinds::kinds_of(std::string_view word) const {
  const auto found = kinds_.find(folded_hash(word));
  return found == kinds_.end() ? 0 : found->second;
}

}  // namespace credence

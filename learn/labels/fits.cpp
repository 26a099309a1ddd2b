#include "learn/labels/fits.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "core/base/text.hpp"

namespace credence {

float fit_of(const Labels& labels, const LabelColumn& column, const Value& value, const SheetRow& row) {
  const Verdict verdict = verdict_in(labels, column, row);
  if (!is_known(verdict)) return NAN;
  if (verdict == Verdict::right || column.claim != Claim::transcript) return verdict == Verdict::right ? 1 : 0;
  std::size_t said = 0;
  for_each_word(value.text, [&](std::string_view) { ++said; });
  return static_cast<float>(std::ranges::count(labels.words, Verdict::right)) /
         static_cast<float>(std::max({said, labels.words.size(), std::size_t{1}}));
}

std::vector<std::uint64_t> heard_keys(const LabelColumn& column, const SheetRow& row) {
  if (row.example == nullptr) return {};
  const Result& result = row.example->result;
  if (column.claim == Claim::transcript) {
    if (result.text) return {folded_hash(*result.text)};
    std::string text;
    for (const Word& word : result.words) text += word.text;
    return {folded_hash(text)};
  }
  std::vector<std::uint64_t> keys;
  for (const Slot& slot : result.slots) {
    if (slot.name == slot_meant(column, row)) keys.push_back(folded_hash(slot.value.text));
  }
  return keys;
}

}  // namespace credence

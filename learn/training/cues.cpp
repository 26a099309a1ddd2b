#include "learn/training/cues.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>
#include <vector>

#include "core/base/text.hpp"
#include "core/model/observation.hpp"
#include "core/slots/first_hypothesis.hpp"
#include "learn/training/lexicon_builder.hpp"

namespace credence {
namespace {

/// A value whose wordings are more varied would lose too many right answers.
constexpr double kLeastCuedShare = 0.98;

struct CueCandidate {
  std::size_t answers = 0;
  /// The first few.
  std::set<std::uint64_t> callers;
};

/// Where one unspelled value was right, in any slot.
struct RightAnswers {
  std::vector<const Result*> unheard;
  std::map<std::uint64_t, CueCandidate> words;
};

std::vector<std::uint64_t> different_words(const Result& result) {
  thread_local std::vector<std::string_view> words;
  std::vector<std::uint64_t> hashes;
  for (const std::string_view word : first_hypothesis(result, words)) hashes.push_back(folded_hash(word));
  std::ranges::sort(hashes);
  hashes.erase(std::unique(hashes.begin(), hashes.end()), hashes.end());
  return hashes;
}

std::vector<std::uint64_t> cues_in(const RightAnswers& right,
                                   const std::unordered_map<std::uint64_t, std::size_t>& all_answers) {
  UnspelledValue value;
  for (const auto& [word, candidate] : right.words) {
    if (candidate.callers.size() >= kMinCallers && 2 * candidate.answers > all_answers.at(word))
      value.cues.push_back(word);
  }
  const auto cued = std::ranges::count_if(right.unheard, [&](const Result* result) { return value.is_cued(*result); });
  if (static_cast<double>(cued) < kLeastCuedShare * static_cast<double>(right.unheard.size())) return {};
  return value.cues;
}

}  // namespace

void learn_cues(std::span<const Example> examples, TrainingSummary& summary) {
  std::map<std::uint64_t, RightAnswers> values;
  for (const ItemSummary& slot : summary.slots) {
    for (const UnspelledValue& value : slot.hearing.unspelled_values) values[value.value_key];
  }
  if (values.empty()) return;

  std::unordered_map<std::uint64_t, std::size_t> all_answers;
  for (const Example& example : examples) {
    const Result& result = example.result;
    if (result.sensitive || std::ranges::count(example.slots, Verdict::right, &Label::verdict) == 0) continue;
    const std::vector<std::uint64_t> words = different_words(result);
    for (const std::uint64_t word : words) ++all_answers[word];
    for (std::size_t i = 0; i < example.slots.size(); ++i) {
      const auto right = values.find(result.slots[i].value_key);
      if (example.slots[i].verdict != Verdict::right || right == values.end()) continue;
      if (result.slots[i].hearing != Hearing::first && !words.empty()) right->second.unheard.push_back(&result);
      for (const std::uint64_t word : words) {
        auto& [answers, callers] = right->second.words[word];
        ++answers;
        if (callers.size() < kMinCallers)
          callers.insert(result.caller || result.session ? caller_of(result, 0) : callers.size());
      }
    }
  }
  for (ItemSummary& slot : summary.slots) {
    for (UnspelledValue& value : slot.hearing.unspelled_values)
      value.cues = cues_in(values.at(value.value_key), all_answers);
  }
}

}  // namespace credence

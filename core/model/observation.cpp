#include "core/model/observation.hpp"

#include <algorithm>
#include <limits>

#include "core/base/hash.hpp"
#include "core/evidence/evidence.hpp"

namespace credence {

Shares Observation::shares_below(const Shares& cuts) const {
  using Lanes [[gnu::vector_size(16)]] = float;
  using Counts [[gnu::vector_size(16)]] = std::int32_t;
  // A comparison gives -1 in each lane where it holds. The last lane counts the scores that are present.
  const Lanes low_cuts{cuts[0], cuts[1], cuts[2], cuts[3]};
  const Lanes high_cuts{cuts[4], cuts[5], cuts[6], std::numeric_limits<float>::infinity()};
  Counts low{};
  Counts high{};
  for (const float score : scores) {
    low -= score < low_cuts;
    high -= score < high_cuts;
  }
  const auto present = static_cast<float>(high[3]);
  const float unit = 1 / std::max(present, 1.0F);
  const Lanes first = __builtin_convertvector(low, Lanes) * unit;
  const Lanes second = __builtin_convertvector(high, Lanes) * unit;
  const float missing = 1 - present / static_cast<float>(scores.size());
  return {first[0], first[1], first[2], first[3], second[0], second[1], second[2], missing};
}

Observation observe(const Result& result, ScoreSource source, std::string_view name, std::vector<float>& scores) {
  scores.clear();
  const auto add_score = [&](const Number& score) { scores.push_back(static_cast<float>(as_probability(score))); };
  const auto add_field = [&](std::span<const Field> fields) {
    const Value value = find_field(fields, name);
    const bool is_number = value.kind == Value::Kind::number || value.kind == Value::Kind::flag;
    scores.push_back(is_number ? static_cast<float>(std::clamp(value.number, -1e30, 1e30)) : kMissing);
  };
  switch (source) {
    case ScoreSource::words:
      for (const Word& word : result.words) add_score(word.confidence);
      if (scores.empty()) scores.push_back(kMissing);
      break;
    case ScoreSource::result:
      add_score(result.confidence);
      break;
    case ScoreSource::slot:
      for (const Slot& slot : result.slots) {
        if (slot.name == name) add_score(slot.confidence);
      }
      break;
    case ScoreSource::context_field:
      add_field(result.context);
      break;
    case ScoreSource::result_feature:
      add_field(result.features);
      break;
    case ScoreSource::slot_feature:
      for (const Slot& slot : result.slots) add_field(slot.features);
      break;
  }
  return {source, name, scores};
}

std::uint64_t caller_of(const Result& result, std::uint64_t position_in_log) {
  constexpr std::uint64_t kResultsInACall = 10;
  if (result.caller) return hash_bytes(result.caller.text);
  return result.session ? hash_bytes(result.session.text) : hash_pair(position_in_log / kResultsInACall, 0);
}

}  // namespace credence

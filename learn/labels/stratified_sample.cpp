#include "learn/labels/stratified_sample.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/base/hash.hpp"
#include "learn/labels/raw_score.hpp"

namespace credence {
namespace {

/// Each stratum holds a result. Once those take this many words, as when prompts quote the caller, new kinds of result
/// are sorted by their decisions alone.
constexpr std::size_t kMaxStrataWords = 200'000;

/// The guard needs the usual scores of a rare slot too, so about this many results are drawn for each slot name.
constexpr float kResultsForSlot = 200;
constexpr std::size_t kMaxSlotNames = 100;

float rate_for_slot(std::size_t results) { return kResultsForSlot / static_cast<float>(results); }

std::uint64_t turn_key(const Value& session, const Value& id) {
  return hash_pair(hash_bytes(session.text), hash_bytes(id.text));
}

std::uint64_t hash_of_all(auto... items) {
  std::uint64_t hash = 0;
  ((hash = hash_pair(hash, static_cast<std::uint64_t>(items) + 1)), ...);
  return hash;
}

std::uint64_t hash_of_decisions(const Judgement& logged, const Judgement& judged) {
  return hash_of_all(logged.decision, logged.reason, logged.chance_of_asking() > 0, judged.decision, judged.reason);
}

}  // namespace

StratifiedSample::StratifiedSample(LogSurvey survey, std::span<const Example> held, const Engine& engine,
                                   const LogSources& sources)
    : survey_(std::move(survey)),
      engine_(engine),
      sources_(sources),
      surveyed_(held.size()),
      results_(held.size()),
      has_lost_secrets_(survey_.sessions().size()) {
  double words = 1;
  double confirmed_words = 1;
  for (std::size_t position = 0; const LogSurvey::Entry& entry : survey_.entries()) {
    has_checks_ |= entry.is_check;
    if (position++ < held.size() || entry.is_needed || entry.is_copy) continue;
    words += entry.size;
    confirmed_words += entry.is_confirmed ? entry.size : 0;
  }
  const auto room = static_cast<double>(sources.sample_words);
  rate_ = static_cast<float>(room / words);
  rate_of_confirmed_ = std::max(rate_, survey_.has_answers() ? static_cast<float>(room / 2 / confirmed_words) : 0);
  for (std::uint32_t position = 0; position < held.size(); ++position) {
    note_slots(held[position].result, 0);
    note_held(held[position].result, position);
  }
}

StratifiedSample::Choice StratifiedSample::choose(const Result& result) {
  // A log that was replaced after the survey is refused at its end.
  if (surveyed_ > survey_.entries().size()) return Choice::count;
  const LogSurvey::Entry& entry = survey_.entries()[surveyed_ - 1];
  const bool is_needed = entry.is_needed || rate_ >= 1;
  if (entry.is_copy && !is_needed) return Choice::skip_copy;
  ++results_;
  const bool is_drawn_for_slot = note_slots(result, entry.lot);
  const bool holds = is_needed || (result.checked ? turn_places_.contains(turn_key(result.session, result.checked))
                                                  : holds_turn(result, entry, is_drawn_for_slot));
  if (holds) {
    note_held(result, surveyed_ - 1);
    return Choice::hold;
  }
  if (has_checks_) turn_places_.erase(turn_key(result.session, result.id));
  if (result.sensitive && !result.masked) has_lost_secrets_[entry.session] = true;
  return Choice::count;
}

bool StratifiedSample::needs_label(std::size_t label) const {
  const std::optional<std::uint32_t> position = survey_.not_asked_result(label);
  return !position || std::ranges::binary_search(held_, *position, {}, &Held::position);
}

bool StratifiedSample::holds_turn(const Result& result, const LogSurvey::Entry& entry, bool is_drawn_for_slot) {
  const bool is_drawn = entry.lot < (entry.is_confirmed ? rate_of_confirmed_ : rate_);
  if (is_drawn_for_slot && !is_drawn) return true;
  Stratum& stratum = stratum_of(result, entry);
  if (!is_drawn && !stratum.held.empty()) {
    ++stratum.counted;
    return false;
  }
  stratum.held.push_back(held_.size());
  return true;
}

/// A slot's rate only falls, so all that its final rate draws has been held.
bool StratifiedSample::note_slots(const Result& result, float lot) {
  bool is_drawn = false;
  for (const Slot& slot : result.slots) {
    const std::uint64_t name = hash_bytes(slot.name);
    if (slot_counts_.size() < kMaxSlotNames || slot_counts_.contains(name))
      is_drawn |= lot < rate_for_slot(++slot_counts_[name]);
  }
  return is_drawn;
}

StratifiedSample::Stratum& StratifiedSample::stratum_of(const Result& result, const LogSurvey::Entry& entry) {
  judged_.arena.reset();
  static_cast<ResultFields&>(judged_) = result;
  engine_.judge(judged_);
  const auto band_of = [&](double score) {
    return std::ranges::count_if(sources_.raw_thresholds, [&](double threshold) { return score >= threshold; });
  };
  std::uint64_t slots = 0;
  for (std::size_t i = 0; i < result.slots.size(); ++i) {
    const Slot& slot = result.slots[i];
    slots += hash_of_all(hash_bytes(slot.name), hash_of_decisions(slot, judged_.slots[i]), slot.hearing,
                         band_of(raw_score_of(result, &slot)));
  }
  const double score = result.confidence ? as_probability(result.confidence) : raw_score_of(result);
  const std::uint64_t coarse =
      hash_of_all(hash_of_decisions(result, judged_), entry.is_confirmed, entry.has_namesake, entry.not_asked);
  const std::uint64_t fine =
      hash_of_all(coarse, slots, hash_bytes(result.prompt()), hash_bytes(result.model), hash_bytes(result.recognizer),
                  result.sensitive, result.masked, result.is_silent(), !result.id, !result.caller, std::isnan(score),
                  result.slots.empty() ? band_of(score) : 0);
  if (const auto known = strata_.find(fine); known != strata_.end()) return known->second;
  strata_words_ += entry.size;
  return strata_[strata_words_ <= kMaxStrataWords ? fine : coarse];
}

void StratifiedSample::note_held(const Result& result, std::uint32_t position) {
  const auto place = static_cast<std::uint32_t>(held_.size());
  held_.push_back({position, place});
  if (!has_checks_) return;
  if (!result.checked) {
    turn_places_[turn_key(result.session, result.id)] = place;
  } else if (const auto turn = turn_places_.find(turn_key(result.session, result.checked));
             turn != turn_places_.end()) {
    held_.back().turn = turn->second;
  }
}

void StratifiedSample::finish(LabelledLog& log) {
  if (rate_ >= 1) return;
  for (const auto& [key, stratum] : strata_) {
    const std::uint64_t counted = stratum.counted;
    const std::size_t size = stratum.held.size();
    for (std::size_t i = 0; i < size; ++i)
      log.examples[stratum.held[i]].count += (i + 1) * counted / size - i * counted / size;
  }
  for (std::size_t place = 0; place < held_.size(); ++place) {
    Example& example = log.examples[place];
    const LogSurvey::Entry& entry = survey_.entries()[held_[place].position];
    example.count = log.examples[held_[place].turn].count;
    example.is_drawn = entry.lot < rate_;
    example.is_drawn_if_confirmed = entry.lot < rate_of_confirmed_;
    for (const Slot& slot : example.result.slots) {
      const auto counted = slot_counts_.find(hash_bytes(slot.name));
      if (counted != slot_counts_.end() && entry.lot < rate_for_slot(counted->second))
        example.drawn_for_slots.push_back(counted->first);
    }
    example.has_namesake = entry.has_namesake;
    example.lacks_secrets = has_lost_secrets_[entry.session];
    example.session = survey_.sessions()[entry.session];
  }
  log.totals = {results_, survey_.sessions().size() - 1, survey_.count_callers(), count_results(log.examples)};
}

}  // namespace credence

#include "learn/labels/log_survey.hpp"

#include <algorithm>
#include <bit>
#include <boost/sort/pdqsort/pdqsort.hpp>
#include <limits>
#include <span>

#include "core/base/error.hpp"
#include "core/base/hash.hpp"
#include "core/call/history.hpp"
#include "core/result/fingerprint.hpp"
#include "core/tap/mask.hpp"
#include "learn/labels/overlap.hpp"

namespace credence {
namespace {

/// A longer session draws a new lot after this many turns, so that a log of a few long sessions is sampled fairly too.
constexpr std::uint32_t kTurnsWithOneLot = 16;

struct KeyedPosition {
  std::uint64_t key;
  std::uint32_t position;
};

/// 0 unless it only says that one question was not asked. An agent says so of most turns.
std::uint8_t hash_if_not_asked(const Reference& reference) {
  if (!reference.by_caller || reference.text || reference.words || !reference.slots.empty() ||
      reference.correct.size() + (reference.whole ? 1 : 0) != 1)
    return 0;
  const Field verdict = reference.whole ? Field{"", reference.whole} : reference.correct.front();
  return read_verdict(verdict.value) == Verdict::not_asked ? hash_bytes(verdict.name) % 255 + 1 : 0;
}

}  // namespace

std::optional<std::uint64_t> repeat_key(const Result& result) {
  if (!result.id) return {};
  const std::uint64_t key = hash_pair(fingerprint(result), hash_bytes(result.text.value_or("")));
  // Slots count only where nothing else is scored: a tapped copy may have found more of them.
  if (result.confidence || (!result.words.empty() && result.words[0].confidence)) return key;
  if (result.slots.empty() || !result.slots[0].confidence) return {};
  const Slot& slot = result.slots[0];
  return hash_pair(hash_pair(key, std::bit_cast<std::uint64_t>(*slot.confidence)), hash_bytes(slot.value.text));
}

bool was_confirmed(const Result& result) {
  return result.decision == Decision::confirm ||
         std::ranges::count(result.slots, Decision::confirm, &Slot::decision) > 0;
}

void LogSurvey::add_result(const Result& result) {
  if (entries_.size() == std::numeric_limits<std::uint32_t>::max())
    throw Error("the logs have more than four billion results; give fewer of them");
  const auto position = static_cast<std::uint32_t>(entries_.size());
  Entry& entry = entries_.emplace_back();
  if (!result.session.text.empty()) {
    entry.session = session_places_.try_emplace(hash_bytes(result.session.text), sessions_.size()).first->second;
    if (entry.session == sessions_.size()) sessions_.emplace_back();
  }
  Session& session = sessions_[entry.session];
  entry.previous = session.results > 0 ? session.last : position;
  session.last = position;
  if (session.results++ % kTurnsWithOneLot == 0)
    session.lot = static_cast<float>(hash_pair(hash_pair(position, 1), position) >> 40) * 0x1p-24F;
  if (!result.caller.text.empty()) {
    const std::uint64_t caller = hash_bytes(result.caller.text);
    if (caller != session.caller) callers_.push_back(caller);
    if (session.caller == 0) session.caller = caller;
  }

  entry.id = result.id ? hash_bytes(result.id.text) : 0;
  entry.masked_id = result.id ? masked_hash(result.id.text) : 0;
  entry.key = repeat_key(result).value_or(0);
  entry.lot = session.lot;
  entry.size = std::min<std::size_t>(size_in_words(result), std::numeric_limits<std::uint16_t>::max());
  entry.is_needed = named_.includes(result) || !result.reference.empty();
  entry.is_check = result.is_check() || result.checked;
  entry.is_confirmed = was_confirmed(result);

  const std::uint32_t print = short_fingerprint(result);
  if (lowest_prints_.size() == kMaxFingerprints && print > lowest_prints_.rbegin()->first) return;
  lowest_prints_.try_emplace(print, position);
  if (lowest_prints_.size() > kMaxFingerprints) lowest_prints_.erase(std::prev(lowest_prints_.end()));
}

void LogSurvey::add_label(std::string_view id, const Reference& reference, std::size_t results_before) {
  has_answers_ |= reference.by_caller;
  labels_.push_back({hash_bytes(id), hash_bytes(id_of_checked_turn(id)), masked_hash(id), results_before,
                     hash_if_not_asked(reference)});
}

std::optional<std::uint32_t> LogSurvey::not_asked_result(std::size_t label) const {
  if (label >= labels_.size() || labels_[label].not_asked == 0) return {};
  return labels_[label].result;
}

void LogSurvey::finish() {
  session_places_ = {};
  std::ranges::sort(callers_);
  callers_.erase(std::unique(callers_.begin(), callers_.end()), callers_.end());

  std::vector<std::pair<std::uint32_t, std::uint32_t>> firsts_and_copies;
  for_each_group([](const Entry& entry) { return entry.key; },
                 [&](std::span<const KeyedPosition> same) {
                   for (const KeyedPosition& copy : same.subspan(1)) {
                     entries_[copy.position].is_copy = true;
                     --sessions_[entries_[copy.position].session].results;
                     firsts_and_copies.emplace_back(same.front().position, copy.position);
                   }
                 });
  for (const auto& [print, position] : lowest_prints_) entries_[position].is_needed = true;
  need_labelled();
  need_checked_turns();
  // A copy gives its labels to the first, and takes the first's if it has other slots.
  for (const auto& [first, copy] : firsts_and_copies) entries_[first].is_needed |= entries_[copy].is_needed;
  for (const auto& [first, copy] : firsts_and_copies) entries_[copy].is_needed |= entries_[first].is_needed;
}

void LogSurvey::find_namesakes() {
  for_each_group(
      [](const Entry& entry) { return entry.id == 0 || entry.is_copy ? 0 : hash_pair(entry.id, entry.session); },
      [&](std::span<const KeyedPosition> same) {
        for (const KeyedPosition& one : same) entries_[one.position].has_namesake = true;
      });
}

std::size_t LogSurvey::count_callers() const {
  return callers_.size() + std::ranges::count(std::span(sessions_).subspan(1), 0, &Session::caller);
}

template <class Key, class Visit>
void LogSurvey::for_each_group(Key&& key_of, Visit&& visit) {
  std::vector<KeyedPosition> sorted;
  sorted.reserve(entries_.size());
  for (std::uint32_t position = 0; const Entry& entry : entries_) {
    if (const std::uint64_t key = key_of(entry); key != 0) sorted.push_back({key, position});
    ++position;
  }
  boost::sort::pdqsort_branchless(sorted.begin(), sorted.end(),
                                  [](const KeyedPosition& a, const KeyedPosition& b) { return a.key < b.key; });
  for (auto first = sorted.begin(), end = first; first != sorted.end(); first = end) {
    end = std::find_if(first, sorted.end(), [&](const KeyedPosition& other) { return other.key != first->key; });
    if (end - first == 1) continue;
    std::ranges::sort(first, end, {}, &KeyedPosition::position);
    visit(std::span(first, end));
  }
}

std::uint64_t LogSurvey::masked_hash(std::string_view id) {
  pseudonyms_.reset();
  return hash_bytes(id_pseudonym(Value::of_string(id), pseudonyms_).text);
}

/// As `ExampleFinder::before` will choose: the last earlier result with the label's id, or else the last of all.
void LogSurvey::need_labelled() {
  std::unordered_map<std::uint64_t, std::vector<std::uint32_t>> by_id;
  std::unordered_map<std::uint64_t, std::vector<std::uint32_t>> by_masked_id;
  for (const LabelPlace& label : labels_) {
    by_id.try_emplace(label.id);
    by_id.try_emplace(label.turn_id);
    by_masked_id.try_emplace(label.masked_id);
  }
  for (std::uint32_t position = 0; const Entry& entry : entries_) {
    if (const auto found = by_id.find(entry.id); found != by_id.end()) found->second.push_back(position);
    if (const auto found = by_masked_id.find(entry.masked_id); found != by_masked_id.end())
      found->second.push_back(position);
    ++position;
  }
  for (LabelPlace& label : labels_) {
    const std::vector<std::uint32_t>& same = !by_id[label.id].empty()                 ? by_id[label.id]
                                             : !by_masked_id[label.masked_id].empty() ? by_masked_id[label.masked_id]
                                                                                      : by_id[label.turn_id];
    auto after = std::ranges::lower_bound(same, label.results_before);
    if (label.not_asked != 0 && after != same.begin() && &same == &by_id[label.id] && !entries_[after[-1]].is_copy) {
      label.result = after[-1];
      std::uint8_t& sum = entries_[label.result].not_asked;
      sum = (sum + label.not_asked) % 255 + 1;
      continue;
    }
    label.not_asked = 0;
    if (after == same.begin()) after = same.end();
    // A copy is mostly skipped, and the label then goes to the result before it.
    for (bool is_copy = true; is_copy && after != same.begin();) {
      Entry& entry = entries_[*--after];
      is_copy = entry.is_copy && !entry.is_needed;
      entry.is_needed = true;
    }
  }
}

/// A check is about one of the turns that its call remembers.
void LogSurvey::need_checked_turns() {
  for (const Entry& check : entries_) {
    if (!check.is_check || !check.is_needed) continue;
    const Entry* entry = &check;
    for (std::size_t turns = 0, checks = 0;
         turns < SessionHistory::kMaxTurns && checks <= SessionHistory::kMaxChecks;) {
      Entry& earlier = entries_[entry->previous];
      if (&earlier == entry) break;
      earlier.is_needed |= !earlier.is_check;
      checks = earlier.is_check ? checks + 1 : 0;
      turns += !earlier.is_check;
      entry = &earlier;
    }
  }
}

}  // namespace credence

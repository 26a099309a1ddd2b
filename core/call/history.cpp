#include "core/call/history.hpp"

#include <algorithm>
#include <bit>

#include "core/base/hash.hpp"
#include "core/call/packed_turn.hpp"
#include "core/result/fingerprint.hpp"

namespace credence {
namespace {

constexpr std::size_t kMaxSessions = 2048;
/// Past the first, a new session takes the place of the oldest. Past the second, sessions are dropped.
constexpr std::size_t kUsualHistoryBytes = std::size_t{2} << 20;
constexpr std::size_t kMaxHistoryBytes = std::size_t{4} << 20;
constexpr std::time_t kMaxIdleSeconds = 1800;
constexpr std::size_t kMaxValuesOfATurn = 1024;
constexpr std::size_t kMaxKeyedBytes = 256;

std::size_t bytes_of(const PastTurn& turn) {
  return turn.packed.capacity() + turn.values.capacity() * sizeof(PastValue);
}

History::Found find_in_session(SessionHistory& session, std::uint64_t id) {
  PastTurn* found = nullptr;
  for_each_turn(session, [&](PastTurn& turn) {
    if (found == nullptr && turn.id == id) found = &turn;
  });
  if (found == nullptr) return {};
  const bool has_reply = session.turns.size() > 0 && session.turns[0].number > found->number;
  return {&session, found, has_reply ? &session.turns[0] : nullptr};
}

}  // namespace

PastTurn& RecentTurns::push() {
  if (next_ == capacity_) next_ = 0;
  if (next_ == ring_.size()) {
    // A session with one turn needs no more, and any other is likely to fill the ring.
    if (next_ == 1) ring_.reserve(capacity_);
    ring_.emplace_back();
  }
  size_ = std::min(size_ + 1, capacity_);
  return ring_[next_++];
}

void RecentTurns::erase(std::uint64_t fingerprint) {
  std::size_t age = 0;
  while (age < size_ && (*this)[age].fingerprint != fingerprint) ++age;
  if (age == size_) return;
  for (; age > 0; --age) std::swap(ring_[place_of(age)], ring_[place_of(age - 1)]);
  next_ = place_of(0);
  --size_;
}

SessionHistory& History::session(std::uint64_t key) {
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC_COARSE, &now);
  if (sessions_.empty() || sessions_.front().key != key) {
    if (const auto known = places_.find(key); known != places_.end()) {
      sessions_.splice(sessions_.begin(), sessions_, known->second);
    } else if (sessions_.empty() || (sessions_.size() < kMaxSessions && bytes_ < kUsualHistoryBytes)) {
      sessions_.emplace_front().key = key;
      places_[key] = sessions_.begin();
    } else {
      // The oldest session lends its memory to the new one.
      sessions_.splice(sessions_.begin(), sessions_, std::prev(sessions_.end()));
      SessionHistory& reused = sessions_.front();
      auto place = places_.extract(reused.key);
      place.key() = reused.key = key;
      places_.insert(std::move(place));
      reused.turns_heard = reused.checks_made = reused.strays_seen = 0;
      reused.turns.clear();
      reused.checks.clear();
    }
  }
  sessions_.front().last_used = now.tv_sec;
  while (sessions_.size() > 1 &&
         (bytes_ > kMaxHistoryBytes || now.tv_sec - sessions_.back().last_used > kMaxIdleSeconds)) {
    bytes_ -= sessions_.back().bytes;
    places_.erase(sessions_.back().key);
    sessions_.pop_back();
  }
  return sessions_.front();
}

void History::add(SessionHistory& session, const Result& result, std::uint64_t fingerprint) {
  PastTurn& turn = (result.checked ? session.checks : session.turns).push();
  const std::size_t before = bytes_of(turn);
  turn.id = hash_bytes(result.id.text);
  turn.fingerprint = fingerprint;
  turn.number = result.checked ? session.turns_heard : ++session.turns_heard;
  turn.refused_slot = 0;
  turn.correction.reset();
  turn.precedes_lost_turn = false;
  turn.values.clear();
  turn.offered = 0;
  turn.packed.clear();
  if (result.masked) return;
  for_each_value(result, [&](PastValue value, const Judgement&) {
    if (turn.values.size() < kMaxValuesOfATurn) turn.values.push_back(value);
  });
  turn.offered = turn.values.size();
  if (result.checked) return;
  for (std::size_t i = 0; i < result.slots.size() && turn.values.size() < kMaxValuesOfATurn; ++i) {
    for (const std::uint64_t key : result.slots[i].alternative_keys)
      turn.values.push_back({turn.values[i].slot, key, PastValue::Status::in_alternative});
  }
  pack_turn(result, turn.packed);
  session.bytes += bytes_of(turn) - before;
  bytes_ += bytes_of(turn) - before;
}

void History::note_lost_turn(std::optional<std::uint64_t> key) {
  const auto known = key ? places_.find(*key) : places_.end();
  const auto session = known != places_.end() ? known->second : sessions_.begin();
  if (session != sessions_.end() && session->turns.size() > 0) session->turns[0].precedes_lost_turn = true;
}

History::Found History::find(std::string_view id, std::optional<std::uint64_t> named) {
  const std::uint64_t wanted = hash_bytes(id);
  const auto known = named ? places_.find(*named) : places_.end();
  if (known != places_.end()) return find_in_session(*known->second, wanted);
  for (SessionHistory& session : sessions_) {
    if (const Found found = find_in_session(session, wanted); found.turn != nullptr) return found;
  }
  return {};
}

bool History::has_twin(const Found& found, bool in_any_session) const {
  const auto holds_one = [&](const SessionHistory& session) {
    bool holds = false;
    for_each_turn(session, [&](const PastTurn& turn) { holds |= turn.id == found.turn->id && &turn != found.turn; });
    return holds;
  };
  return in_any_session ? std::ranges::any_of(sessions_, holds_one) : holds_one(*found.session);
}

std::uint64_t turn_fingerprint(const Result& result) {
  std::uint64_t numbers = hash_bytes(result.session.text);
  for_each_identifying_number(result, [&](std::uint64_t bits) { numbers = std::rotl(numbers, 7) + bits; });
  return hash_pair(hash_pair(numbers, hash_bytes(result.id.text)), hash_bytes(result.text.value_or("")));
}

std::uint64_t words_key(const Slot& slot) {
  std::uint64_t key = 0;
  if (slot.hearing != Hearing::first || slot.ambiguous) return key;
  if (slot.said_key != 0) return slot.said_key;
  for (const std::string_view word : slot.read_words) key = hash_pair(key, folded_hash(word));
  return key;
}

std::uint64_t text_key(const Result& result) {
  thread_local std::string letters;
  letters.clear();
  if (result.text) append_folded(result.text->substr(0, kMaxKeyedBytes), letters);
  for (std::size_t i = 0; !result.text && i < result.words.size() && letters.size() < kMaxKeyedBytes; ++i)
    append_folded(result.words[i].text, letters);
  return hash_bytes(letters);
}

}  // namespace credence

#include "core/call/refusals.hpp"

#include <algorithm>
#include <array>

#include "core/base/hash.hpp"

namespace credence {
namespace {

/// A refusal takes one key or two, and two more for a day with a time.
constexpr std::size_t kMaxKeys = 1 << 16;

std::uint64_t refusal_key(std::uint64_t session, std::uint64_t slot, std::uint64_t what) {
  return hash_pair(hash_pair(session, slot), what);
}

/// Every key under which the value may have been refused.
std::array<std::uint64_t, 3> keys_of(std::uint64_t session, PastValue value) {
  return {refusal_key(session, value.slot, value.value_key), refusal_key(session, Refusals::kAnySlot, value.value_key),
          refusal_key(session, value.slot, value.words_key != 0 ? value.words_key : value.value_key)};
}

}  // namespace

void Refusals::add(std::uint64_t session, PastValue value, std::uint64_t last_turn) {
  const auto keys = keys_of(session, value);
  for (const std::uint64_t key : {keys.front(), keys.back()}) set(key, last_turn);
  for (const std::uint64_t part : value.part_keys) {
    if (part != 0) set(refusal_key(session, value.slot, part), last_turn);
  }
  has_any_value_ |= value.value_key == kAnyValue;
}

void Refusals::withdraw(std::uint64_t session, PastValue value) {
  const auto keys = keys_of(session, value);
  const auto end = [&](std::uint64_t key) {
    if (const auto found = last_turns_.find(key); found != last_turns_.end()) found->second = 0;
  };
  for (const std::uint64_t key : keys) end(key);
  for (const std::uint64_t part : value.part_keys) end(refusal_key(session, value.slot, part));
  if (has_any_value_) set(keys.front(), 0);
}

bool Refusals::holds(std::uint64_t session, PastValue value, std::uint64_t turn) const {
  const auto keys = keys_of(session, value);
  if (std::ranges::any_of(keys, [&](std::uint64_t key) { return holds_key(key, turn); })) return true;
  if (!has_any_value_) return false;
  const auto own = last_turns_.find(keys.front());
  const bool is_agreed = own != last_turns_.end() && own->second == 0;
  return !is_agreed && (holds_key(refusal_key(session, value.slot, kAnyValue), turn) ||
                        holds_key(refusal_key(session, kAnySlot, kAnyValue), turn));
}

void Refusals::set(std::uint64_t key, std::uint64_t last_turn) {
  if (!last_turns_.insert_or_assign(key, last_turn).second) return;
  order_.push_back(key);
  if (order_.size() <= kMaxKeys) return;
  last_turns_.erase(order_.front());
  order_.pop_front();
}

bool Refusals::holds_key(std::uint64_t key, std::uint64_t turn) const {
  const auto found = last_turns_.find(key);
  return found != last_turns_.end() && turn <= found->second;
}

}  // namespace credence

#include "core/call/refusals.hpp"

#include <algorithm>
#include <array>

#include "core/base/hash.hpp"

namespace credence {
namespace {

/// A refusal takes up to five keys.
constexpr std::size_t kMaxKeys = 5 << 15;

std::uint64_t refusal_key(std::uint64_t session, std::uint64_t slot, std::uint64_t what) {
  return hash_pair(hash_pair(session, slot), what);
}

/// The keys by which a value is known. Those that are 0 stand for nothing.
std::array<std::uint64_t, 3> own_keys(const PastValue& value) {
  return {value.value_key, value.words_key, value.meaning_keys.whole};
}

/// With those of its parts, which a refusal covers too.
std::array<std::uint64_t, 5> covered_keys(const PastValue& value) {
  return {value.value_key, value.words_key, value.meaning_keys.whole, value.meaning_keys.day, value.meaning_keys.time};
}

}  // namespace

void Refusals::add(std::uint64_t session, PastValue value, std::uint64_t last_turn) {
  for (const std::uint64_t key : covered_keys(value)) {
    if (key != 0) set(refusal_key(session, value.slot, key), last_turn);
  }
  has_any_value_ |= value.value_key == kAnyValue;
}

void Refusals::withdraw(std::uint64_t session, PastValue value) {
  for (const std::uint64_t key : covered_keys(value)) {
    for (const std::uint64_t slot : {value.slot, kAnySlot}) {
      if (const auto found = last_turns_.find(refusal_key(session, slot, key)); found != last_turns_.end())
        found->second = 0;
    }
  }
  if (has_any_value_) set(refusal_key(session, value.slot, value.value_key), 0);
}

bool Refusals::holds(std::uint64_t session, PastValue value, std::uint64_t turn) const {
  const auto is_refused = [&](std::uint64_t key) {
    return holds_key(refusal_key(session, value.slot, key), turn) ||
           holds_key(refusal_key(session, kAnySlot, key), turn);
  };
  for (const std::uint64_t key : own_keys(value)) {
    if (key != 0 && is_refused(key)) return true;
  }
  if (!has_any_value_) return false;
  const auto own = last_turns_.find(refusal_key(session, value.slot, value.value_key));
  const bool is_agreed = own != last_turns_.end() && own->second == 0;
  return !is_agreed && is_refused(kAnyValue);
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

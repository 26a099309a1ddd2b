#include "core/tap/log_memory.hpp"

#include <algorithm>
#include <utility>

#include "core/base/hash.hpp"

namespace credence {
namespace {

constexpr std::size_t kMaxFacts = 1 << 16;
constexpr std::size_t kGenerationBytes = 1 << 19;

std::uint64_t clear_fact(std::uint64_t id, std::string_view slot) { return hash_pair(id, hash_bytes(slot)); }
std::uint64_t masked_fact(std::uint64_t id) { return hash_pair(id, 0); }
std::uint64_t masked_slot_fact(std::uint64_t id, std::string_view slot) { return clear_fact(masked_fact(id), slot); }

}  // namespace

void LogMemory::note_clear(const Result& result) {
  const std::uint64_t id = hash_bytes(result.id.text);
  note(clear_fact(id, {}));
  for (const Slot& slot : result.slots) note(clear_fact(id, slot.name));
}

void LogMemory::note_masked(const Result& result) {
  const std::uint64_t id = hash_bytes(result.id.text);
  note(masked_fact(id));
  for (const Slot& slot : result.slots) note(masked_slot_fact(id, slot.name));
}

bool LogMemory::had_slot(std::string_view id, std::string_view slot) const {
  return was_clear(id, slot) || knows(masked_slot_fact(hash_bytes(id), slot));
}

bool LogMemory::was_clear(std::string_view id, std::string_view slot) const {
  return knows(clear_fact(hash_bytes(id), slot));
}

bool LogMemory::was_masked(std::string_view id) const { return knows(masked_fact(hash_bytes(id))); }

void LogMemory::keep(std::string_view id, std::string_view json) {
  if (newer_.bytes.size() >= kGenerationBytes) {
    std::swap(newer_, older_);
    newer_.entries.clear();
    newer_.bytes.clear();
  }
  if (json.size() > kGenerationBytes) json = {};
  // A short call needs little, and a long stream is spared the copying of further growth.
  if (newer_.bytes.size() + older_.bytes.size() > kGenerationBytes / 16)
    newer_.bytes.reserve(kGenerationBytes + kGenerationBytes / 16);
  newer_.entries.push_back({hash_bytes(id), newer_.bytes.size(), json.size()});
  newer_.bytes += json;
}

std::string_view LogMemory::kept(std::string_view id) const {
  for (const Generation* generation : {&newer_, &older_}) {
    const auto& entries = generation->entries;
    const auto found = std::ranges::find(entries.rbegin(), entries.rend(), hash_bytes(id), &Generation::Entry::id);
    if (found != entries.rend()) return std::string_view(generation->bytes).substr(found->start, found->size);
  }
  return {};
}

void LogMemory::note(std::uint64_t fact) {
  if (facts_.size() < kMaxFacts) facts_.emplace_back();
  facts_[facts_noted_++ % kMaxFacts] = fact;
}

bool LogMemory::knows(std::uint64_t fact) const { return std::ranges::find(facts_, fact) != facts_.end(); }

}  // namespace credence

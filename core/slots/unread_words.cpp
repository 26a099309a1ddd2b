#include "core/slots/unread_words.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/slots/name_parts.hpp"
#include "core/slots/value_kinds.hpp"

namespace credence {
namespace {

/// Words are told by their letters, since two slots may have read different hypotheses.
void add_used_words(const Slot& slot, const Result& result, std::vector<std::uint64_t>& keys) {
  for (const std::string_view word : slot.read_words) keys.push_back(folded_hash(word));
  for (const std::uint32_t position : slot.words) keys.push_back(folded_hash(result.words[position].text));
}

/// As "night" is of `nights`. A synonym is not, since "my balance is 900" gives no amount to pay.
bool is_part_of_name(std::string_view word, std::string_view name) {
  const std::string stem = stem_of(word);
  bool is_part = false;
  for_each_name_part(name, [&](std::string_view part) { is_part |= stem_of(part) == stem; });
  return is_part;
}

}  // namespace

void explain_unread_words(Slot& slot, std::span<const Slot> others, std::span<const std::uint64_t> harmless,
                          Result& result) {
  thread_local std::vector<std::uint64_t> own;
  thread_local std::vector<std::uint64_t> used;
  thread_local std::vector<UnreadWord> left;
  own.clear();
  used.clear();
  left.clear();
  add_used_words(slot, result, own);
  for (const Slot& other : others) {
    if (other.name != slot.name && other.hearing != Hearing::nowhere) add_used_words(other, result, used);
  }
  std::ranges::sort(own);
  std::ranges::sort(used);
  for (const UnreadWord& word : slot.unread_words) {
    const std::uint64_t key = folded_hash(word.text);
    const bool is_harmless =
        word.is_learnable && (std::ranges::binary_search(harmless, key) || is_part_of_name(word.text, slot.name));
    // Nothing explains the unread part of a word that the slot itself has used, such as the letters of "AB4729".
    if (std::ranges::binary_search(own, key)) {
      left.push_back({word.text, false});
    } else if (!is_harmless && !std::ranges::binary_search(used, key)) {
      left.push_back(word);
    }
  }
  slot.unread_words = result.arena.keep<UnreadWord>(left);
}

}  // namespace credence

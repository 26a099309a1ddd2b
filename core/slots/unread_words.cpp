#include "core/slots/unread_words.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/slots/value_kinds.hpp"

namespace credence {
namespace {

/// Words are told by their letters, since two slots may have read different hypotheses.
void add_used_words(const Slot& slot, const Result& result, std::vector<std::uint64_t>& keys) {
  for (const std::string_view word : slot.read_words) keys.push_back(folded_hash(word));
  for (const std::uint32_t position : slot.words) keys.push_back(folded_hash(result.words[position].text));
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
    // A synonym of its name is not harmless, since "my balance is 900" gives no amount to pay.
    const bool is_harmless =
        word.is_learnable && (std::ranges::binary_search(harmless, key) || is_form_in_name(slot.name, word.text));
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

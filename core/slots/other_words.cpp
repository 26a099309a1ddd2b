#include "core/slots/other_words.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "core/base/text.hpp"
#include "core/language/tokens.hpp"
#include "core/slots/first_hypothesis.hpp"
#include "core/slots/literal_value.hpp"
#include "core/slots/name_parts.hpp"
#include "core/slots/particle_verbs.hpp"

namespace credence {
namespace {

using grammar::Term;
using grammar::Topic;

bool is_harmless_beside(const Slot& slot, const grammar::Token& token) {
  if (is_plain_number(slot.value.text)) return token.is_harmless(Topic::code) || token.is_harmless(Topic::quantity);
  if (slot.value.kind == Value::Kind::flag) return token.is_harmless(Topic::yes_no);
  return token.is_harmless(slot.meaning_keys.whole != 0 ? Topic::moment : Topic::choice);
}

}  // namespace

OtherWords::OtherWords(const Language& language, const ValueKinds& kinds)
    : language_(language), kinds_(kinds), mentions_(language) {
  for (const std::string& word : language.list("request-words")) requests_.insert(folded_hash(word));
}

bool OtherWords::list(Slot& slot, Result& result) const {
  if (slot.hearing != Hearing::first || slot.read_words.empty()) return false;
  thread_local std::vector<std::string_view> words;
  words_beside(slot, result, language_, words);
  if (slot.read_words.size() == words.size()) return false;
  const std::size_t first = find_read_word(words, slot.read_words.front()) - words.begin();
  const std::size_t last = find_read_word(words, slot.read_words.back()) - words.begin();
  // Nobody gives a plain answer in so many words, and reading them for each slot would be slow.
  constexpr std::size_t kMostWords = 200;
  if (words.size() > kMostWords) {
    slot.unread_words = result.arena.keep<UnreadWord>(std::array{UnreadWord{first > 0 ? words.front() : words.back()}});
    return false;
  }

  thread_local std::vector<Mention> mentions;
  mentions_.find(words, mentions);
  auto mention = mentions.begin();
  const auto is_in_mention = [&](std::size_t word) {
    // The word after another number says what that counts.
    const auto end_of = [&](const Mention& some) {
      return some.first <= last && some.end > first ? some.end : std::min(some.end + 1, some.label_end);
    };
    while (mention != mentions.end() && end_of(*mention) <= word) ++mention;
    if (mention == mentions.end() || mention->first > word) return false;
    // A longer number just before a text may be a part of it, as in "142 Maple Street".
    const bool may_be_part = mention->form == Mention::Form::number && mention->end == first &&
                             (mention->end - mention->first > 1 || std::ranges::count_if(words[word], is_digit) > 1);
    return !may_be_part && (word < mention->end || language_.meaning(folded_view(words[word])).may_prove_harmless());
  };

  thread_local std::vector<UnreadWord> unread;
  unread.clear();
  for (grammar::Cursor at = grammar::tokenize(words, language_); !at->is(Term::end); ++at) {
    // What a "no" or a "sorry" brings in is the value that stands.
    if (is_harmless_beside(slot, *at) || (at->is(Term::correction) && at->last_word < first)) continue;
    for (std::size_t word = at->first_word; word <= at->last_word; ++word) {
      const std::string_view text = words[word];
      if ((word >= first && word <= last) || (!unread.empty() && unread.back().text.data() == text.data())) continue;
      if (!is_in_mention(word) && !requests_.contains(folded_hash(text)) && !is_named(text, slot, result))
        unread.push_back({text, at->may_prove_harmless()});
    }
  }
  slot.unread_words = result.arena.keep<UnreadWord>(unread);
  return !unread.empty();
}

bool OtherWords::is_named(std::string_view word, const Slot& slot, const Result& result) const {
  const auto names_it = [&](const Slot& some) { return kinds_.is_in_name(some.name, word); };
  return kinds_.is_general(word) || names_it(slot) || std::ranges::any_of(explaining_slots(result), names_it);
}

}  // namespace credence

#include "core/tap/secret_words.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/base/hash.hpp"
#include "core/base/text.hpp"
#include "core/language/characters.hpp"
#include "core/tap/allow_list.hpp"
#include "core/tap/vocabulary.hpp"

namespace credence {
namespace {

constexpr std::size_t kMaxRemembered = 1 << 17;
constexpr std::size_t kMaxSessionWords = 256;

/// Adds the other ways to write it too: "Müller's" and "Muller". `word` is folded.
void list_forms(std::string_view word, WordHashes& words) {
  constexpr std::size_t kShortestStem = 3;
  const auto list_with_endings = [&](std::string_view stem) {
    thread_local std::string plural;
    words.push_back(hash_bytes(stem));
    if (stem.size() < kShortestStem) return;
    words.push_back(hash_bytes(plural.assign(stem).append("s")));
    if (stem.size() > kShortestStem && stem.ends_with('s'))
      words.push_back(hash_bytes(stem.substr(0, stem.size() - 1)));
  };
  if (words.size() >= kMaxSessionWords) return;
  list_with_endings(word);
  if (!is_all_ascii(word)) list_with_endings(without_accents(word));
}

}  // namespace

void list_secret_words(const Result& result, const MaskingPolicy& policy, WordHashes& words) {
  bool has_value = false;
  for (const Slot& slot : result.slots) {
    if (policy.is_ordinary(slot.name)) continue;
    list_secret_words(slot.value.text, words);
    has_value = true;
  }
  if (policy.has_sensitive_slots() ? !AllowList(policy).asks_for_secret(result.prompt()) : has_value) return;
  // Any hypothesis may have the secret among its uncommon words. If nobody found it, it is the whole of a short answer.
  std::size_t count = result.words.size();
  if (count == 0) for_each_word(result.text.value_or(""), [&](std::string_view) { ++count; });
  bool takes_all = !has_value && !result.is_partial() && count <= 2;
  const auto take = [&](std::string_view token) {
    const ClassifiedWord word = classify_word(token);
    const bool may_be_it = word.kind != WordKind::numeral && (word.roles & (role::kStandsAlone | role::kLink)) == 0;
    if (token.size() > 1 && (takes_all || may_be_it)) list_forms(folded_view(token), words);
  };
  for_each_token(result.text.value_or(""), take);
  for (const Word& word : result.words) for_each_token(word.text, take);
  takes_all = false;
  for (const Alternative& other : result.alternatives) for_each_token(other.text, take);
}

void list_secret_words(std::string_view value, WordHashes& words) {
  for_each_token(value, [&](std::string_view token) {
    if (token.size() > 1) list_forms(folded_view(token), words);
  });
}

void SecretWords::add(const Result& result, const MaskingPolicy& policy) {
  if (!policy.secrets_have_words()) return;
  WordHashes words;
  list_secret_words(result, policy, words);
  add(session_key(result), words);
}

void SecretWords::add(std::uint64_t session, std::span<const std::uint64_t> words) {
  if (size_ >= kMaxRemembered) {
    older_ = std::exchange(newer_, {});
    size_ = 0;
  }
  const auto [entry, is_new] = newer_.try_emplace(session);
  WordHashes& known = entry->second;
  const std::size_t before = is_new ? 0 : known.size() + 1;
  if (const auto older = is_new ? older_.find(session) : older_.end(); older != older_.end()) known = older->second;
  for (const std::uint64_t word : words) {
    if (std::ranges::find(known, word) != known.end()) continue;
    if (known.size() == kMaxSessionWords) known.erase(known.begin());
    known.push_back(word);
  }
  size_ += known.size() + 1 - before;
}

std::span<const std::uint64_t> SecretWords::of(std::uint64_t session) const {
  const WordHashes* words = find(session);
  return words == nullptr ? std::span<const std::uint64_t>() : *words;
}

const WordHashes* SecretWords::find(std::uint64_t session) const {
  for (const auto* generation : {&newer_, &older_}) {
    if (const auto found = generation->find(session); found != generation->end()) return &found->second;
  }
  return nullptr;
}

std::uint64_t session_key(const Result& result) { return hash_bytes(result.session.text); }

}  // namespace credence

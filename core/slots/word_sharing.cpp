#include "core/slots/word_sharing.hpp"

#include <algorithm>
#include <array>

#include "core/base/text.hpp"
#include "core/language/characters.hpp"

namespace credence {
namespace {

/// Gives a result that has only a text its words, for as long as it lives.
class WordsFromText {
 public:
  explicit WordsFromText(Result& result) : result_(result), is_needed_(result.words.empty()) {
    if (is_needed_) for_each_word(result.text.value_or(""), [&](auto word) { result.words.push_back({.text = word}); });
  }
  WordsFromText(const WordsFromText&) = delete;
  WordsFromText& operator=(const WordsFromText&) = delete;
  ~WordsFromText() {
    if (is_needed_) result_.words.clear();
  }

  /// A slot must not point at words that will be gone.
  void detach(Slot& slot) const {
    if (is_needed_) slot.words = {};
  }

 private:
  Result& result_;
  bool is_needed_;
};

/// Of two different slots.
bool compete(WordUse a, WordUse b) {
  if (a == b) return a != WordUse::unshared && a != WordUse::phrase;
  const auto is_either = [&](WordUse use) { return a == use || b == use; };
  return !is_either(WordUse::unshared) && !(is_either(WordUse::date) && is_either(WordUse::time));
}

bool have_common_word(std::span<const std::uint32_t> a, std::span<const std::uint32_t> b) {
  return std::ranges::any_of(a, [&](std::uint32_t word) { return std::ranges::binary_search(b, word); });
}

}  // namespace

bool WordSharing::Claim::competes_with(const Claim& other) const { return this != &other && compete(use, other.use); }

/// Hides the words that other slots have taken from a slot that gave way or found nothing, for as long as it lives.
class WordSharing::HiddenWords {
 public:
  HiddenWords(WordSharing& sharing, const Claim& own, Result& result)
      : words_(result), result_(result), hypotheses_(sharing.hypotheses_), heard_(sharing.heard_) {
    heard_.clear();
    for (const Word& word : result.words) heard_.push_back(word.text);
    for (const Claim& other : sharing.claims_) {
      if (other.gives_way || !own.competes_with(other)) continue;
      for (const std::uint32_t word : other.words) result.words[word].text = kTakenWord;
      hides_any |= !other.words.empty();
    }
    if (hides_any) hypotheses_.forget_first();
  }
  HiddenWords(const HiddenWords&) = delete;
  HiddenWords& operator=(const HiddenWords&) = delete;
  ~HiddenWords() {
    for (std::size_t word = 0; word < heard_.size(); ++word) result_.words[word].text = heard_[word];
    if (hides_any) hypotheses_.forget_first();
  }

  void detach(Slot& slot) const { words_.detach(slot); }

  bool hides_any = false;

 private:
  WordsFromText words_;
  Result& result_;
  grammar::Hypotheses& hypotheses_;
  std::vector<std::string_view>& heard_;
};

void WordSharing::settle(Result& result, std::span<const SlotType* const> types) {
  hypotheses_.reset(result);
  claims_.clear();
  std::array<bool, static_cast<std::size_t>(WordUse::phrase) + 1> is_seen{};
  bool has_rivals = false;
  for (const SlotType* type : types) {
    const WordUse use = type->word_use();
    for (std::size_t seen = 0; seen < is_seen.size(); ++seen)
      has_rivals |= is_seen[seen] && compete(static_cast<WordUse>(seen), use);
    is_seen[static_cast<std::size_t>(use)] = true;
  }
  if (!has_rivals) return;
  for (const SlotType* type : types) {
    if (const WordUse use = type->word_use(); use != WordUse::unshared) claims_.push_back({type, use});
  }
  const WordsFromText words(result);
  for (Claim& claim : claims_) {
    claim.is_found = claim.type->find(result, hypotheses_, claim.slot);
    if (claim.is_found) claim.words = claim.slot.words;
    words.detach(claim.slot);
  }
  for (Claim& claim : claims_) {
    claim.gives_way = !claim.words.empty() && std::ranges::any_of(claims_, [&](const Claim& other) {
      return claim.competes_with(other) && other.words.size() > claim.words.size() &&
             std::ranges::includes(other.words, claim.words);
    });
  }
  for (Claim& claim : claims_) {
    claim.is_contested = !claim.gives_way && std::ranges::any_of(claims_, [&](const Claim& other) {
      return claim.competes_with(other) && !other.gives_way && have_common_word(claim.words, other.words);
    });
  }
}

const WordSharing::Claim* WordSharing::claim_of(const SlotType& type) const {
  const auto claim = std::ranges::find(claims_, &type, &Claim::type);
  return claim == claims_.end() ? nullptr : &*claim;
}

bool WordSharing::find(const SlotType& type, Result& result, Slot& slot) {
  const Claim* claim = claim_of(type);
  if (claim == nullptr) return type.find(result, hypotheses_, slot);
  if (claim->words.empty() || claim->gives_way) {
    const HiddenWords hidden(*this, *claim, result);
    if (hidden.hides_any) {
      // The alternatives still hold the other slots' words.
      const bool is_found = type.may_be_in_first(result, hypotheses_) && type.find(result, hypotheses_, slot) &&
                            slot.hearing == Hearing::first;
      hidden.detach(slot);
      return is_found;
    }
  }
  slot = claim->slot;
  slot.ambiguous |= claim->is_contested;
  return claim->is_found;
}

bool WordSharing::ground(const SlotType& type, Result& result, const Slot& supplied, Slot& heard) {
  const Claim* claim = claim_of(type);
  if (claim == nullptr || (!claim->words.empty() && !claim->gives_way)) {
    const bool is_valid = type.ground(result, hypotheses_, supplied, heard);
    heard.ambiguous |= claim != nullptr && claim->is_contested;
    return is_valid;
  }
  const HiddenWords hidden(*this, *claim, result);
  const bool is_valid = type.ground(result, hypotheses_, supplied, heard);
  hidden.detach(heard);
  return is_valid;
}

}  // namespace credence

#include "core/slots/phrases_slot.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "core/base/json_builder.hpp"
#include "core/base/text.hpp"

namespace credence::grammar {
namespace {

constexpr std::size_t kMaxPhraseBytes = 256;
constexpr std::array<std::string_view, 1> kPhrasesKeys{"values"};

std::vector<Phrase> read_phrases(const Setting& map) {
  std::vector<Phrase> phrases;
  const std::optional<Setting> values = map.find("values");
  std::map<std::string, std::string> meanings;
  const auto add = [&](const Setting& place, Phrase phrase) {
    const auto check = [&](const std::string& wording) {
      if (wording.size() > kMaxPhraseBytes)
        place.fail(fmt::format("a phrase is past the limit of {} bytes", kMaxPhraseBytes));
      if (folded(wording).empty()) place.fail(fmt::format("`{}` holds no word", wording));
      const std::string& meaning = meanings.try_emplace(folded(wording), phrase.value).first->second;
      if (meaning != phrase.value)
        place.fail(fmt::format("`{}` would mean both `{}` and `{}`", wording, meaning, phrase.value));
    };
    check(phrase.value);
    std::ranges::for_each(phrase.synonyms, check);
    phrases.push_back(std::move(phrase));
  };
  if (values && values->is_map()) {
    for (const Setting& value : values->members()) add(value, {value.key(), value.texts()});
  } else if (values) {
    for (const Setting& value : values->items()) add(value, {value.text(), {}});
  }
  if (phrases.empty()) map.fail("a `phrases` slot needs `values`, such as `{billing: [my bill, invoice]}`");
  return phrases;
}

SlotOptions read_phrases_options(const Setting& slot, const Locale& /*locale*/) {
  std::vector<Phrase> phrases = read_phrases(slot);
  std::map<std::string_view, std::set<std::string_view>> sorted;
  for (const Phrase& phrase : phrases) sorted[phrase.value].insert(phrase.synonyms.begin(), phrase.synonyms.end());
  JsonBuilder values;
  for (const auto& [value, synonyms] : sorted) values.add(value, json_array(synonyms, json_string));
  return {.text = JsonBuilder().add("values", values.json()).json(),
          .lists_values = true,
          .phrases = std::make_shared<const std::vector<Phrase>>(std::move(phrases))};
}

/// As in "non-dairy", or in a sentence that is written without spaces.
bool shares_word_with_unknown(std::span<const PhraseBook::Mention> all, const PhraseBook::Mention& mention) {
  const PhraseBook::Mention* own = &mention;
  const auto is_unknown = [](const PhraseBook::Mention& other) {
    return other.kind == PhraseBook::Mention::Kind::unknown;
  };
  return (own != &all.front() && is_unknown(own[-1]) && own[-1].last_word == own->first_word) ||
         (own != &all.back() && is_unknown(own[1]) && own[1].first_word == own->last_word);
}

/// `list` holds folded words.
bool is_listed(std::string_view word, std::span<const std::string> list) {
  return std::ranges::find(list, folded_view(word)) != list.end();
}

bool is_skipped_as_hesitation(Words words, std::uint32_t word, const Reading& reading, const Language& language) {
  return !std::ranges::binary_search(reading.words, word) && language.is_hesitation(folded_view(words[word]));
}

/// Whether capitals show that what looks like a hesitation after the value is none, as in "metformin ER".
bool has_initials(Words words, const Reading& reading, const Language& language) {
  const auto is_in_capitals = [](std::string_view word) { return word.size() > 1 && word[1] >= 'A' && word[1] <= 'Z'; };
  const std::uint32_t next = reading.words.back() + 1;
  return next < words.size() && is_in_capitals(words[next]) && !is_in_capitals(words[next - 1]) &&
         is_skipped_as_hesitation(words, next, reading, language);
}

}  // namespace

const SlotTypeEntry kPhrasesType{"phrases", kPhrasesKeys, read_phrases_options};

std::vector<std::shared_ptr<const PhrasesSlot>> make_phrases_slots(std::span<const SlotDefinition> definitions,
                                                                   std::span<const Confusion> confusions) {
  std::map<const Language*, std::vector<const SlotDefinition*>> by_language;
  for (const SlotDefinition& slot : definitions) {
    if (slot.options.phrases) by_language[&slot.locale.language()].push_back(&slot);
  }
  std::vector<std::shared_ptr<const PhrasesSlot>> types(definitions.size());
  for (const auto& [language, slots] : by_language) {
    const auto book = std::make_shared<const PhraseBook>(slots, *language, confusions);
    for (std::size_t number = 0; number < slots.size(); ++number)
      types[slots[number] - definitions.data()] = std::make_shared<PhrasesSlot>(book, number, slots[number]->locale);
  }
  return types;
}

std::vector<NearMiss> PhrasesSlot::list_near_misses(const Result& result) const {
  std::vector<NearMiss> misses;
  book_->list_near_misses(first_hypothesis_of(result).words(), {result.prompt(), number_}, misses);
  return misses;
}

Outcome PhrasesSlot::read(Hypothesis& hypothesis, const Result& result, Reading& reading) const {
  using Mention = PhraseBook::Mention;
  const std::span<const Mention> mentions = book_->read(hypothesis, {result.prompt(), number_, reading.may_guess});
  const std::string* value = nullptr;
  // The denial that stands right before this mention, if any.
  const Mention* denial = nullptr;
  bool denial_is_open = false;
  bool heard_denied_value = false;
  // The "account" of "savings account".
  const auto names_kind = [&](const Mention& mention) {
    return mention.kind == Mention::Kind::unknown && value != nullptr &&
           mention.first_word == reading.words.back() + 1 && is_listed(hypothesis.words()[mention.first_word], kinds_);
  };
  for (const Mention& mention : mentions) {
    const std::string* said = book_->value_of(mention.wording, number_);
    if (mention.kind == Mention::Kind::phrase && denial != nullptr) {
      if (said != nullptr && value != nullptr && *said == *value) return Outcome::contradicted;
      heard_denied_value |= said != nullptr;
      denial_is_open = false;
      reading.understand(denial->first_word, mention.last_word);
    } else if (said != nullptr) {
      if (value != nullptr && *value != *said) return Outcome::contradicted;
      reading.closeness = value == nullptr ? mention.closeness : std::max(reading.closeness, mention.closeness);
      value = said;
      reading.use_words(mention.first_word, mention.last_word);
      // A denial is open in "I don't want to talk to sales".
      reading.ambiguous |= denial_is_open || mention.is_ambiguous || shares_word_with_unknown(mentions, mention);
      if (const std::string* rival = book_->value_of(mention.rival, number_)) reading.rival = *rival;
    } else if (mention.kind == Mention::Kind::phrase || names_kind(mention)) {
      reading.understand(mention.first_word, mention.last_word);
    }
    if (mention.kind != Mention::Kind::link) denial = mention.kind == Mention::Kind::denial ? &mention : nullptr;
    denial_is_open |= denial != nullptr;
  }
  if (value == nullptr) return heard_denied_value ? Outcome::contradicted : Outcome::absent;
  reading.value = *value;
  reading.ambiguous |=
      has_initials(hypothesis.words(), reading, language()) || may_be_verb(hypothesis.words(), reading.words.front());
  return Outcome::found;
}

bool PhrasesSlot::may_be_verb(Words words, std::uint32_t first) const {
  if (first == 0) return false;
  const std::string_view word = folded_view(words[first]);
  if (std::ranges::none_of(verb_endings_, [&](const std::string& ending) { return word.ends_with(ending); }))
    return false;
  for (std::uint32_t at = first; at-- > 0;) {
    if (is_listed(words[at], verb_leads_)) return true;
    const Meaning before = language().meaning(folded_view(words[at]));
    if (!before.is(Term::hesitation, Term::filler) && !before.retracts) break;
  }
  return false;
}

/// A program does not hesitate, so the "er" of "metformin er" is a part of its value.
bool PhrasesSlot::adds_unsaid(std::string_view supplied, const Reading& reading, Hypothesis& /*said*/) const {
  const Words words = hypothesis_of(supplied).words();
  for (std::uint32_t word = 0; word < words.size(); ++word) {
    if (is_skipped_as_hesitation(words, word, reading, language())) return true;
  }
  return false;
}

}  // namespace credence::grammar

#include "core/slots/phrases_slot.hpp"

namespace credence::grammar {
namespace {

constexpr int kDenial = -2;
constexpr int kLink = -3;

}  // namespace

PhrasesSlot::PhrasesSlot(const SlotConfig& config) {
  for (const Phrase& phrase : config.phrases) {
    const int meaning = static_cast<int>(values_.size());
    values_.push_back(phrase.value);
    matcher_.add(phrase.value, meaning);
    for (const std::string& synonym : phrase.synonyms) matcher_.add(synonym, meaning);
  }
  for (const char* denial : {"not", "don't want", "not want", "don't need", "not need", "anything but", "except"}) {
    matcher_.add(denial, kDenial);
  }
  for (const char* link : {"a", "an", "the", "my", "to", "for", "about"}) matcher_.add(link, kLink);
}

Outcome PhrasesSlot::read(Words words, const Result& /*result*/, Reading& reading) const {
  int value = PhraseMatcher::kUnknown;
  bool is_denied = false;
  bool denial_is_open = false;
  bool heard_denied_value = false;
  for (const PhraseMatcher::Match& match : matcher_.match(words)) {
    if (match.meaning >= 0 && is_denied) {
      if (match.meaning == value) return Outcome::contradicted;
      heard_denied_value = true;
      denial_is_open = false;
    } else if (match.meaning >= 0) {
      if (value >= 0 && value != match.meaning) return Outcome::contradicted;
      value = match.meaning;
      reading.use_words(match.first_word, match.last_word);
      // As in "I don't want to talk to sales".
      reading.ambiguous |= denial_is_open;
    }
    if (match.meaning != kLink) is_denied = match.meaning == kDenial;
    denial_is_open |= is_denied;
  }
  if (value < 0) return heard_denied_value ? Outcome::contradicted : Outcome::absent;
  reading.value = values_[value];
  return Outcome::found;
}

}  // namespace credence::grammar

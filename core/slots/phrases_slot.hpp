#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/result/confusion.hpp"
#include "core/slots/grammar_slot.hpp"
#include "core/slots/phrase_book.hpp"
#include "core/slots/slot_registry.hpp"

namespace credence::grammar {

/// One of a list of values, each said as itself or as a synonym, or nearly so.
class PhrasesSlot final : public GrammarSlot {
 public:
  /// `number` is the slot's in the book.
  PhrasesSlot(std::shared_ptr<const PhraseBook> book, std::size_t number, const Locale& locale)
      : GrammarSlot(locale, Topic::choice),
        book_(std::move(book)),
        number_(number),
        kinds_(language().list("kinds-of-choice")),
        verb_endings_(language().list("verb-endings")),
        verb_leads_(language().list("verb-leads")) {}

  /// For training: every way in which the first hypothesis may have misheard a value that it does not hold.
  std::vector<NearMiss> list_near_misses(const Result& result) const;

 private:
  bool makes_guesses() const override { return true; }
  Outcome read(Hypothesis& hypothesis, const Result& result, Reading& reading) const override;
  bool adds_unsaid(std::string_view supplied, const Reading& reading, Hypothesis& said) const override;
  /// Whether the value that begins at that word may be a verb, as in "I'm just checking".
  bool may_be_verb(Words words, std::uint32_t first) const;

  std::shared_ptr<const PhraseBook> book_;
  std::size_t number_;
  /// Lists of the language.
  std::span<const std::string> kinds_;
  std::span<const std::string> verb_endings_;
  std::span<const std::string> verb_leads_;
};

/// The type of each definition that has phrases, and null for the others. Those of one language share a book.
std::vector<std::shared_ptr<const PhrasesSlot>> make_phrases_slots(std::span<const SlotDefinition> definitions,
                                                                   std::span<const Confusion> confusions);

extern const SlotTypeEntry kPhrasesType;

}  // namespace credence::grammar

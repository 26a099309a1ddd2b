#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/result/confusion.hpp"
#include "core/slots/near_misses.hpp"
#include "core/slots/phrase_matcher.hpp"
#include "core/slots/slot_definition.hpp"

namespace credence::grammar {

/// The phrases of some `phrases` slots of one language. It cuts an answer into phrases once for all of them, so that
/// "medium roast" is a roast and no size. Constant once built, so any thread may use it.
class PhraseBook {
 public:
  /// A stretch of an answer.
  struct Mention {
    enum class Kind : std::uint8_t { phrase, denial, link, harmless, unknown };

    Kind kind = Kind::unknown;
    /// For a phrase, what `value_of` takes. `rival` is another that fits the words nearly as well, or -1.
    int wording = -1;
    int rival = -1;
    std::uint32_t first_word = 0;
    std::uint32_t last_word = 0;
    float closeness = 1;
    bool is_ambiguous = false;
  };

  /// A slot's number is its place among the definitions, which must all have phrases.
  PhraseBook(std::span<const SlotDefinition* const> slots, const Language& language,
             std::span<const Confusion> confusions);

  struct Question {
    std::string_view prompt;
    /// This slot's phrases count even under another prompt.
    std::size_t slot = 0;
    bool may_guess = true;
  };

  /// In the order of the words. Valid until the thread's next call.
  std::span<const Mention> read(const Hypothesis& hypothesis, const Question& question) const;

  /// The value that a wording has in that slot; null if it has none there.
  const std::string* value_of(int wording, std::size_t slot) const;

  /// Appends every way, even a far one, in which words that are no phrase may stand for a value of the slot that the
  /// answer does not hold as it is.
  void list_near_misses(Words words, const Question& question, std::vector<NearMiss>& misses) const;

 private:
  struct Use {
    std::size_t slot;
    std::string value;
  };

  bool is_asked(std::size_t slot, const Question& question) const;
  int count_asked(int wording, const Question& question) const;
  std::span<const PhraseMatcher::Match> match(Words words, const Question& question) const;
  void cut(Words words, const Question& question, std::vector<Mention>& mentions) const;
  void add_guesses(std::span<const PhraseMatcher::Match> matches, const Question& question,
                   std::vector<Mention>& mentions) const;
  bool are_rivals(int wording, int other) const;

  const Language& language_;
  /// For each slot.
  std::vector<std::vector<std::string>> prompts_;
  /// For each distinct wording, which is a meaning in the two below.
  std::vector<std::vector<Use>> uses_;
  PhraseMatcher matcher_;
  NearMisses near_misses_;
};

}  // namespace credence::grammar

#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/language/language.hpp"
#include "core/search/likeness.hpp"
#include "core/slots/phrase_matcher.hpp"

namespace credence::grammar {

/// Finds the phrases that a recognizer may have got slightly wrong: "skin milk" for "skim milk".
///
/// Only the words that differ are compared, and the rest of the phrase must have been heard exactly. So "a lot of
/// people" is no nearer to "a lot of cream" than "people" is to "cream". Constant once finished, so any thread may use
/// it.
class NearMisses {
 public:
  struct Guess {
    /// As given to `add`.
    int meaning = 0;
    /// The matches that it replaces, from the first to the one after the last.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    /// The words that differ, as in `Confusion`.
    std::uint64_t heard = 0;
    std::string_view meant;
    /// Of those words, from 0 to 1.
    float closeness = 0;
    /// Orders guesses at the same words: longer and closer is better.
    float gain = 0;
    /// It is close enough to offer.
    bool is_near = false;
    /// What was heard may be meant, and mean something else, as "unlock" does beside "lock".
    bool is_doubtful = false;
  };

  /// `wide` also gives guesses that are too far to offer, for training to learn from.
  enum class Reach : std::uint8_t { near, wide };

  explicit NearMisses(const Language& language) : language_(language) {}

  void add(std::string_view phrase, int meaning);
  /// For the phrases of that meaning which hold `meant`. They must have been added.
  void learn(std::uint64_t heard, std::string_view meant, int meaning, float closeness);
  /// Call it after the last `add` and `learn`, and before `find`.
  void finish();

  /// Appends the guesses at the words that `matches` leaves unknown.
  void find(std::span<const PhraseMatcher::Match> matches, Reach reach, std::vector<Guess>& guesses) const;

 private:
  /// Where a stem stands in one phrase.
  struct Place {
    int meaning = 0;
    std::string before;
    std::string after;
    /// The rest of the phrase has a word that is not harmless, so it speaks for the guess.
    bool is_anchored = false;
    /// By the hash of what was heard.
    std::map<std::uint64_t, float> learned;
  };

  /// A word of some phrases, or a few in a row.
  struct Stem {
    std::string letters;
    /// Empty if it is only one word.
    std::string first_word;
    std::string last_word;
    search::Sounds sounds;
    search::Sounds spelling;
    std::uint32_t families = 0;
    std::vector<Place> places;
  };

  /// A word of some phrases that speaks for a guess at the stems beside it.
  struct Anchor {
    std::string word;
    std::vector<std::uint32_t> stems;
  };
  /// By the low bits of the letter that touches the stems.
  using Anchors = std::array<std::vector<Anchor>, 32>;

  struct Run;

  static float least_cost(const Run& run, const Stem& stem);
  static float cost_of(const Run& run, const Stem& stem, float limit);
  static float limit_alone(const Run& run, const Stem& stem);
  static void add_anchor(const std::string& word, char touching, std::uint32_t stem, Anchors& anchors);
  bool is_everyday(std::string_view word) const;
  void list_stems_near_alone(Run& run, std::vector<std::uint32_t>& stems) const;
  void list_anchored_stems(const Run& run, std::vector<std::uint32_t>& stems) const;
  void guess_at(Run& run, Reach reach, std::vector<Guess>& guesses) const;
  void compare(const Run& run, const Stem& stem, Reach reach, std::vector<Guess>& guesses) const;

  const Language& language_;
  std::vector<Stem> stems_;
  std::map<std::string, std::size_t, std::less<>> stem_numbers_;
  /// The stems that training has seen each text stand for.
  std::multimap<std::uint64_t, std::size_t> learned_stems_;
  Anchors anchors_before_;
  Anchors anchors_after_;
  search::SoundFilter filter_;
  /// Differs between objects with other stems, or that have learned other texts.
  std::uint64_t fingerprint_ = 0;
};

}  // namespace credence::grammar

#include "core/call/remarks.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/base/text.hpp"
#include "core/result/guess.hpp"
#include "core/slots/first_hypothesis.hpp"
#include "core/slots/value_hash.hpp"
#include "core/tap/vocabulary.hpp"

namespace credence {
namespace {

using Match = grammar::PhraseMatcher::Match;

/// What a phrase can do in a turn, as the bits of its meaning.
constexpr int kObjects = 1;
constexpr int kSmallTalk = 2;
constexpr int kOpensSubject = 4;
constexpr int kInSubject = 8;
constexpr int kOpensName = 16;
constexpr int kBesideAnswer = 32;

constexpr std::array<std::pair<std::string_view, int>, 12> kRoleLists{{
    {"second-thoughts", kObjects},
    {"plain-no", kObjects},
    {"denial", kObjects},
    {"doubt", kObjects},
    {"plain-yes", kSmallTalk | kBesideAnswer},
    {"assent", kSmallTalk},
    {"neutral", kSmallTalk},
    {"small-talk", kSmallTalk},
    {"new-subjects", kOpensSubject},
    {"subject-words", kInSubject},
    {"name-openings", kOpensName | kBesideAnswer},
    {"answer-words", kBesideAnswer},
}};

/// More words than this have room for a clause of their own.
constexpr std::size_t kLongestShortValue = 3;

bool has_role(const Match& phrase, int roles) { return (phrase.meaning & roles) != 0; }

/// Whether the word is "zip" or "code", for the slot `zip_code`.
bool is_in_name(std::string_view word, std::string_view name) {
  while (!name.empty()) {
    const std::string_view part = name.substr(0, name.find_first_of("_-. "));
    if (equal_ignoring_case(part, word)) return true;
    name.remove_prefix(std::min(part.size() + 1, name.size()));
  }
  return false;
}

bool may_be_name(const ClassifiedWord& word) {
  return word.kind == WordKind::unknown || word.kind == WordKind::uncommon;
}

/// A slot without a type may just repeat whatever was said, so a value of several words must be no sentence.
bool is_in_short_value(std::string_view word, const Result& turn) {
  const auto is_uncommon = [](std::string_view one) {
    return !folded_view(one).empty() && may_be_name(classify_word(one));
  };
  return std::ranges::any_of(turn.slots, [&](const Slot& slot) {
    const std::span read = slot.read_words;
    return is_said_plainly(slot) && !is_yes_or_no(slot) && slot.name != "instance" &&
           std::ranges::count(read, folded_hash(word), [](auto one) { return folded_hash(one); }) > 0 &&
           (read.size() == 1 || (read.size() <= kLongestShortValue && std::ranges::all_of(read, is_uncommon)));
  });
}

bool is_new_subject(std::span<const Match> phrases) {
  return std::ranges::any_of(phrases, [](const Match& one) { return has_role(one, kOpensSubject); }) &&
         std::ranges::all_of(phrases, [](const Match& one) { return has_role(one, kOpensSubject | kInSubject); });
}

/// A few uncommon words, and perhaps their spelling. A sentence needs common ones, such as "that" or "I".
Remark read_answer(std::span<const Match> phrases, const Language& language) {
  constexpr std::ptrdiff_t kShortestSpelling = 3;
  const bool is_spelled =
      std::ranges::count_if(phrases, [](const Match& one) { return one.text.size() == 1; }) >= kShortestSpelling;
  std::size_t names = 0;
  for (const Match& phrase : phrases) {
    if (has_role(phrase, kBesideAnswer)) continue;
    const ClassifiedWord word = classify_word(phrase.text);
    // Recognizers join spelled letters in pairs, and write "are" for R.
    const std::size_t words = phrase.last_word - phrase.first_word + 1;
    const bool is_letters = phrase.text.size() <= 2 * words || language.meaning(phrase.text).letter != 0;
    if (is_spelled && is_letters && word.kind != WordKind::numeral) continue;
    const bool is_name = words == 1 && phrase.text.size() > 1 && may_be_name(word);
    if (!is_name || ++names > kLongestShortValue) return Remark::unknown;
  }
  return is_spelled ? Remark::spelling : Remark::short_answer;
}

}  // namespace

RemarkReader::RemarkReader(const Language& language) : language_(language), matcher_(language) {
  std::map<std::string_view, int> roles;
  for (const auto& [list, role] : kRoleLists) {
    for (const std::string& phrase : language.list(list)) roles[phrase] |= role;
  }
  for (const auto& [phrase, role] : roles) matcher_.add(phrase, role);
}

Remark RemarkReader::read(const Result& turn, std::string_view slot) const {
  thread_local std::vector<std::string_view> room;
  thread_local std::vector<Match> phrases;
  const grammar::Words words = first_hypothesis(turn, room);
  phrases.clear();
  for (Match phrase : matcher_.match(words)) {
    if (phrase.meaning == grammar::PhraseMatcher::kUnknown) phrase.meaning = 0;
    const grammar::Meaning meaning = language_.meaning(phrase.text);
    if (has_role(phrase, kObjects) || meaning.is(grammar::Term::correction, grammar::Term::negation) ||
        meaning.retracts || (!has_role(phrase, kSmallTalk) && is_in_name(phrase.text, slot)))
      return Remark::objection;
    if (phrase.first_word == phrase.last_word && is_in_short_value(words[phrase.first_word], turn))
      phrase.meaning = kOpensSubject;
    phrases.push_back(phrase);
  }
  if (words.empty()) return Remark::unknown;

  const auto first = std::ranges::find_if(phrases, [](const Match& one) { return !has_role(one, kSmallTalk); });
  if (first == phrases.end()) return Remark::small_talk;
  const std::span<const Match> rest(first, phrases.end());
  if (is_new_subject(rest) || (has_role(*first, kOpensName) && read_answer(rest, language_) != Remark::unknown))
    return Remark::new_subject;
  return read_answer(phrases, language_);
}

bool is_said_plainly(const Slot& slot) {
  return slot.hearing == Hearing::first && !slot.ambiguous && !is_guess(slot) && slot.doubt != Reason::invalid;
}

bool is_yes_or_no(const Slot& slot) {
  return slot.value_key == value_hash("yes") || slot.value_key == value_hash("no");
}

}  // namespace credence

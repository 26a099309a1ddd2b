#include "core/slots/phrase_book.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "core/base/text.hpp"

namespace credence::grammar {
namespace {

using MentionKind = PhraseBook::Mention::Kind;

constexpr int kDenial = -2;
constexpr int kLink = -3;
/// Another value whose gain is nearer than this makes a guess ambiguous.
constexpr float kClearGain = 0.5F;
/// A longer answer is read without guesses.
constexpr std::size_t kMostGuessedWords = 128;

bool overlap(const NearMisses::Guess& a, const NearMisses::Guess& b) { return a.begin < b.end && b.begin < a.end; }

}  // namespace

PhraseBook::PhraseBook(std::span<const SlotDefinition* const> slots, const Language& language,
                       std::span<const Confusion> confusions)
    : language_(language), matcher_(language), near_misses_(language) {
  std::map<std::string, int> numbers;
  for (std::size_t slot = 0; slot < slots.size(); ++slot) {
    prompts_.push_back(slots[slot]->prompts);
    const auto add = [&](const std::string& wording, const std::string& value) {
      const auto [number, is_new] = numbers.try_emplace(folded(wording), uses_.size());
      if (is_new) {
        uses_.emplace_back();
        matcher_.add(wording, number->second);
        near_misses_.add(wording, number->second);
      }
      if (value_of(number->second, slot) == nullptr) uses_[number->second].push_back({slot, value});
    };
    for (const Phrase& phrase : *slots[slot]->options.phrases) {
      add(phrase.value, phrase.value);
      for (const std::string& synonym : phrase.synonyms) add(synonym, phrase.value);
    }
  }
  for (const std::string& denial : language.list("denials")) matcher_.add(denial, kDenial);
  for (const std::string& link : language.list("denial-links")) matcher_.add(link, kLink);

  for (const Confusion& confusion : confusions) {
    const std::size_t slot = std::ranges::find(slots, confusion.slot, &SlotDefinition::name) - slots.begin();
    if (slot == slots.size()) continue;
    for (const auto& [letters, wording] : numbers) {
      if (value_of(wording, slot) != nullptr && letters.find(confusion.meant) != std::string::npos)
        near_misses_.learn(confusion.heard, confusion.meant, wording, confusion.closeness);
    }
  }
  near_misses_.finish();
}

const std::string* PhraseBook::value_of(int wording, std::size_t slot) const {
  if (wording < 0) return nullptr;
  const auto use = std::ranges::find(uses_[wording], slot, &Use::slot);
  return use == uses_[wording].end() ? nullptr : &use->value;
}

bool PhraseBook::is_asked(std::size_t slot, const Question& question) const {
  return slot == question.slot || prompts_[slot].empty() || std::ranges::count(prompts_[slot], question.prompt) > 0;
}

int PhraseBook::count_asked(int wording, const Question& question) const {
  return static_cast<int>(
      std::ranges::count_if(uses_[wording], [&](const Use& use) { return is_asked(use.slot, question); }));
}

bool PhraseBook::are_rivals(int wording, int other) const {
  return wording >= 0 && std::ranges::any_of(uses_[wording], [&](const Use& use) {
           const std::string* value = value_of(other, use.slot);
           return value != nullptr && *value != use.value;
         });
}

std::span<const PhraseMatcher::Match> PhraseBook::match(Words words, const Question& question) const {
  const auto counts = [&](int meaning) { return meaning < 0 || count_asked(meaning, question) > 0; };
  return matcher_.match(words, std::cref(counts));
}

std::span<const PhraseBook::Mention> PhraseBook::read(const Hypothesis& hypothesis, const Question& question) const {
  // Without guesses, and with them.
  thread_local std::array<HypothesisCache<std::vector<Mention>>, 2> cuts;
  // All the slots that the prompt asks for share one cut.
  const bool is_extra = !is_asked(question.slot, {question.prompt, prompts_.size()});
  const void* reader = is_extra ? static_cast<const void*>(&prompts_[question.slot]) : this;
  const auto [mentions, is_new] = cuts[question.may_guess ? 1 : 0].entry(hypothesis, reader);
  if (is_new) cut(hypothesis.words(), question, mentions);
  return mentions;
}

void PhraseBook::cut(Words words, const Question& question, std::vector<Mention>& mentions) const {
  const std::span<const PhraseMatcher::Match> matches = match(words, question);
  mentions.clear();
  bool has_unknown = false;
  for (const PhraseMatcher::Match& match : matches) {
    Mention& mention = mentions.emplace_back();
    mention.first_word = match.first_word;
    mention.last_word = match.last_word;
    if (match.meaning >= 0) {
      mention.kind = MentionKind::phrase;
      mention.wording = match.meaning;
    } else if (match.meaning != PhraseMatcher::kUnknown) {
      mention.kind = match.meaning == kDenial ? MentionKind::denial : MentionKind::link;
    } else if (const Meaning& meaning = language_.meaning(match.text); meaning.is_harmless(Topic::choice)) {
      mention.kind = MentionKind::harmless;
    } else {
      has_unknown |= meaning.is(Term::other);
    }
  }
  if (has_unknown && question.may_guess && matches.size() <= kMostGuessedWords)
    add_guesses(matches, question, mentions);
  for (Mention& mention : mentions)
    mention.is_ambiguous |= mention.wording >= 0 && count_asked(mention.wording, question) > 1;
}

/// There is one mention for each match at first. A guess takes the place of those that it covers.
void PhraseBook::add_guesses(std::span<const PhraseMatcher::Match> matches, const Question& question,
                             std::vector<Mention>& mentions) const {
  thread_local std::vector<NearMisses::Guess> guesses;
  thread_local std::vector<NearMisses::Guess> taken;
  guesses.clear();
  taken.clear();
  near_misses_.find(matches, NearMisses::Reach::near, guesses);
  if (guesses.empty()) return;
  std::erase_if(guesses, [&](const auto& guess) { return count_asked(guess.meaning, question) == 0; });
  std::ranges::sort(guesses, {},
                    [](const auto& guess) { return std::tuple(-guess.gain, guess.begin, guess.end, guess.meaning); });

  for (const NearMisses::Guess& guess : guesses) {
    if (std::ranges::any_of(taken, [&](const auto& other) { return overlap(guess, other); })) continue;
    const auto is_rival = [&](const Mention& other) { return are_rivals(other.wording, guess.meaning); };
    // A guess never contradicts what was heard better.
    const std::span<Mention> all = mentions;
    const bool follows_denial =
        guess.begin > 0 && std::ranges::count(all.first(guess.begin), MentionKind::denial, &Mention::kind) > 0;
    if (!follows_denial && (std::ranges::any_of(all.first(guess.begin), is_rival) ||
                            std::ranges::any_of(all.subspan(guess.end), is_rival)))
      continue;

    const std::span<Mention> covered = all.subspan(guess.begin, guess.end - guess.begin);
    Mention mention{.kind = MentionKind::phrase,
                    .wording = guess.meaning,
                    .first_word = covered.front().first_word,
                    .last_word = covered.back().last_word,
                    .closeness = guess.closeness,
                    .is_ambiguous = guess.is_doubtful};
    const auto next = std::ranges::find_if(
        guesses, [&](const auto& other) { return overlap(guess, other) && are_rivals(other.meaning, guess.meaning); });
    if (next != guesses.end() && next->gain > guess.gain - kClearGain) {
      mention.rival = next->meaning;
      mention.is_ambiguous = true;
    } else if (const auto heard = std::ranges::find_if(covered, is_rival); heard != covered.end()) {
      mention.rival = heard->wording;
    }
    std::ranges::fill(covered, Mention{.closeness = 0});
    covered.front() = mention;
    taken.push_back(guess);
  }
  std::erase_if(mentions, [](const Mention& mention) { return mention.closeness == 0; });
}

void PhraseBook::list_near_misses(Words words, const Question& question, std::vector<NearMiss>& misses) const {
  const std::span<const PhraseMatcher::Match> matches = match(words, question);
  if (matches.size() > kMostGuessedWords) return;
  std::vector<NearMisses::Guess> guesses;
  near_misses_.find(matches, NearMisses::Reach::wide, guesses);
  for (const NearMisses::Guess& guess : guesses) {
    const std::string* value = value_of(guess.meaning, question.slot);
    const auto says_value = [&](const PhraseMatcher::Match& match) {
      const std::string* said = value_of(match.meaning, question.slot);
      return said != nullptr && *said == *value;
    };
    if (value != nullptr && std::ranges::none_of(matches, says_value))
      misses.push_back({*value, guess.heard, std::string(guess.meant), guess.is_near});
  }
}

}  // namespace credence::grammar

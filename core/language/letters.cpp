#include "core/language/letters.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <vector>

#include "core/base/arena.hpp"
#include "core/base/text.hpp"
#include "core/base/utf8.hpp"
#include "core/language/characters.hpp"
#include "core/language/numbers.hpp"

namespace credence::grammar {
namespace {

using PartKind = SpelledPart::Kind;

enum LetterRole : std::uint8_t {
  kCodeWord = 1,
  kLetterPhrase = 2,
  kLetterLink = 4,
  kMisheardLetter = 8,
  kLetterAside = 16,
  kSpokenMark = 32,
  kLeadIn = 64,
  kWrittenHesitation = 128,
};

constexpr bool is_small(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }

bool begins_with_letter(std::string_view text) {
  if (text.empty()) return false;
  if ((text.front() & 0x80) == 0) return is_ascii_letter(text.front());
  const utf8proc_category_t category = utf8proc_category(take_character(text).code);
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

std::size_t count_characters(std::string_view text) {
  return std::ranges::count_if(text, [](char c) { return (c & 0xC0) != 0x80; });
}

struct LetterScratch {
  std::vector<SpelledPart> parts;
  std::string digits;
  Arena arena;
};

}  // namespace

/// Reads one hypothesis.
class LetterReader::Pass {
 public:
  Pass(const LetterReader& reader, Words words, LetterScratch& scratch)
      : phrases_(reader.phrases_),
        parts_(scratch.parts),
        scratch_(scratch),
        at_(split_every_token(words, *reader.language_)),
        words_(words),
        has_small_letters_(
            std::ranges::any_of(words, [](std::string_view word) { return std::ranges::any_of(word, is_small); })) {}

  void read() {
    while (!at_->is(Term::end)) {
      const Phrase phrase = phrase_at(at_);
      if ((phrase.value & kLetterLink) != 0 && read_link(phrase)) continue;
      const Cursor start = at_;
      SpelledPart& part = parts_.emplace_back();
      read_part(phrase, part);
      if (start->is(Term::repeat) && part.is(PartKind::word) && read_repeated(start->value)) continue;
      if (start->is(Term::hesitation) && !part.is(PartKind::clump) && (phrase.value & kWrittenHesitation) == 0)
        parts_.pop_back();
    }
  }

 private:
  struct Phrase : Meaning {
    Cursor end = nullptr;
  };

  /// The longest phrase of the lists that begins there.
  Phrase phrase_at(Cursor at) const {
    Phrase longest{{}, at + 1};
    for (Spelling spelling = at->spelling; !at->is(Term::end); spelling = spelling.then((++at)->spelling)) {
      const Meaning& meaning = phrases_.find(spelling);
      if (meaning.value != 0) longest = {meaning, at + 1};
      if (!meaning.begins_phrase) break;
    }
    return longest;
  }

  std::string_view keep_in_lower_case(std::string_view text) const {
    const std::span<char> kept = scratch_.arena.allocate<char>(text.size());
    std::ranges::transform(text, kept.begin(), [](char c) { return is_capital(c) ? static_cast<char>(c | 0x20) : c; });
    return {kept.data(), kept.size()};
  }

  std::string_view keep_folded(std::string_view text) const {
    if (std::ranges::all_of(text, [](char c) { return is_small(c) || is_digit(c); })) return text;
    return std::ranges::all_of(text, is_ascii_letter) ? keep_in_lower_case(text)
                                                      : scratch_.arena.keep(folded_view(text));
  }

  /// Reads the "b" of "double b", whose copies take the place of the last part.
  bool read_repeated(int count) {
    if (at_->is(Term::end)) return false;
    const Cursor start = at_;
    SpelledPart repeated;
    read_part(phrase_at(at_), repeated);
    if (repeated.letters().size() != 1 || repeated.is(PartKind::word)) {
      at_ = start;
      return false;
    }
    repeated.first_word = parts_.back().first_word;
    repeated.is_harmless = false;
    parts_.pop_back();
    parts_.insert(parts_.end(), count, repeated);
    return true;
  }

  /// Reads the "as in boy" after a letter.
  bool read_link(const Phrase& link) {
    if (parts_.empty() || !parts_.back().is(PartKind::letter, PartKind::name, PartKind::clump)) return false;
    SpelledPart& part = parts_.back();
    const Cursor word = link.end;
    const Phrase phrase = phrase_at(word);
    const bool is_code_word = (phrase.value & (kCodeWord | kLetterPhrase)) != 0;
    if (!is_code_word && (word->text.size() < 3 || !begins_with_letter(word->text) || word->is_number())) return false;
    // "D 4 Delta" could also be three characters.
    if (at_->is(Term::numeral) && !is_code_word) return false;

    const std::string_view example = keep_folded(word->text);
    const bool agrees = part.letters().ends_with(example.substr(0, 1));
    if (!agrees && (link.end == at_ + 1 || part.is(PartKind::clump) || !is_small(example.front()))) return false;
    if (!part.is(PartKind::clump)) {
      part = {.kind = PartKind::letter,
              .text = example.substr(0, 1),
              .letter = example.front(),
              .joint = part.joint,
              .first_word = part.first_word};
    }
    part.is_doubtful = !agrees || at_->is(Term::numeral);
    at_ = is_code_word ? phrase.end : word + 1;
    part.last_word = at_[-1].last_word;
    return true;
  }

  /// The "OK" of "OK, S M I T H" and "OK it's", but not of "OK, A, F, O, R", where every letter stands apart.
  static bool is_filler_apart(Cursor at) {
    const auto begins_clause = [](Cursor token) { return token->follows_pause || token[-1].is(Term::end); };
    const auto stands_apart = [&](Cursor token) {
      return begins_clause(token) && (token[1].follows_pause || token[1].is(Term::end));
    };
    const auto is_lone_letter = [&](Cursor token) { return token->text.size() == 1 && stands_apart(token); };
    const auto is_prose = [](Cursor token) {
      return token->is_harmless(Topic::code) && token->letter == 0 && std::ranges::any_of(token->text, is_small);
    };
    return at->is(Term::filler) && begins_clause(at) &&
           (is_prose(at + 1) || (stands_apart(at) && !is_lone_letter(at - 1) && !is_lone_letter(at + 1)));
  }

  /// Whether the token is letters that were written together, whatever word they happen to make.
  bool is_written_clump(const Token& token, bool is_spoken_form) const {
    if (token.text.size() < 2 || !begins_with_letter(token.text) || count_characters(token.text) < 2 ||
        std::ranges::count(token.text, '\'') > 0)
      return false;
    const Token& next = (&token)[1];
    const bool touches_digits =
        (token.joint == 0 && (&token)[-1].is(Term::numeral)) || (next.joint == 0 && next.is(Term::numeral));
    if (touches_digits && !is_spoken_form) return true;
    if (std::ranges::none_of(token.text.substr(1), is_capital) || is_filler_apart(&token)) return false;
    // Some recognizers write everything in capitals.
    const bool is_hyphenated =
        (token.joint == '-' || next.joint == '-') && !token.takes_unit && !(&token)[-1].takes_unit;
    return !is_spoken_form || has_small_letters_ || words_.size() == 1 || is_hyphenated ||
           (token.text.size() == 2 && !token.is(Term::oh));
  }

  /// Fills in the empty `part`. `phrase` is the one that begins at the next token.
  void read_part(const Phrase& phrase, SpelledPart& part) {
    const Token& token = *at_;
    if (begins_with_letter(token.text) || token.is(Term::numeral)) part.text = keep_folded(token.text);
    if (token.homophone != 0 && token.homophone < 10) part.digit = static_cast<char>('0' + token.homophone);
    if (token.is(Term::oh)) part.digit = '0';
    part.term = token.term;
    part.joint = token.joint;
    part.is_harmless = token.is_harmless(Topic::code);
    part.is_lead_in = (phrase.value & kLeadIn) != 0;
    part.first_word = token.first_word;
    const auto take = [&](PartKind kind, char letter, Cursor end) {
      part.kind = kind;
      part.letter = letter;
      part.last_word = end[-1].last_word;
      at_ = end;
    };
    // In a written address, "one" and "at" are only letters.
    const std::string_view word = words_[token.first_word];
    if (word.size() != token.text.size() && !part.text.empty() && word.find('@') != std::string_view::npos) {
      part.text = keep_in_lower_case(token.text);
      return take(PartKind::clump, 0, at_ + 1);
    }
    const bool is_listed = (phrase.value & (kCodeWord | kLetterPhrase | kLetterAside)) != 0;
    if (is_written_clump(token, is_listed || token.letter != 0 || token.is_number() || token.is(Term::repeat)))
      return take(PartKind::clump, 0, at_ + 1);
    if ((phrase.value & kLetterPhrase) != 0) return take(PartKind::name, phrase.letter, phrase.end);
    if ((phrase.value & kCodeWord) != 0) return take(PartKind::code_word, phrase.letter, phrase.end);
    if ((phrase.value & kLetterAside) != 0) return take(PartKind::aside, 0, phrase.end);
    if ((phrase.value & kSpokenMark) != 0) return take(PartKind::mark, phrase.letter, phrase.end);
    if (token.text == "@" || (token.text == "+" && token.joint == 0))
      return take(PartKind::mark, token.text[0], at_ + 1);
    if (count_characters(token.text) == 1 && begins_with_letter(token.text))
      return take(PartKind::letter, is_ascii(part.text) ? part.text.front() : '\0', at_ + 1);
    if (token.letter != 0) return take(PartKind::name, token.letter, at_ + 1);

    scratch_.digits.clear();
    if (Cursor end = at_; (token.is_number() || token.is(Term::repeat)) && read_digit_group(end, scratch_.digits)) {
      if (token.is(Term::repeat) && end->is(Term::oh)) return take(PartKind::word, 0, at_ + 1);
      if (token.is(Term::repeat)) read_digit_group(end, scratch_.digits);
      part.text = scratch_.arena.keep(scratch_.digits);
      return take(PartKind::digits, 0, end);
    }
    return take(PartKind::word, (phrase.value & kMisheardLetter) != 0 ? phrase.letter : '\0', at_ + 1);
  }

  const WordTable& phrases_;
  std::vector<SpelledPart>& parts_;
  LetterScratch& scratch_;
  Cursor at_;
  Words words_;
  bool has_small_letters_;
};

LetterReader::LetterReader(const Language& language) : language_(&language) {
  const auto add = [&](std::string_view phrase, LetterRole role, char letter) {
    Spelling spelling;
    for (Cursor at = split_every_token({&phrase, 1}, language); !at->is(Term::end); ++at) {
      if (spelling != Spelling()) phrases_[spelling].begins_phrase = true;
      spelling = spelling.then(at->spelling);
    }
    if (spelling == Spelling()) return;
    phrases_[spelling].value |= role;
    if (letter != 0) phrases_[spelling].letter = letter;
  };
  for (const std::string& word : language.list("spelling-alphabet"))
    add(word, kCodeWord, without_accents(word).front());
  for (const auto& [list, role] :
       {std::pair("letter-links", kLetterLink), std::pair("letter-asides", kLetterAside),
        std::pair("lead-ins", kLeadIn), std::pair("hesitations-in-names", kWrittenHesitation)}) {
    for (const std::string& phrase : language.list(list)) add(phrase, role, 0);
  }
  // An entry of these lists is a character, a space and a phrase.
  for (const auto& [list, role] : {std::pair("letter-phrases", kLetterPhrase), std::pair("spoken-marks", kSpokenMark),
                                   std::pair("misheard-letters", kMisheardLetter)}) {
    for (const std::string_view entry : language.list(list)) add(entry.substr(1), role, entry.front());
  }
  for (const std::string& pair : language.list("misheard-characters")) {
    misheard_[pair.front() & 0x7F] += pair.back();
    misheard_[pair.back() & 0x7F] += pair.front();
  }
}

SpelledParts LetterReader::read(Words words) const {
  thread_local LetterScratch scratch;
  scratch.parts.clear();
  scratch.arena.reset();
  Pass(*this, words, scratch).read();
  return scratch.parts;
}

bool is_denied(SpelledParts parts, std::size_t part) {
  while (part > 0 && parts[part - 1].is_harmless) --part;
  return part > 0 && parts[part - 1].term == Term::negation;
}

}  // namespace credence::grammar

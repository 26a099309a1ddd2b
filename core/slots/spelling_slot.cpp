#include "core/slots/spelling_slot.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

#include "core/base/text.hpp"
#include "core/base/utf8.hpp"
#include "core/language/characters.hpp"
#include "core/language/letters.hpp"
#include "core/search/likeness.hpp"
#include "core/slots/grammar_slot.hpp"

namespace credence::grammar {
namespace {

using SpelledKind = SpelledPart::Kind;

/// A longer word among letters is more likely a word than letters that the recognizer joined.
constexpr std::size_t kLongestFragment = 3;

/// False if the text holds anything but letters.
bool append_capitals(std::string_view text, std::string& out) {
  for (; !text.empty() && is_ascii_letter(text.front()); text.remove_prefix(1))
    out += static_cast<char>(text.front() & ~0x20);
  while (!text.empty()) {
    const int code = take_character(text).code;
    const utf8proc_category_t category = utf8proc_category(code);
    if (category < UTF8PROC_CATEGORY_LU || category > UTF8PROC_CATEGORY_ME) return false;
    std::array<utf8proc_uint8_t, 4> bytes{};
    out.append(reinterpret_cast<const char*>(bytes.data()), utf8proc_encode_char(utf8proc_toupper(code), bytes.data()));
  }
  return true;
}

/// Finds which parts of an answer spell the word, and reads them.
class SpelledRun {
 public:
  SpelledRun(SpelledParts parts, const LetterReader& reader) : parts_(parts), reader_(reader) {}

  Outcome read(Reading& reading) {
    // The letters of a written address were not spelled.
    const auto is_sign = [](const SpelledPart& part) { return part.letter == '@' && part.text.empty(); };
    if (std::ranges::any_of(parts_, is_sign)) return Outcome::absent;
    while (begin_ < parts_.size() && !is_surely_spelled(begin_)) ++begin_;
    if (begin_ == parts_.size()) return Outcome::absent;
    for (end_ = parts_.size(); !is_surely_spelled(end_ - 1);) --end_;
    while (begin_ > 0 && joins_from_outside(begin_ - 1, begin_ - 2, reading)) --begin_;
    while (end_ < parts_.size() && joins_from_outside(end_, end_ + 1, reading)) ++end_;

    for (std::size_t at = begin_; at < end_; ++at) {
      if (!add_part(at, reading)) return Outcome::contradicted;
    }
    if (letters_ < 2) return Outcome::absent;
    if (is_denied(parts_, begin_)) return Outcome::contradicted;
    // "OK" may be only a word.
    for (const std::size_t edge : {begin_, end_ - 1}) {
      reading.ambiguous |= parts_[edge].is_harmless && (begin_ + 1 == end_ || parts_[edge].is(SpelledKind::clump));
    }
    if (guessed_ > 0 && !reading.may_guess) return Outcome::invalid;
    reading.closeness = std::max(0.0F, 1 - static_cast<float>(guessed_) / static_cast<float>(letters_));
    reading.use_words(parts_[begin_].first_word, parts_[end_ - 1].last_word);
    for (const SpelledPart& part : parts_) {
      said_.clear();
      const bool is_echo = part.text.size() > 2 && append_capitals(part.text, said_) &&
                           (reading.value.starts_with(said_) || reading.value.ends_with(said_));
      if (is_echo || part.is(SpelledKind::aside)) reading.understand(part.first_word, part.last_word);
    }
    return Outcome::found;
  }

 private:
  bool is_prose(std::size_t at) const {
    return at < parts_.size() && (parts_[at].is(SpelledKind::word) || is_carrier_in_capitals(at));
  }

  /// The "MY NAME IS" of a recognizer that writes only capitals.
  bool is_carrier_in_capitals(std::size_t at) const {
    const auto is_harmless_clump = [&](std::size_t i) {
      return i < parts_.size() && parts_[i].is(SpelledKind::clump) && parts_[i].is_harmless && parts_[i].joint == ' ';
    };
    return is_harmless_clump(at) &&
           (is_harmless_clump(at - 1) || is_harmless_clump(at + 1) || parts_[at].text == "its");
  }

  bool is_surely_spelled(std::size_t at) const {
    const SpelledPart& part = parts_[at];
    if (part.is(SpelledKind::clump)) return !is_carrier_in_capitals(at) && !is_said_before_spelling(at);
    // The "I" of "I think".
    if (part.is(SpelledKind::letter)) return !part.is_harmless || !is_prose(at + 1);
    // "Mike" may be the caller's name.
    if (part.is(SpelledKind::code_word)) {
      return !is_said_before_spelling(at) &&
             !(is_prose(at + 1) && (is_prose(at - 1) || is_said_before_spelling(at + 1)));
    }
    return part.is(SpelledKind::name) && !part.is_harmless && !is_prose(at + 1);
  }

  /// The "Smith" of "Smith, S M I T H", even if a letter or two differ.
  bool is_said_before_spelling(std::size_t at) const {
    const std::string_view word = parts_[at].text;
    if (word.size() <= 2) return false;
    said_.clear();
    for (++at; at < parts_.size() && said_.size() < word.size() && !parts_[at].is(SpelledKind::word); ++at) {
      if (parts_[at].letters().size() < word.size()) said_ += parts_[at].letters();
      if (parts_[at].letters().size() >= word.size() && parts_[at].is(SpelledKind::clump)) break;
    }
    return said_.starts_with(word.front()) && search::LetterMatcher(word).match(said_) > 0.55F;
  }

  /// Whether a part beside the letters is one of them. `beyond` is its other neighbour.
  bool joins_from_outside(std::size_t at, std::size_t beyond, Reading& reading) const {
    const SpelledPart& part = parts_[at];
    if (part.is(SpelledKind::digits)) return !is_prose(beyond);
    const bool is_fragment = part.is(SpelledKind::word) && !part.is_harmless && part.term == Term::other &&
                             !part.text.empty() && part.text.size() <= kLongestFragment;
    if (is_fragment) return !is_said_before_spelling(at);
    if (part.letter == 0 || part.is(SpelledKind::mark) || part.is_lead_in || is_said_before_spelling(at)) return false;
    // "You" is a letter after "L I", and a word in "thank you". Either could be wrong.
    reading.ambiguous |= part.is_harmless;
    return !is_prose(beyond);
  }

  /// The "s as in sam" of "s m i t h, s as in sam" may be no further letter.
  bool may_clarify(std::size_t at) const {
    const auto has_example = [](const SpelledPart& part) { return part.last_word > part.first_word + 1; };
    if (at == begin_ || !parts_[at].is(SpelledKind::letter) || !has_example(parts_[at])) return false;
    const std::size_t first = at + 1 == end_ ? begin_ : at - 1;
    return std::ranges::any_of(parts_.subspan(first, at - first), [&](const SpelledPart& earlier) {
      return earlier.letter == parts_[at].letter && !has_example(earlier);
    });
  }

  /// False for a word that ends one spelling and begins another, such as "or".
  bool add_part(std::size_t at, Reading& reading) {
    const SpelledPart& part = parts_[at];
    const auto add = [&](std::string_view letters, bool is_guess) {
      append_capitals(letters, reading.value);
      letters_ += letters.size();
      guessed_ += is_guess ? letters.size() : 0;
    };
    reading.ambiguous |= part.is_doubtful || may_clarify(at);
    if (part.is(SpelledKind::aside) || (part.is(SpelledKind::mark) && part.letter == '-')) return true;
    if (part.is(SpelledKind::digits)) {
      reading.ambiguous |= part.text != "0";
      for (const char digit : part.text) add(digit == '0' ? "o" : reader_.misheard_as(digit).substr(0, 1), true);
    } else if (part.text.size() > kLongestFragment && is_said_before_spelling(at)) {
      reading.ambiguous |= search::LetterMatcher(part.text).match(said_) < 1;
    } else if (!part.is(SpelledKind::word, SpelledKind::mark)) {
      // "Ar" may be an R, or an A and an R.
      reading.ambiguous |= part.is(SpelledKind::name) && part.text.size() == 2 && part.digit == 0;
      add(part.letters(), false);
    } else if (part.term == Term::negation || part.term == Term::correction ||
               (part.term == Term::either && letters_ > 2 && end_ - at > 3)) {
      return false;
    } else {
      reading.ambiguous = true;
      add(part.is(SpelledKind::word) && part.letter != 0 ? std::string_view(&part.letter, 1) : part.text, true);
    }
    return true;
  }

  static thread_local std::string said_;
  SpelledParts parts_;
  const LetterReader& reader_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::size_t letters_ = 0;
  std::size_t guessed_ = 0;
};

thread_local std::string SpelledRun::said_;

class SpellingSlot final : public GrammarSlot {
 public:
  explicit SpellingSlot(const Locale& locale) : GrammarSlot(locale, Topic::code), reader_(language()) {}

 private:
  bool makes_guesses() const override { return true; }

  Outcome read(Hypothesis& hypothesis, const Result& /*result*/, Reading& reading) const override {
    const Outcome outcome = SpelledRun(reader_.read(hypothesis.words()), reader_).read(reading);
    if (outcome != Outcome::found) return outcome;
    // "O.K." may be two letters or a word.
    for (const std::uint32_t edge : {reading.words.front(), reading.words.back()}) {
      const std::string_view word = hypothesis.words()[edge];
      reading.ambiguous |= word.size() > 2 && word[1] == '.' && language().meaning(folded_view(word)).is(Term::filler);
    }
    return outcome;
  }

  Outcome read_value(std::string_view value, const Result& /*result*/, Reading& reading) const override {
    const bool is_word = value.find_first_of("@_/") == std::string_view::npos &&
                         append_capitals(folded_view(value), reading.value) && !reading.value.empty();
    return is_word ? Outcome::found : Outcome::invalid;
  }

  LetterReader reader_;
};

SlotOptions read_spelling_options(const Setting& /*slot*/, const Locale& locale) {
  return {.make_type = [=] { return std::make_unique<SpellingSlot>(locale); }};
}

}  // namespace

const SlotTypeEntry kSpellingType{"spelling", {}, read_spelling_options};

}  // namespace credence::grammar

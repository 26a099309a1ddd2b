#include "core/language/tokens.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <limits>
#include <utility>
#include <vector>

#include "core/base/arena.hpp"
#include "core/base/text.hpp"
#include "core/base/utf8.hpp"
#include "core/language/characters.hpp"

namespace credence::grammar {
namespace {

constexpr Token kEnd{{.term = Term::end}};

enum class Kind : std::uint8_t { letter, digit, apostrophe, punctuation, currency, symbol, invisible };

struct Sign {
  Kind kind = Kind::symbol;
  /// The ASCII character that does the same job, for digits and punctuation.
  char plain = ' ';
};

constexpr Sign ascii_sign(char c) {
  if (is_ascii_letter(c)) return {Kind::letter};
  if (is_digit(c)) return {Kind::digit, c};
  if (c == '\'') return {Kind::apostrophe, c};
  if (c == '$') return {Kind::currency};
  if (c <= ' ') return {Kind::punctuation};
  return {std::string_view(".,:;!?-/_\"()[]").find(c) == std::string_view::npos ? Kind::symbol : Kind::punctuation, c};
}

constexpr std::array<Sign, 128> kAsciiSigns = [] {
  std::array<Sign, 128> signs;
  for (std::size_t code = 0; code < signs.size(); ++code) signs[code] = ascii_sign(static_cast<char>(code));
  return signs;
}();

constexpr bool is_pause(char c) { return c == '.' || c == ',' || c == ';' || c == '!' || c == '?'; }

Sign sign_of(int code) {
  constexpr int kFullWidthOffset = 0xFEE0;
  if (code < 0) return {Kind::symbol};
  if (code >= int{U'！'} && code <= int{U'～'}) code -= kFullWidthOffset;
  if (code < 0x80) return ascii_sign(static_cast<char>(code));
  if (code == U'’') return ascii_sign('\'');
  const utf8proc_category_t category = utf8proc_category(code);
  if (category == UTF8PROC_CATEGORY_PD || code == U'−') return ascii_sign('-');
  if (category == UTF8PROC_CATEGORY_SC) return {Kind::currency};
  if (category == UTF8PROC_CATEGORY_CF) return {Kind::invisible};
  if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ME) return {Kind::letter};
  const bool is_punctuation = (category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_PO && code != U'‰') ||
                              (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_CC);
  return {is_punctuation ? Kind::punctuation : Kind::symbol};
}

/// Removes the first character of `text`, which is not empty.
Sign take_sign(std::string_view& text) {
  const char c = text.front();
  if ((c & 0x80) != 0) return sign_of(take_character(text).code);
  text.remove_prefix(1);
  return kAsciiSigns[c];
}

Spelling spelling_of_letters(std::string_view letters) {
  if (!is_ascii(letters)) return Spelling(folded_view(letters));
  Spelling spelling;
  for (const char c : letters) {
    if (c != '\'') spelling.add(static_cast<char>(c | 0x20));
  }
  return spelling;
}

/// Cuts words into runs of letters, runs of digits and symbols.
class Splitter {
 public:
  Splitter(const Language& language, TokenStore& store)
      : language_(language), tokens_(store.tokens), arena_(store.arena) {}

  /// Returns the first token after the padding.
  Token* split(Words words) {
    arena_.reset();
    tokens_.resize(kPadding, kEnd);
    for (word_ = 0; word_ < words.size(); ++word_) {
      if (!add_plain_word(words[word_])) add_pieces(trimmed(words[word_]));
    }
    for (std::size_t i = 0; i < kPadding; ++i) tokens_.emplace_back().term = Term::end;
    return &tokens_[kPadding];
  }

 private:
  /// The token is filled in where it lies, since copying one that has just been written stalls the processor.
  [[gnu::always_inline]] Token& add(const Meaning& meaning, char joint, std::string_view text, Spelling spelling) {
    Token& token = tokens_.emplace_back();
    static_cast<Meaning&>(token) = meaning;
    token.joint = joint;
    token.follows_pause = std::exchange(follows_pause_, false);
    token.text = text;
    token.spelling = spelling;
    token.first_word = token.last_word = word_;
    return token;
  }

  /// Most words are nothing but the letters A to Z, or nothing but digits.
  bool add_plain_word(std::string_view word) {
    if (word.empty()) return true;
    if (is_digit(word.front()) && std::ranges::all_of(word, is_digit)) {
      add_numeral(word, ' ');
      return true;
    }
    Spelling spelling;
    for (const char c : word) {
      if (!is_ascii_letter(c)) return false;
      spelling.add(static_cast<char>(c | 0x20));
    }
    add_letters(word, spelling, ' ');
    return true;
  }

  /// Whisper cuts words at punctuation, so a mark that opens a word is a joint too: "9" ":30".
  void add_pieces(std::string_view word) {
    if (word == kTakenWord) return void(add({.harmless_topics = 0xFF}, ' ', word, Spelling(word)));
    if (is_mark(word)) {
      if (!marks_no_speech(word)) add({.term = Term::unheard}, ' ', word, Spelling(word));
      return;
    }
    char joint = ' ';
    int marks = 0;
    bool has_pause = false;
    while (!word.empty()) {
      const std::string_view start = word;
      const Sign sign = take_sign(word);
      if (sign.kind == Kind::invisible) continue;
      if (sign.kind == Kind::punctuation || sign.kind == Kind::apostrophe) {
        joint = ++marks == 1 ? sign.plain : ' ';
        has_pause |= is_pause(sign.plain);
        continue;
      }
      if (sign.kind == Kind::digit) {
        add_numeral(word = start, joint);
      } else if (sign.kind == Kind::letter) {
        add_run_of_letters(word = start, joint);
      } else {
        add_symbol(start.substr(0, start.size() - word.size()), sign.kind, joint);
      }
      joint = 0;
      marks = 0;
      has_pause = false;
    }
    follows_pause_ |= has_pause;
  }

  void add_symbol(std::string_view symbol, Kind kind, char joint) {
    Meaning meaning = language_.words().find(Spelling(symbol));
    if (kind == Kind::currency && meaning.is(Term::other)) meaning.term = Term::dollars;
    add(meaning, joint, symbol, Spelling(symbol));
  }

  void add_numeral(std::string_view& word, char joint) {
    std::string_view digits = word.substr(0, std::ranges::find_if_not(word, is_digit) - word.begin());
    word.remove_prefix(digits.size());
    if (!word.empty() && (word.front() & 0x80) != 0) digits = with_wide_digits(digits, word);
    int value = 0;
    for (const char digit : digits.substr(0, 9)) value = 10 * value + (digit - '0');
    if (digits.size() > 9) value = std::numeric_limits<int>::max();
    add({.value = value, .term = Term::numeral}, joint, digits, Spelling(digits));
  }

  std::string_view with_wide_digits(std::string_view digits, std::string_view& word) {
    thread_local std::string plain;
    plain = digits;
    for (std::string_view rest = word; !rest.empty(); word = rest) {
      const Sign sign = take_sign(rest);
      if (sign.kind != Kind::digit) break;
      plain += sign.plain;
    }
    return arena_.keep(plain);
  }

  /// An apostrophe is part of the run, as in "it's", unless it ends an elision.
  void add_run_of_letters(std::string_view& word, char joint) {
    const std::string_view start = word;
    const auto run = [&] { return start.substr(0, start.size() - word.size()); };
    constexpr std::size_t kMaxElisionBytes = 8;
    for (std::string_view rest = word; !rest.empty(); word = rest) {
      const Kind kind = take_sign(rest).kind;
      if (kind == Kind::letter || kind == Kind::invisible) continue;
      if (kind != Kind::apostrophe) break;
      if (run().size() <= kMaxElisionBytes && language_.words().find(spelling_of_letters(run())).is_elision) break;
    }
    add_letters(run(), spelling_of_letters(run()), joint);
  }

  void add_letters(std::string_view text, Spelling spelling, char joint) {
    const WordTable& words = language_.words();
    if (language_.joins_numbers() && !words.has(spelling) && add_joined_number(text, joint)) return;
    add(words.find(spelling), joint, text, spelling).is_run_of_letters = true;
  }

  /// Cuts "zweihundertzehn" into number words, each as long as it can be. Adds nothing unless they cover it.
  bool add_joined_number(std::string_view text, char joint) {
    constexpr std::size_t kMaxPartBytes = 32;
    const std::size_t size_before = tokens_.size();
    for (std::string_view rest = folded_view(text); !rest.empty(); joint = 0) {
      Spelling longest;
      std::size_t size = 0;
      Spelling prefix;
      for (std::size_t at = 0; at < std::min(rest.size(), kMaxPartBytes); ++at) {
        prefix.add(rest[at]);
        if (!language_.words().find(prefix).is(Term::cardinal, Term::ordinal, Term::scale, Term::also, Term::fraction))
          continue;
        longest = prefix;
        size = at + 1;
      }
      if (size == 0) {
        tokens_.resize(size_before);
        return false;
      }
      add(language_.words().find(longest), joint, text, longest).is_run_of_letters = true;
      rest.remove_prefix(size);
    }
    return true;
  }

  const Language& language_;
  std::vector<Token>& tokens_;
  Arena& arena_;
  std::uint32_t word_ = 0;
  bool follows_pause_ = false;
};

TokenStore& thread_store() {
  thread_local TokenStore store;
  return store;
}

/// Whether a phrase would take a word from a number: "that one" from "that one hundred".
bool breaks_number(const Token& before, const Token& first, Cursor last) {
  const bool follows_number = first.is_number() && before.is_number() && !first.follows_pause;
  const bool number_goes_on =
      last->is(Term::cardinal) && !last[1].follows_pause && (last[1].is_number() || last[1].is(Term::point, Term::oh));
  return follows_number || number_goes_on;
}

/// Makes `first` the longest phrase that begins with it, and returns that phrase's last token.
Token* merge_phrase(const Token& before, Token* first, const WordTable& words) {
  Token* last = first;
  Meaning longest = *first;
  Spelling spelling = first->spelling;
  for (Token* at = first + 1; !at->is(Term::end); ++at) {
    // "P. M." is one phrase, but "quatre, vingt" is two numbers.
    if (at->follows_pause && at[-1].text.size() > 1) break;
    spelling = spelling.then(at->spelling);
    const Meaning& meaning = words.find(spelling);
    const bool is_idle = meaning.is(Term::other, Term::aside, Term::filler);
    const bool is_known =
        !meaning.is(Term::other) || meaning.harmless_topics != 0 || meaning.is_never_harmless || meaning.marks_ending;
    if (is_known && !(is_idle && breaks_number(before, *first, at))) {
      longest = meaning;
      last = at;
    }
    if (!meaning.begins_phrase) break;
  }
  static_cast<Meaning&>(*first) = longest;
  first->last_word = last->last_word;
  return last;
}

/// Settles the words whose term depends on their neighbours.
void settle(const Token& before, Token& token, const Token& next) {
  if (token.is(Term::aside)) token.term = Term::other;
  if (token.abbreviated_month != 0 && before.is(Term::numeral, Term::ordinal) && next.digits().size() == 4)
    static_cast<Meaning&>(token) = {.value = token.abbreviated_month, .term = Term::month};
  // The "am" of "I am" tells no time.
  if (token.is(Term::meridiem) && !before.is_number() && !before.is(Term::oclock) && token.is_harmless(Topic::moment)) {
    token.term = Term::other;
  }
  if (token.is_article && !before.is_number() && next.is(Term::other, Term::fraction) && !next.follows_pause)
    token.term = Term::a;
}

}  // namespace

Cursor split_every_token(Words words, const Language& language) {
  return Splitter(language, thread_store()).split(words);
}

Cursor tokenize(Words words, const Language& language) { return tokenize(words, language, thread_store()); }

Cursor tokenize(Words words, const Language& language, TokenStore& store) {
  Token* const first = Splitter(language, store).split(words);
  Token* kept = first;
  Token* at = first;
  for (; !at->is(Term::end); ++at) {
    Token& before = kept[-1];
    if (at->is_ordinal_ending && before.is(Term::numeral) && (at->joint == 0 || at->joint == '-' || at->joint == '.')) {
      before.term = Term::ordinal;
      before.last_word = at->last_word;
      continue;
    }
    Token& token = *at;
    if (token.begins_phrase) at = merge_phrase(before, at, language.words());
    settle(before, token, at[1]);
    if (token.is(Term::hesitation, Term::filler)) continue;
    if (kept != &token) *kept = token;
    ++kept;
  }
  if (kept != at) std::fill_n(kept, kPadding, kEnd);
  return first;
}

}  // namespace credence::grammar

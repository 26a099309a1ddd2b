#include "core/slots/tokens.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <vector>

#include "core/base/arena.hpp"
#include "core/base/text.hpp"

namespace credence::grammar {
namespace {

constexpr std::size_t kPadding = 5;
constexpr Token kEnd{{Term::end}};

constexpr bool is_letter(char c) { return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == Spelling::kForeignLetter; }
constexpr bool is_ascii(char c) { return (c & 0x80) == 0; }

/// The ASCII character that does the same job in a number, a date or a time.
char plain_form(char32_t code) {
  constexpr char32_t kFullWidthOffset = 0xFEE0;
  if (code >= U'！' && code <= U'～') code -= kFullWidthOffset;
  if (code < 0x80) return static_cast<char>(code);
  if (code == U'’') return '\'';
  const utf8proc_category_t category = utf8proc_category(code);
  if (category == UTF8PROC_CATEGORY_PD || code == U'−') return '-';
  if (category == UTF8PROC_CATEGORY_SC) return '$';
  return category < UTF8PROC_CATEGORY_PC ? Spelling::kForeignLetter : ' ';
}

class Tokenizer {
 public:
  Cursor tokenize(Words words) {
    arena_.reset();
    tokens_.assign(kPadding, kEnd);
    for (word_ = 0; word_ < words.size(); ++word_) {
      if (!add_plain_word(words[word_])) add_pieces(trimmed(words[word_]));
    }
    tokens_.insert(tokens_.end(), kPadding, kEnd);
    return &tokens_[kPadding];
  }

 private:
  /// Most words are nothing but small letters.
  bool add_plain_word(std::string_view word) {
    Spelling spelling;
    for (const char c : word) {
      if (c < 'a' || c > 'z') return false;
      spelling.add(c);
    }
    if (!word.empty()) add_letters(spelling, ' ');
    return true;
  }

  std::string_view in_ascii(std::string_view word) {
    const std::span<char> plain = arena_.allocate<char>(word.size());
    std::size_t size = 0;
    while (!word.empty()) {
      utf8proc_int32_t code = 0;
      const auto length =
          utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(word.data()), std::ssize(word), &code);
      plain[size++] = length > 0 ? plain_form(code) : Spelling::kForeignLetter;
      word.remove_prefix(length > 0 ? length : 1);
    }
    return {plain.data(), size};
  }

  /// Whisper cuts words at punctuation, so a mark that opens a word is a joint too: "9" ":30".
  void add_pieces(std::string_view word) {
    if (is_noise_mark(word)) return;
    if (!std::ranges::all_of(word, is_ascii)) word = in_ascii(word);
    char joint = ' ';
    int marks = 0;
    for (std::size_t at = 0; at < word.size();) {
      const std::size_t start = at;
      if (is_digit(word[at])) {
        while (at < word.size() && is_digit(word[at])) ++at;
        add_numeral(word.substr(start, at - start), joint);
      } else if (is_letter(word[at])) {
        Spelling spelling;
        for (; at < word.size() && (is_letter(word[at]) || word[at] == '\''); ++at) {
          if (word[at] != '\'') spelling.add(word[at]);
        }
        add_letters(spelling, joint);
      } else {
        if (word[at] != '$') joint = ++marks == 1 ? word[at] : ' ';
        ++at;
        continue;
      }
      joint = 0;
      marks = 0;
    }
  }

  void add_numeral(std::string_view digits, char joint) {
    int value = std::numeric_limits<int>::max();
    if (digits.size() <= 9) std::from_chars(digits.begin(), digits.end(), value);
    tokens_.push_back({{Term::numeral, value}, joint, digits, {}, word_, word_});
  }

  void add_letters(Spelling spelling, char joint) {
    Meaning meaning = look_up(spelling);
    if (meaning.term == Term::filler) return;
    Token& last = tokens_.back();
    if (meaning.term == Term::other && extend(last, spelling, joint)) return;
    // "I am", "good morning" and "wait a second" tell no time.
    if (spelling == "am" && !follows_an_hour(last)) meaning = {};
    if (meaning.term == Term::period && last.is(Term::good)) meaning = {};
    if (spelling == "second" && last.is(Term::a)) meaning = {};
    if (meaning.term == Term::other && spelling == "k" && joint == 0 && last.is(Term::numeral))
      meaning = {Term::scale, 1000};
    tokens_.push_back({meaning, joint, {}, spelling, word_, word_});
  }

  static bool follows_an_hour(const Token& last) { return last.is_number() || last.is(Term::oclock); }

  /// Joins the second part of "9 th", "p m" or "o clock" to the first.
  bool extend(Token& last, Spelling next, char joint) const {
    if (last.is(Term::numeral) && joint == 0 && (next == "st" || next == "nd" || next == "rd" || next == "th")) {
      last.term = Term::ordinal;
      last.digits = {};
    } else if (next == "m" && (last.spelling == "a" || last.spelling == "p")) {
      last.term = Term::meridiem;
      last.value = last.spelling == "p" ? 12 : 0;
    } else if (next == "clock" && last.is(Term::oh)) {
      last.term = Term::oclock;
    } else {
      return false;
    }
    last.last_word = word_;
    return true;
  }

  std::vector<Token> tokens_;
  std::uint32_t word_ = 0;
  Arena arena_;
};

bool is_link(const Token& token) { return token.is(Term::the, Term::of, Term::at, Term::in, Term::on, Term::about); }

}  // namespace

Cursor tokenize(Words words) {
  thread_local Tokenizer tokenizer;
  return tokenizer.tokenize(words);
}

void use_tokens(Cursor first, Cursor end, Reading& reading) {
  for (Cursor at = first; at != end; ++at) {
    if (!is_link(*at)) reading.use_words(at->first_word, at->last_word);
  }
}

Outcome weigh_denials(Cursor all, Cursor value, Reading& reading) {
  Cursor before = value - 1;
  while (is_link(*before)) --before;
  if (before->is(Term::negation)) return Outcome::contradicted;
  for (Cursor at = all; !at->is(Term::end); ++at) {
    if (at->is(Term::negation) || (at > value && at->is(Term::correction))) reading.ambiguous = true;
  }
  return Outcome::found;
}

}  // namespace credence::grammar

#include "core/slots/untyped_values.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include "core/base/text.hpp"
#include "core/slots/first_hypothesis.hpp"
#include "core/slots/hypotheses.hpp"
#include "core/slots/slot_registry.hpp"
#include "core/slots/value_hash.hpp"

namespace credence {
namespace {

struct WordRange {
  std::size_t first = 0;
  std::size_t end = 0;
};

/// Appends the runs of digits in a text, each after the mark that joins it to the one before, or else after a space.
void append_digit_runs(std::string_view text, std::string& runs) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_digit(text[at])) continue;
    const bool is_joined = at > 1 && is_digit(text[at - 2]) && !is_ascii_letter(text[at - 1]);
    if (at == 0 || !is_digit(text[at - 1])) {
      if (!is_joined || text[at - 1] != ',') runs += is_joined ? text[at - 1] : ' ';
    }
    runs += text[at];
  }
}

/// "1.5" is not "15", and "-5" is not "5". A long number may be grouped in any way, but "1/2" and "5 10" are not short
/// numbers in groups. Those may only be said digit by digit.
bool has_marks_of(std::string_view value, std::span<const std::string_view> words) {
  constexpr std::ptrdiff_t kLongestShortNumber = 3;
  std::uint64_t marks = 0;
  for (const std::string_view word : words) marks += number_marks(word);
  if (marks != number_marks(value)) return false;
  const std::ptrdiff_t digits = std::ranges::count_if(value, is_digit);
  if (digits > kLongestShortNumber) return true;
  std::string written;
  std::string said;
  append_digit_runs(value, written);
  for (const std::string_view word : words) append_digit_runs(word, said);
  const auto has_only = [](std::string_view runs, char mark) {
    return std::ranges::all_of(runs, [&](char c) { return is_digit(c) || c == mark; });
  };
  const bool is_digit_by_digit = said.empty() || std::ranges::count(said, ' ') == std::ranges::count_if(said, is_digit);
  return said == written || (is_digit_by_digit && has_only(written, ' '));
}

/// Finds a value as whole words, apart from letter case, punctuation and where the spaces fall.
class LiteralValue {
 public:
  LiteralValue(std::string_view value, bool has_digits) : value_(value), has_digits_(has_digits) {
    thread_local std::string letters;
    letters_ = letters = folded_view(value);
    letter_set_ = letter_set(letters_);
    is_ascii_ = letter_set_ != ~0U;
  }

  std::optional<WordRange> find_in(std::string_view text) const {
    // Most texts lack one of the letters.
    if (is_ascii_ && (letter_set_ & ~letter_set(text)) != 0) return std::nullopt;
    thread_local std::vector<std::string_view> words;
    words.clear();
    for_each_word(text, [&](std::string_view word) { words.push_back(word); });
    return find_in(words);
  }

  std::optional<WordRange> find_in(std::span<const std::string_view> words) const {
    const std::size_t count = words.size();
    if (letters_.empty() || letters_.size() > kMaxBytes) return std::nullopt;
    for (std::size_t first = 0; first < count; ++first) {
      const std::string_view opening = words[first];
      if (is_ascii_ && !opening.empty() && opening[0] >= 'a' && opening[0] <= 'z' && opening[0] != letters_[0])
        continue;
      // Scripts without spaces may hold the value inside a word.
      if (!is_ascii_ && folded_view(opening).find(letters_) != std::string_view::npos)
        return WordRange{first, first + 1};
      std::string_view rest = letters_;
      std::size_t end = first;
      for (; end < count && !rest.empty(); ++end) {
        const std::string_view word = folded_view(words[end]);
        if (!rest.starts_with(word) || (word.empty() && end == first)) break;
        rest.remove_prefix(word.size());
      }
      if (!rest.empty()) continue;
      if (!has_digits_) return WordRange{first, end};
      const bool goes_on =
          (first > 0 && continues_code(words[first - 1])) || (end < count && continues_code(words[end]));
      if (!goes_on && has_marks_of(value_, words.subspan(first, end - first))) return WordRange{first, end};
    }
    return std::nullopt;
  }

 private:
  /// One bit for each ASCII letter in either case. A text beyond ASCII may fold to any.
  static std::uint32_t letter_set(std::string_view text) {
    std::uint32_t set = 0;
    unsigned char all = 0;
    for (const unsigned char c : text) {
      set |= 1U << (c & 31U);
      all |= c;
    }
    return all < 0x80 ? set : ~0U;
  }

  /// "AB12" is only a part of "A B 1 2 3".
  static bool continues_code(std::string_view neighbour) {
    const std::string_view word = folded_view(neighbour);
    return word.size() == 1 || (!word.empty() && is_digit(word.front()));
  }

  /// Keeps the search linear in the words.
  static constexpr std::size_t kMaxBytes = 512;

  std::string_view value_;
  /// Valid until the thread makes another.
  std::string_view letters_;
  bool has_digits_;
  std::uint32_t letter_set_;
  bool is_ascii_;
};

}  // namespace

UntypedValues::UntypedValues(const Locale& locale)
    : language_(locale.language()),
      digits_(read_slot_options("digits", "{}", locale).make_type()),
      number_(read_slot_options("number", "{}", locale).make_type()),
      datetime_(read_slot_options("datetime", "{}", locale).make_type()),
      yes_no_(read_slot_options("yes-no", "{}", locale).make_type()) {}

void UntypedValues::ground(Result& result, const Slot& supplied, Slot& heard) const {
  thread_local std::vector<std::string_view> words;
  hear(result, first_hypothesis(result, words), supplied, heard);
  if (heard.hearing == Hearing::first && !heard.read_words.empty())
    heard.ambiguous |= is_qualified(words, heard.read_words);
}

bool UntypedValues::is_qualified(std::span<const std::string_view> words,
                                 std::span<const std::string_view> read) const {
  using grammar::Term;
  const auto place_of = [&](std::string_view word) {
    return std::ranges::find(words, word.data(), &std::string_view::data);
  };
  const auto meaning_of = [&](std::string_view word) { return language_.meaning(folded_view(word)); };
  const auto last = place_of(read.back());
  if (last == words.end()) return false;
  const auto first = place_of(read.front());
  if (is_taken_back(words.subspan(last + 1 - words.begin())) ||
      continues_number(words, first - words.begin(), last - words.begin()))
    return true;
  const bool is_amount = !meaning_of(read.front()).is(Term::other) || is_digit(read.front().front());
  for (auto at = first; at != words.begin() && !at[-1].ends_with(',') && !at[-1].ends_with('.');) {
    const grammar::Meaning before = meaning_of(*--at);
    if (before.is(Term::negation, Term::either) || before.is_never_harmless) return true;
    if (is_amount && before.is(Term::minus, Term::before, Term::after, Term::until)) return true;
    if (!before.is_harmless(grammar::Topic::choice) && !before.is(Term::hesitation, Term::filler)) break;
  }
  return false;
}

bool UntypedValues::is_taken_back(std::span<const std::string_view> after) const {
  using grammar::Term;
  constexpr std::size_t kMaxWords = 8;
  for (std::size_t i = 0; i < std::min(after.size(), kMaxWords); ++i) {
    const grammar::Meaning next = language_.meaning(folded_view(after[i]));
    if (next.retracts || (i == 0 && next.is(Term::either, Term::correction)) || (i < 2 && next.is(Term::negation)))
      return true;
  }
  return false;
}

bool UntypedValues::continues_number(std::span<const std::string_view> words, std::size_t first,
                                     std::size_t last) const {
  using grammar::Term;
  const auto meaning_at = [&](std::size_t at) {
    return at < words.size() ? language_.meaning(folded_view(words[at])) : grammar::Meaning();
  };
  const auto is_number = [&](std::size_t at) {
    return at < words.size() && !words[at].empty() &&
           (is_digit(words[at].front()) ||
            meaning_at(at).is(Term::cardinal, Term::scale, Term::multiplier, Term::fraction, Term::point));
  };
  const auto pauses = [&](std::size_t at) { return words[at].ends_with(',') || words[at].ends_with('.'); };
  if (first > 0 && is_number(first) && !pauses(first - 1) && is_number(first - 1)) return true;
  if (last + 1 == words.size() || !is_number(last) || pauses(last)) return false;
  std::size_t next = last + 1;
  if (is_number(next)) return true;
  while (meaning_at(next).is(Term::also, Term::a)) ++next;
  return meaning_at(next).is(Term::fraction);
}

void UntypedValues::hear(Result& result, std::span<const std::string_view> words, const Slot& supplied,
                         Slot& heard) const {
  heard.hearing = Hearing::nowhere;
  const std::string_view value = supplied.value.text;
  if (supplied.value.kind == Value::Kind::json || value.empty()) return;

  const bool has_digits = std::ranges::any_of(value, [](char c) { return is_digit(c); });
  bool is_doubtful = false;
  if (has_digits) {
    // "12-27" is more often a date, and "555-0100" digits, so the likelier type goes first.
    constexpr std::size_t kShortDate = 5;
    const bool may_be_moment = value.find_first_of("-:/") != std::string_view::npos;
    const bool only_digits = is_digit(value.front()) &&
                             std::ranges::all_of(value, [](char c) { return is_digit(c) || c == '-' || c == ' '; });
    const bool moment_first = may_be_moment && (!only_digits || value.size() == kShortDate || value.find('-') == 4);
    if (moment_first && try_type(*datetime_, result, supplied, heard)) return;
    if (only_digits && try_type(*digits_, result, supplied, heard)) {
      heard.ambiguous |= !has_marks_of(value, heard.read_words);
      return;
    }
    // As a quantity, "oh five two" would say 52.
    const bool may_be_quantity = !only_digits || supplied.value.kind == Value::Kind::number;
    if (may_be_quantity && !std::isnan(number_in(value)) && try_type(*number_, result, supplied, heard)) return;
    if (may_be_moment && !moment_first && try_type(*datetime_, result, supplied, heard)) return;
  } else if (supplied.value.kind == Value::Kind::flag || equal_ignoring_case(value, "yes") ||
             equal_ignoring_case(value, "no")) {
    if (try_type(*yes_no_, result, supplied, heard)) return;
    // The word itself may still be there, as in "yes no".
    is_doubtful = true;
  }

  const LiteralValue literal(value, has_digits);
  if (const std::optional<WordRange> range = literal.find_in(words)) {
    heard.hearing = Hearing::first;
    heard.ambiguous = is_doubtful;
    heard.read_words = result.arena.keep<std::string_view>(words.subspan(range->first, range->end - range->first));
    if (result.words.empty()) return;
    const std::span<std::uint32_t> positions = result.arena.allocate<std::uint32_t>(range->end - range->first);
    std::iota(positions.begin(), positions.end(), range->first);
    heard.words = positions;
  } else if (std::ranges::any_of(result.alternatives,
                                 [&](const Alternative& other) { return literal.find_in(other.text).has_value(); })) {
    heard.hearing = Hearing::alternative;
  }
}

bool UntypedValues::try_type(const SlotType& type, Result& result, const Slot& supplied, Slot& heard) {
  thread_local grammar::Hypotheses hypotheses;
  hypotheses.reset(result);
  Slot read;
  if (!type.ground(result, hypotheses, supplied, read) || read.hearing >= heard.hearing) return false;
  heard.hearing = read.hearing;
  heard.words = read.words;
  heard.read_words = read.read_words;
  // Without words of its own it is one of several values, which is usual where an NLU has filled several slots.
  heard.ambiguous = read.ambiguous && !read.read_words.empty();
  return heard.hearing == Hearing::first;
}

}  // namespace credence

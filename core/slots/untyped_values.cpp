#include "core/slots/untyped_values.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include "core/base/text.hpp"
#include "core/slots/calendar.hpp"
#include "core/slots/first_hypothesis.hpp"
#include "core/slots/literal_value.hpp"
#include "core/slots/particle_verbs.hpp"
#include "core/slots/qualifiers.hpp"
#include "core/slots/resolved_moment.hpp"
#include "core/slots/several_values.hpp"
#include "core/slots/slot_registry.hpp"
#include "core/slots/value_hash.hpp"

namespace credence {
namespace {

bool is_grouped_digits(std::string_view value) {
  return is_digit(value.front()) && value.find_first_not_of("0123456789- ") == std::string_view::npos;
}

/// Empty for any value but a yes or a no.
std::string_view opposite_of(std::string_view value) {
  if (equal_ignoring_case(value, "yes") || equal_ignoring_case(value, "true")) return "no";
  return equal_ignoring_case(value, "no") || equal_ignoring_case(value, "false") ? "yes" : "";
}

/// As a quantity, "oh five two" would say the code 52.
bool may_be_quantity(const Value& value) {
  return (!is_grouped_digits(value.text) || value.kind == Value::Kind::number) &&
         !std::isnan(number_in(value.text.substr(value.text.starts_with('$') ? 1 : 0)));
}

/// Finds the text as it is written, or with one abbreviation said in full, as "Doctor Kim" does for "Dr. Kim".
std::optional<WordRange> find_spoken(std::string_view text, std::span<const std::string_view> words,
                                     const Language& language) {
  constexpr std::size_t kLongestText = 64;
  const bool has_digits = std::ranges::any_of(text, is_digit);
  std::optional<WordRange> range = LiteralValue(text, has_digits).find_in(words);
  if (range || text.size() > kLongestText) return range;
  for_each_word(text, [&](std::string_view word) {
    for (const std::string& form : language.spoken_forms(grammar::Spelling(folded_view(word)))) {
      if (range) return;
      const std::string full = std::string(text).replace(word.data() - text.data(), word.size(), form);
      range = LiteralValue(full, has_digits).find_in(words);
    }
  });
  return range;
}

}  // namespace

UntypedValues::UntypedValues(const Locale& locale, const ValueKinds& kinds)
    : language_(locale.language()),
      kinds_(kinds),
      mentions_(language_),
      digits_(read_slot_options("digits", "{}", locale).make_type()),
      number_(read_slot_options("number", "{}", locale).make_type()),
      datetime_(read_slot_options("datetime", "{}", locale).make_type()),
      date_(read_slot_options("date", "{}", locale).make_type()),
      time_(read_slot_options("time", "{}", locale).make_type()),
      yes_no_(read_slot_options("yes-no", "{}", locale).make_type()) {}

void UntypedValues::ground(Result& result, const Slot& supplied, Slot& heard) const {
  thread_local std::vector<std::string_view> words;
  hear(result, first_hypothesis(result, words), supplied, heard);
  if (heard.hearing == Hearing::first && !heard.read_words.empty())
    heard.ambiguous |= is_qualified(result, words_beside(heard, result, language_, words), heard.read_words, language_);
  // The 1234 of "AB1234" is only a part of a code.
  if (is_plain_number(supplied.value.text) && !heard.read_words.empty()) {
    const std::string_view word = heard.read_words.front();
    const std::size_t digit = word.find_first_of("0123456789");
    heard.ambiguous |= digit < word.size() && !folded_view(word.substr(0, digit)).empty() &&
                       !language_.meaning(folded_view(word.substr(0, digit))).is(grammar::Term::dollars);
  }
  if (heard.meaning_keys.whole == 0) heard.meaning_keys = meaning_keys(supplied.value.text, result);
}

MeaningKeys UntypedValues::meaning_keys(std::string_view value, const Result& result) const {
  constexpr std::size_t kLongestValue = 64;
  if (value.size() > kLongestValue || std::ranges::all_of(value, is_digit)) return {};
  thread_local std::vector<std::string_view> words;
  thread_local std::vector<Mention> mentions;
  words.clear();
  for_each_word(value, [&](std::string_view word) { words.push_back(word); });
  mentions_.find(words, mentions);
  if (mentions.empty()) return {};
  const bool is_amount = std::ranges::all_of(mentions, &Mention::is_amount);
  const std::optional<std::string> proper = (is_amount ? number_ : datetime_)->canonical(value, result);
  if (!proper) return {};
  return is_amount ? MeaningKeys{.whole = value_hash(*proper)} : grammar::meaning_keys_of(*proper, result);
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
    const bool only_digits = is_grouped_digits(value);
    const bool moment_first = may_be_moment && (!only_digits || value.size() == kShortDate || value.find('-') == 4);
    if (moment_first && try_moment(result, supplied, heard)) return;
    // "Eighty five fifty" may be the code 8550, but is no such amount.
    const bool is_amount = kinds_.names_amount(supplied.name) && is_plain_number(value);
    if (only_digits && !is_amount && try_type(*digits_, result, supplied, heard)) {
      heard.ambiguous |= !has_marks_of(value, heard.read_words);
      return;
    }
    if ((is_amount || may_be_quantity(supplied.value)) && try_type(*number_, result, supplied, heard)) return;
    if (may_be_moment && !moment_first && try_moment(result, supplied, heard)) return;
  } else if (const std::string_view opposite = opposite_of(value); !opposite.empty()) {
    if (try_type(*yes_no_, result, supplied, heard)) return;
    Slot other;
    other.value = Value::of_string(opposite);
    Slot read;
    // Whatever training showed of unheard values, "no" is no yes.
    heard.ambiguous |= ground_by_type(*yes_no_, result, other, read) && read.hearing == Hearing::first;
    // The word itself may still be there, as in "yes no".
    is_doubtful = true;
  }

  std::optional<WordRange> range = find_spoken(value, words, language_);
  bool is_among_others = false;
  if (!range && has_digits) {
    range = find_among_mentions(result, words, supplied);
    is_among_others = true;
  }
  if (range) {
    heard.hearing = Hearing::first;
    heard.ambiguous = is_doubtful;
    heard.read_words = result.arena.keep<std::string_view>(words.subspan(range->first, range->end - range->first));
    thread_local std::vector<std::string_view> beside;
    // One "not" may cover all the numbers.
    heard.ambiguous |= is_among_others && has_qualifier(words_beside(heard, result, language_, beside), language_);
    if (result.words.empty()) return;
    const std::span<std::uint32_t> positions = result.arena.allocate<std::uint32_t>(range->end - range->first);
    std::iota(positions.begin(), positions.end(), range->first);
    heard.words = positions;
    return;
  }
  const LiteralValue literal(value, has_digits);
  const auto holds_it = [&](const Alternative& other) { return literal.find_in(other.text).has_value(); };
  if (std::ranges::any_of(result.alternatives, holds_it)) heard.hearing = Hearing::alternative;
}

std::optional<WordRange> UntypedValues::find_among_mentions(const Result& result,
                                                            std::span<const std::string_view> words,
                                                            const Slot& supplied) const {
  const Value& value = supplied.value;
  const bool is_amount = kinds_.names_amount(supplied.name);
  thread_local std::vector<Mention> mentions;
  mentions_.find(words, mentions);
  if (mentions.size() > MentionFinder::kMostMentions || result.is_keypad()) return std::nullopt;
  const MentionedAnswer answer{result, language_, words, mentions};
  if (const SlotType* type = type_of_part(value.text)) return find_among_moments(answer, *type, value);

  const std::size_t number_size =
      is_plain_number(value.text) ? value.text.size() : value.text.find_first_not_of("0123456789.");
  const std::string_view rest = value.text.substr(number_size);
  // The types have had an answer with one number.
  if (rest.empty() ? mentions.size() < 2 : number_size == 0 || std::ranges::any_of(rest, is_digit)) return std::nullopt;
  const Value number = rest.empty() ? value : Value::of_string(value.text.substr(0, number_size));
  constexpr std::size_t kMostWordsAfter = 16;
  for (const Mention& mention : mentions) {
    const auto after = words.subspan(mention.end, std::min(words.size() - mention.end, kMostWordsAfter));
    const std::optional<WordRange> unit = rest.empty() ? WordRange() : find_spoken(rest, after, language_);
    if (!unit || unit->first != 0 || !mention.is_amount()) continue;
    // A house number may be said in groups, but "one two tablets" is not twelve.
    const bool may_be_code = !is_amount && unit->end != 1 && is_grouped_digits(number.text) &&
                             has_marks_of(number.text, words.subspan(mention.first, mention.end - mention.first));
    if ((may_be_code && says_alone(answer, mention, *digits_, number)) ||
        ((is_amount || !rest.empty() || may_be_quantity(number)) && says_alone(answer, mention, *number_, number)))
      return WordRange{mention.first, mention.end + unit->end};
  }
  return std::nullopt;
}

const SlotType* UntypedValues::type_of_part(std::string_view value) const {
  constexpr std::string_view kLongestTime = "19:00:00";
  if (value.find(':') <= 2 && value.size() <= kLongestTime.size()) return time_.get();
  return grammar::parse_iso_date(value) ? date_.get() : nullptr;
}

bool UntypedValues::try_moment(Result& result, const Slot& supplied, Slot& heard) const {
  if (try_type(*datetime_, result, supplied, heard)) return true;
  // "Tomorrow at three" may fill one slot with the day and another with the time.
  const SlotType* type = type_of_part(supplied.value.text);
  if (type == nullptr || !try_type(*type, result, supplied, heard)) return false;
  thread_local std::vector<std::string_view> words;
  heard.ambiguous |= has_qualifier(words_beside(heard, result, language_, words), language_);
  return true;
}

bool UntypedValues::try_type(const SlotType& type, Result& result, const Slot& supplied, Slot& heard) {
  Slot read;
  if (!ground_by_type(type, result, supplied, read) || read.hearing >= heard.hearing) return false;
  heard.hearing = read.hearing;
  heard.said_key = read.said_key;
  heard.meaning_keys = read.meaning_keys;
  heard.words = read.words;
  heard.read_words = read.read_words;
  // Without words of its own it is one of several values, which is usual where an NLU has filled several slots.
  heard.ambiguous = read.ambiguous && !read.read_words.empty();
  return heard.hearing == Hearing::first;
}

}  // namespace credence

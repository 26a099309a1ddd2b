#include "core/slots/mentions.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/slots/calendar.hpp"
#include "core/slots/first_hypothesis.hpp"

namespace credence {
namespace {

using grammar::Term;

constexpr std::size_t kMostLabelWords = 3;
constexpr std::size_t kMostLinks = 4;

/// A label between two numbers goes with the first in "two adults three children", and with the second in "adults two
/// children three". The ends of the answer show which it is. If they do not, it goes with neither.
void share_labels(std::span<Mention> mentions) {
  const bool labels_lead = mentions.front().has_label_before();
  const bool labels_follow = mentions.back().has_label_after();
  for (std::size_t at = 1; at < mentions.size(); ++at) {
    Mention& earlier = mentions[at - 1];
    Mention& later = mentions[at];
    if (earlier.label_end <= later.label_first) continue;
    if (later.is_amount() && (labels_lead || !labels_follow)) earlier.label_end = earlier.end;
    if (!later.is_amount() || !labels_lead || labels_follow) later.label_first = later.first;
  }
}

}  // namespace

MentionFinder::MentionFinder(const Language& language) : language_(language) {
  for (const std::string& word : language.list("before-codes")) code_links_.insert(folded_hash(word));
  for (const std::string& word : language.list("after-labels")) links_.insert(folded_hash(word));
  links_.insert(code_links_.begin(), code_links_.end());
}

void MentionFinder::find(Words words, std::vector<Mention>& mentions) const {
  mentions.clear();
  for (std::size_t at = 0; at < words.size();) {
    Mention mention{.first = at};
    if (part_at(words, at) == Part::none || (!read_day(words, mention) && !read_number(words, mention))) {
      ++at;
      continue;
    }
    add_labels(words, mention);
    mentions.push_back(mention);
    at = mention.end;
  }
  if (!mentions.empty()) share_labels(mentions);
}

const grammar::Meaning& MentionFinder::meaning_at(Words words, std::size_t at) const {
  static const grammar::Meaning nothing{.term = Term::end};
  return at < words.size() ? language_.meaning(folded_view(words[at])) : nothing;
}

MentionFinder::Part MentionFinder::part_at(Words words, std::size_t at) const {
  if (at >= words.size()) return Part::none;
  const std::string_view word = words[at];
  const std::size_t last_digit = word.find_last_of("0123456789");
  if (last_digit != std::string_view::npos) {
    const grammar::Meaning& ending = language_.meaning(folded_view(word.substr(last_digit + 1)));
    if (ending.is_ordinal_ending) return Part::ordinal;
    if (ending.is(Term::meridiem) || word.find(':') < last_digit) return Part::clock;
    if (word.find('/') < last_digit || grammar::parse_iso_date(word)) return Part::date;
    const std::string_view sign = word.substr(0, word.find_first_of("0123456789"));
    return language_.meaning(sign).is(Term::dollars) ? Part::money : Part::number;
  }
  // The last part of "twenty-first" shows what it is.
  const grammar::Meaning& meaning = language_.meaning(folded_view(word.substr(word.rfind('-') + 1)));
  switch (meaning.term) {
    case Term::cardinal:
      return meaning.is_article ? Part::none : Part::number;
    case Term::scale:
      return Part::number;
    case Term::ordinal:
      return Part::ordinal;
    case Term::named_hour:
      return Part::clock;
    case Term::month:
      return Part::month;
    case Term::weekday:
      return Part::weekday;
    case Term::relative_day:
    case Term::tonight:
      return Part::relative_day;
    default:
      return Part::none;
  }
}

bool MentionFinder::is_link(Words words, std::size_t at) const {
  return meaning_at(words, at).is(Term::hesitation, Term::a, Term::the, Term::at, Term::in, Term::on, Term::of) ||
         links_.contains(folded_hash(words[at]));
}

bool MentionFinder::is_label(Words words, std::size_t at) const {
  const grammar::Meaning& meaning = meaning_at(words, at);
  return meaning.is(Term::other, Term::day_unit, Term::month_unit, Term::period, Term::hours, Term::minutes) &&
         !meaning.is_harmless(grammar::Topic::yes_no) && part_at(words, at) == Part::none && !is_link(words, at);
}

bool MentionFinder::read_day(Words words, Mention& mention) const {
  const auto bit = [](Part part) { return 1U << static_cast<unsigned>(part); };
  const auto is_day_number = [&](std::size_t at) {
    return part_at(words, at) == Part::number || part_at(words, at) == Part::ordinal;
  };
  unsigned seen = 0;
  for (std::size_t at = mention.first; at < words.size(); ++at) {
    if (meaning_at(words, at).is(Term::the, Term::of)) continue;
    Part part = part_at(words, at);
    if (meaning_at(words, at).takes_unit && part_at(words, at + 1) == Part::ordinal) part = part_at(words, ++at);
    const bool is_beside_month =
        part_at(words, at - 1) == Part::month || (part_at(words, at + 1) == Part::month && !is_day_number(at + 2));
    if (part == Part::number && is_beside_month) part = Part::ordinal;
    if (part < Part::ordinal || (seen & bit(part)) != 0) break;
    seen |= bit(part);
    mention.end = at + 1;
  }
  // Neither "may I" nor "the first class" is a day.
  const bool is_lone_day = meaning_at(words, mention.first - 1).is(Term::the) && !is_label(words, mention.end);
  if (seen == 0 || seen == bit(Part::month) || (seen == bit(Part::ordinal) && !is_lone_day)) return false;
  mention.form = Mention::Form::day;
  return true;
}

bool MentionFinder::read_number(Words words, Mention& mention) const {
  for (mention.end = mention.first; mention.end < words.size();) {
    const Part part = part_at(words, mention.end);
    const grammar::Meaning& meaning = meaning_at(words, mention.end);
    const bool is_clock = part == Part::clock || meaning.is(Term::meridiem, Term::oclock);
    const bool is_money = part == Part::money || meaning.is(Term::dollars, Term::cents);
    const bool joins = meaning.is(Term::oh, Term::repeat, Term::point, Term::multiplier) ||
                       (meaning.is(Term::also) && meaning_at(words, mention.end - 1).is(Term::scale) &&
                        part_at(words, mention.end + 1) == Part::number);
    if (!is_clock && !is_money && part != Part::number && !joins) break;
    if (is_clock || is_money) mention.form = is_clock ? Mention::Form::clock : Mention::Form::money;
    if (ends_clause(words[mention.end++])) break;
  }
  if (mention.end == mention.first) return false;
  while (meaning_at(words, mention.first - 1).is(Term::oh, Term::repeat, Term::point, Term::minus) &&
         !ends_clause(words[mention.first - 1]))
    --mention.first;
  if (mention.form == Mention::Form::number && meaning_at(words, mention.first - 1).is(Term::at) &&
      !is_label(words, mention.end))
    mention.form = Mention::Form::clock;
  return true;
}

void MentionFinder::add_labels(Words words, Mention& mention) const {
  std::size_t& end = mention.label_end = mention.end;
  while (mention.is_amount() && end - mention.end < kMostLabelWords && !ends_clause(words[end - 1]) &&
         is_label(words, end))
    ++end;

  std::size_t at = mention.label_first = mention.first;
  const auto goes_on = [&] { return at > 0 && !ends_clause(words[at - 1]); };
  while (goes_on() && mention.first - at < kMostLinks && is_link(words, at - 1))
    mention.is_code |= code_links_.contains(folded_hash(words[--at]));
  for (std::size_t count = 0; count < kMostLabelWords && goes_on() && is_label(words, at - 1); ++count)
    mention.label_first = --at;
}

}  // namespace credence

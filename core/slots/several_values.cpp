#include "core/slots/several_values.hpp"

#include <algorithm>
#include <chrono>

#include "core/base/text.hpp"
#include "core/slots/hypotheses.hpp"
#include "core/slots/resolved_moment.hpp"

namespace credence {
namespace {

using grammar::Term;

/// The meaning of the mention's word with that term; null if it has none.
const grammar::Meaning* find_term(const MentionedAnswer& answer, const Mention& mention, Term term) {
  for (std::size_t at = mention.first; at < mention.end; ++at) {
    if (const grammar::Meaning& meaning = answer.language.meaning(folded_view(answer.words[at])); meaning.is(term))
      return &meaning;
  }
  return nullptr;
}

bool may_move_moments(const MentionedAnswer& answer) {
  // A number that counts nothing may be a year, a day or an hour.
  const auto is_bare = [](const Mention& some) {
    return some.form == Mention::Form::number && !some.has_label_after();
  };
  return std::ranges::any_of(answer.mentions, is_bare) || std::ranges::any_of(answer.words, [&](std::string_view word) {
           return answer.language.meaning(folded_view(word))
               .is(Term::shift, Term::day_unit, Term::month_unit, Term::hours, Term::minutes, Term::period,
                   Term::tonight, Term::fraction, Term::half_to, Term::past, Term::ago, Term::back);
         });
}

/// Whether the day is the same without the answer's other days.
bool is_whole_day(const MentionedAnswer& answer, const Mention& day) {
  if (find_term(answer, day, Term::month) != nullptr || find_term(answer, day, Term::relative_day) != nullptr)
    return true;
  const std::optional<std::chrono::sys_days> today = grammar::today_of(answer.result);
  // From 1 to 7 for a lone day of the week, and else 0.
  const auto days_ahead = [&](const Mention& some) -> long {
    const grammar::Meaning* weekday = some.end - some.first == 1 ? find_term(answer, some, Term::weekday) : nullptr;
    if (weekday == nullptr || !today) return 0;
    return (std::chrono::weekday(weekday->value) - std::chrono::weekday(*today + std::chrono::days(1))).count() + 1;
  };
  // On a Saturday, the Sunday of "Friday to Sunday" is not the next one.
  const long own = days_ahead(day);
  return own != 0 && std::ranges::all_of(answer.mentions, [&](const Mention& other) {
           if (other.form != Mention::Form::day || &other == &day) return true;
           return days_ahead(other) != 0 && (other.first > day.first || days_ahead(other) < own);
         });
}

}  // namespace

bool ground_by_type(const SlotType& type, Result& result, const Slot& supplied, Slot& read) {
  thread_local grammar::Hypotheses hypotheses;
  hypotheses.reset(result);
  return type.ground(result, hypotheses, supplied, read);
}

bool says_alone(const MentionedAnswer& answer, const Mention& mention, const SlotType& type, const Value& value) {
  thread_local Result alone;
  alone.clear();
  alone.context = answer.result.context;
  for (std::size_t at = mention.first; at < mention.end; ++at) alone.words.emplace_back().text = answer.words[at];
  Slot supplied;
  supplied.value = value;
  Slot read;
  return ground_by_type(type, alone, supplied, read) && read.hearing == Hearing::first && !read.ambiguous &&
         read.unread_words.empty();
}

std::optional<WordRange> find_among_moments(const MentionedAnswer& answer, const SlotType& type, const Value& value) {
  if (answer.mentions.size() < 2 || may_move_moments(answer)) return std::nullopt;
  for (const Mention& mention : answer.mentions) {
    if (mention.is_amount() || (mention.form == Mention::Form::day && !is_whole_day(answer, mention))) continue;
    if (says_alone(answer, mention, type, value)) return WordRange{mention.first, mention.end};
  }
  return std::nullopt;
}

}  // namespace credence

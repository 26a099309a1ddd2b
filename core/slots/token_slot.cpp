#include "core/slots/token_slot.hpp"

#include <vector>

namespace credence::grammar {
namespace {

bool is_link(const Token& token) { return token.is(Term::the, Term::of, Term::at, Term::in, Term::on, Term::about); }
bool is_figure(const Token& token) { return token.is_number() || token.is(Term::oh, Term::repeat); }

/// Whether a word such as "no" only corrects what the dialog said, given that no value came before it.
bool only_corrects(Cursor at) {
  if (!at->is(Term::correction)) return false;
  if (at->value == 0 || at[1].follows_pause) return true;
  // With the value 1 it also means "not". With 2 it means "not any" in "there is no Friday" and in "no one".
  const bool opens_clause = at->follows_pause || at[-1].is(Term::end, Term::correction, Term::oh) || at[-1].retracts;
  const bool is_nobody =
      at[1].is(Term::cardinal) && at[1].value == 1 && !is_figure(at[2]) &&
      !at[2].is(Term::point, Term::dollars, Term::meridiem, Term::oclock, Term::day_unit, Term::month_unit);
  return at->value == 2 && !is_nobody && (opens_clause || at[1].is(Term::other));
}

bool is_homophone_beside_number(Cursor at) {
  return at->homophone != 0 && (is_figure(at[-1]) || is_figure(at[1]) || at[-1].is(Term::month) ||
                                at[1].is(Term::meridiem, Term::oclock, Term::dollars));
}

/// Whether a homophone is more likely the number than the word, when both readings give a value.
bool is_likely_number(Cursor at, Topic topic) {
  const bool precedes_odd_hour = at[1].value > 12 && at[2].is(Term::meridiem);
  return !at->is_harmless(topic) || (at[1].is(Term::end) && !at->follows_pause) || at[1].is(Term::scale) ||
         precedes_odd_hour || (at[-1].is(Term::end) && at[1].is_digit() && at[2].is_digit());
}

/// Whether the tokens from `after` on, which follow a value, lead up to more: "two hundred and", "Tuesday the, um".
bool breaks_off(Cursor after) {
  if (after->is(Term::dollars) || after->is_counted) ++after;
  while (after->is(Term::hesitation)) ++after;
  const auto leads_on = [](const Token& token) { return is_link(token) || token.is(Term::also, Term::to); };
  if (!leads_on(*after)) return false;
  while (leads_on(*after) || after->is(Term::hesitation, Term::a, Term::dash)) ++after;
  return after->is(Term::end);
}

struct HeardAsNumbers {
  /// Null if there is no homophone beside a number.
  Cursor all = nullptr;
  bool is_likely = false;
};

/// A copy of the tokens with each homophone beside a number as that number. Valid until the thread's next call.
HeardAsNumbers with_homophones_as_numbers(Cursor all, Topic topic) {
  bool has_any = false;
  Cursor end = all;
  for (; !end->is(Term::end); ++end) has_any |= is_homophone_beside_number(end);
  if (!has_any) return {};
  thread_local std::vector<Token> tokens;
  tokens.assign(all - kPadding, end + kPadding);
  HeardAsNumbers heard{&tokens[kPadding], true};
  for (Token* at = &tokens[kPadding]; !at->is(Term::end); ++at) {
    if (!is_homophone_beside_number(at)) continue;
    // No one counts things digit by digit, so "for two people" is not 42.
    if (topic == Topic::quantity && !is_figure(at[-1]) && at[1].is_digit() && at[2].is_counted) continue;
    // A price that is written with its sign is whole, so "$50 to Ann" is not $52.
    if (at[-1].is(Term::numeral) && at[-2].is(Term::dollars) && !at[1].is(Term::end) && !is_figure(at[1])) continue;
    heard.is_likely &= is_likely_number(at, topic);
    static_cast<Meaning&>(*at) = {.value = at->homophone,
                                  .term = at->homophone_is_ordinal ? Term::ordinal : Term::cardinal};
  }
  return heard;
}

}  // namespace

void TokenReading::use(Cursor first, Cursor end) {
  understand(first, end);
  if (value_ == nullptr) value_ = first;
  for (Cursor at = first; at != end; ++at) {
    if (!is_link(*at)) reading_.use_words(at->first_word, at->last_word);
  }
}

void TokenReading::understand(Cursor first, Cursor end) {
  for (; next_ < first; ++next_) leave_unread(next_);
  next_ = end;
}

void TokenReading::leave_unread(Cursor at) {
  // "No, 98052" corrects what the dialog said, but "98052, no" corrects the caller.
  if (value_ == nullptr && only_corrects(at)) return;
  // In "four people on Friday", what explains the count explains the "people" too.
  if (topic_ == Topic::moment && at->is_counted &&
      (at[-1].is_taken() || (at[-1].is_number() && at - 1 == last_unread_)))
    return;
  const bool is_homophone = is_homophone_beside_number(at);
  has_unread_homophone_ |= is_homophone;
  const bool follows_number = is_figure(at[-1]) && !at->follows_pause;
  const bool trails_number = follows_number && (at->is(Term::oh) || (is_homophone && at[1].is(Term::end)));
  // The "A" of "A 4729" is a letter of the code.
  const bool is_letter =
      topic_ == Topic::code && at->letter != 0 && at->text.size() == 1 && (follows_number || is_figure(at[1]));
  if (at->is_harmless(topic_) && !trails_number && !is_letter) return;
  last_unread_ = at;
  reading_.leave_unread(at->first_word, at->last_word, at->may_prove_harmless() && !is_homophone && !is_letter);
}

Outcome TokenReading::finish() {
  reading_.ambiguous |= value_ != nullptr && breaks_off(next_);
  for (; !next_->is(Term::end); ++next_) leave_unread(next_);
  if (value_ == nullptr) return Outcome::found;
  Cursor before = value_ - 1;
  while (is_link(*before)) --before;
  return before->is(Term::negation) ? Outcome::contradicted : Outcome::found;
}

Outcome TokenSlot::read(Hypothesis& hypothesis, const Result& result, Reading& reading) const {
  TokenReading tokens(hypothesis.tokens(language()), topic(), reading);
  const Outcome outcome = read_tokens(tokens, result);
  if (outcome == Outcome::contradicted || (outcome == Outcome::found && !tokens.has_unread_homophone())) return outcome;
  // Transcripts and the alternatives' evidence take the words as they are.
  if (!reading.may_guess) return outcome;

  const HeardAsNumbers heard = with_homophones_as_numbers(tokens.all(), topic());
  if (heard.all == nullptr) return outcome;
  thread_local Reading other;
  other.clear();
  other.may_guess = true;
  TokenReading other_tokens(heard.all, topic(), other);
  if (read_tokens(other_tokens, result) != Outcome::found) return outcome;
  if (outcome == Outcome::found && other.value == reading.value) return outcome;
  if (outcome != Outcome::found || heard.is_likely) reading = other;
  reading.ambiguous = true;
  return Outcome::found;
}

Outcome TokenSlot::read_value(std::string_view value, const Result& result, Reading& reading) const {
  TokenReading tokens(hypothesis_of(value).tokens(language()), topic(), reading);
  return read_tokens(tokens, result);
}

}  // namespace credence::grammar

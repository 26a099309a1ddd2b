#include "core/slots/grammar_slot.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/result/guess.hpp"
#include "core/slots/resolved_moment.hpp"
#include "core/slots/thread_scratch.hpp"
#include "core/slots/value_hash.hpp"

namespace credence::grammar {
namespace {

constexpr std::array<std::string_view, 3> kEvidence{"agreeing", "disagreeing", "rival"};

struct OutcomeAndReading {
  Outcome outcome = Outcome::absent;
  Reading reading;
};

struct Scratch {
  /// Without guesses, and with them.
  std::array<HypothesisCache<OutcomeAndReading>, 2> readings;
  /// For text that is not one of a result's hypotheses.
  Hypothesis hypothesis;
  Reading reading;
  std::string value;
};

Scratch& scratch() { return thread_scratch<Scratch>(); }

/// What a closeness must make up for if an alternative gave it, or several did.
constexpr float kAlternativeHandicap = 0.1F;
constexpr float kCombinedHandicap = 0.15F;

Reading& emptied(Reading& reading, bool may_guess) {
  reading.clear();
  reading.may_guess = may_guess;
  return reading;
}

/// Recognizers write "twenty-" or "twenty..." where the speech was cut off.
bool is_cut_off(Words words) {
  const std::string_view last = words.empty() ? "" : words.back();
  return last.ends_with('-') || last.ends_with("...") || last.ends_with("…") || last.ends_with("–") ||
         last.ends_with("—");
}

}  // namespace

/// What the grammar makes of each hypothesis of a result. Each is read once, however often it is asked for.
class GrammarSlot::Readings {
 public:
  Readings(const GrammarSlot& type, const Result& result, Hypotheses& hypotheses, bool may_guess)
      : type_(type),
        result_(result),
        hypotheses_(hypotheses),
        cache_(scratch().readings[may_guess ? 1 : 0]),
        may_guess_(may_guess) {}
  /// With guesses, unless keys were pressed.
  Readings(const GrammarSlot& type, const Result& result, Hypotheses& hypotheses)
      : Readings(type, result, hypotheses, !result.is_keypad()) {}

  Outcome outcome(std::size_t rank) { return at(rank).outcome; }
  /// Null if that hypothesis gives no value. Valid until another alternative is read.
  Reading* found(std::size_t rank) {
    OutcomeAndReading& read = at(rank);
    return read.outcome == Outcome::found ? &read.reading : nullptr;
  }

 private:
  OutcomeAndReading& at(std::size_t rank) {
    Hypothesis& hypothesis = hypotheses_[rank];
    const auto [read, is_new] = cache_.entry(hypothesis, &type_);
    if (is_new) read.outcome = type_.read(hypothesis, result_, emptied(read.reading, may_guess_));
    return read;
  }

  const GrammarSlot& type_;
  const Result& result_;
  Hypotheses& hypotheses_;
  HypothesisCache<OutcomeAndReading>& cache_;
  bool may_guess_;
};

Value GrammarSlot::ratio(double part, double whole) { return Value::of_number(std::round(1e4 * part / whole) / 1e4); }

void GrammarSlot::list_unread(Hypothesis& hypothesis, Reading& reading) const {
  reading.unread.clear();
  if (reading.words.size() == hypothesis.words().size()) return;
  std::ranges::sort(reading.understood);
  for (Cursor at = hypothesis.tokens(language_); !at->is(Term::end); ++at) {
    // The "good" of "good morning" is not harmless if the value is the "morning".
    const auto is_used = [&](std::uint32_t word) { return word >= at->first_word && word <= at->last_word; };
    if (at->is_harmless(topic_) &&
        !(at->is_aside && topic_ == Topic::choice && std::ranges::any_of(reading.words, is_used)))
      continue;
    for (std::uint32_t word = at->first_word; word <= at->last_word; ++word) {
      if (!std::ranges::binary_search(reading.words, word) && !std::ranges::binary_search(reading.understood, word))
        reading.leave_unread(word, word, at->may_prove_harmless());
    }
  }
}

Outcome GrammarSlot::read_value(std::string_view value, const Result& result, Reading& reading) const {
  Hypothesis& hypothesis = hypothesis_of(value);
  const Outcome outcome = read(hypothesis, result, reading);
  if (outcome == Outcome::found) list_unread(hypothesis, reading);
  return outcome;
}

void GrammarSlot::take_words(Hypothesis& hypothesis, Reading& reading, Arena& arena, Slot& slot) const {
  const Words words = hypothesis.words();
  // A value that was pieced together from several hypotheses has no words in any one of them.
  if (reading.words.empty() || reading.words.back() >= words.size()) return;
  const std::span<std::string_view> read = arena.allocate<std::string_view>(reading.words.size());
  std::ranges::transform(reading.words, read.begin(), [&](std::uint32_t word) { return words[word]; });
  slot.read_words = read;

  list_unread(hypothesis, reading);
  if (reading.unread.empty()) return;
  const std::span<UnreadWord> unread = arena.allocate<UnreadWord>(reading.unread.size());
  std::ranges::transform(reading.unread, unread.begin(), [&](Reading::Unread word) {
    return UnreadWord{words[word.word], word.is_learnable};
  });
  slot.unread_words = unread;
}

void GrammarSlot::take_reading(Reading& reading, std::size_t rank, Result& result, Hypotheses& hypotheses,
                               Slot& slot) const {
  if (rank == 0 && !result.words.empty()) slot.words = result.arena.keep<std::uint32_t>(reading.words);
  take_words(hypotheses[rank], reading, result.arena, slot);
  slot.ambiguous = reading.ambiguous || is_cut_off(hypotheses[rank].words());
  if (topic_ == Topic::moment) {
    slot.meaning_keys = meaning_keys_of(reading.value, result);
    slot.said_key = slot.meaning_keys.whole;
  }
  slot.hearing = rank == 0 ? Hearing::first : Hearing::alternative;
  if (!reading.rival.empty()) slot.runner_up = Value::of_string(result.arena.keep(reading.rival));
  const std::array features{Field{"rank", Value::of_number(rank)}, Field{kCloseness, ratio(reading.closeness, 1)}};
  add_features(std::span(features).first(makes_guesses() ? 2 : 1), slot, result.arena);
}

WordUse GrammarSlot::word_use() const {
  if (topic_ == Topic::yes_no) return WordUse::unshared;
  return topic_ == Topic::choice ? WordUse::phrase : WordUse::own;
}

void Reading::clear() {
  value.clear();
  words.clear();
  understood.clear();
  unread.clear();
  ambiguous = false;
  rival.clear();
  closeness = 1;
  weekday.reset();
}

void Reading::leave_unread(std::uint32_t first, std::uint32_t last, bool is_learnable) {
  for (std::uint32_t word = first; word <= last; ++word) {
    if (unread.empty() || unread.back().word != word) unread.push_back({word, true});
    unread.back().is_learnable &= is_learnable;
  }
}

void Reading::use_words(std::uint32_t first, std::uint32_t last) {
  for (std::uint32_t word = first; word <= last; ++word) {
    if (words.empty() || words.back() < word) words.push_back(word);
  }
}

void Reading::understand(std::uint32_t first, std::uint32_t last) {
  for (std::uint32_t word = first; word <= last; ++word) understood.push_back(word);
}

Hypothesis& GrammarSlot::hypothesis_of(std::string_view text) {
  Hypothesis& hypothesis = scratch().hypothesis;
  hypothesis.assign(text);
  return hypothesis;
}

Hypothesis& GrammarSlot::first_hypothesis_of(const Result& result) {
  Hypothesis& hypothesis = scratch().hypothesis;
  hypothesis.assign_first(result);
  return hypothesis;
}

bool GrammarSlot::may_be_in_first(const Result& result, Hypotheses& hypotheses) const {
  return Readings(*this, result, hypotheses).outcome(0) == Outcome::found;
}

bool GrammarSlot::find(Result& result, Hypotheses& hypotheses, Slot& slot) const {
  Readings readings(*this, result, hypotheses);
  if (readings.outcome(0) == Outcome::contradicted) return false;
  const Reading* first = readings.found(0);
  if (!result.alternatives.empty() && makes_guesses() && (first == nullptr || first->closeness < 1)) {
    slot.value = guess(result, hypotheses);
    if (!slot.value) return false;
    hear(result, hypotheses, {}, slot);
  } else {
    std::size_t earliest = 0;
    while (readings.outcome(earliest) != Outcome::found) {
      if (earliest++ == result.alternatives.size()) return false;
    }
    const std::size_t rank =
        prefers_plain_alternative() ? prefer_plain_alternative(result, hypotheses, earliest) : earliest;
    Reading& reading = *readings.found(rank);
    slot.value = Value::of_string(result.arena.keep(reading.value));
    take_reading(reading, rank, result, hypotheses, slot);
    slot.ambiguous |= rank != earliest;
  }
  add_evidence(result, hypotheses, slot);
  return true;
}

std::size_t GrammarSlot::prefer_plain_alternative(const Result& result, Hypotheses& hypotheses,
                                                  std::size_t rank) const {
  const auto is_plain = [](const Reading* some) { return some != nullptr && !some->ambiguous && some->unread.empty(); };
  Readings readings(*this, result, hypotheses);
  if (is_plain(readings.found(rank))) return rank;
  const std::string& doubtful = scratch().value = readings.found(rank)->value;
  for (std::size_t later = rank + 1; later <= result.alternatives.size(); ++later) {
    if (const Reading* other = readings.found(later); is_plain(other)) return other->value == doubtful ? rank : later;
  }
  return rank;
}

Value GrammarSlot::guess(Result& result, Hypotheses& hypotheses) const {
  Readings readings(*this, result, hypotheses);
  Value value;
  float best = -1;
  const auto offer = [&](const Reading* reading, float handicap) {
    if (reading == nullptr || reading->closeness - handicap <= best) return;
    best = reading->closeness - handicap;
    value = Value::of_string(result.arena.keep(reading->value));
  };
  offer(readings.found(0), 0);
  for (std::size_t rank = 1; rank <= result.alternatives.size() && best < 1 - kAlternativeHandicap; ++rank)
    offer(readings.found(rank), kAlternativeHandicap);
  Reading& combined = emptied(scratch().reading, true);
  if (best < 1 - kCombinedHandicap && combine_hypotheses(result, hypotheses, combined))
    offer(&combined, kCombinedHandicap);
  return value;
}

bool GrammarSlot::ground(Result& result, Hypotheses& hypotheses, const Slot& supplied, Slot& heard) const {
  Reading& reading = emptied(scratch().reading, false);
  if (read_value(supplied.value.text, result, reading) != Outcome::found || !reading.unread.empty()) return false;
  heard.value = Value::of_string(result.arena.keep(reading.value));
  if (adds_unsaid(supplied.value.text, reading, hypotheses[0])) {
    heard.hearing = Hearing::nowhere;
  } else {
    hear(result, hypotheses, supplied, heard);
  }
  return true;
}

void GrammarSlot::hear(Result& result, Hypotheses& hypotheses, const Slot& supplied, Slot& heard) const {
  Readings readings(*this, result, hypotheses);
  const std::string_view value = heard.value.text;
  const std::size_t last = result.alternatives.size();
  for (std::size_t rank = 0; rank <= last; ++rank) {
    if (Reading* reading = readings.found(rank); reading != nullptr && says(*reading, value, result))
      return take_reading(*reading, rank, result, hypotheses, heard);
    if (rank == 0 && own_words_say(supplied, value, result)) {
      heard.ambiguous = true;
      return;
    }
  }
  Reading& combined = emptied(scratch().reading, true);
  if (last > 0 && combine_hypotheses(result, hypotheses, combined) && says(combined, value, result)) {
    combined.ambiguous = true;
    take_reading(combined, last, result, hypotheses, heard);
  } else {
    heard.hearing = Hearing::nowhere;
  }
}

bool GrammarSlot::own_words_say(const Slot& supplied, std::string_view value, const Result& result) const {
  if (supplied.words.empty()) return false;
  Hypothesis& own = scratch().hypothesis;
  own.assign_part(result, supplied.words);
  Reading& reading = emptied(scratch().reading, false);
  return read(own, result, reading) == Outcome::found && says(reading, value, result);
}

void GrammarSlot::add_evidence(Result& result, Hypotheses& hypotheses, Slot& slot) const {
  const std::size_t count = result.alternatives.size();
  if (count == 0) return;
  Readings readings(*this, result, hypotheses, is_guess(slot));
  // "The 28th" supports a date that a program has filled in, but differs from a "May 28th" that was heard.
  const auto fills_in = [&] {
    const Reading* first = Readings(*this, result, hypotheses).found(0);
    return first != nullptr && first->value != slot.value.text;
  };
  std::size_t agreeing = 0;
  std::size_t disagreeing = 0;
  std::size_t rival_rank = 0;
  std::array<std::uint64_t, 16> keys;
  for (std::size_t rank = 1; rank <= count; ++rank) {
    const Reading* reading = readings.found(rank);
    if (reading == nullptr) continue;
    if (reading->value == slot.value.text || (fills_in() && says(*reading, slot.value.text, result))) {
      ++agreeing;
      continue;
    }
    if (disagreeing < keys.size()) keys[disagreeing] = value_hash(reading->value);
    if (disagreeing++ == 0) {
      rival_rank = rank;
      if (!slot.runner_up) slot.runner_up = Value::of_string(result.arena.keep(reading->value));
    }
  }
  slot.alternative_keys = result.arena.keep<std::uint64_t>(std::span(keys).first(std::min(disagreeing, keys.size())));
  add_own_evidence(result, hypotheses, slot);
  const std::array<Field, 3> evidence{{{kEvidence[0], ratio(agreeing, count)},
                                       {kEvidence[1], ratio(disagreeing, count)},
                                       {kEvidence[2], rival_rank == 0 ? Value::of_number(0) : ratio(1, rival_rank)}}};
  add_features(evidence, slot, result.arena);
}

bool GrammarSlot::is_mentioned(const Result& result) const {
  const auto holds = [&](Hypothesis& hypothesis) {
    return read(hypothesis, result, emptied(scratch().reading, true)) != Outcome::absent;
  };
  const auto mentions = [&](std::string_view text) { return holds(hypothesis_of(text)); };
  return holds(first_hypothesis_of(result)) || mentions(result.text.value_or("")) ||
         std::ranges::any_of(result.alternatives, mentions, &Alternative::text);
}

std::optional<std::string> GrammarSlot::canonical(std::string_view value, const Result& result) const {
  Reading& reading = emptied(scratch().reading, false);
  if (read_value(value, result, reading) != Outcome::found) return std::nullopt;
  return reading.value;
}

std::optional<std::string> GrammarSlot::find_in_text(std::string_view text, const Result& result) const {
  Reading& reading = emptied(scratch().reading, false);
  if (read(hypothesis_of(text), result, reading) != Outcome::found) return std::nullopt;
  return reading.value;
}

}  // namespace credence::grammar

#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/language/locale.hpp"
#include "core/language/tokens.hpp"
#include "core/slots/hypotheses.hpp"
#include "core/slots/slot_type.hpp"

namespace credence::grammar {

enum class Outcome : std::uint8_t {
  /// Nothing of this type was said.
  absent,
  /// Something was, but it is no valid value: perhaps a word was misheard.
  invalid,
  /// The caller denied the value, or gave two. No alternative may stand in.
  contradicted,
  found,
};

/// What a grammar made of one hypothesis. The members count only if a value was found.
struct Reading {
  std::string value;
  /// Positions of the words that gave the value, in rising order.
  std::vector<std::uint32_t> words;
  /// Positions of further words that the grammar made sense of, such as a repeat of the value; in any order.
  std::vector<std::uint32_t> understood;
  struct Unread {
    std::uint32_t word = 0;
    bool is_learnable = false;
  };
  /// The words that are neither of those, nor known to be harmless; in rising order.
  std::vector<Unread> unread;
  /// The words allow another value too.
  bool ambiguous = false;
  /// Another value that the same words nearly give, if the grammar knows one.
  std::string rival;
  /// Below 1 for a guess at what the recognizer misheard.
  float closeness = 1;
  /// The day of the week that was said, from Sunday's 0, which the value may leave out.
  std::optional<int> weekday;
  /// Set by the caller. A transcript, for one, is read without guesses.
  bool may_guess = false;

  /// Empties all but `may_guess`.
  void clear();
  void leave_unread(std::uint32_t first, std::uint32_t last, bool is_learnable);
  void use_words(std::uint32_t first, std::uint32_t last);
  void understand(std::uint32_t first, std::uint32_t last);
};

/// A type whose values a grammar reads from one hypothesis at a time. This class runs the grammar over the result,
/// its alternatives and transcripts.
class GrammarSlot : public SlotType {
 public:
  bool find(Result& result, Hypotheses& hypotheses, Slot& slot) const final;
  bool may_be_in_first(const Result& result, Hypotheses& hypotheses) const final;
  bool ground(Result& result, Hypotheses& hypotheses, const Slot& supplied, Slot& heard) const final;
  void add_evidence(Result& result, Hypotheses& hypotheses, Slot& slot) const final;
  WordUse word_use() const override;
  bool is_mentioned(const Result& result) const final;
  std::optional<std::string> canonical(std::string_view value, const Result& result) const final;
  std::optional<std::string> find_in_text(std::string_view text, const Result& result) const final;

 protected:
  GrammarSlot(Locale locale, Topic topic) : locale_(std::move(locale)), language_(locale_.language()), topic_(topic) {}

  const Locale& locale() const { return locale_; }
  const Language& language() const { return language_; }
  Topic topic() const { return topic_; }

  /// Fills in the empty `reading`. Takes time in proportion to the words, and allocates nothing once warm.
  virtual Outcome read(Hypothesis& hypothesis, const Result& result, Reading& reading) const = 0;
  /// As `read`, for a value that a program or a person wrote down. It also lists the unread words.
  virtual Outcome read_value(std::string_view value, const Result& result, Reading& reading) const;
  /// Fills in `reading.unread` for the words that `read` has just found a value in, unless `read` does that itself.
  virtual void list_unread(Hypothesis& hypothesis, Reading& reading) const;

  /// Whether a supplied value adds something that its canonical form leaves out, and that the caller did not say.
  virtual bool adds_unsaid(std::string_view /*supplied*/, const Reading& /*reading*/, Hypothesis& /*said*/) const {
    return false;
  }

  /// Whether what was heard is grounds for a supplied value, in its canonical form.
  virtual bool says(const Reading& heard, std::string_view value, const Result& /*result*/) const {
    return heard.value == value;
  }

  /// Whether `read` ever gives a closeness below 1.
  virtual bool makes_guesses() const { return false; }
  /// Whether a doubtful value gives way to another that an alternative says plainly.
  virtual bool prefers_plain_alternative() const { return false; }
  /// Pieces a value together from several hypotheses, when none gives it plainly.
  virtual bool combine_hypotheses(const Result& /*result*/, Hypotheses& /*hypotheses*/, Reading& /*reading*/) const {
    return false;
  }
  /// Adds the type's own features for a result that has alternatives.
  virtual void add_own_evidence(Result& /*result*/, Hypotheses& /*hypotheses*/, Slot& /*slot*/) const {}

  /// These two are valid until the thread's next call of either.
  static Hypothesis& hypothesis_of(std::string_view text);
  static Hypothesis& first_hypothesis_of(const Result& result);
  /// Rounded, so that a log which is read again gives the model the same number.
  static Value ratio(double part, double whole);

 private:
  class Readings;

  /// `reading` is of the hypothesis of that rank.
  void take_reading(Reading& reading, std::size_t rank, Result& result, Hypotheses& hypotheses, Slot& slot) const;
  void take_words(Hypothesis& hypothesis, Reading& reading, Arena& arena, Slot& slot) const;
  /// The closest value that any hypothesis gives, kept in the result's arena. Empty if there is none.
  Value guess(Result& result, Hypotheses& hypotheses) const;
  /// If the reading of that rank is doubtful, the first later alternative that is not, provided its value differs.
  /// Otherwise the same rank.
  std::size_t prefer_plain_alternative(const Result& result, Hypotheses& hypotheses, std::size_t rank) const;
  /// Fills in how the hypotheses say `heard.value`.
  void hear(Result& result, Hypotheses& hypotheses, const Slot& supplied, Slot& heard) const;
  /// Whether the words that a supplied slot points at say its value, although the whole answer does not.
  bool own_words_say(const Slot& supplied, std::string_view value, const Result& result) const;

  Locale locale_;
  const Language& language_;
  Topic topic_;
};

}  // namespace credence::grammar

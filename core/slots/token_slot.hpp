#pragma once

#include "core/language/tokens.hpp"
#include "core/slots/grammar_slot.hpp"

namespace credence::grammar {

/// Follows a grammar through the tokens, from left to right. The tokens that it is not told of are unread.
class TokenReading {
 public:
  TokenReading(Cursor all, Topic topic, Reading& reading) : all_(all), next_(all), topic_(topic), reading_(reading) {}

  Cursor all() const { return all_; }
  Reading& reading() { return reading_; }
  bool has_value() const { return value_ != nullptr; }

  /// The tokens from `first` up to `end` give the value, or a part of it.
  void use(Cursor first, Cursor end);
  /// They make sense, but add nothing to the value.
  void understand(Cursor first, Cursor end);

  /// The outcome once a value has been found. Right after "not" it is contradicted.
  Outcome finish();

  /// Some unread token sounds like a number and stands beside one.
  bool has_unread_homophone() const { return has_unread_homophone_; }

 private:
  void leave_unread(Cursor at);

  Cursor all_;
  /// The first token that has not been accounted for.
  Cursor next_;
  Cursor value_ = nullptr;
  Cursor last_unread_ = nullptr;
  Topic topic_;
  Reading& reading_;
  bool has_unread_homophone_ = false;
};

/// A type whose grammar reads numbers from tokens. Where a word such as "for" stands beside a number, this class also
/// tries the grammar with that word as a number.
class TokenSlot : public GrammarSlot {
 protected:
  using GrammarSlot::GrammarSlot;

  /// Ends with `tokens.finish()` if it finds a value.
  virtual Outcome read_tokens(TokenReading& tokens, const Result& result) const = 0;

  Outcome read_value(std::string_view value, const Result& result, Reading& reading) const override;

 private:
  Outcome read(Hypothesis& hypothesis, const Result& result, Reading& reading) const final;
  void list_unread(Hypothesis& /*hypothesis*/, Reading& /*reading*/) const final {}
};

}  // namespace credence::grammar

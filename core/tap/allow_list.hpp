#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "core/result/result.hpp"
#include "core/tap/masking_policy.hpp"
#include "core/tap/secret_words.hpp"
#include "core/tap/text_facts.hpp"

namespace credence {

/// Says what is known to be harmless where there are secrets, by the rules of docs/privacy.md. It holds references, and
/// belongs to the thread that made it.
class AllowList {
 public:
  /// `secret_words` are those of one session.
  explicit AllowList(const MaskingPolicy& policy, std::span<const std::uint64_t> secret_words = {});

  const MaskingPolicy& policy() const { return policy_; }
  bool has_secret_words() const { return !secret_words_.empty(); }

  bool asks_for_secret(std::string_view prompt) const { return facts_of_name(prompt).asks_for_secret; }
  /// Whether the result answers a sensitive slot's prompt, or has such a slot.
  bool is_about_secret(const Result& result) const;
  /// Whether a hypothesis or a sentence in the context spells a value of one.
  bool spells_secret(const Result& result) const;
  /// As `MaskingPolicy::mentions_secret`, but quicker.
  bool mentions_secret(std::string_view text) const;
  /// Whether a member of `context` is a text with such a value.
  bool holds_secret(const Field& member) const;
  bool is_secret_session(std::string_view session) const;

  /// The result's words, text and slot values.
  bool allows_answer(const Result& result) const;
  /// Another hypothesis or a transcript of a result whose answer is allowed.
  bool allows_rewording(std::string_view text, const Result& result) const;
  bool allows_value(std::string_view slot, const Value& value, const Result& result) const;
  /// A member of `context` or `features`, or an unknown key.
  bool allows_member(const Field& member) const;
  /// The name of a member, which must not say that the value is a secret or a part of one.
  bool allows_key(const Field& member) const;
  /// Whether a number under that key is known to be no part of a secret.
  bool allows_number_under(std::string_view key) const;
  /// A name that a program chose: a key, a slot's name or a prompt.
  bool allows_name(std::string_view name) const;
  /// Whether the name is allowed only if `harmless-words` lists it, as "mm2000_Main" is.
  bool is_doubtful_name(std::string_view name) const { return facts_of_name(name).is_doubtful; }
  /// Whether a transcript or an alternative marks a word as a name, unlike the result: "my name is May" for "may I".
  bool reveals_name(std::string_view text, const Result& result) const;
  /// The slot that a label names. If `result` has no such slot, the name may be a value in the wrong place.
  bool allows_labelled_slot(std::string_view name, const Result* result) const;

 private:
  WordCount words_of(std::string_view text) const;
  NameFacts facts_of_name(std::string_view name) const;
  NameFacts judge_name(std::string_view name) const;
  /// Whether the text is harmless once the uncommon words of an allowed answer count as harmless.
  bool allows_given_answer(std::string_view text, const Result& result) const;
  bool allows_speech(const WordCount& count) const;
  /// How many uncommon words may stand where `count` would if every secret were a number.
  int allowance(int count) const { return policy_.secrets_have_words() ? 0 : count; }

  const MaskingPolicy& policy_;
  TextFactsCache& cache_ = TextFactsCache::of_thread();
  std::span<const std::uint64_t> secret_words_;
  /// As in `WordCount`.
  std::uint64_t secret_bits_ = 0;
};

/// Whether a number is too small to hold three digits of a secret.
inline bool is_small(double number) { return number > -100 && number < 100; }

}  // namespace credence

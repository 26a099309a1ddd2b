#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "core/config/config.hpp"
#include "core/result/result.hpp"
#include "core/slots/slot_finder.hpp"
#include "core/tap/secrecy.hpp"

namespace credence {

/// What one engine knows of secrets. Constant, so any number of threads may share one.
class MaskingPolicy {
 public:
  /// Knows no slot, so only results that are marked `sensitive` are masked.
  MaskingPolicy() = default;
  /// Both must outlive the policy.
  MaskingPolicy(const Config& config, const SlotFinder& finder);

  /// The same rules beside one more secret, which could be made of anything. The configuration must outlive it too.
  MaskingPolicy with_unknown_secret() const;

  /// If a slot is sensitive, sets `sensitive` on each result whose words and values are not known to be harmless. It
  /// judges a result by itself, so that a model is trained and used on the same terms. Call it after finding slots.
  void mark(Result& result) const;

  /// Whether `mark` has found the result harmless, so that a tap need not judge its words and values again.
  bool has_cleared(const Result& result) const {
    return has_sensitive_slots_ && result.cleared_by == number_ && !result.sensitive;
  }

  /// Differs between any two policies that may judge a text differently.
  std::uint64_t number() const { return number_; }

  bool has_sensitive_slots() const { return has_sensitive_slots_; }
  Secrecy secrecy() const;
  /// Whether a sensitive slot lists no prompts.
  bool marks_every_result() const { return marks_every_result_; }
  /// What a secret may be made of. Both are true if nothing is known of it.
  bool secrets_have_numbers() const { return secrets_have_numbers_; }
  bool secrets_have_words() const { return secrets_have_words_; }
  /// Whether any sensitive slot has a type, and whether each of those types needs a numeral to find a value.
  bool secrets_have_types() const { return secrets_have_types_; }
  bool typed_secrets_are_numbers() const { return typed_secrets_are_numbers_; }

  /// Whether the word, as its `folded_hash`, is harmless wherever it stands. Those of `harmless-words` are, and those
  /// of an ordinary slot's phrases if no secret is a word.
  bool lists_word(std::uint64_t word) const { return harmless_words_.contains(word); }
  /// If a secret may be a word, a phrase could be that secret too, so it is harmless only in a result with its slot.
  bool is_phrase_word(std::string_view slot, std::uint64_t word) const;
  bool has_slot_phrases() const { return !phrase_words_.empty(); }
  /// Whether the key is in `harmless-words`, or among the features to train on.
  bool lists_key(std::string_view key) const;
  /// Whether the slot is a sensitive one in any letter case, or is nested in one.
  bool is_sensitive(std::string_view slot) const;
  /// Whether the slot is listed, and not as sensitive.
  bool is_ordinary(std::string_view slot) const;
  /// Whether the value comes from the list of an ordinary slot, such as its phrases.
  bool is_listed_value(std::string_view slot, std::string_view value, const Result& result) const;
  /// Whether no secret has numbers, and the value is an ordinary slot's amount, date or the like.
  bool is_harmless_number(std::string_view slot, std::string_view value, const Result& result) const;
  /// Whether the configuration has this name for a slot or a prompt.
  bool lists_name(std::string_view name) const;
  /// Whether the prompt is a sensitive slot's in any spelling, or a variant of it such as "ask_pin_again".
  bool asks_for_secret(std::string_view prompt) const;

  /// Whether the type of a sensitive slot finds a value in the text, or much of one.
  bool mentions_secret(std::string_view text) const;
  /// Whether a session or an id holds a long number, or is an address, that is a valid value of a sensitive slot.
  bool is_secret_identifier(std::string_view name) const;
  /// Whether a key is named after a sensitive slot or a part of one, as "pin" and "dob_year" are and "pin_tries" is
  /// not.
  bool names_secret(std::string_view key) const;

  /// Null if it knows no slot.
  const SlotFinder* finder() const { return finder_; }

 private:
  std::span<const SlotConfig> slots_;
  const SlotFinder* finder_ = nullptr;
  std::uint64_t number_ = 0;
  std::unordered_set<std::uint64_t> harmless_words_;
  /// Hashes of a slot's name and a word.
  std::unordered_set<std::uint64_t> phrase_words_;
  std::vector<std::string> harmless_keys_;
  std::vector<std::string_view> sensitive_names_;
  /// Folded.
  std::vector<std::string> secret_prompts_;
  bool has_sensitive_slots_ = false;
  bool marks_every_result_ = false;
  bool has_secret_address_ = false;
  bool secrets_have_types_ = false;
  bool typed_secrets_are_numbers_ = true;
  bool secrets_have_numbers_ = true;
  bool secrets_have_words_ = true;
};

}  // namespace credence

#include "core/tap/masking_policy.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <initializer_list>
#include <iterator>
#include <optional>

#include "core/base/hash.hpp"
#include "core/base/text.hpp"
#include "core/slots/digits_slot.hpp"
#include "core/slots/name_parts.hpp"
#include "core/tap/allow_list.hpp"
#include "core/tap/harmless_numbers.hpp"
#include "core/tap/vocabulary.hpp"

namespace credence {
namespace {

bool has_type_among(const SlotConfig& slot, std::initializer_list<std::string_view> types) {
  return std::ranges::count(types, slot.type) > 0;
}

// A type that these do not name, and a slot without one, may hold anything.

bool may_hold_numbers(const SlotConfig& slot) {
  return slot.sensitive && !has_type_among(slot, {"yes-no", "phrases", "spelling"});
}

bool holds_only_numbers(const SlotConfig& slot) {
  return has_type_among(slot, {"digits", "number", "date", "time", "datetime", "phone"});
}

bool may_hold_words(const SlotConfig& slot) { return slot.sensitive && !holds_only_numbers(slot); }

bool lists_prompt(const SlotConfig& slot, std::string_view prompt) {
  return std::ranges::find(slot.prompts, prompt) != slot.prompts.end();
}

/// As "year", "last4" and "2" do after the name of a slot.
bool names_a_part(std::string_view token) {
  while (!token.empty() && is_digit(token.back())) token.remove_suffix(1);
  constexpr std::array kParts{"", "value", "number", "digit", "part", "first", "last", "day", "month", "year"};
  return std::ranges::any_of(kParts, [&](std::string_view part) { return equal_ignoring_case(token, part); });
}

constexpr std::size_t kFewestDigits = 9;

/// Whether `is_secret` takes some groups of digits in a row. `text` is one run, with the character on either side. A
/// number that touches a letter or a point must be as long as a card number, since hashes and time stamps are full of
/// shorter ones.
bool has_secret_groups(std::string_view text, const auto& is_secret) {
  constexpr std::size_t kFewestCardDigits = 13;
  const auto touches = [&](std::size_t at) {
    return at < text.size() && (is_ascii_letter(text[at]) || text[at] == '.');
  };
  const auto is_digit_at = [&](std::size_t at) { return at < text.size() && is_digit(text[at]); };
  for (std::size_t first = 0; first < text.size(); ++first) {
    if (text[first] != '+' && (!is_digit(text[first]) || is_digit_at(first - 1))) continue;
    std::size_t digits = 0;
    for (std::size_t last = first; last < text.size(); ++last) {
      if (!is_digit(text[last]) || ++digits < kFewestDigits || is_digit_at(last + 1)) continue;
      if ((digits >= kFewestCardDigits || !(touches(first - 1) || touches(last + 1))) &&
          is_secret(text.substr(first, last + 1 - first)))
        return true;
    }
  }
  return false;
}

/// Dates and time stamps begin with 1 or 20, which no card of a caller does.
bool is_card_number(std::string_view groups) {
  constexpr std::size_t kShortest = 15;
  constexpr std::size_t kLongest = 16;
  if (groups.size() < kShortest) return false;
  std::string digits;
  std::ranges::copy_if(groups, std::back_inserter(digits), is_digit);
  return digits.size() >= kShortest && digits.size() <= kLongest && digits >= "22" && digits < "7" &&
         grammar::passes_luhn(digits);
}

/// Whether a run of many digits, which spaces, dashes and pluses may part into groups, may hold a secret.
bool has_long_number(std::string_view text, const auto& is_secret_run) {
  // The search takes the square of a run's length, so any run counts in a longer text.
  constexpr std::size_t kLongestSearched = 256;
  static constexpr auto kIsInRun = [] {
    std::array<bool, 256> table{};
    for (const unsigned char c : std::string_view("0123456789 -+")) table[c] = true;
    return table;
  }();
  const auto is_in_run = [&](std::size_t at) {
    return at < text.size() && kIsInRun[static_cast<unsigned char>(text[at])];
  };
  // Every result's id comes here. A run that is long enough covers one of the places that are tried.
  for (std::size_t at = kFewestDigits - 1; at < text.size(); at += kFewestDigits) {
    if (!is_in_run(at)) continue;
    while (is_in_run(at - 1)) --at;
    const std::size_t before = at - (at > 0 ? 1 : 0);
    std::size_t digits = 0;
    for (; is_in_run(at); ++at) digits += is_digit(text[at]) ? 1 : 0;
    if (digits < kFewestDigits) continue;
    if (text.size() > kLongestSearched || is_secret_run(text.substr(before, at + 1 - before))) return true;
  }
  return false;
}

/// A type would take for a spelling each word of a recognizer that writes only capitals, and the letters of "3 p.m." or
/// "9th".
std::string_view without_false_spellings(std::string_view text, const MaskingPolicy& policy, Arena& arena) {
  const bool is_in_capitals = std::ranges::none_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
  if (!is_in_capitals && policy.secrets_have_numbers()) return text;
  const std::span<char> plain = arena.allocate<char>(text.size());
  std::ranges::transform(text, plain.begin(),
                         [&](char c) { return is_in_capitals && is_ascii_letter(c) ? c | ' ' : c; });
  if (!policy.secrets_have_numbers()) {
    HarmlessNumbers numbers(policy);
    std::size_t number = 0;
    for_each_token(text, [&](std::string_view token) {
      const WordRoles roles = numbers.next(token, classify_word(token)).roles;
      const std::size_t at = token.data() - text.data();
      if ((roles & role::kNumber) != 0) number = at;
      if (is_digit(token.front()) ? (roles & role::kNumber) != 0 : (roles & role::kUnit) != 0 && token.size() <= 2)
        std::ranges::fill(plain.subspan(number, at + token.size() - number), ' ');
    });
  }
  return {plain.data(), plain.size()};
}

std::uint64_t next_policy_number() {
  static std::atomic<std::uint64_t> count;
  return hash_pair(++count, 0);
}

}  // namespace

MaskingPolicy::MaskingPolicy(const Config& config, const SlotFinder& finder)
    : slots_(config.slots),
      finder_(&finder),
      number_(next_policy_number()),
      harmless_keys_(config.harmless_words),
      has_sensitive_slots_(std::ranges::any_of(slots_, &SlotConfig::sensitive)),
      secrets_have_numbers_(!has_sensitive_slots_ || std::ranges::any_of(slots_, may_hold_numbers)),
      secrets_have_words_(!has_sensitive_slots_ || std::ranges::any_of(slots_, may_hold_words)) {
  std::ranges::copy(config.training.features, std::back_inserter(harmless_keys_));
  const auto allow = [&](std::string_view word) { harmless_words_.insert(folded_hash(word)); };
  for (const std::string& words : config.harmless_words) for_each_token(words, allow);
  if (!has_sensitive_slots_) return;
  for (const SlotConfig& slot : slots_) {
    if (!slot.sensitive && slot.options.lists_values) {
      for_each_token(slot.options.text, [&](std::string_view word) {
        if (!secrets_have_words_) return allow(word);
        phrase_words_.insert(hash_pair(hash_bytes(slot.name), folded_hash(word)));
      });
    }
    if (!slot.sensitive) continue;
    sensitive_names_.push_back(slot.name);
    for (const std::string& prompt : slot.prompts) secret_prompts_.push_back(folded(prompt));
    has_secret_address_ |= slot.type == "email";
    marks_every_result_ |= slot.prompts.empty();
    secrets_have_types_ |= !slot.type.empty();
    typed_secrets_are_numbers_ &= has_type_among(slot, {"", "digits", "number", "phone"});
  }
}

MaskingPolicy MaskingPolicy::with_unknown_secret() const {
  MaskingPolicy wider = *this;
  wider.number_ = next_policy_number();
  wider.secrets_have_numbers_ = wider.secrets_have_words_ = true;
  return wider;
}

Secrecy MaskingPolicy::secrecy() const {
  Secrecy secrecy;
  for (const std::string_view name : sensitive_names_) secrecy.add(name);
  return secrecy;
}

void MaskingPolicy::mark(Result& result) const {
  result.cleared_by = 0;
  if (!has_sensitive_slots_ || result.sensitive) return;
  const AllowList allowed(*this);
  result.sensitive = allowed.is_about_secret(result) || !allowed.allows_answer(result) || allowed.spells_secret(result);
  if (!result.sensitive) result.cleared_by = number_;
}

bool MaskingPolicy::is_phrase_word(std::string_view slot, std::uint64_t word) const {
  return has_slot_phrases() && phrase_words_.contains(hash_pair(hash_bytes(slot), word));
}

bool MaskingPolicy::lists_key(std::string_view key) const { return std::ranges::count(harmless_keys_, key) > 0; }

bool MaskingPolicy::is_sensitive(std::string_view slot) const {
  return std::ranges::any_of(sensitive_names_, [&](std::string_view name) { return is_within(slot, name); });
}

bool MaskingPolicy::is_ordinary(std::string_view slot) const {
  const auto listed = std::ranges::find(slots_, slot, &SlotConfig::name);
  return listed != slots_.end() && !listed->sensitive;
}

bool MaskingPolicy::is_listed_value(std::string_view slot, std::string_view value, const Result& result) const {
  const auto listed = std::ranges::find(slots_, slot, &SlotConfig::name);
  if (listed == slots_.end() || listed->sensitive) return false;
  if (has_type_among(*listed, {"yes-no", "phrases"})) return finder_->canonical(slot, value, result) == value;
  // A search slot takes any id that it is given, so the words must lead to this one.
  return has_type_among(*listed, {"search"}) && result.text &&
         finder_->find_in_text(slot, *result.text, result) == value;
}

bool MaskingPolicy::is_harmless_number(std::string_view slot, std::string_view value, const Result& result) const {
  if (secrets_have_numbers_) return false;
  const auto listed = std::ranges::find(slots_, slot, &SlotConfig::name);
  return listed != slots_.end() && holds_only_numbers(*listed) && finder_->canonical(slot, value, result) == value;
}

bool MaskingPolicy::lists_name(std::string_view name) const {
  return std::ranges::any_of(slots_,
                             [&](const SlotConfig& slot) { return slot.name == name || lists_prompt(slot, name); });
}

bool MaskingPolicy::asks_for_secret(std::string_view prompt) const {
  const auto is_own = [&](const SlotConfig& slot) { return lists_prompt(slot, prompt); };
  if (std::ranges::any_of(slots_, is_own)) {
    return std::ranges::any_of(slots_, [&](const SlotConfig& slot) { return slot.sensitive && is_own(slot); });
  }
  // After "did you say Doe?", any word may be the correction.
  bool names_a_word = false;
  for_each_token(prompt, [&](std::string_view token) {
    names_a_word |= std::ranges::any_of(
        slots_, [&](const SlotConfig& slot) { return may_hold_words(slot) && equal_ignoring_case(token, slot.name); });
  });
  if (names_a_word) return true;
  const std::string_view plain = folded_view(prompt);
  return std::ranges::any_of(secret_prompts_,
                             [&](const std::string& secret) { return plain.find(secret) != std::string_view::npos; });
}

bool MaskingPolicy::mentions_secret(std::string_view text) const {
  if (!has_sensitive_slots_) return false;
  Result said;
  said.text = without_false_spellings(text, *this, said.arena);
  return finder_->holds_sensitive_value(said);
}

bool MaskingPolicy::is_secret_identifier(std::string_view name) const {
  const auto is_value = [&](std::string_view text) {
    const auto has_value = [&](std::string_view slot) { return finder_->canonical(slot, text, Result()).has_value(); };
    return is_card_number(text) || (secrets_have_types_ && std::ranges::any_of(sensitive_names_, has_value));
  };
  if (has_secret_address_ && name.find('@') != std::string_view::npos) return true;
  // The ids of one call often share a time stamp.
  return has_long_number(name, [&](std::string_view run) {
    std::optional<bool>& known = TextFactsCache::of_thread().about(run, *this).has_secret_groups;
    if (!known) known = has_secret_groups(run, is_value);
    return *known;
  });
}

bool MaskingPolicy::names_secret(std::string_view key) const {
  return std::ranges::any_of(slots_, [&](const SlotConfig& slot) {
    if (!slot.sensitive || !equal_ignoring_case(key.substr(0, slot.name.size()), slot.name)) return false;
    bool is_part = true;
    for_each_token(key.substr(slot.name.size()), [&](std::string_view token) { is_part &= names_a_part(token); });
    return is_part;
  });
}

}  // namespace credence

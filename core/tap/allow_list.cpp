#include "core/tap/allow_list.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "core/base/text.hpp"
#include "core/base/utf8.hpp"
#include "core/reference/reference.hpp"
#include "core/tap/vocabulary.hpp"

namespace credence {
namespace {

constexpr int kMaxUncommonWords = 2;

/// An empty list for the words that are known to be harmless in one result. Each thread has one.
WordHashes& no_vouched_words() {
  thread_local WordHashes words;
  words.clear();
  return words;
}

void vouch_for(std::string_view text, WordHashes& vouched) {
  constexpr std::size_t kMaxVouchedWords = 256;
  for_each_token(text, [&](std::string_view token) {
    if (vouched.size() < kMaxVouchedWords) vouched.push_back(classify_word(token).hash);
  });
}

bool is_named_in(std::string_view prompt, std::string_view slot) {
  bool found = false;
  for_each_token(prompt, [&](std::string_view token) { found |= equal_ignoring_case(token, slot); });
  return found;
}

bool is_sentence(std::string_view text) {
  constexpr int kFewestSpaces = 3;
  return text.ends_with('?') ||
         (std::ranges::count(text, ' ') >= kFewestSpaces && !is_digit(text[0]) && text[0] != '+');
}

bool words_spell_text(const Result& result) {
  const std::string_view text = result.text.value_or("");
  std::size_t at = 0;
  for (const Word& word : result.words) {
    const std::size_t end = at + word.text.size();
    if (end > text.size() || (end < text.size() && text[end] != ' ')) return false;
    // Words are too short to be worth a call of memcmp.
    for (const char c : word.text) {
      if (c != text[at++]) return false;
    }
    ++at;
  }
  return at >= text.size();
}

/// The result's words as one text, or nothing if that is its `text`. Valid until this thread's next call.
std::string_view words_beside_text(const Result& result) {
  if (result.words.empty() || words_spell_text(result)) return {};
  thread_local std::string joined;
  joined.clear();
  for (const Word& word : result.words) joined.append(word.text).push_back(' ');
  return joined;
}

/// Whether it is one short word in the Latin alphabet. Other scripts may write a whole number without a space.
bool is_short_latin_word(std::string_view token) {
  constexpr int kFirstAccented = 0xC0;
  constexpr int kLastAccented = 0x24F;
  constexpr std::size_t kShortest = 3;
  constexpr std::size_t kLongest = 14;
  if (token.size() < kShortest || token.size() > kLongest) return false;
  if (std::ranges::all_of(token, is_ascii_letter)) return true;
  while (!token.empty()) {
    const Character next = take_character(token);
    const bool is_accented = next.code >= kFirstAccented && next.code <= kLastAccented;
    if (!is_accented && !is_ascii_letter(next.bytes.front()) && next.code != '\'') return false;
  }
  return true;
}

/// Whether a name without spaces is free of runs of digits and letters, and of scripts that could hide them.
bool is_plain_identifier(std::string_view name) {
  constexpr std::size_t kLongestRun = 3;
  const bool is_ascii = is_all_ascii(name);
  auto digits = static_cast<std::size_t>(std::ranges::count_if(name, is_digit));
  std::size_t letters = 0;
  bool is_readable = true;
  for_each_token(name, [&](std::string_view token) {
    const std::string_view word = folded_view(token);
    if (word.empty()) return;
    if (!is_digit(word.front())) {
      digits += kind_of_word(word) == WordKind::numeral || word == "oh" ? 1 : 0;
      letters += word.size() == 1 ? 1 : 0;
    }
    is_readable &= is_ascii || is_short_latin_word(token);
  });
  return digits <= kLongestRun && letters <= kLongestRun && is_readable;
}

}  // namespace

AllowList::AllowList(const MaskingPolicy& policy, std::span<const std::uint64_t> secret_words)
    : policy_(policy), secret_words_(secret_words) {
  for (const std::uint64_t word : secret_words) secret_bits_ |= bit_of_word(word);
}

bool AllowList::is_about_secret(const Result& result) const {
  if (policy_.marks_every_result() || asks_for_secret(result.prompt())) return true;
  // A check has no words by which to judge its slot.
  if (result.is_check() && !policy_.is_ordinary(result.check.name)) return true;
  return std::ranges::any_of(result.slots, [&](const Slot& slot) { return policy_.is_sensitive(slot.name); });
}

bool AllowList::spells_secret(const Result& result) const {
  const auto mentions = [&](std::string_view text) { return mentions_secret(text); };
  // After the dialog's own "did you say...?", any word may be the correction. A time stamp or a dialled number says
  // nothing of the answer.
  const auto reads_back = [&](const Field& member) { return holds_secret(member) && is_sentence(member.value.text); };
  return mentions(result.text.value_or("")) || mentions(words_beside_text(result)) ||
         std::ranges::any_of(result.alternatives, mentions, &Alternative::text) ||
         std::ranges::any_of(result.context, reads_back);
}

bool AllowList::holds_secret(const Field& member) const {
  return member.value.kind == Value::Kind::string && member.name != "prompt" && member.name != "now" &&
         mentions_secret(member.value.text);
}

bool AllowList::is_secret_session(std::string_view session) const {
  if (const std::optional<bool> known = cache_.about(session, policy_).is_secret_session) return *known;
  const bool is_secret = policy_.is_secret_identifier(session);
  return cache_.about(session, policy_).is_secret_session.emplace(is_secret);
}

bool AllowList::allows_answer(const Result& result) const {
  if (result.is_check() && !allows_value(result.check.name, result.check.value, result)) return false;
  for (const Slot& slot : result.slots) {
    if (!allows_name(slot.name) || !allows_value(slot.name, slot.value, result)) return false;
  }
  const std::string_view text = result.text.value_or("");
  const std::string_view words = words_beside_text(result);
  if (allows_speech(words_of(text)) && allows_speech(words_of(words))) return true;

  WordHashes& vouched = no_vouched_words();
  for (const Slot& slot : result.slots) {
    vouch_for(slot.value.text, vouched);
    if (!policy_.is_listed_value(slot.name, slot.value.text, result)) continue;
    // The words that lead to a listing are its name.
    thread_local std::string spoken;
    spoken.clear();
    for (const std::uint32_t position : slot.words) spoken.append(result.words[position].text).push_back(' ');
    if (!spoken.empty() && policy_.finder()->find_in_text(slot.name, spoken, result) == slot.value.text)
      vouch_for(spoken, vouched);
  }
  const KnownWords known{.secret = secret_words_, .harmless = vouched, .slots = result.slots};
  return !vouched.empty() && allows_speech(count_words(text, policy_, known)) &&
         allows_speech(count_words(words, policy_, known));
}

bool AllowList::allows_rewording(std::string_view text, const Result& result) const {
  const WordCount count = words_of(text);
  return allows_speech(count) || (count.uncommon > 0 && allows_given_answer(text, result));
}

bool AllowList::reveals_name(std::string_view text, const Result& result) const {
  return policy_.secrets_have_words() && words_of(text).marks_name && !words_of(result.text.value_or("")).marks_name;
}

[[gnu::noinline]] bool AllowList::allows_given_answer(std::string_view text, const Result& result) const {
  const std::string_view words = words_beside_text(result);
  const std::string_view answer = words.empty() ? result.text.value_or("") : words;
  if ((words_of(answer).uncommon == 0 && !policy_.has_slot_phrases()) || reveals_name(text, result)) return false;
  WordHashes& vouched = no_vouched_words();
  vouch_for(answer, vouched);
  return allows_speech(
      count_words(text, policy_, {.secret = secret_words_, .harmless = vouched, .slots = result.slots}));
}

bool AllowList::allows_value(std::string_view slot, const Value& value, const Result& result) const {
  if (is_null(value)) return true;
  const auto is_harmless = [&](const WordCount& count) {
    if (count.may_spell()) return false;
    if (value.kind != Value::Kind::string) return count.uncommon == 0;
    if (policy_.secrets_have_words()) return count.uncommon == 0 && !mentions_secret(value.text);
    // Two are allowed if the user has said that this slot holds no secret, or the dialog asked for it by name.
    return count.uncommon <= 1 ||
           (count.uncommon <= kMaxUncommonWords && (policy_.is_ordinary(slot) || is_named_in(result.prompt(), slot)));
  };
  return is_harmless(words_of(value.text)) || policy_.is_listed_value(slot, value.text, result) ||
         policy_.is_harmless_number(slot, value.text, result);
}

bool AllowList::allows_member(const Field& member) const {
  if (!allows_key(member)) return false;
  if (member.value.kind == Value::Kind::flag) return true;
  if (member.value.kind == Value::Kind::number)
    return is_small(member.value.number) && allows_number_under(member.name);
  const WordCount count = words_of(member.value.text);
  return !count.has_forbidden && count.uncommon <= allowance(member.value.kind == Value::Kind::string ? 1 : 0) &&
         (count.common > 0 ? count.loose_digits == 0 : count.homophones <= 1) && !mentions_secret(member.value.text);
}

bool AllowList::allows_key(const Field& member) const {
  const NameFacts key = facts_of_name(member.name);
  if (!key.is_harmless || (key.names_secret && member.value.kind != Value::Kind::flag)) return false;
  // In {"pressed_45": true} the key is the value.
  if (key.has_figures && member.value.kind != Value::Kind::number && !allows_number_under(member.name)) return false;
  return (key.bits & secret_bits_) == 0 || allows_name(member.name);
}

bool AllowList::allows_number_under(std::string_view key) const {
  return !policy_.secrets_have_numbers() || facts_of_name(key).names_measure;
}

bool AllowList::allows_name(std::string_view name) const {
  const NameFacts facts = facts_of_name(name);
  if (!facts.is_harmless || (facts.bits & secret_bits_) == 0 || policy_.lists_name(name)) return facts.is_harmless;
  bool has_secret = false;
  for_each_token(name, [&](std::string_view token) {
    has_secret |= std::ranges::count(secret_words_, classify_word(token).hash) > 0;
  });
  return !has_secret;
}

bool AllowList::allows_labelled_slot(std::string_view name, const Result* result) const {
  if (!allows_name(name)) return false;
  if (policy_.lists_name(name)) return true;
  if (result != nullptr && std::ranges::count(result->slots, name, &Slot::name) > 0) return true;
  // As "card.number" is, it may be nested in a listed slot.
  const std::size_t dot = name.find('.');
  if (dot != std::string_view::npos && policy_.lists_name(name.substr(0, dot))) name.remove_prefix(dot);
  const WordCount count = words_of(name);
  return !count.has_forbidden && count.uncommon <= allowance(kMaxUncommonWords) &&
         (count.common > 0 || count.homophones <= 1);
}

WordCount AllowList::words_of(std::string_view text) const {
  if (text.empty()) return {};
  std::optional<WordCount>& known = cache_.about(text, policy_).words;
  if (!known) known = count_words(text, policy_);
  return (known->bits & secret_bits_) == 0 ? *known : count_words(text, policy_, {.secret = secret_words_});
}

NameFacts AllowList::facts_of_name(std::string_view name) const {
  std::optional<NameFacts>& known = cache_.about(name, policy_).name;
  if (!known) [[unlikely]]
    known = judge_name(name);
  return *known;
}

[[gnu::noinline]] NameFacts AllowList::judge_name(std::string_view name) const {
  constexpr std::size_t kLongest = 128;
  NameFacts facts{.is_harmless = policy_.lists_name(name),
                  .asks_for_secret = policy_.asks_for_secret(name),
                  .names_secret = policy_.names_secret(name),
                  .names_measure = policy_.lists_key(name) || ends_in_measure(name),
                  .has_figures = std::ranges::any_of(name, is_digit)};
  if (!facts.is_harmless && name.size() <= kLongest) {
    for_each_token(name, [&](std::string_view token) { facts.bits |= bit_of_word(classify_word(token).hash); });
    // A sentence that stands for a name may quote the caller.
    const WordCount count = count_words(name, policy_);
    facts.is_harmless = std::ranges::any_of(name, is_space) ? !count.has_forbidden && count.uncommon <= allowance(1)
                                                            : is_plain_identifier(name);
  }
  facts.is_doubtful = !facts.is_harmless;
  facts.is_harmless |= policy_.lists_key(name);
  return facts;
}

bool AllowList::mentions_secret(std::string_view text) const {
  if (text.empty() || !policy_.secrets_have_types()) return false;
  TextFacts& facts = cache_.about(text, policy_);
  if (facts.mentions_secret) return *facts.mentions_secret;
  if (!facts.words) facts.words = count_words(text, policy_);
  // The slot types are slow, and find no number among harmless words.
  const bool is_plain = policy_.typed_secrets_are_numbers() && allows_speech(*facts.words);
  return facts.mentions_secret.emplace(!is_plain && policy_.mentions_secret(text));
}

bool AllowList::allows_speech(const WordCount& count) const {
  // If every secret is a number, a lone word among common ones cannot be much of one, in any language.
  return !count.may_spell() && !count.has_uncommon_pair &&
         count.uncommon <= allowance(std::min<int>(count.common, kMaxUncommonWords));
}

}  // namespace credence

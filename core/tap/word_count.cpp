#include "core/tap/word_count.hpp"

#include <algorithm>
#include <cstddef>

#include "core/base/text.hpp"
#include "core/tap/harmless_numbers.hpp"
#include "core/tap/holidays.hpp"
#include "core/tap/vocabulary.hpp"

namespace credence {
namespace {

class WordCounter {
 public:
  WordCounter(const MaskingPolicy& policy, const KnownWords& known) : policy_(policy), known_(known) {}

  void add(std::string_view token) {
    constexpr std::size_t kMaxHomophoneRun = 3;
    if (count_.has_forbidden) return;
    ClassifiedWord word = classify_word(token);
    if (word.kind == WordKind::punctuation) return;
    if (!policy_.secrets_have_numbers()) word = numbers_.next(token, word);
    const bool is_listed = word.kind != WordKind::letter && word.kind != WordKind::numeral && lists(word);
    word.kind = kind_here(word, is_listed);
    if (policy_.secrets_have_numbers()) look_for_digit(token, word);
    if (policy_.secrets_have_numbers())
      count_.has_forbidden |= may_end_holiday(previous_token_, previous_kind_, token, word.kind);
    if (homophone_run_ > 0 || word.kind == WordKind::homophone) look_for_correction(token, word, is_listed);
    follows_contrast_ = homophone_run_ > 0 && (word.roles & role::kContrast) != 0;
    if (policy_.secrets_have_words()) look_for_name(token, word, is_listed);

    const bool is_uncommon = word.kind == WordKind::unknown || word.kind == WordKind::uncommon;
    const bool may_be_digit = word.kind == WordKind::homophone || (word.roles & role::kNearDigit) != 0;
    homophone_run_ = may_be_digit ? homophone_run_ + 1 : 0;
    if (word.kind == WordKind::common) increase(count_.common);
    if (word.kind == WordKind::homophone) increase(count_.homophones);
    if (is_uncommon) increase(count_.uncommon);
    count_.bits |= bit_of_word(word.hash);
    count_.has_uncommon_pair |= is_uncommon && previous_kind_ == WordKind::uncommon;
    count_.has_forbidden |= word.kind == WordKind::numeral || word.kind == WordKind::letter ||
                            word.kind == WordKind::unknown || homophone_run_ > kMaxHomophoneRun ||
                            std::ranges::find(known_.secret, word.hash) != known_.secret.end();
    previous_ = roles_here(word, is_listed);
    previous_token_ = token;
    previous_kind_ = word.kind;
  }

  WordCount finish() {
    if (awaits_phrase_) increase(count_.uncommon);
    if (may_be_digit_ && !may_end_phrase_) increase(count_.loose_digits);
    count_.has_forbidden |= may_be_correction_ || count_.loose_digits > 1;
    return count_;
  }

 private:
  static void increase(std::uint8_t& count) { count += count < UINT8_MAX ? 1 : 0; }

  static WordRoles roles_here(const ClassifiedWord& word, bool is_listed) {
    return word.roles | (is_listed ? role::kStandsAlone | role::kNoun : 0);
  }

  std::string_view gap_before(std::string_view token) const {
    return previous_token_.empty() ? "." : std::string_view(previous_token_.end(), token.begin());
  }

  /// "To", "for" and "oh" are digits unless they are in a phrase, as in "to pay", "I'd like to" and "oh no".
  void look_for_digit(std::string_view token, const ClassifiedWord& word) {
    using namespace role;
    constexpr std::size_t kMostNearDigits = 3;
    if (may_be_digit_) {
      const bool follows_oh = (previous_ & kOh) != 0;
      const WordRoles goes_on =
          kVerb | kModal | kNoun | kBeforeNoun | kObject | kAfterTo | (follows_oh ? kReply | kSubject | kAfterOh : 0);
      const bool is_in_phrase = may_end_phrase_ || ((word.roles == 0 || (word.roles & goes_on) != 0) &&
                                                    (follows_oh || gap_before(token).size() == 1));
      if (!is_in_phrase || (word.roles & (kLikeDigit | kNearDigit)) != 0) increase(count_.loose_digits);
    }
    may_be_digit_ = (word.roles & kLikeDigit) != 0;
    may_end_phrase_ = (previous_ & kBeforeLastTo) != 0 && (word.roles & kOh) == 0;
    if ((word.roles & kNearDigit) != 0) count_.has_forbidden |= ++near_digits_ > kMostNearDigits;
  }

  /// A caller may correct one character of a secret, as in "no it's A" or "for not to". Such a word is harmless only if
  /// the next one goes on with a phrase, as in "a bill" and "you are not a person".
  void look_for_correction(std::string_view token, const ClassifiedWord& word, bool is_listed) {
    constexpr WordRoles kGoesOn = role::kVerb | role::kModal | role::kNoun | role::kAfterOneLetter;
    if (may_be_correction_ && !is_listed && (word.roles & kGoesOn) == 0) count_.has_forbidden = true;
    // As in "may I".
    const bool is_subject = (word.roles & role::kSubject) != 0 && (previous_ & role::kModal) != 0;
    const bool may_be_letter = token.size() == 1 && policy_.secrets_have_words() && !is_subject;
    may_be_correction_ = word.kind == WordKind::homophone && (may_be_letter || follows_contrast_);
  }

  /// Counts as uncommon each common word that may be a name or a password. Nearly any word is someone's name.
  void look_for_name(std::string_view token, const ClassifiedWord& word, bool is_listed) {
    const std::string_view gap = gap_before(token);
    const bool is_joined = gap == " " || gap == "-" || gap == "_";
    const WordRoles roles = roles_here(word, is_listed);
    // "Will" and "may" are names in "Will speaking" and "this is May".
    const bool may_follow = is_joined && !((previous_ & role::kModal) != 0 && token.ends_with("ing"));
    const bool is_introduced = is_joined && (previous_ & role::kCopula) != 0 && (roles & role::kModal) != 0 &&
                               (roles & role::kStandsAlone) == 0;
    if (awaits_phrase_ && !(may_follow && is_in_phrase(0, previous_, roles))) increase(count_.uncommon);

    const bool is_marked_as_name = is_announced_ || is_introduced ||
                                   (is_capitalized(token) && (roles & role::kCapitalized) == 0 &&
                                    gap.find_first_of(".?!:\"") == std::string_view::npos);
    count_.marks_name |= is_marked_as_name;
    const bool is_open = word.roles != 0 && !is_listed;
    if (is_open && is_marked_as_name) increase(count_.uncommon);
    awaits_phrase_ = is_open && (roles & role::kStandsAlone) == 0 && !(is_joined && is_in_phrase(previous_, roles, 0));
    is_announced_ = (previous_ & role::kNaming) != 0 && (roles & role::kCopula) != 0;
  }

  static bool is_capitalized(std::string_view token) {
    return token.size() > 1 && token[0] >= 'A' && token[0] <= 'Z' && token[1] >= 'a' && token[1] <= 'z';
  }

  WordKind kind_here(const ClassifiedWord& word, bool is_listed) const {
    if (word.kind == WordKind::letter && !policy_.secrets_have_words()) return WordKind::homophone;
    return is_listed && word.roles == 0 ? WordKind::common : word.kind;
  }

  bool lists(const ClassifiedWord& word) const {
    // Only a secret word can make a common one harmful.
    if (word.roles != 0 && !policy_.secrets_have_words()) return false;
    return policy_.lists_word(word.hash) || std::ranges::find(known_.harmless, word.hash) != known_.harmless.end() ||
           std::ranges::any_of(known_.slots,
                               [&](const Slot& slot) { return policy_.is_phrase_word(slot.name, word.hash); });
  }

  const MaskingPolicy& policy_;
  const KnownWords& known_;
  HarmlessNumbers numbers_{policy_};
  WordCount count_;
  std::size_t near_digits_ = 0;
  /// The previous word sounds like a digit, and the one before that lets it end a phrase.
  bool may_be_digit_ = false;
  bool may_end_phrase_ = false;
  std::size_t homophone_run_ = 0;
  /// The words so far end in a homophone and "not".
  bool follows_contrast_ = false;
  bool may_be_correction_ = false;
  /// The previous word may be a name, unless the next one makes a phrase with it.
  bool awaits_phrase_ = false;
  /// The words so far end as "my name is" does.
  bool is_announced_ = false;
  WordRoles previous_ = 0;
  std::string_view previous_token_;
  WordKind previous_kind_ = WordKind::common;
};

}  // namespace

WordCount count_words(std::string_view text, const MaskingPolicy& policy, const KnownWords& known) {
  WordCounter counter(policy, known);
  for_each_token(text, [&](std::string_view token) { counter.add(token); });
  return counter.finish();
}

}  // namespace credence

#include "core/tap/word_count.hpp"

#include <algorithm>
#include <cstddef>

#include "core/base/text.hpp"
#include "core/base/utf8.hpp"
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
    word.kind = kind_here(word);
    if (!word.follows_no_name) count_open_name();
    has_open_name_ = policy_.secrets_have_words() && may_be_name(token, word) && !is_listed(word);
    follows_naming_ = (follows_naming_ && is_copula(token)) || equal_ignoring_case(token, "name");
    previous_end_ = token.end();

    homophone_run_ = word.kind == WordKind::homophone ? homophone_run_ + 1 : 0;
    if (word.kind == WordKind::common) increase(count_.common);
    if (word.kind == WordKind::homophone) increase(count_.homophones);
    if (word.kind == WordKind::unknown) increase(count_.uncommon);
    count_.bits |= bit_of_word(word.hash);
    count_.has_uncommon_pair |= word.kind == WordKind::unknown && previous_.kind == WordKind::unknown;
    count_.has_forbidden = word.kind == WordKind::numeral || word.kind == WordKind::letter ||
                           homophone_run_ > kMaxHomophoneRun ||
                           (word.kind == WordKind::unknown && !is_short_latin_word(token)) ||
                           std::ranges::find(known_.secret, word.hash) != known_.secret.end();
    previous_ = word;
  }

  WordCount finish() {
    count_open_name();
    return count_;
  }

 private:
  static void increase(std::uint8_t& count) { count += count < UINT8_MAX ? 1 : 0; }

  /// Nearly any common word is someone's name, as in "no, it's Do".
  bool may_be_name(std::string_view token, const ClassifiedWord& word) const {
    if (word.kind != WordKind::common && word.kind != WordKind::homophone) return false;
    if (previous_.precedes_no_name) return false;
    if (word.is_name) return true;
    if (previous_end_ == nullptr) return false;
    const bool opens_sentence =
        std::string_view(previous_end_, token.begin()).find_first_of(".?!:\"") != std::string_view::npos;
    const bool is_capitalized =
        token.size() > 1 && token[0] >= 'A' && token[0] <= 'Z' && token[1] >= 'a' && token[1] <= 'z';
    return (is_capitalized && !opens_sentence && !word.is_always_capitalized) || (follows_naming_ && !is_copula(token));
  }

  static bool is_copula(std::string_view token) {
    return equal_ignoring_case(token, "is") || equal_ignoring_case(token, "was");
  }

  WordKind kind_here(const ClassifiedWord& word) const {
    if (word.kind == WordKind::numeral && !policy_.secrets_have_numbers()) return WordKind::common;
    if (word.kind == WordKind::letter && !policy_.secrets_have_words()) return WordKind::homophone;
    return word.kind == WordKind::unknown && is_listed(word) ? WordKind::common : word.kind;
  }

  bool is_listed(const ClassifiedWord& word) const {
    return policy_.lists_word(word.hash) || std::ranges::find(known_.harmless, word.hash) != known_.harmless.end();
  }

  void count_open_name() {
    if (has_open_name_) increase(count_.uncommon);
  }

  const MaskingPolicy& policy_;
  const KnownWords& known_;
  WordCount count_;
  ClassifiedWord previous_{.kind = WordKind::common};
  std::size_t homophone_run_ = 0;
  /// The previous word may be a name, unless the next one shows otherwise.
  bool has_open_name_ = false;
  /// The words so far end in "name" or "name is".
  bool follows_naming_ = false;
  const char* previous_end_ = nullptr;
};

}  // namespace

WordCount count_words(std::string_view text, const MaskingPolicy& policy, const KnownWords& known) {
  WordCounter counter(policy, known);
  for_each_token(text, [&](std::string_view token) { counter.add(token); });
  return counter.finish();
}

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

}  // namespace credence

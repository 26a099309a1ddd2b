#include "core/search/english.hpp"

#include <algorithm>
#include <unordered_map>
#include <vector>

#include "core/base/text.hpp"

namespace credence::search {
namespace {

using Phrase = std::vector<std::string_view>;

/// Phrases are separated by "|", and spelled as `NameWord::text` is.
std::vector<Phrase> phrases_of(std::string_view text) {
  std::vector<Phrase> phrases(1);
  for_each_word(text, [&](std::string_view word) {
    if (word == "|") {
      phrases.emplace_back();
    } else {
      phrases.back().push_back(word);
    }
  });
  return phrases;
}

bool says(std::span<const NameWord> words, const Phrase& phrase) {
  return std::equal(phrase.begin(), phrase.end(), words.begin(),
                    [](std::string_view wanted, const NameWord& word) { return word.text == wanted; });
}

}  // namespace

std::span<const NameWord> without_courtesies(std::span<const NameWord> words) {
  static const auto kOpenings = phrases_of(
      "uh | um | please | i want | i need | id like | i would like | im looking for | i am looking for | looking for | "
      "can i have | can i get | can you find | give me | get me | find me | connect me to | the number for | "
      "the number of | the phone number for | the phone number of | the address of | no i said | i said");
  static const auto kClosings = phrases_of("please | thanks | thank you");
  for (std::size_t before = 0; before != words.size();) {
    before = words.size();
    for (const Phrase& phrase : kOpenings) {
      if (phrase.size() < words.size() && says(words, phrase)) words = words.subspan(phrase.size());
    }
    for (const Phrase& phrase : kClosings) {
      if (phrase.size() < words.size() && says(words.last(phrase.size()), phrase)) {
        words = words.first(words.size() - phrase.size());
      }
    }
  }
  return words;
}

std::span<const std::string_view> other_spellings(std::string_view word) {
  static const auto kSpellings = [] {
    std::unordered_map<std::string_view, Phrase> spellings;
    for (const Phrase& same : phrases_of(
             "st saint | st street | dr doctor | dr drive | mt mount | ft fort | mr mister | jr junior | ave avenue | "
             "rd road | co company | corp corporation | inc incorporated | ltd limited | bros brothers | "
             "ctr center centre | dept department | univ university | intl international | natl national | "
             "assn association | svc service | bbq barbecue barbeque | n and | u you | r are | ok okay | "
             "0 oh | 1 won | 2 to too | 4 for | 8 ate")) {
      for (const std::string_view one : same) {
        for (const std::string_view other : same) {
          if (other != one) spellings[one].push_back(other);
        }
      }
    }
    return spellings;
  }();
  const auto found = kSpellings.find(word);
  return found == kSpellings.end() ? std::span<const std::string_view>() : found->second;
}

char letter_named(std::string_view word) {
  static const auto kLetters = [] {
    std::unordered_map<std::string_view, char> letters;
    char letter = 'a';
    for (const Phrase& names : phrases_of(
             "a ay | b be bee | c see sea cee | d dee | e ee | f ef eff | g gee | h aitch | i eye | j jay | k kay | "
             "l el ell | m em | n en | o oh | p pea pee | q cue queue | r are ar | s es ess | t tea tee | u you | "
             "v vee | w | x ex | y why | z zee zed")) {
      for (const std::string_view name : names) letters[name] = letter;
      ++letter;
    }
    return letters;
  }();
  const auto found = kLetters.find(word);
  return found == kLetters.end() ? '\0' : found->second;
}

}  // namespace credence::search

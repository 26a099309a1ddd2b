#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace credence {

/// A set of the roles that a word can have in a phrase.
using WordRoles = std::uint32_t;

namespace role {
inline constexpr WordRoles kReply = 1 << 0;
inline constexpr WordRoles kCopula = 1 << 1;
/// Any other word that only links words, such as "the" or "because".
inline constexpr WordRoles kLink = 1 << 2;
inline constexpr WordRoles kSubject = 1 << 3;
inline constexpr WordRoles kObject = 1 << 4;
inline constexpr WordRoles kPreposition = 1 << 5;
inline constexpr WordRoles kModal = 1 << 6;
inline constexpr WordRoles kVerb = 1 << 7;
/// Or an adjective.
inline constexpr WordRoles kNoun = 1 << 8;
/// What stands before such a word and never before a name, as "please" and "my" do.
inline constexpr WordRoles kBeforeVerb = 1 << 9;
inline constexpr WordRoles kBeforeNoun = 1 << 10;
inline constexpr WordRoles kAfterNoun = 1 << 11;
/// With a copula it announces a secret, as "password" does.
inline constexpr WordRoles kNaming = 1 << 12;
/// Its capital does not mark a name, as in "on Monday".
inline constexpr WordRoles kCapitalized = 1 << 13;
/// It gives nothing away even by itself. Any other word may be a name or a password, unless it is in a phrase.
inline constexpr WordRoles kStandsAlone = 1 << 14;
/// Besides verbs and nouns, what shows that "I" or "a" before it is no letter, as "am" and "lot" do.
inline constexpr WordRoles kAfterOneLetter = 1 << 15;
/// It sets a correction against what was misheard.
inline constexpr WordRoles kContrast = 1 << 16;
/// It is an answer by itself, but in a row it may be a misheard digit.
inline constexpr WordRoles kNearDigit = 1 << 17;
/// A recognizer writes a digit so, as it does with "for" and "oh".
inline constexpr WordRoles kLikeDigit = 1 << 18;
/// Such a word may end a phrase after it, as in "I'd like to" and "me too".
inline constexpr WordRoles kBeforeLastTo = 1 << 19;
/// Besides verbs and nouns, what goes on with a phrase after such a word, as in "to someone".
inline constexpr WordRoles kAfterTo = 1 << 20;
/// It shows that an "oh" before it is no name.
inline constexpr WordRoles kAfterOh = 1 << 21;
inline constexpr WordRoles kOh = 1 << 22;
/// These four are given only where no secret has numbers. Many months are names too.
inline constexpr WordRoles kNumber = 1 << 23;
inline constexpr WordRoles kMonth = 1 << 24;
inline constexpr WordRoles kBeforeMonth = 1 << 25;
inline constexpr WordRoles kUnit = 1 << 26;
}  // namespace role

struct CommonWords {
  WordRoles roles = 0;
  std::string_view words;
};

/// The words that callers say to any service. A word has the roles of every list that it is in.
std::span<const CommonWords> common_words();

/// Whether a neighbour shows that a word has its ordinary meaning, as in "my bill" and "may I". A missing neighbour
/// has no roles.
bool is_in_phrase(WordRoles previous, WordRoles word, WordRoles next);

}  // namespace credence

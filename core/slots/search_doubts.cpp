#include "core/slots/search_doubts.hpp"

#include <algorithm>
#include <bit>
#include <string>

#include "core/base/text.hpp"

namespace credence::search {
namespace {

/// All of a name's words were said, in some order.
constexpr float kWholeName = 0.98F;
/// Words that are nearer than this sound the same on the telephone.
constexpr float kSameSounding = 0.075F;
/// A spelled name needs this lead, as a share of its score.
constexpr float kSpelledLead = 0.1F;
/// With this many letters missing, a name may differ from another only in what the caller did not get to spell.
constexpr std::size_t kUnspelledLetters = 3;
/// One word stands for a longer name only if it has this share of the name's weight, as a brand has beside "store".
constexpr float kNamingShare = 0.7F;
/// A harmless word this short, such as "the" or "of", is no part of what a name says.
constexpr std::size_t kLongestMinorWord = 3;

bool sound_the_same(const Index& index, const NameHead& a, const NameHead& b) {
  return std::ranges::equal(a.terms(), b.terms(), [&](std::uint32_t one, std::uint32_t other) {
    return one == other || mishearing_cost(index.terms.strings[one], index.terms.strings[other]) < kSameSounding;
  });
}

/// A bit for each of the query's words that the listing accounts for.
std::uint32_t words_of_listing(const Index& index, const Query& query, const Match& match) {
  return match.initials != 0 ? match.initials : query.overlap(index.head(match.name)).words;
}

}  // namespace

bool is_denied(const Index& index, const Query& query, const Match& match, const RequestLanguage& language) {
  const std::span<const QueryWord> words = query.words();
  const std::uint32_t own = query.overlap(index.head(match.name)).words;
  // Without words of the name to go by, any denial counts.
  for (std::size_t at = own == 0 ? words.size() : std::countr_zero(own); at-- > 0;) {
    const grammar::Meaning& meaning = language.language().meaning(words[at].text);
    if (meaning.is(grammar::Term::negation)) return true;
    if (own != 0 && !meaning.is_harmless(grammar::Topic::choice) && at + 2 < std::size_t(std::countr_zero(own))) break;
  }
  return false;
}

bool has_equal_rival(const Findings& findings) {
  if (findings.is_tied()) return true;
  const Match& best = findings.ranking.front();
  const Query& query = findings.lookups[findings.winner].query_of(best);
  const NameHead name = findings.index.head(best.name);
  const float product = query.overlap(name).product;
  const bool is_spelled = std::ranges::any_of(query.words(), &QueryWord::spelled);
  std::size_t letters = 0;
  for (const std::uint32_t term : name.terms()) letters += findings.index.terms.strings[term].size();
  const bool is_unfinished = findings.lookups[findings.winner].letters_heard() + kUnspelledLetters <= letters;
  return std::ranges::any_of(findings.ranking.subspan(1), [&](const Match& rival) {
    if (rival.rejected || rival.said_places != best.said_places || (best.in_city && !rival.in_city)) return false;
    const NameHead other = findings.index.head(rival.name);
    if (best.is_spelled) {
      const bool shares_term = std::ranges::find_first_of(name.terms(), other.terms()) != name.terms().end();
      return (shares_term && is_unfinished) || rival.score > (1 - kSpelledLead) * best.score;
    }
    if (!is_spelled && sound_the_same(findings.index, name, other)) return true;
    const float other_product = query.overlap(other).product;
    return product > 0 && other_product >= kWholeName * product &&
           (best.cosine < kWholeName || query.cosine(other, other_product) >= kWholeName);
  });
}

bool rests_on_one_word(const Findings& findings, const RequestLanguage& language) {
  const Match& best = findings.ranking.front();
  if (best.cosine >= kWholeName || best.is_spelled || best.initials != 0 || (best.said_places & kSaidCategory) != 0)
    return false;
  const Query& query = findings.lookups[findings.winner].query_of(best);
  const NameHead name = findings.index.head(best.name);
  const auto is_minor = [&](std::string_view word) {
    return word.size() <= kLongestMinorWord && language.language().meaning(word).is_harmless(grammar::Topic::choice);
  };
  const std::uint32_t matched = query.overlap(name).words;
  std::uint32_t said = 0;
  for (std::size_t at = 0; at < query.words().size(); ++at) {
    if (!is_minor(query.words()[at].as_said)) said |= matched & std::uint32_t{1} << at;
  }
  if (std::popcount(said) > 1) return false;
  float weight = 0;
  for (const std::uint32_t term : name.terms()) {
    if (!is_minor(findings.index.terms.strings[term])) weight += findings.index.idf(term) * findings.index.idf(term);
  }
  if (said == 0) return weight > 0;
  const auto is_held = [&](std::uint32_t term) {
    return term == kNotFound || std::ranges::count(name.terms(), term) > 0;
  };
  const bool tells_it_apart = std::ranges::any_of(query.readings(), [&](const Reading& reading) {
    return (reading.words & said) != 0 && is_held(reading.term) && is_held(reading.partner) &&
           reading.terms_length * reading.terms_length >= kNamingShare * weight;
  });
  if (tells_it_apart) return false;
  // A word that is spelled, or that follows a title, is meant as a name.
  const std::size_t first = std::countr_zero(said);
  return !query.words()[first].spelled && (first == 0 || !language.is_aside(query.words()[first - 1].as_said));
}

void list_request_words(const Findings& findings, const RequestLanguage& language, Arena& arena, Slot& slot) {
  const Match& best = findings.ranking.front();
  const Query& query = findings.lookups[findings.winner].query_of(best);
  const std::span<const QueryWord> words = query.words();
  const std::uint32_t own = words_of_listing(findings.index, query, best);
  const auto is_in = [](std::string_view label, std::string_view word) {
    bool holds = false;
    for_each_word(label, [&](std::string_view part) { holds |= folded_view(part) == word; });
    return holds;
  };
  const auto unread = arena.allocate<UnreadWord>(words.size());
  std::size_t count = 0;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string_view word = words[at].text;
    const grammar::Meaning& meaning = language.language().meaning(words[at].as_said);
    const bool is_grammar = !meaning.is(grammar::Term::other) || is_digit(word.front());
    if ((own >> at & 1) != 0 || words[at].weight == 0 || meaning.is_harmless(grammar::Topic::choice)) continue;
    if (language.is_aside(word) || is_in(best.listing.category, word) || is_in(best.listing.city, word)) continue;
    // Recognizers make all kinds of words out of letters.
    if (best.is_spelled && !meaning.is(grammar::Term::negation, grammar::Term::correction)) continue;
    unread[count++] = {arena.keep(words[at].as_said), !is_grammar};
  }
  slot.unread_words = unread.first(count);
  // What follows the limit was not read.
  slot.ambiguous |= words.size() == Query::kMaxWords;
}

}  // namespace credence::search

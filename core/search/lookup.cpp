#include "core/search/lookup.hpp"

#include <algorithm>
#include <bit>

#include "core/base/text.hpp"
#include "core/language/characters.hpp"
#include "core/search/english.hpp"
#include "core/search/likeness.hpp"

namespace credence::search {
namespace {

/// A name that holds the city's word beats one that is only in that city.
constexpr float kWithoutPlace = 0.99F;
constexpr std::size_t kMostPlaceWords = 4;
/// Spelling is a guess even when every letter is right.
constexpr float kSpelledTrust = 0.95F;
constexpr std::size_t kFewestSpelledLetters = 4;
constexpr std::size_t kFewestSpelledParts = 3;
/// Two names that are further apart than this are not one name misheard.
constexpr float kMostMishearing = 0.36F;

bool is_exact(std::span<const Match> matches) {
  return std::ranges::any_of(matches, [](const Match& match) { return match.cosine == 1 && !match.rejected; });
}

}  // namespace

bool merge_match(const Match& match, std::vector<Match>& ranking) {
  const auto twin =
      std::ranges::find_if(ranking, [&](const Match& other) { return other.listing.id == match.listing.id; });
  if (twin != ranking.end()) {
    if (twin->score >= match.score) return false;
    ranking.erase(twin);
  }
  const auto place = std::ranges::find_if(ranking, [&](const Match& other) { return other.score < match.score; });
  const bool leads = place == ranking.begin();
  ranking.insert(place, match);
  return leads;
}

float mishearing_cost(std::string_view heard, std::string_view meant) {
  thread_local Sounds first;
  thread_local Sounds second;
  first.clear();
  second.clear();
  append_sounds(heard, first);
  append_sounds(meant, second);
  const auto size = static_cast<float>(std::max<std::size_t>(second.size(), 1));
  return sound_distance(first, second, size) / size;
}

std::span<const Match> Lookup::search(const Index& index, const RequestLanguage& language, std::string_view text,
                                      SearchOptions options) {
  index_ = &index;
  language_ = &language;
  if (index.file().format() == 1 || options.guessing == Guessing::off)
    return searchers_[0].search(index, text, options);

  text = text.substr(0, Query::kMaxBytes);
  options.language = &language;
  matches_.clear();
  for (const Match& match : searchers_[0].search(index, text, options)) {
    if (!is_someone_else(match)) matches_.push_back(match);
  }
  if (!is_exact(matches_)) {
    search_in_places(text, options);
    search_letters(text);
  }
  return std::span(matches_).first(std::min(matches_.size(), options.count));
}

float Lookup::best_cosine_beside(const Match& match) {
  const auto best = searchers_[match.said_places].search_again({.count = 1, .category_weight = 0});
  return best.empty() ? 0 : best.front().cosine;
}

/// The last run of the request's words that is one of the keys, and as long as it can be.
Lookup::Place Lookup::find_place(const Dictionary<MappedArray>& keys, std::size_t most_words) {
  const std::span<const QueryWord> words = query().words();
  const auto number_of = [&](std::span<const QueryWord> run) {
    text_.clear();
    for (const QueryWord& word : run) text_ += word.text;
    std::uint32_t number = keys.find(text_);
    for (const std::string_view other :
         run.size() > 1 ? other_spellings(run.front().text) : std::span<std::string_view>()) {
      text_ = other;
      for (const QueryWord& word : run.subspan(1)) text_ += word.text;
      if (number == kNotFound) number = keys.find(text_);
    }
    return number;
  };
  for (std::size_t end = words.size(); end > 0 && keys.strings.size() > 1; --end) {
    for (std::size_t begin = end - std::min(end, most_words); begin < end; ++begin) {
      const std::uint32_t number = number_of(words.subspan(begin, end - begin));
      // A directory may have a category named "Department" too.
      const bool only_closes = begin + 1 == end && begin > 1 && language_->closes_place(words[begin].text) &&
                               number_of(words.subspan(begin - 1, 1)) != kNotFound;
      if (number == kNotFound || only_closes) continue;
      while (begin > 0 && language_->opens_place(words[begin - 1].text)) --begin;
      while (end < words.size() && language_->closes_place(words[end].text)) ++end;
      return {number, words[begin].begin, words[end - 1].end};
    }
  }
  return {};
}

void Lookup::search_in_places(std::string_view text, const SearchOptions& options) {
  if (query().words().size() < 2) return;
  const std::size_t most_words = std::min(kMostPlaceWords, query().words().size() - 1);
  const Place city = find_place(index_->city_keys, most_words);
  const Place category = options.category_weight > 0 ? find_place(index_->category_keys, most_words) : Place();
  for (const std::uint8_t places : {+kSaidCity, +kSaidCategory, kSaidCity | kSaidCategory}) {
    const bool has_city = (places & kSaidCity) != 0;
    const bool has_category = (places & kSaidCategory) != 0;
    if ((has_city && city.number == kNotFound) || (has_category && category.number == kNotFound)) continue;
    // Spaces take the place of the words, so that the others stay where they were.
    text_ = text;
    SearchOptions narrowed = options;
    if (has_city) {
      std::fill(&text_[city.begin], &text_[city.end], ' ');
      narrowed.city = index_->cities[city.number];
    }
    if (has_category) {
      std::fill(&text_[category.begin], &text_[category.end], ' ');
      narrowed.category = category.number;
    }
    for (Match match : searchers_[places].search(*index_, text_, narrowed)) {
      if ((has_city && !match.in_city) || (has_category && index_->head(match.name).category != category.number))
        continue;
      match.said_places = places;
      match.score *= kWithoutPlace;
      if (!is_someone_else(match)) merge_match(match, matches_);
    }
  }
}

/// False unless the request is mostly spelled.
bool Lookup::read_letters(std::string_view text) {
  using enum grammar::SpelledPart::Kind;
  words_.clear();
  for_each_word(text, [&](std::string_view one) { words_.push_back(one); });
  grammar::SpelledParts parts = language_->letters().read(words_);
  const auto is_carrier = [](const grammar::SpelledPart& part) { return part.is(word, mark) && part.is_harmless; };
  while (!parts.empty() && is_carrier(parts.front())) parts = parts.subspan(1);
  while (!parts.empty() && is_carrier(parts.back())) parts = parts.first(parts.size() - 1);

  // Among the words of the spelling alphabet, any other word is likely to be a misheard one.
  const bool uses_alphabet = 2 * std::ranges::count(parts, code_word, &grammar::SpelledPart::kind) >= std::ssize(parts);
  letters_.clear();
  std::size_t spelled_parts = 0;
  std::size_t spelled_letters = 0;
  for (const grammar::SpelledPart& part : parts) {
    const bool is_word = part.is(word, mark);
    if (part.is(aside) || (is_word && part.is_harmless && (uses_alphabet || part.text.size() > 3))) continue;
    std::string_view heard = part.letters();
    if (part.is(digits))
      heard = part.text[0] == '0' ? "o" : language_->letters().misheard_as(part.text[0]).substr(0, 1);
    if (part.is(word) && part.letter != 0 && part.text.size() != 2) heard = {&part.letter, 1};
    if (part.is(name) && part.text.size() == 2 && part.digit == 0) heard = part.text;
    text_.clear();
    append_without_accents(heard, text_);
    if (is_word && uses_alphabet) text_.resize(std::min<std::size_t>(text_.size(), 1));
    const bool is_whole_word = text_.size() > (part.is(clump) ? 4 : 3);
    for (const char character : text_) {
      if (is_ascii_lower(character)) letters_.push_back({character, is_whole_word});
    }
    if (is_whole_word || part.is(digits)) continue;
    spelled_parts += is_word ? 0 : 1;
    spelled_letters += text_.size();
  }
  return spelled_parts >= kFewestSpelledParts && spelled_letters >= kFewestSpelledLetters && !letters_.empty() &&
         4 * spelled_letters >= letters_.size();
}

void Lookup::search_letters(std::string_view text) {
  if (!read_letters(text)) return;
  const std::span<const SpelledNames::Found> found = spelled_names_.find(*index_, letters_);
  for (const Match& match : searchers_[0].rank_spelled(found, kSpelledTrust)) merge_match(match, matches_);
}

/// Whether the caller asked for a person who shares only a given name or a surname with the listing.
bool Lookup::is_someone_else(const Match& match) const {
  const Query& asked = query_of(match);
  const std::span<const QueryWord> words = asked.words();
  const auto is_given_name = [&](const QueryWord& word) { return language_->is_given_name(word.text); };
  if (match.cosine == 1 || std::ranges::none_of(words, is_given_name)) return false;
  const NameHead name = index_->head(match.name);
  const Overlap overlap = asked.overlap(name);
  if (name.terms().size() != 2 || std::popcount(overlap.terms) != 1) return false;

  const std::size_t first = std::countr_zero(overlap.words);
  const std::size_t end = std::bit_width(overlap.words);
  const std::string_view missing = index_->terms.strings[name.terms()[overlap.terms == 1 ? 1 : 0]];
  const auto differs = [&](const QueryWord& word) {
    return !word.spelled && word.text.size() > 2 && !language_->opens_place(word.text) &&
           !language_->language().meaning(word.text).is_harmless(grammar::Topic::choice) &&
           mishearing_cost(word.text, missing) > kMostMishearing;
  };
  if (first > 0 && is_given_name(words[first - 1]) && differs(words[first - 1]))
    return overlap.terms == 2 || language_->is_given_name(missing);
  return overlap.terms == 1 && end + 1 == words.size() && is_given_name(words[first]) && differs(words[end]);
}

}  // namespace credence::search

#include <gtest/gtest.h>

#include <map>
#include <random>

#include "tests/unit/search/indexed.hpp"

namespace credence::search {
namespace {

using Ranking = std::vector<std::pair<std::string_view, float>>;

/// Scores every listing under every name, and sorts them all.
Ranking exhaustive(const Index& index, const Query& query, const SearchOptions& options) {
  using Rank = std::tuple<float, std::uint32_t, int>;
  std::map<std::string_view, Rank> best;
  const auto weight = static_cast<float>(options.category_weight);
  const auto offer = [&](std::uint32_t name, float similarity) {
    int place = 0;
    index.for_each_listing(name, index.head(name), [&](std::string_view id, std::string_view, std::uint32_t city) {
      float score = similarity;
      if (!options.city.empty() && index.cities[city] != options.city) score *= kOtherCityFactor;
      if (std::ranges::count(options.rejected, id) > 0) score *= kRejectedFactor;
      const Rank rank{-score, name, place++};
      if (!best.contains(id) || rank < best[id]) best[id] = rank;
      return true;
    });
  };
  for (std::uint32_t name = 0; name < index.names.size(); ++name) {
    const NameHead head = index.head(name);
    if (const float product = query.overlap(head).product; product > 0) {
      offer(name, (1 - weight) * query.cosine(head, product) + weight * query.category_cosine(head.category));
    }
  }
  for (const InitialsReading& reading : query.initials()) {
    for (const std::uint32_t name : index.names_with_initials(reading.key)) offer(name, (1 - weight) * reading.cosine);
  }
  std::map<Rank, std::string_view> sorted;
  for (const auto& [id, rank] : best) sorted[rank] = id;
  Ranking ranking;
  for (const auto& [rank, id] : sorted) {
    if (ranking.size() < options.count) ranking.emplace_back(id, -std::get<0>(rank));
  }
  return ranking;
}

/// Words of few syllables, so that they often sound alike, join into others, and are others' initials.
class Babbler {
 public:
  explicit Babbler(unsigned seed) : chance_(seed) {}

  int below(int limit) { return static_cast<int>(chance_() % limit); }

  std::string words(int most) {
    static constexpr std::array kSyllables = {"ka", "mart", "wal", "s", "co",  "wall",
                                              "fo", "pho",  "k",   "m", "two", "ten"};
    std::string text;
    for (int count = 1 + below(most); count > 0; --count) {
      for (int length = 1 + below(1 + below(3)); length > 0; --length) text += kSyllables[below(1 + below(12))];
      text += ' ';
    }
    return text;
  }

 private:
  std::mt19937 chance_;
};

TEST(Searcher, FindsWhatExhaustiveScoringDoes) {
  for (const int listings : {12, 300, 6000}) {
    Babbler babbler(listings);
    std::string table = "id,name,category,city,aliases\n";
    for (int id = 0; id < listings; ++id) {
      table += std::to_string(id) + "," + babbler.words(5) + ",trade" + std::to_string(babbler.below(9)) + ",town" +
               std::to_string(id % 7) + "," + (id % 5 == 0 ? babbler.words(2) : "") + "\n";
    }
    const TemporaryFolder folder;
    const Index index(indexed(folder, table));
    Searcher searcher;
    std::size_t compared = 0;
    for (int trial = 0; trial < (listings > 1000 ? 100 : 600); ++trial) {
      const std::string text = babbler.words(trial % 20 == 0 ? 40 : 4);
      std::vector<std::string_view> rejected;
      for (const Match& match : searcher.search(index, text, {.count = 3})) {
        if (babbler.below(4) == 0) rejected.push_back(match.listing.id);
      }
      const SearchOptions options{.count = std::array<std::size_t, 4>{1, 2, 5, 40}[babbler.below(4)],
                                  .category_weight = std::array{0.0, 0.2, 0.2, 0.7, 1.0}[babbler.below(5)],
                                  .city = babbler.below(3) == 0 ? "town3" : "",
                                  .rejected = rejected,
                                  .guessing = babbler.below(5) == 0 ? Guessing::off : Guessing::on};
      Ranking found;
      for (const Match& match : searcher.search(index, text, options))
        found.emplace_back(match.listing.id, match.score);
      ASSERT_EQ(found, exhaustive(index, searcher.query(), options)) << text;
      compared += found.size();
    }
    EXPECT_GT(compared, 500);
  }
}

}  // namespace
}  // namespace credence::search

#include <fmt/core.h>

#include <iostream>
#include <memory>

#include "core/base/error.hpp"
#include "core/base/json_text.hpp"
#include "core/base/text.hpp"
#include "core/base/utf8.hpp"
#include "core/search/lookup.hpp"
#include "core/search/match_json.hpp"
#include "tools/command.hpp"

namespace credence {
namespace {

constexpr int kMaxMatches = 1000;

struct SearchArguments {
  std::string index;
  std::vector<std::string> queries;
  int top = 5;
  double category_weight = search::kDefaultCategoryWeight;
  std::string city;
  std::vector<std::string> rejected;
  bool plain = false;
  bool verify = false;
};

int run_queries(const SearchArguments& settings) {
  if (settings.top < 1 || settings.top > kMaxMatches)
    throw Error(fmt::format("--top must be from 1 to {}", kMaxMatches));
  if (!(settings.category_weight >= 0 && settings.category_weight <= 1))
    throw Error("--category-weight must be from 0 to 1");
  const search::Index index(settings.index);
  if (settings.verify) {
    index.file().check_all();
    print_message(settings.index + ": every checksum is right");
    if (settings.queries.empty()) return 0;
  }
  const std::vector<std::string_view> rejected(settings.rejected.begin(), settings.rejected.end());
  const search::SearchOptions options{.count = static_cast<std::size_t>(settings.top),
                                      .category_weight = settings.category_weight,
                                      .city = settings.city,
                                      .rejected = rejected,
                                      .guessing = settings.plain ? search::Guessing::off : search::Guessing::on};
  const search::RequestLanguage language(Language::english());
  search::Lookup lookup;
  std::string out;
  std::size_t number = 0;
  const auto answer = [&](std::string_view query) {
    ++number;
    if (!is_utf8(query)) throw Error(fmt::format("query {}: it is not UTF-8 text", number));
    out = R"({"query":)";
    append_json_string(query, out);
    search::append_matches(index, lookup.search(index, language, query, options), out += R"(,"matches":)");
    print_data(out += "}\n");
  };
  for (const std::string& query : settings.queries) answer(query);
  if (!settings.queries.empty()) return 0;
  std::ios::sync_with_stdio(false);
  for (std::string line; std::getline(std::cin, line);) {
    if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
    answer(trimmed(line));
  }
  return 0;
}

const Command kSearch("search", "Find the listings that best match a query", [](Arguments& arguments) -> Action {
  const auto settings = std::make_shared<SearchArguments>();
  arguments.add("INDEX", settings->index, "An index from `credence index`", Need::required);
  arguments.add("QUERY", settings->queries, "The queries; if there are none, each line of standard input is one");
  arguments.add("--top N", settings->top, "How many matches to print");
  arguments.add("--category-weight W", settings->category_weight, "The category's share of the score, from 0 to 1");
  arguments.add("--city CITY", settings->city, "Favour the listings in this city");
  arguments.add("--rejected ID", settings->rejected,
                "Listings that the caller has refused; put this option after the queries");
  arguments.add_flag("--plain", settings->plain, "Match whole words only, with no guesses");
  arguments.add_flag("--verify", settings->verify, "Test every checksum in the index first");
  return [settings] { return run_queries(*settings); };
});

}  // namespace
}  // namespace credence

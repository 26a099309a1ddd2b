#include <fmt/core.h>

#include <memory>

#include "core/base/files.hpp"
#include "core/base/quoting.hpp"
#include "core/search/index_builder.hpp"
#include "tools/command.hpp"

namespace credence {
namespace {

struct IndexArguments {
  std::string listings;
  std::string output;
  std::vector<std::string> mappings;
  std::vector<std::string> dropped;
};

int index_listings(const IndexArguments& settings) {
  refuse_overwriting(settings.listings, settings.output);
  const std::vector<Column> columns = search::listing_columns(settings.mappings);
  TableReader listings(settings.listings, columns);
  const std::vector<std::size_t> details = search::detail_columns(listings, settings.dropped);
  const search::IndexSummary summary = search::build_index(listings, settings.output, details);
  print_message(fmt::format("{}: {} listings, {} words, {} categories, {} cities", settings.output, summary.listings,
                            summary.words, summary.categories, summary.cities));
  std::string kept;
  for (const std::size_t column : details) kept += (kept.empty() ? "" : ", ") + quoted_name(listings.header()[column]);
  if (!kept.empty()) print_message("These columns come back with each match, unless you --drop them: " + kept);
  if (!summary.has_ids)
    print_message("There is no id column, so the listings are numbered from 1. Name one with --column id=HEADING.");
  if (summary.wordless > 0) {
    print_message(fmt::format("Names with no letter or digit cannot be found: {}, the first on line {}. Add aliases.",
                              summary.wordless, summary.first_wordless_line));
  }
  return 0;
}

const Command kIndex("index", "Build a search index from a table of listings", [](Arguments& arguments) -> Action {
  const auto settings = std::make_shared<IndexArguments>();
  arguments.add("LISTINGS", settings->listings,
                "A CSV file with a name column, and optionally id, category, city and aliases", Need::required);
  arguments.add("-o,--output INDEX", settings->output, "The index to write", Need::required);
  arguments.add_repeatable("--column ROLE=HEADING", settings->mappings,
                           "Use a column that has another heading, as in id=Ext");
  arguments.add_repeatable("--drop HEADING", settings->dropped, "Leave this column out of the index");
  return [settings] { return index_listings(*settings); };
});

}  // namespace
}  // namespace credence

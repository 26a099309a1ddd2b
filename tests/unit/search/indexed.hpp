#pragma once

#include "core/search/index_builder.hpp"
#include "core/search/searcher.hpp"
#include "tests/support/support.hpp"

namespace credence::search {

/// Indexes a table, and returns the index's path.
inline std::string indexed(const TemporaryFolder& folder, std::string_view table) {
  TableReader listings("listings.csv", listing_columns(), table);
  build_index(listings, folder.path("listings.index"));
  return folder.path("listings.index");
}

}  // namespace credence::search

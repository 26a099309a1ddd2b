#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "core/result/result.hpp"

namespace credence {

/// The id of the turn, for the id that a check was given after it: "c17/2" for "c17/2/check-1". Other ids are kept.
inline std::string_view id_of_checked_turn(std::string_view id) { return id.substr(0, id.rfind("/check-")); }

/// The results that the rows of references files may mean. It includes all that `ExampleFinder` would find for them,
/// or enough to show that a row is ambiguous.
class NamedResults {
 public:
  void add_row(std::string_view id, std::string_view session = {});

  /// Takes the log's results one by one.
  bool includes(const Result& result);

 private:
  void add_id(std::string_view id, std::string_view session);
  bool has_row_for(std::string_view id, const Value& session);

  /// By the hash of a loose id: how many more results with it are included, whatever their session.
  std::unordered_map<std::uint64_t, std::size_t> ids_;
  std::unordered_set<std::uint64_t> folder_sessions_;
  std::unordered_set<std::uint64_t> ids_in_sessions_;
  /// Some row has a pseudonym in place of its id.
  bool has_masked_ids_ = false;
  Arena pseudonyms_;
};

}  // namespace credence

#include "learn/labels/named_results.hpp"

#include <algorithm>
#include <limits>

#include "core/base/hash.hpp"
#include "core/tap/mask.hpp"
#include "learn/labels/example_finder.hpp"

namespace credence {
namespace {

std::uint64_t loose_hash(std::string_view id) { return hash_bytes(loose_id(id)); }

}  // namespace

void NamedResults::add_row(std::string_view id, std::string_view session) {
  pseudonyms_.reset();
  add_id(id, session);
  const std::string_view masked = id_pseudonym(Value::of_string(id), pseudonyms_).text;
  has_masked_ids_ |= masked == id;
  add_id(masked, session);
  if (id_of_checked_turn(id) != id) add_id(id_of_checked_turn(id), session);
  // "mon/c1" may mean the session c1, which the loose id does not show.
  if (!folders_of(id).empty()) folder_sessions_.insert(loose_hash(id.substr(id.find_last_of("/\\") + 1)));
}

void NamedResults::add_id(std::string_view id, std::string_view session) {
  // A row that fits several results is refused, unless its session or its folder tells them apart.
  constexpr std::size_t kWithSession = 2;
  constexpr std::size_t kWithout = 1000;
  const std::uint64_t hash = loose_hash(id);
  std::size_t& room = ids_[hash];
  const bool has_folder = !folders_of(id).empty();
  room = std::max(room, has_folder        ? std::numeric_limits<std::size_t>::max()
                        : session.empty() ? kWithout
                                          : kWithSession);
  if (session.empty()) return;
  ids_in_sessions_.insert(hash_pair(hash, loose_hash(session)));
  ids_in_sessions_.insert(hash_pair(hash, loose_hash(pseudonym(Value::of_string(session), pseudonyms_).text)));
}

bool NamedResults::has_row_for(std::string_view id, const Value& session) {
  const auto found = ids_.find(loose_hash(id));
  if (found == ids_.end()) return false;
  const std::uint64_t hash = found->first;
  if (std::size_t& room = found->second; room > 0) {
    --room;
    return true;
  }
  const auto is_listed = [&](const Value& name) {
    return ids_in_sessions_.contains(hash_pair(hash, loose_hash(name.text)));
  };
  return is_listed(session) || is_listed(pseudonym(session, pseudonyms_));
}

bool NamedResults::includes(const Result& result) {
  if (ids_.empty()) return false;
  pseudonyms_.reset();
  if (result.id && (has_row_for(result.id.text, result.session) ||
                    (has_masked_ids_ && has_row_for(id_pseudonym(result.id, pseudonyms_).text, result.session))))
    return true;
  if (!result.session) return false;
  const std::uint64_t session = loose_hash(result.session.text);
  return ids_.contains(session) || folder_sessions_.contains(session);
}

}  // namespace credence

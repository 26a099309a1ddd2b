#include "learn/labels/listing_ids.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "core/base/quoting.hpp"
#include "core/base/text.hpp"
#include "core/reference/reference.hpp"
#include "core/reference/values.hpp"
#include "core/search/index.hpp"
#include "learn/labels/joining.hpp"

namespace credence {
namespace {

/// Fewer can all be unlisted by chance.
constexpr std::size_t kTellingIds = 20;

struct RightId {
  std::string_view id;
  FileLine at;
};

std::vector<RightId> right_ids(const LabelledLog& log, std::string_view slot, Arena& arena) {
  std::vector<RightId> ids;
  for (const Example& example : log.examples) {
    if (example.result.reference.empty() || std::ranges::any_of(example.slots, &Label::by_caller)) continue;
    for (const auto& [name, value] : parse_reference(example.result.reference, arena).slots) {
      const std::string_view id = without_zero_fraction(trimmed(value.text));
      const bool is_id = value.kind != Value::Kind::json && !id.empty() && !equal_ignoring_case(id, "none");
      if (is_id && folded_hash(name) == folded_hash(slot)) ids.push_back({id, example.labelled_at});
    }
  }
  return ids;
}

void erase_listed(const search::Index& index, std::vector<RightId>& ids) {
  std::unordered_set<std::string_view> unlisted;
  for (const RightId& right : ids) unlisted.insert(right.id);
  for (std::uint32_t name = 0; name < index.names.size() && !unlisted.empty(); ++name) {
    index.for_each_listing(name, index.head(name), [&](std::string_view id, std::string_view, std::uint32_t) {
      unlisted.erase(without_zero_fraction(id));
      return true;
    });
  }
  std::erase_if(ids, [&](const RightId& right) { return !unlisted.contains(right.id); });
}

}  // namespace

void check_listing_ids(const Engine& engine, LabelledLog& log) {
  for (const SlotConfig& slot : engine.config().slots) {
    if (slot.options.index.empty()) continue;
    Arena arena;
    std::vector<RightId> ids = right_ids(log, slot.name, arena);
    const std::size_t labelled = ids.size();
    erase_listed(*search::Index::open(slot.options.index), ids);
    if (ids.empty()) continue;
    std::vector<std::string_view> names;
    names.reserve(ids.size());
    for (const RightId& right : ids) names.push_back(right.id);
    const std::string finding = fmt::format("{} lacks the right id in {} of the {} of slot {}{}", slot.options.index,
                                            ids.size(), counted(labelled, "label"), quoted_name(slot.name),
                                            may_hold_secrets(engine, log) ? "" : ": " + first_few(names));
    if (ids.size() >= kTellingIds && 2 * ids.size() > labelled) {
      log.refuse(ids.front().at,
                 finding +
                     ". Do the labels hold names in place of ids, or the ids of another edition of the "
                     "directory? Write \"none\" where the caller asked for something that is not listed");
    }
    log.notes.push_back(fmt::format("The index {}. They count as wrong, and the first is on line {} of {}.", finding,
                                    ids.front().at.line, log.files[ids.front().at.file]));
  }
}

}  // namespace credence

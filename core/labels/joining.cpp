#include "core/labels/joining.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/hash.hpp"
#include "core/base/json_text.hpp"
#include "core/labels/labeller.hpp"

namespace credence {
namespace {

constexpr std::size_t kShownIds = 5;
constexpr std::size_t kLongestShownId = 80;

/// The positions of the examples, by the hash of their id.
class IdIndex {
 public:
  explicit IdIndex(std::span<const Example> examples) {
    entries_.reserve(examples.size());
    for (std::size_t i = 0; i < examples.size(); ++i) {
      if (examples[i].result.id) entries_.push_back({hash_bytes(examples[i].result.id.text), i});
    }
    std::ranges::sort(entries_);
  }

  std::optional<std::size_t> find(const DetachedReference& detached) const {
    const auto same = std::ranges::equal_range(entries_, hash_bytes(detached.id), {}, &Entry::hash);
    if (same.empty()) return {};
    if (same.size() > 1 && !detached.results_before) {
      throw Error(fmt::format("{} results in the log have this row's id, so it cannot be joined", same.size()));
    }
    const auto after = std::ranges::lower_bound(same, detached.results_before.value_or(0), {}, &Entry::position);
    return std::prev(after == same.begin() ? same.end() : after)->position;
  }

 private:
  struct Entry {
    std::uint64_t hash;
    std::size_t position;

    auto operator<=>(const Entry&) const = default;
  };

  std::vector<Entry> entries_;
};

std::string unmatched_note(std::span<const std::string_view> ids, std::string_view kind) {
  std::string note = fmt::format("No spoken result has the id of {}: ", counted(ids.size(), kind));
  for (std::size_t i = 0; i < std::min(ids.size(), kShownIds); ++i) {
    if (i > 0) note += ", ";
    append_json_string(ids[i].size() > kLongestShownId ? "(a long id)" : ids[i], note);
  }
  return note + (ids.size() > kShownIds ? " and more." : ".");
}

}  // namespace

void join_references(std::span<const DetachedReference> references, std::string_view kind, const SlotFinder& finder,
                     LabelledLog& log) {
  if (references.empty()) return;
  const IdIndex index(log.examples);
  std::vector<std::string_view> unmatched;
  std::size_t masked = 0;
  for (const DetachedReference& detached : references) {
    try {
      if (const std::optional<std::size_t> position = index.find(detached)) {
        Example& example = log.examples[*position];
        apply_reference(example.result, detached.reference, &finder, example);
        masked += is_masked(example.result) && !detached.reference.by_caller &&
                  (detached.reference.text || !detached.reference.slots.empty());
      } else {
        unmatched.push_back(detached.id);
      }
    } catch (const Error& error) {
      throw Error(fmt::format("{}:{}: {}", detached.path, detached.line, error.what()));
    }
  }
  if (!unmatched.empty()) log.notes.push_back(unmatched_note(unmatched, kind));
  if (masked > 0) {
    log.notes.push_back(fmt::format("Ignored the transcript or values of {}: a masked result takes only verdicts.",
                                    counted(masked, kind)));
  }
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace credence

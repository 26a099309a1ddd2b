#include "learn/evaluation/dialog/commonest.hpp"

#include <algorithm>
#include <tuple>

#include "core/base/hash.hpp"
#include "core/model/observation.hpp"
#include "learn/evaluation/shown_results.hpp"

namespace credence {
namespace {

bool is_quotable(const Result& result, const Result& shown) {
  return !shown.masked && shown.reference == result.reference && shown.prompt() == result.prompt() &&
         std::ranges::equal(shown.slots, result.slots, {}, &Slot::name, &Slot::name);
}

}  // namespace

void Commonest::add(std::uint32_t example, std::string_view place, std::string_view said, std::string_view heard) {
  const Result& result = examples_[example].result;
  if (result.sensitive || result.masked) return;
  const std::uint64_t key = hash_pair(hash_pair(hash_bytes(place), hash_bytes(said)), hash_bytes(heard));
  const auto [found, is_new] = places_.try_emplace(key, entries_.size());
  if (is_new) entries_.push_back({{std::string(place), std::string(said), std::string(heard)}, example});
  auto& [kind, first] = entries_[found->second];
  kind.count += examples_[example].count;
  if (!is_new && !kind.is_shared)
    kind.is_shared = caller_of(result, example) != caller_of(examples_[first].result, first);
}

std::vector<Mishearing> Commonest::list(const MaskingPolicy& policy) const {
  constexpr std::size_t kListed = 10;
  constexpr std::size_t kCandidates = 3 * kListed;
  std::vector<const Entry*> order;
  order.reserve(entries_.size());
  for (const Entry& entry : entries_) order.push_back(&entry);
  const auto end = order.begin() + static_cast<std::ptrdiff_t>(std::min(order.size(), kCandidates));
  std::partial_sort(order.begin(), end, order.end(), [](const Entry* a, const Entry* b) {
    return std::tie(b->kind.is_shared, b->kind.count, a) < std::tie(a->kind.is_shared, a->kind.count, b);
  });
  std::vector<std::uint32_t> firsts;
  for (auto entry = order.begin(); entry != end; ++entry) firsts.push_back((*entry)->first_example);
  const std::vector<Result> shown = shown_copies(firsts, examples_, policy);
  std::vector<Mishearing> listed;
  for (std::size_t i = 0; i < shown.size() && listed.size() < kListed; ++i) {
    if (is_quotable(examples_[firsts[i]].result, shown[i])) listed.push_back(order[i]->kind);
  }
  return listed;
}

}  // namespace credence

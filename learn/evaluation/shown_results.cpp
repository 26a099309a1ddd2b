#include "learn/evaluation/shown_results.hpp"

#include <set>

#include "core/tap/mask.hpp"

namespace credence {

Result shown_copy(const Result& result, const MaskingPolicy& policy, const SecretWords& secrets) {
  Result shown;
  if (result.sensitive || policy.has_sensitive_slots() || secrets.has_any(session_key(result))) {
    mask(result, AllowList(policy, secrets.of(session_key(result))), shown);
  } else {
    static_cast<ResultFields&>(shown) = result;
  }
  return shown;
}

std::vector<Result> shown_copies(std::span<const std::uint32_t> places, std::span<const Example> examples,
                                 const MaskingPolicy& policy) {
  if (places.empty()) return {};
  std::set<std::uint64_t> sessions;
  for (const std::uint32_t place : places) sessions.insert(session_key(examples[place].result));
  SecretWords secrets;
  for (const Example& example : examples) {
    if (example.result.sensitive && sessions.contains(session_key(example.result))) secrets.add(example.result, policy);
  }
  std::vector<Result> shown;
  shown.reserve(places.size());
  for (const std::uint32_t place : places) {
    Result result;
    static_cast<ResultFields&>(result) = examples[place].result;
    result.sensitive |= examples[place].lacks_secrets;
    shown.push_back(shown_copy(result, policy, secrets));
  }
  return shown;
}

}  // namespace credence

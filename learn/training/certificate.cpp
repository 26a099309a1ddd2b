#include "learn/training/certificate.hpp"

#include <map>
#include <set>
#include <vector>

#include "core/base/hash.hpp"
#include "core/decision/grounds.hpp"
#include "learn/training/error_counts.hpp"
#include "learn/training/folds.hpp"

namespace credence {
namespace {

/// The whole results, or the slots of one name.
class ScoredItems {
 public:
  void add(std::string_view prompt, const ScoredItem& item, std::uint32_t group) {
    all_.push_back(item);
    auto& [items, groups] = by_prompt_[hash_bytes(prompt)];
    // No threshold is ever set for the lack of a prompt, so it is enough to know that there were such results.
    if (!prompt.empty()) items.push_back(item);
    if (groups.size() < kMinCallers) groups.insert(group);
  }

  void record_in(ItemSummary& summary) {
    summary.errors = count_errors(std::move(all_));
    summary.errors_by_prompt.clear();
    for (auto& [prompt, under] : by_prompt_) {
      if (under.groups.size() < kMinCallers) continue;
      summary.errors_by_prompt.push_back({prompt, count_errors(std::move(under.items))});
    }
  }

 private:
  struct UnderPrompt {
    std::vector<ScoredItem> items;
    /// The first few of `Folds::caller`.
    std::set<std::uint32_t> groups;
  };

  std::vector<ScoredItem> all_;
  std::map<std::uint64_t, UnderPrompt> by_prompt_;
};

}  // namespace

void record_error_counts(std::span<const Example> examples, const Config& config, TrainingSummary& summary) {
  const Folds folds(examples);
  const Grounds grounds(config, &summary, {});
  ScoredItems wholes;
  std::map<std::string_view, ScoredItems> slots;
  Result examined;
  for (std::size_t i = 0; i < examples.size(); ++i) {
    const Example& example = examples[i];
    static_cast<ResultFields&>(examined) = example.result;
    grounds.examine(examined);
    const auto add = [&](ScoredItems& items, const Judgement& item, const Label& label) {
      if (!item.calibrated) return;
      const std::uint64_t policy = label.by_caller ? hash_bytes(examined.model) : example.sample;
      // The guard's doubt is about the traffic of the moment, and not about the item.
      const bool is_acceptable = item.doubt == Reason::none || item.doubt == Reason::unfamiliar;
      const std::uint32_t caller = folds.is_named[i] ? folds.caller[i] : kUnnamedCaller;
      items.add(examined.prompt(), {*item.calibrated, label, caller, policy, is_acceptable, example.count},
                folds.caller[i]);
    };
    add(wholes, examined, example.whole);
    for (std::size_t s = 0; s < example.slots.size(); ++s) {
      add(slots[examined.slots[s].name], examined.slots[s], example.slots[s]);
    }
  }
  wholes.record_in(summary.whole);
  for (ItemSummary& slot : summary.slots) slots[slot.name].record_in(slot);
}

}  // namespace credence

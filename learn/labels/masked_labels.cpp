#include "learn/labels/masked_labels.hpp"

#include <algorithm>
#include <map>
#include <string_view>

namespace credence {
namespace {

struct Coverage {
  double items = 0;
  /// How many items the labels stand for.
  double labelled = 0;

  void add(const Example& example, const Label& label) {
    items += example.count;
    labelled += was_asked(label.verdict) ? label.weight : 0;
  }
};

}  // namespace

std::vector<std::string> slots_lacking_masked_labels(std::span<const Example> examples) {
  if (std::ranges::none_of(examples, [](const Example& example) { return example.result.masked; })) return {};
  struct Tally {
    Coverage all;
    Coverage sensitive;
  };
  std::map<std::string_view, Tally> tallies;
  for (const Example& example : examples) {
    const Result& result = example.result;
    const auto add = [&](std::string_view name, const Label& label) {
      Tally& tally = tallies[name];
      tally.all.add(example, label);
      if (result.sensitive || result.masked) tally.sensitive.add(example, label);
    };
    for (std::size_t i = 0; i < result.slots.size(); ++i) add(result.slots[i].name, example.slots[i]);
    if (result.slots.empty() && !result.is_silent()) add("", example.whole);
  }
  std::vector<std::string> names;
  for (const auto& [name, tally] : tallies) {
    if (2 * tally.sensitive.labelled * tally.all.items < tally.all.labelled * tally.sensitive.items)
      names.emplace_back(name);
  }
  return names;
}

}  // namespace credence

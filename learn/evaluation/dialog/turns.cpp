#include "learn/evaluation/dialog/turns.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <utility>

#include "core/base/error.hpp"
#include "core/decision/decider.hpp"
#include "core/reference/labeller.hpp"
#include "learn/labels/masked_labels.hpp"

namespace credence {
namespace {

bool is_check_answer(const Example& example) { return static_cast<bool>(example.result.checked); }

/// For each turn that has any, the places of its checks' answers.
std::map<std::uint32_t, std::vector<std::uint32_t>> checks_by_turn(std::span<const Example> examples) {
  std::map<std::uint32_t, std::vector<std::uint32_t>> checks;
  if (std::ranges::none_of(examples, is_check_answer)) return checks;
  std::map<std::pair<std::string_view, std::string_view>, std::uint32_t> by_session_and_id;
  for (std::uint32_t e = 0; e < examples.size(); ++e) {
    const Result& result = examples[e].result;
    if (!result.checked) {
      by_session_and_id[{result.session.text, result.id.text}] = e;
    } else if (const auto turn = by_session_and_id.find({result.session.text, result.checked.text});
               turn != by_session_and_id.end() && result.slots.size() == 1) {
      checks[turn->second].push_back(e);
    }
  }
  return checks;
}

Label label_of_check(const Example& check, const Example& turn, const SlotFinder& finder) {
  const Label own = check.slots.front();
  if (is_known(own.verdict)) return own;
  const Slot& checked = check.result.slots.front();
  for (std::size_t i = 0; i < turn.slots.size(); ++i) {
    const Slot& slot = turn.result.slots[i];
    const bool is_same = slot.name == checked.name && slot.value_key == checked.value_key && !turn.result.masked;
    if (is_same && is_known(turn.slots[i].verdict)) return turn.slots[i];
  }
  if (std::ranges::any_of(turn.slots, &Label::by_caller)) return own;
  Labels labels;
  try {
    apply_reference(check.result, turn.truth, &finder, labels);
  } catch (const Error&) {
    // The slot's type cannot read the right value, so the check stays without a label.
    return own;
  }
  return is_known(labels.slots.front().verdict) ? Label{labels.slots.front().verdict, turn.sampling_weight} : own;
}

/// Numbers names in the order in which they are met.
class NameNumbers {
 public:
  explicit NameNumbers(std::vector<std::string_view>& names) : names_(names) {}

  std::uint32_t of(std::string_view name) {
    if (latest_ < names_.size() && names_[latest_] == name) return latest_;
    const auto [entry, is_new] = numbers_.try_emplace(name, names_.size());
    if (is_new) names_.push_back(name);
    return latest_ = entry->second;
  }

 private:
  std::vector<std::string_view>& names_;
  std::unordered_map<std::string_view, std::uint32_t> numbers_;
  std::uint32_t latest_ = 0;
};

class TurnCollector {
 public:
  TurnCollector(std::span<const Example> examples, const Engine& engine, DialogLog& found)
      : examples_(examples), engine_(engine), found_(found), names_(found.names), prompts_(found.prompts) {
    names_.of("");
  }

  void add(std::uint32_t e, std::span<const std::uint32_t> checks) {
    const Example& example = examples_[e];
    const Result& result = example.result;
    const auto first = static_cast<std::uint32_t>(found_.values.size());
    const auto checks_name = [&](std::span<const std::uint32_t> some, std::string_view name) {
      return std::ranges::any_of(some, [&](std::uint32_t c) { return examples_[c].result.slots.front().name == name; });
    };
    for (std::uint32_t i = 0; i < result.slots.size(); ++i) {
      if (!checks_name(checks, result.slots[i].name)) add_slot(e, i, example.slots[i]);
    }
    for (std::size_t c = 0; c < checks.size(); ++c) {
      const Example& check = examples_[checks[c]];
      if (!checks_name(checks.subspan(c + 1), check.result.slots.front().name))
        add_slot(checks[c], 0, label_of_check(check, example, engine_.finder()));
    }
    if (found_.values.size() == first && !result.is_silent()) add_value({.example = e, .label = example.whole}, result);
    found_.turns.push_back({.example = e,
                            .prompt = prompts_.of(result.prompt()),
                            .first_value = first,
                            .end_value = static_cast<std::uint32_t>(found_.values.size()),
                            .has_checks = !checks.empty(),
                            .is_stray_check = is_check_answer(example),
                            .count = example.count});
  }

 private:
  void add_slot(std::uint32_t e, std::uint32_t position, Label label) {
    const Result& result = examples_[e].result;
    const Slot& slot = result.slots[position];
    add_value({.example = e,
               .slot = position,
               .name = names_.of(slot.name),
               .is_deciding = can_decide(engine_.config(), result, slot),
               .label = label},
              slot);
  }

  void add_value(DialogValue value, const Judgement& logged) {
    value.is_unchecked = value.label.verdict == Verdict::unknown && logged.chance_of_asking() == 0;
    value.count = examples_[value.example].count;
    found_.values.push_back(value);
  }

  std::span<const Example> examples_;
  const Engine& engine_;
  DialogLog& found_;
  NameNumbers names_;
  NameNumbers prompts_;
};

/// Transcripts are taken for a fair sample, which could have held any value.
void note_transcribed_names(DialogLog& found) {
  std::vector<char> is_transcribed(found.names.size());
  for (const DialogValue& value : found.values) {
    if (is_known(value.label.verdict) && !value.label.by_caller) is_transcribed[value.name] = 1;
  }
  for (DialogValue& value : found.values) value.is_unchecked &= is_transcribed[value.name] == 0;
}

void note_unlabelled_masks(std::span<const Example> examples, DialogLog& found) {
  const std::vector<std::string> lacking = slots_lacking_masked_labels(examples);
  for (DialogValue& value : found.values) {
    value.is_unchecked |= examples[value.example].result.masked && value.label.verdict == Verdict::unknown &&
                          std::ranges::binary_search(lacking, found.names[value.name]);
  }
}

}  // namespace

DialogLog find_turns(std::span<const Example> examples, const Engine& engine) {
  DialogLog found;
  found.turns.reserve(examples.size());
  found.values.reserve(examples.size());
  const auto checks = checks_by_turn(examples);
  std::vector<bool> is_joined(examples.size());
  TurnCollector collector(examples, engine, found);
  for (std::uint32_t e = 0; e < examples.size(); ++e) {
    if (is_joined[e]) continue;
    const auto own = checks.find(e);
    const auto joined = own == checks.end() ? std::span<const std::uint32_t>() : own->second;
    for (const std::uint32_t check : joined) is_joined[check] = true;
    collector.add(e, joined);
  }
  note_transcribed_names(found);
  note_unlabelled_masks(examples, found);
  return found;
}

void drop_replaced_slots(const DialogLog& turns, std::span<Example> examples) {
  if (std::ranges::none_of(turns.turns, &DialogTurn::has_checks)) return;
  std::vector<Decision> decisions;
  for (const DialogValue& value : turns.values) {
    if (value.slot != DialogValue::kWholeText)
      decisions.push_back(examples[value.example].result.slots[value.slot].decision);
  }
  for (Example& example : examples) {
    std::ranges::fill(example.slots, Label());
    for (Slot& slot : example.result.slots) slot.decision = Decision::none;
  }
  auto decision = decisions.begin();
  for (const DialogValue& value : turns.values) {
    if (value.slot == DialogValue::kWholeText) continue;
    examples[value.example].slots[value.slot] = value.label;
    examples[value.example].result.slots[value.slot].decision = *decision++;
  }
  for (const DialogTurn& turn : turns.turns) {
    if (turn.has_checks) examples[turn.example].result.decision = Decision::none;
  }
}

}  // namespace credence

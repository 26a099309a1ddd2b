#include "learn/evaluation/dialog/costs.hpp"

#include <cmath>
#include <map>
#include <utility>

#include "learn/evaluation/figures.hpp"

namespace credence {
namespace {

void add_turn(const DialogTurn& turn, Choice choice, Costs& costs) {
  const auto turns_if = [&](bool applies) { return applies ? turn.count : 0; };
  costs.turns += turn.count;
  costs.accepted += turns_if(choice.decision == Decision::accept);
  costs.confirmations += turns_if(choice.decision == Decision::confirm);
  costs.audits += turns_if(choice.is_audit);
  costs.repeats += turns_if(choice.decision == Decision::reject);
  costs.no_matches += turns_if(choice.decision == Decision::no_match);
  costs.no_inputs += turns_if(choice.decision == Decision::no_input);
}

void add_accepted(const AcceptedValues& values, Costs& costs) {
  const double error = values.error();
  costs.accepted_values += values.count;
  costs.unanswered += values.unanswered;
  costs.unchecked += std::isnan(error) ? values.count : values.unchecked;
  if (!std::isnan(error)) costs.wrong_accepts += error * static_cast<double>(values.unasked);
}

void withhold_if_unchecked(Costs& costs) {
  if (2 * costs.unchecked > costs.accepted_values) costs.wrong_accepts = kUndefined;
}

}  // namespace

void AcceptedValues::add(const DialogValue& value, Choice choice) {
  count += value.count;
  unasked += choice.is_audit ? 0 : value.count;
  unchecked += value.is_unchecked ? value.count : 0;
  const Label& label = value.label;
  if (!was_asked(label.verdict)) return;
  labelled += value.count;
  unanswered += label.verdict == Verdict::unanswered ? value.count : 0;
  weight += label.weight;
  wrong_weight += label.verdict == Verdict::right ? 0 : label.weight;
  squared_weight += double{label.weight} * label.weight;
}

double AcceptedValues::error() const { return 2 * unchecked > count ? kUndefined : ratio(wrong_weight, weight); }

CostTable count_costs(const DialogLog& turns, const Choices& choices) {
  CostTable table{.by_prompt = std::vector<Costs>(turns.prompts.size())};
  std::vector<AcceptedValues> by_name(turns.names.size());
  std::map<std::pair<std::uint32_t, std::uint32_t>, AcceptedValues> by_prompt_and_name;
  for (std::size_t t = 0; t < turns.turns.size(); ++t) {
    const DialogTurn& turn = turns.turns[t];
    if (!turn.is_stray_check) {
      add_turn(turn, choices.turns[t], table.all);
      add_turn(turn, choices.turns[t], table.by_prompt[turn.prompt]);
    }
    for (std::uint32_t v = turn.first_value; v < turn.end_value; ++v) {
      if (!choices.values[v].earned_accept()) continue;
      const DialogValue& value = turns.values[v];
      by_name[value.name].add(value, choices.values[v]);
      by_prompt_and_name[{turn.prompt, value.name}].add(value, choices.values[v]);
    }
  }
  for (const AcceptedValues& values : by_name) add_accepted(values, table.all);
  for (const auto& [key, values] : by_prompt_and_name) add_accepted(values, table.by_prompt[key.first]);
  withhold_if_unchecked(table.all);
  for (Costs& costs : table.by_prompt) withhold_if_unchecked(costs);
  return table;
}

}  // namespace credence

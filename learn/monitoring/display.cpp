#include "learn/monitoring/display.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <vector>

#include "core/base/quoting.hpp"
#include "core/base/text.hpp"
#include "core/decision/drift.hpp"
#include "core/result/json.hpp"

namespace credence {
namespace {

std::string percent(const Number& share) { return share ? fmt::format("{:.1f}%", 100 * *share) : "-"; }

double ratio(std::uint64_t part, std::uint64_t whole) { return static_cast<double>(part) / static_cast<double>(whole); }

constexpr std::string_view kRow = "{:<{}} {:>9} {:>7} {:>7} {:>8} {:>7} {:>15} {:>8} {:>9} {:>11} {:>12}\n";

std::string row(std::string_view name, std::size_t width, const Tally& tally, std::uint64_t results) {
  const auto share = [&](Decision decision) { return percent(ratio(tally.count(decision), tally.items)); };
  return fmt::format(kRow, printable(name), width, tally.items, percent(ratio(tally.items, results)),
                     share(Decision::accept), share(Decision::confirm), share(Decision::reject),
                     percent(tally.expected_error()), tally.checked, tally.answered, percent(tally.real_error()),
                     percent(tally.worst_error()));
}

std::string object(const std::vector<Field>& fields) {
  std::string json;
  write_fields(fields, json);
  return json;
}

template <class T>
Value number(T value) {
  return Value::of_number(static_cast<double>(value));
}

std::string json_of(const Tally& tally, std::uint64_t results) {
  std::vector<Field> fields{{"count", number(tally.items)}, {"rate", number(ratio(tally.items, results))}};
  for (const Decision decision : kDecisions) fields.push_back({name_of(decision), number(tally.count(decision))});
  fields.insert(fields.end(), {{"expected_error", number(*tally.expected_error())},
                               {"checked", number(tally.checked)},
                               {"answered", number(tally.answered)},
                               {"real_error", number(*tally.real_error())},
                               {"worst_error", number(*tally.worst_error())}});
  return object(fields);
}

std::string json_of(const Alarm& alarm) {
  const bool raised = alarm.kind != AlarmKind::none;
  return object({{"alarm", raised ? Value::of_string(name_of(alarm.kind)) : Value::of_json("null")},
                 {"source", Value::of_string(name_of(alarm.source))},
                 {"slot", alarm.source == ScoreSource::slot ? Value::of_string(alarm.slot) : Value()},
                 {"feature", alarm.source > ScoreSource::slot ? Value::of_string(alarm.slot) : Value()},
                 {"result", number(alarm.since_result)},
                 {"evidence", raised ? Value::of_string(alarm.evidence) : Value()}});
}

}  // namespace

std::string_view name_of(ScoreSource source) {
  static constexpr std::array<std::string_view, 6> kNames{"words",   "result",         "slot",
                                                          "context", "result-feature", "slot-feature"};
  return kNames[static_cast<std::size_t>(source)];
}

std::string as_text(const Alarm& alarm) {
  const std::string scores = printable(title_of(alarm.source, alarm.slot));
  if (alarm.kind == AlarmKind::none) {
    return fmt::format("Cleared at result {}: {} are like the training log's again\n", alarm.since_result, scores);
  }
  return fmt::format("ALARM at result {} ({}): {} are unlike the training log's: {}\n", alarm.since_result,
                     name_of(alarm.kind), scores, alarm.evidence);
}

std::string as_text(const Status& status) {
  const Tally& results = status.results;
  std::string text = fmt::format("Read {} ({} no-match, {} no-input), {} and {}.\n", counted(results.items, "result"),
                                 results.count(Decision::no_match), results.count(Decision::no_input),
                                 counted(status.labels, "label"), counted(status.unreadable, "bad record"));
  if (status.failures > 0) text += fmt::format("The recognizer failed in {}.\n", counted(status.failures, "record"));
  if (status.other_models > 0) {
    text += fmt::format("The alarms leave out {} that another model scored.\n", counted(status.other_models, "result"));
  }
  constexpr std::string_view kWhole = "whole results";
  std::size_t width = kWhole.size();
  for (const auto& [name, tally] : status.slots) width = std::max(width, printable(name).size());
  text += fmt::format(kRow, "slot", width, "count", "rate", "accept", "confirm", "reject", "expected error", "checked",
                      "answered", "real error", "worst error");
  for (const auto& [name, tally] : status.slots) text += row(name, width, tally, results.items);
  text += row(kWhole, width, results, results.items);
  for (const Alarm& alarm : status.alarms) {
    if (alarm.kind != AlarmKind::none) text += "Not cleared yet: " + as_text(alarm);
  }
  return text;
}

std::string as_json(const Alarm& alarm) { return json_of(alarm) + '\n'; }

std::string as_json(const Status& status) {
  Arena arena;
  std::vector<Field> slots;
  slots.reserve(status.slots.size());
  for (const auto& [name, tally] : status.slots) {
    slots.push_back({name, Value::of_json(arena.keep(json_of(tally, status.results.items)))});
  }
  std::string alarms;
  for (const Alarm& alarm : status.alarms) {
    if (alarm.kind != AlarmKind::none) alarms.append(alarms.empty() ? "" : ",").append(json_of(alarm));
  }
  return object({{"results", Value::of_json(json_of(status.results, status.results.items))},
                 {"slots", Value::of_json(object(slots))},
                 {"labels", number(status.labels)},
                 {"unreadable", number(status.unreadable)},
                 {"recognizer_failures", number(status.failures)},
                 {"other_model", number(status.other_models)},
                 {"alarms", Value::of_json('[' + alarms + ']')}}) +
         '\n';
}

}  // namespace credence

#include "learn/training/description.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/base/json_text.hpp"
#include "core/base/text.hpp"
#include "core/decision/certification.hpp"
#include "core/decision/decider.hpp"
#include "core/model/model_file.hpp"
#include "learn/evaluation/text_layout.hpp"
#include "learn/training/lexicon_builder.hpp"

namespace credence {
namespace {

std::string percent(double share) { return fmt::format("{:.3g}%", 100 * share); }

/// To two digits, upwards.
double roughly(double count) {
  const double unit = std::pow(10, std::max(1.0, std::floor(std::log10(std::max(count, 1.0))) - 1));
  return std::ceil(count / unit) * unit;
}

/// The lowest of the usual error rates above `max_error` that can be certified, as advice.
std::string next_best(const ErrorCounts& errors, double max_error) {
  for (const double rate : {0.005, 0.01, 0.02, 0.03, 0.05, 0.1}) {
    const ErrorCount* count = rate > max_error ? certified(errors, rate) : nullptr;
    if (count != nullptr)
      return fmt::format(" A max-error of {} would accept {} now.", percent(rate), percent(count->share));
  }
  return {};
}

/// `labelled` is the number of labelled results in the log.
std::string remedy(const ErrorCounts& errors, double labelled, double max_error) {
  if (errors.empty()) return "The highest probabilities have no labels. Set `audit`, or transcribe some calls.";
  if (const std::optional<double> growth = growth_needed(errors, max_error)) {
    return fmt::format("About {:.0f} more labelled results are needed.{}", roughly((*growth - 1) * labelled),
                       next_best(errors, max_error));
  }
  // With few labels the scores are too rough to go by, and only the least that could do is known.
  ErrorCounts flawless;
  for (const ErrorCount& count : errors) {
    if (count.threshold >= 0.5) flawless.push_back({count.threshold, count.share, 0, count.labels});
  }
  const std::optional<double> least =
      certified(flawless, max_error) == nullptr ? growth_needed(flawless, max_error) : std::nullopt;
  if (least) {
    return fmt::format("At least {:.0f} more labelled results are needed, and likely several times that.{}",
                       roughly((*least - 1) * labelled), next_best(errors, max_error));
  }
  // The top few would give a rate that is mostly luck.
  const auto best =
      std::ranges::find_if(errors, [&](const ErrorCount& count) { return 4 * count.share >= errors.back().share; });
  const ErrorCount& top = best != errors.end() ? *best : errors.back();
  if (top.error_rate < max_error / 2)
    return "There are far too few labels, or they are from too few callers." + next_best(errors, max_error);
  return fmt::format(
      "Even the likeliest {} are wrong {} of the time, so more labels will help only if they improve the model.{}",
      percent(top.share), percent(top.error_rate), next_best(errors, max_error));
}

std::string threshold_line(std::string_view title, const Thresholds& thresholds, const ErrorCounts& errors,
                           double labelled) {
  const Gate gate = gate_for(thresholds, errors);
  std::string line = fmt::format("  {:<20} ", title);
  const std::string indent(23, ' ');
  if (!gate.accept) {
    return line +
           fmt::format("Never accepted, since no threshold is certified for {} error.\n",
                       percent(thresholds.max_error)) +
           paragraph(remedy(errors, labelled, thresholds.max_error), indent);
  }
  line += fmt::format("Accepted from a probability of {:.4f}", *gate.accept);
  if (thresholds.accept) return line + ", as configured.\n";
  const ErrorCount& count = *certified(errors, thresholds.max_error);
  return line + fmt::format(", which is certified for {} error.\n{}That accepts {}, and {} of those were wrong.\n",
                            percent(thresholds.max_error), indent, percent(count.share), percent(count.error_rate));
}

std::string_view row_title(const TrainingSummary& summary, const ItemSummary& item) {
  return &item == &summary.whole ? std::string_view("whole results") : item.name;
}

std::string threshold_lines(const TrainingSummary& summary, const ItemSummary& item, const DecisionRule& rule) {
  const auto labelled = static_cast<double>(
      summary.labelled_results > 0 ? summary.labelled_results : std::max(item.labelled, summary.whole.labelled));
  std::string lines = threshold_line(row_title(summary, item), rule.thresholds, item.errors, labelled);
  for (const auto& [prompt, thresholds] : rule.by_prompt) {
    const ErrorCounts& errors = errors_under(item, prompt);
    lines += threshold_line("  at " + prompt, thresholds, errors, labelled);
  }
  return lines;
}

bool lacks_callers(const TrainingSummary& summary) { return 20 * summary.unnamed_results > summary.labelled_results; }

std::string note_on_callers(const TrainingSummary& summary) {
  if (lacks_callers(summary)) {
    return fmt::format(
        "The log does not say who called in {} of its {}, so these thresholds are cautious.\n"
        "Add `caller` or `session` to the results to have more accepted.\n",
        summary.unnamed_results, counted(summary.labelled_results, "labelled result"));
  }
  return {};
}

/// The share that each of the usual error rates would accept.
std::string error_rate_table(const TrainingSummary& summary) {
  constexpr std::array kRates{0.005, 0.01, 0.02, 0.05, 0.1};
  std::string table = fmt::format("The share that each limit would accept\n  {:<20}", "max-error");
  for (const double rate : kRates) table += fmt::format("{:>7}", percent(rate));
  const auto add_row = [&](const ItemSummary& item) {
    table += fmt::format("\n  {:<20}", row_title(summary, item));
    for (const double rate : kRates) {
      const ErrorCount* count = certified(item.errors, rate);
      table += fmt::format("{:>7}", count != nullptr ? percent(count->share) : "-");
    }
  };
  for (const ItemSummary& slot : summary.slots) add_row(slot);
  if (summary.whole.labelled > 0) add_row(summary.whole);
  return table + "\n";
}

std::string needs_of(const ItemSummary& item) {
  std::string names;
  for (const auto& [kind, name] : kScoreKinds) {
    if ((item.needed_scores & kind) != 0) names += (names.empty() ? "" : ", ") + std::string(name);
  }
  for (const NeededField& field : item.needed_fields)
    names += (names.empty() ? "" : ", ") + json_string(source_name(field.map, field.name));
  return names.empty() ? "nothing" : names;
}

std::string data_line(const TrainingSummary& summary, const ItemSummary& item) {
  if (item.labelled == 0)
    return fmt::format("  {:<20} There were no labels, so no probability is given.\n", row_title(summary, item));
  return fmt::format(
      "  {:<20} {} labels, {} wrong. Needs: {}.{}{}\n", row_title(summary, item), item.labelled,
      percent(static_cast<double>(item.wrong) / static_cast<double>(item.labelled)), needs_of(item),
      item.sensitive > 0 ? fmt::format(" Labels of masked results: {}.", item.sensitive) : "",
      item.hearing.usual == Hearing::nowhere ? " Its values were often not spelled, so any may go unheard." : "");
}

std::string influence_lines(std::string_view title, const std::vector<Influence>& influences) {
  if (influences.empty()) return {};
  std::string lines =
      fmt::format("\nHow far a {}'s probability moves, on average, when each feature is left out\n", title);
  for (const auto& [source, shift] : influences) lines += fmt::format("  {:<20} {:.3f}\n", source, shift);
  return lines;
}

template <class Items, class Write>
std::string joined(const Items& items, Write&& write) {
  std::string list;
  for (const auto& item : items) list += (list.empty() ? "" : ",") + write(item);
  return list;
}

std::string item_json(const ItemSummary& item, const DecisionRule& rule) {
  const Gate gate = gate_for(rule.thresholds, item.errors);
  const auto count_json = [](const ErrorCount& count) {
    return fmt::format(R"({{"threshold":{},"share":{:.4f},"error":{:.5f},"labels":{:.0f},"caller_variance":{:.5f}}})",
                       count.threshold, count.share, count.error_rate, count.labels, count.caller_variance);
  };
  return fmt::format(R"({{"labelled":{},"wrong":{},"accept":{},"confirm":{},"candidates":[{}]}})", item.labelled,
                     item.wrong, gate.accept ? fmt::format("{}", *gate.accept) : "null", gate.confirm,
                     joined(item.errors, count_json));
}

std::string stage_json(const Stage& stage, const std::vector<Influence>& influences = {}) {
  if (!stage.is_trained()) return "null";
  const auto hidden =
      std::count_if(stage.output.lanes.begin(), stage.output.lanes.end(), [](float weight) { return weight != 0; });
  const auto influence_json = [](const Influence& influence) {
    return fmt::format("{}:{:.4f}", json_string(influence.source), influence.shift);
  };
  return fmt::format(R"({{"inputs":{},"hidden_units":{},"depends_on":{{{}}}}})", stage.rows.size(), hidden,
                     joined(influences, influence_json));
}

}  // namespace

std::string threshold_table(const TrainingSummary& summary, const Config& config) {
  std::string table = "Thresholds, from cross-validation\n";
  for (const ItemSummary& slot : summary.slots) table += threshold_lines(summary, slot, rule_for(config, slot.name));
  for (const SlotConfig& slot : config.slots) {
    if (summary.find_slot(slot.name) == nullptr)
      table += fmt::format("  {:<20} Never accepted, since the log has no label for it.\n", slot.name);
  }
  if (summary.whole.labelled > 0) table += threshold_lines(summary, summary.whole, config.rule);
  return table + note_on_callers(summary);
}

std::string note_on_sessions(const TrainingSummary& summary, std::span<const Example> examples) {
  const auto has_caller = [](const Example& example) { return !example.result.caller.text.empty(); };
  if (summary.callers == 0 || lacks_callers(summary) || std::ranges::any_of(examples, has_caller)) return {};
  return "Each session was taken for a different caller. If people call more than once, add `caller` to the results.\n";
}

std::string coverage_table(std::span<const Example> examples) {
  constexpr std::array kFloors{0.99, 0.95, 0.9, 0.75, 0.5, 0.0};
  struct Band {
    std::size_t items = 0;
    std::size_t answered = 0;
    std::size_t unanswered = 0;
  };
  std::map<std::string_view, std::array<Band, kFloors.size()>> slots;
  bool all_labelled = true;
  for (const Example& example : examples) {
    for (std::size_t i = 0; i < example.slots.size(); ++i) {
      const Slot& slot = example.result.slots[i];
      if (!slot.calibrated) continue;
      Band& band = slots[slot.name][std::count_if(kFloors.begin(), kFloors.end(),
                                                  [&](double floor) { return *slot.calibrated < floor; })];
      band.items += example.count;
      band.answered += is_known(example.slots[i].verdict) ? 1 : 0;
      band.unanswered += example.slots[i].verdict == Verdict::unanswered ? example.count : 0;
      all_labelled &= is_known(example.slots[i].verdict);
    }
  }
  if (all_labelled) return {};
  std::string table = fmt::format("Which values have labels\n  {:<20}{:>17}{:>9}{:>10}{:>12}\n", "slot",
                                  "probability from", "values", "labelled", "unanswered");
  for (const auto& [name, bands] : slots) {
    for (std::size_t i = 0; i < bands.size(); ++i) {
      if (bands[i].items == 0) continue;
      table += fmt::format("  {:<20}{:>17.2f}{:>9}{:>10}{:>12}\n", name, kFloors[i], bands[i].items, bands[i].answered,
                           bands[i].unanswered);
    }
  }
  return table;
}

std::string describe_model(const Model& model, const Config& config) {
  const TrainingSummary& summary = model.summary();
  std::string text = fmt::format("Model {}, format {}\n  {:<20} {}\n  {:<20} {}\n  {:<20} {} words\n", model.checksum(),
                                 model.format(), "method", name_of(model.parts().method), "approach",
                                 name_of(model.parts().approach), "vocabulary", model.parts().lexicon.words.size());
  text += fmt::format(
      "\nTrained on {} results in {} sessions{}\n", summary.results, summary.sessions,
      summary.callers > 0 && summary.callers != summary.sessions ? ", from " + counted(summary.callers, "caller") : "");
  for (const std::string& name : summary.recognizers)
    text += fmt::format("  {:<20} {}\n", "recognizer", json_string(name));
  text += data_line(summary, summary.words);
  for (const ItemSummary& slot : summary.slots) text += data_line(summary, slot);
  text += data_line(summary, summary.whole);
  return text + "\n" + threshold_table(summary, config) + "\n" + error_rate_table(summary) +
         influence_lines("word", summary.word_influences) + influence_lines("slot", summary.slot_influences);
}

std::string describe_model_as_json(const Model& model, const Config& config) {
  const ModelParts& parts = model.parts();
  const TrainingSummary& summary = model.summary();
  const auto slot_json = [&](const ItemSummary& slot) {
    return json_string(slot.name) + ":" + item_json(slot, rule_for(config, slot.name));
  };
  return fmt::format(
      R"({{"checksum":"{}","format":{},"method":"{}","approach":"{}","results":{},"sessions":{},"vocabulary":{},)"
      R"("slots":{{{}}},"whole":{},"stages":{{"words":{},"slot_words":{},"slots":{},"whole":{}}}}})"
      "\n",
      model.checksum(), model.format(), name_of(parts.method), name_of(parts.approach), summary.results,
      summary.sessions, parts.lexicon.words.size(), joined(summary.slots, slot_json),
      item_json(summary.whole, config.rule), stage_json(parts.words, summary.word_influences),
      stage_json(parts.slot_words), stage_json(parts.slots, summary.slot_influences), stage_json(parts.whole));
}

}  // namespace credence

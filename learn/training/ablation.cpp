#include "learn/training/ablation.hpp"

#include <fmt/core.h>

#include "core/base/error.hpp"
#include "core/base/json_text.hpp"
#include "core/decision/certification.hpp"

namespace credence {
namespace {

/// How one set of features did on the held-out slots.
struct Outcome {
  std::vector<bool> mistaken;
  double loss = 0;

  double error() const {
    return static_cast<double>(std::count(mistaken.begin(), mistaken.end(), true)) /
           static_cast<double>(mistaken.size());
  }

  double chance_of_no_harm(const Outcome& base) const {
    std::size_t worse = 0;
    std::size_t better = 0;
    for (std::size_t i = 0; i < mistaken.size(); ++i) {
      if (mistaken[i] != base.mistaken[i]) ++(mistaken[i] ? worse : better);
    }
    return sign_test(worse, better);
  }
};

struct Removal {
  Source source;
  double chance;
};

class Ablation {
 public:
  Ablation(std::span<const Example> examples, const TrainOptions& options, std::string_view slot)
      : examples_(examples),
        slot_(slot),
        trainer_(examples, options),
        stages_(trainer_.train_slots(trainer_.train_words())) {
    for (const Item& item : stages_.slots.dataset.items) {
      if (!is_judged(item)) continue;
      ++judged_;
      item.for_each_input([&](Input input) { sources_.insert(stages_.slots.dataset.row_sources[input.row]); });
    }
    std::erase_if(sources_, [&](Source source) { return !trainer_.source_names().contains(source); });
    if (judged_ < kMinLabels || sources_.empty()) {
      throw Error(fmt::format("the log has {} labelled slots{}, and ablation needs {}", judged_,
                              slot.empty() ? "" : fmt::format(" named \"{}\"", slot), kMinLabels));
    }
  }

  std::string run() {
    text_ = fmt::format(
        "# Error is the share of {} labelled values on the wrong side of a probability of 0.5, in\n"
        "# cross-validation. P(null) is a sign test's p-value: the lower it is, the more the feature helps.\n",
        judged_);
    std::vector<Removal> removals = round("All");
    if (sources_.size() > 1) {
      const Source least = std::max_element(removals.begin(), removals.end(), by_chance)->source;
      sources_.erase(least);
      removals = round("All but " + trainer_.source_names().at(least));
    }
    sources_ = {std::min_element(removals.begin(), removals.end(), by_chance)->source};
    for (const Removal& removal : removals) {
      if (removal.chance < 0.5) sources_.insert(removal.source);
    }
    text_ += "#\n";
    add_row("Selected", outcome(sources_), "");
    text_ += "training:\n  features:\n";
    for (const Source source : sources_) {
      text_ += "    - ";
      append_json_string(trainer_.source_names().at(source), text_);
      text_ += '\n';
    }
    return text_;
  }

 private:
  static bool by_chance(const Removal& a, const Removal& b) { return a.chance < b.chance; }

  bool is_judged(const Item& item) const {
    return is_known(item.verdict) &&
           (slot_.empty() || examples_[item.example].result.slots[item.position].name == slot_);
  }

  Outcome outcome(const std::set<Source>& used) const {
    std::set<Source> withheld;
    for (const auto& [source, name] : trainer_.source_names()) {
      if (!used.contains(source)) withheld.insert(source);
    }
    const TrainedStage trained = trainer_.train_slots(stages_.word_scores, withheld);
    Outcome found;
    for (std::size_t i = 0; i < trained.logits.size(); ++i) {
      const Item& item = trained.dataset.items[i];
      if (!is_judged(item)) continue;
      found.mistaken.push_back((trained.logits[i] >= 0) != (item.verdict == Verdict::right));
      found.loss += log_loss(trained.logits[i], item.target()) / static_cast<double>(judged_);
    }
    return found;
  }

  std::vector<Removal> round(const std::string& title) {
    text_ += fmt::format("#\n# {:<44}{:>8}{:>8}{:>9}\n", "Features", "Error", "NNLL", "P(null)");
    const Outcome base = outcome(sources_);
    add_row(title, base, "");
    std::vector<Removal> removals;
    for (const Source source : sources_) {
      std::set<Source> rest = sources_;
      rest.erase(source);
      const Outcome without = outcome(rest);
      removals.push_back({source, without.chance_of_no_harm(base)});
      add_row("  without " + trainer_.source_names().at(source), without,
              fmt::format("{:9.2f}", removals.back().chance));
    }
    return removals;
  }

  void add_row(std::string title, const Outcome& outcome, std::string_view chance) {
    // A field's name must not end the comment.
    std::replace_if(
        title.begin(), title.end(), [](unsigned char c) { return c < ' '; }, ' ');
    text_ += fmt::format("# {:<44}{:7.2f}%{:8.4f}{}\n", title, 100 * outcome.error(), outcome.loss, chance);
  }

  std::span<const Example> examples_;
  std::string_view slot_;
  StageTrainer trainer_;
  SlotStages stages_;
  std::size_t judged_ = 0;
  std::set<Source> sources_;
  std::string text_;
};

}  // namespace

double sign_test(std::size_t worse, std::size_t better) {
  return chance_of_at_most(static_cast<double>(better), static_cast<double>(worse + better), 0.5);
}

std::string ablate(std::span<const Example> examples, const TrainOptions& options, std::string_view slot) {
  return Ablation(examples, options, slot).run();
}

}  // namespace credence

#pragma once

#include <optional>
#include <span>

#include "learn/evaluation/dialog/summary.hpp"
#include "learn/labels/labelled_log.hpp"

namespace credence {

/// Has an engine judge a labelled log, and counts what the callers would have met.
class DialogStudy {
 public:
  /// Judges the log's examples in place. It refers to them, and to the engine.
  DialogStudy(LabelledLog& log, const Engine& engine);

  /// Without a `baseline`, it takes the logged decisions or else matched thresholds. A baseline that is a model needs
  /// `rival`, which is that model's study of the same log.
  DialogSummary summary(const std::optional<Baseline>& baseline, const DialogStudy* rival,
                        const Bootstrap& bootstrap) const;

  const DialogLog& turns() const { return turns_; }

 private:
  Baseline default_baseline() const;
  CostTable costs_under(const Baseline& baseline, const DialogStudy* rival) const;
  void add_prompts(const CostTable& now, DialogSummary& summary) const;

  std::span<const Example> examples_;
  const Engine& engine_;
  DialogLog turns_;
  /// The decisions that the log came with, if they are another dialog's.
  std::optional<Choices> logged_;
  Choices judged_;
  CostTable costs_;
};

}  // namespace credence

#pragma once

#include <string>

#include "learn/evaluation/evaluation.hpp"
#include "learn/training/description.hpp"
#include "learn/training/training_run.hpp"

namespace credence {

/// All the tables that training shows to people.
inline std::string training_text(const TrainingRun& run) {
  const TrainingSummary& summary = run.model.summary;
  const std::string coverage = coverage_table(run.log.examples);
  return threshold_table(summary, run.options.config) + note_on_sessions(summary, run.log.examples) + "\n" +
         (coverage.empty() ? "" : coverage + "\n") + "Quality of the scores, from cross-validation\n" +
         evaluation_table(run.log.examples);
}

}  // namespace credence

#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/call/engine.hpp"
#include "core/formats/reader.hpp"
#include "learn/labels/example.hpp"
#include "learn/labels/reading_progress.hpp"

namespace credence {

struct LogSources {
  std::vector<std::string> logs;
  ReadOptions read;
  /// Files of transcripts, values or verdicts to join by id.
  std::vector<std::string> references;
  ReadingProgress progress;

  // These three matter only for a log that is too large to hold.
  /// The size of the sample of its unlabelled results, by `size_in_words`.
  std::size_t sample_words = 500'000;
  /// Raw scores for which the number of values on either side must be exact.
  std::vector<double> raw_thresholds;
  bool finds_namesakes = false;
};

struct LabelledLog {
  /// In the log's order. Of a large log's unlabelled results, they are only a sample.
  std::vector<Example> examples;
  /// None if every result is among the examples.
  std::optional<LogTotals> totals;
  /// One sentence each for the user: what was skipped, and ids that matched nothing.
  std::vector<std::string> notes;
  /// The paths of the logs, and then of the references files.
  std::vector<std::string> files;
  /// Holds what the examples' `truth` points to.
  Arena arena;
  Arena::Keeper texts;

  std::size_t results() const { return totals ? totals->results : examples.size(); }

  /// Scores and decides each example's result.
  void judge(const Engine& engine);

  /// Throws Error: "PATH: line LINE: CAUSE".
  [[noreturn]] void refuse(FileLine at, std::string_view cause) const;
};

/// Reads logs, prepares their results as the engine does in a call, and joins their labels.
/// Throws Error for a malformed log and for labels that cannot be true, naming the file, line and cause.
LabelledLog load_labelled_log(const LogSources& sources, const Engine& engine);

}  // namespace credence

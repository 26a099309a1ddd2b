#pragma once

#include <string>
#include <vector>

#include "core/call/engine.hpp"
#include "core/formats/reader.hpp"
#include "learn/labels/reading_progress.hpp"

namespace credence {

struct ExplanationRequest {
  /// Read in this order, as one stream of calls.
  std::vector<std::string> logs;
  ReadOptions read;
  EngineFiles files;
  std::string id;
  /// Tells apart results that share an id. May be empty.
  std::string session;
  ReadingProgress progress;
};

/// Replays the logs as `credence apply` would, and says in plain words why the result with that id got its decision.
/// Throws Error if no result has the id, or if those of several sessions do.
std::string explain_result(const ExplanationRequest& request);

}  // namespace credence

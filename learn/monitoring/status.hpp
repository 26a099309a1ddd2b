#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/decision/drift.hpp"
#include "learn/monitoring/tally.hpp"

namespace credence {

/// The state of one source of scores.
struct Alarm {
  ScoreSource source = ScoreSource::words;
  std::string slot;
  /// `none` while all is well.
  AlarmKind kind = AlarmKind::none;
  std::string evidence;
  /// How many results had been read when the kind last changed.
  std::uint64_t since_result = 0;
};

/// All that `credence watch` knows, counted from the start of its input.
struct Status {
  /// Final results. Only those without slots count toward its errors.
  Tally results;
  std::map<std::string, Tally, std::less<>> slots;
  std::uint64_t labels = 0;
  /// Messages in which the recognizer says that it has failed.
  std::uint64_t failures = 0;
  /// Other error records, and references that could not be read.
  std::uint64_t unreadable = 0;
  /// Results that name a model which `watch` has not seen, and so has nothing to compare with.
  std::uint64_t other_models = 0;
  /// One for each source of scores that a model was trained on.
  std::vector<Alarm> alarms;
};

}  // namespace credence

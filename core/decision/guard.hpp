#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <string>

#include "core/decision/drift_monitor.hpp"

namespace credence {

/// Stops accepting while the recent raw scores or learned features of all an engine's calls are unlike training's.
/// Any thread may use it.
class Guard {
 public:
  explicit Guard(const ScoreProfile& profile) : monitor_(profile) {}

  /// Observes a prepared result, and raises the doubt `unfamiliar` on whatever rests on a source that is not trusted.
  /// A copy of the previous result, known by its `fingerprint`, is not observed again.
  /// Returns a sentence for the operator when accepting stops or resumes, and otherwise nothing.
  std::string examine(Result& result, std::uint64_t caller, std::uint64_t fingerprint);

  /// Why `examine` has just distrusted the slot of this name, or a whole result if the name is empty.
  std::string cause_of_distrust(std::string_view slot);

  /// A number from 1 that no other stream of this engine has.
  std::uint64_t new_stream() { return ++streams_; }

 private:
  enum class Level : std::uint8_t { sound, partial, stopped };

  /// Expects `mutex_` to be held.
  std::string news_of_alarms();

  std::atomic<std::uint64_t> streams_ = 0;
  std::mutex mutex_;
  DriftMonitor monitor_;
  std::uint64_t latest_fingerprint_ = 0;
  /// What the operator was last told.
  Level reported_ = Level::sound;
};

}  // namespace credence

#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/decision/drift.hpp"

namespace credence {

/// The detectors of a profile. The engine's guard and `credence watch` each run one.
///
/// Each source has a general detector, for the answers to all of training's common prompts. Each of those prompts also
/// has a local one, since the others would hide a change there. The remaining prompts share local detectors, so that a
/// new question with poor scores stops only its own answers.
class DriftMonitor {
 public:
  explicit DriftMonitor(const ScoreProfile& profile);

  /// Returns whether some alarm has begun, changed or ended.
  bool add(const Result& result, std::uint64_t caller);

  std::span<const DriftDetector> detectors() const { return detectors_; }
  std::span<const DriftDetector> general() const { return detectors().first(general_count_); }
  /// The local detectors of the result that was last added.
  std::span<const DriftDetector> local() const { return detectors().subspan(latest_.first, latest_.count); }

 private:
  /// Where the local detectors of a prompt are.
  struct Place {
    std::uint64_t prompt_hash = kOtherPrompts;
    std::size_t first = 0;
    std::size_t count = 0;
  };

  bool show(const Result& result, std::uint64_t caller, DriftDetector& detector);
  void add_detector(const SourceProfile& source);

  std::vector<DriftDetector> detectors_;
  std::size_t general_count_ = 0;
  /// Empty if training had no common prompt. Otherwise the last is for `kOtherPrompts`.
  std::vector<Place> places_;
  Place latest_;
  std::vector<float> scores_;
};

}  // namespace credence

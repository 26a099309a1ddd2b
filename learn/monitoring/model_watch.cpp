#include "learn/monitoring/model_watch.hpp"

#include <algorithm>

namespace credence {
namespace {

constexpr std::size_t kMaxWatchedModels = 8;
constexpr std::uint64_t kMaxPatience = 4096;

bool is_about(const Alarm& alarm, const DriftDetector& detector) {
  return alarm.source == detector.profile().source && alarm.slot == detector.profile().slot;
}

}  // namespace

void ModelWatch::deploy(const Model& model, Status& status) {
  const auto known = std::ranges::find(models_, model.checksum(), &Watched::checksum);
  if (known != models_.end()) {
    std::rotate(known, known + 1, models_.end());
    return;
  }
  if (models_.size() == kMaxWatchedModels) models_.erase(models_.begin());
  models_.push_back({std::string(model.checksum()), DriftMonitor(model.summary().profile)});
  for (const DriftDetector& detector : models_.back().drift.detectors()) {
    if (std::ranges::none_of(status.alarms, [&](const Alarm& alarm) { return is_about(alarm, detector); }))
      status.alarms.push_back({detector.profile().source, detector.profile().slot});
  }
  update_alarms(status);
}

void ModelWatch::add(const Result& result, Status& status) {
  if (models_.empty()) return;
  const auto scorer =
      result.model.empty() ? models_.end() - 1 : std::ranges::find(models_, result.model, &Watched::checksum);
  if (scorer == models_.end()) {
    ++status.other_models;
    return;
  }
  bool has_changed = !scorer->is_in_use;
  if (!scorer->is_in_use && scorer->unused_for > 0) scorer->patience = std::min(16 * scorer->patience, kMaxPatience);
  scorer->is_in_use = true;
  scorer->unused_for = 0;
  for (Watched& other : models_) {
    if (&other == &*scorer || !other.is_in_use || ++other.unused_for < other.patience) continue;
    other.is_in_use = false;
    has_changed = true;
  }
  has_changed |= scorer->drift.add(result, caller_of(result, status.results.items));
  if (has_changed) update_alarms(status);
}

void ModelWatch::update_alarms(Status& status) const {
  for (Alarm& alarm : status.alarms) {
    const DriftDetector* raised = nullptr;
    for (const Watched& model : models_) {
      for (const DriftDetector& detector : model.drift.detectors()) {
        if (model.is_in_use && detector.kind() != AlarmKind::none && is_about(alarm, detector)) {
          raised = &detector;
          break;
        }
      }
    }
    const AlarmKind kind = raised != nullptr ? raised->kind() : AlarmKind::none;
    if (kind == alarm.kind) continue;
    alarm.kind = kind;
    alarm.evidence = raised != nullptr ? raised->evidence() : "";
    alarm.since_result = status.results.items;
    on_alarm_(alarm);
  }
}

}  // namespace credence

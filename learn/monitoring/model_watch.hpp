#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/decision/drift_monitor.hpp"
#include "core/model/model.hpp"
#include "learn/monitoring/status.hpp"

namespace credence {

/// Compares each result's scores with the training log of the model that scored it. A log may hold the lines of
/// several models, and for a while even mixed, as servers take up a new one.
class ModelWatch {
 public:
  using AlarmHandler = std::function<void(const Alarm&)>;

  /// `on_alarm` hears of each alarm that begins, changes or ends.
  explicit ModelWatch(AlarmHandler on_alarm) : on_alarm_(std::move(on_alarm)) {}

  /// Makes it the deployed model, which also stands for results that name none.
  void deploy(const Model& model, Status& status);
  /// Updates the status's alarms, or its count of results from unknown models.
  void add(const Result& result, Status& status);

 private:
  struct Watched {
    std::string checksum;
    DriftMonitor drift;
    /// Its alarms count until other models have scored `patience` results in a row. That grows each time it proves to
    /// be still in use.
    bool is_in_use = false;
    std::uint64_t patience = 1;
    std::uint64_t unused_for = 0;
  };

  void update_alarms(Status& status) const;

  AlarmHandler on_alarm_;
  /// The deployed one is last.
  std::vector<Watched> models_;
};

}  // namespace credence

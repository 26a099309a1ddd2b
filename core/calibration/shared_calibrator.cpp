#include "core/calibration/shared_calibrator.hpp"

#include <filesystem>
#include <map>
#include <utility>

namespace credence {
namespace {

struct Registry {
  std::mutex mutex;
  std::map<std::pair<std::string, std::string>, std::weak_ptr<SharedCalibrator>> opened;
};

Registry& registry() {
  static Registry registry;
  return registry;
}

/// Links are not resolved, so that a reload follows one that has been pointed elsewhere.
std::string absolute(const std::string& path) { return path.empty() ? path : std::filesystem::absolute(path).string(); }

}  // namespace

std::shared_ptr<SharedCalibrator> SharedCalibrator::open(const CalibratorFiles& files) {
  auto& [mutex, opened] = registry();
  const CalibratorFiles paths{absolute(files.config), absolute(files.model)};
  std::shared_ptr<SharedCalibrator> shared;
  {
    const std::lock_guard lock(mutex);
    std::erase_if(opened, [](const auto& entry) { return entry.second.expired(); });
    std::weak_ptr<SharedCalibrator>& entry = opened[{paths.config, paths.model}];
    shared = entry.lock();
    if (!shared) entry = shared = std::make_shared<SharedCalibrator>(paths);
  }
  if (!shared->current()) {
    const std::lock_guard lock(shared->loading_);
    if (!shared->current()) shared->load();
  }
  return shared;
}

std::vector<std::shared_ptr<const Calibrator>> SharedCalibrator::all_current() {
  std::vector<std::shared_ptr<const Calibrator>> all;
  const std::lock_guard lock(registry().mutex);
  for (const auto& [paths, entry] : registry().opened) {
    const std::shared_ptr<SharedCalibrator> shared = entry.lock();
    if (shared && shared->current()) all.push_back(shared->current());
  }
  return all;
}

std::shared_ptr<const Calibrator> SharedCalibrator::current() const {
  const std::lock_guard lock(switching_);
  return current_;
}

void SharedCalibrator::reload() {
  const std::lock_guard lock(loading_);
  load();
}

void SharedCalibrator::load() {
  auto loaded = std::make_shared<const Calibrator>(files_);
  const std::lock_guard lock(switching_);
  current_.swap(loaded);
}

}  // namespace credence

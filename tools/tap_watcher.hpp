#pragma once

#include <atomic>
#include <csignal>
#include <thread>

#include "core/tap/tap.hpp"

namespace credence {

/// Looks after a command's tap while the command waits for input. It prints the tap's warnings as they arise. On
/// SIGTERM, SIGINT or SIGHUP it finishes the tap, prints any loss, and then lets the signal end the process.
///
/// Make it before any other thread that takes signals. They stay blocked afterwards, while the process ends by itself.
class TapWatcher {
 public:
  explicit TapWatcher(Tap& tap);
  ~TapWatcher();
  TapWatcher(const TapWatcher&) = delete;
  TapWatcher& operator=(const TapWatcher&) = delete;

  /// Call between logging a record and printing it. It never returns once a signal has come.
  void hold_if_stopping() const { is_stopping_.wait(true); }

 private:
  void watch();
  void stop_by(int signal);

  Tap& tap_;
  sigset_t signals_{};
  std::atomic<bool> is_stopping_ = false;
  std::atomic<bool> is_done_ = false;
  std::thread thread_;
};

}  // namespace credence

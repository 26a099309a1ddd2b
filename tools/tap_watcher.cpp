#include "tools/tap_watcher.hpp"

#include <pthread.h>

#include <ctime>
#include <string>
#include <tuple>

#include "core/base/error.hpp"
#include "tools/command.hpp"

namespace credence {
namespace {

/// Wakes the thread. It means nothing by default, so one from outside does no harm.
constexpr int kWakeSignal = SIGURG;
constexpr timespec kTimeBetweenWarnings{.tv_sec = 0, .tv_nsec = 200'000'000};

}  // namespace

TapWatcher::TapWatcher(Tap& tap) : tap_(tap) {
  sigemptyset(&signals_);
  sigaddset(&signals_, kWakeSignal);
  for (const int signal : {SIGTERM, SIGINT, SIGHUP}) {
    // Under nohup, a hangup must stay ignored.
    struct sigaction action {};
    if (sigaction(signal, nullptr, &action) == 0 && action.sa_handler != SIG_IGN) sigaddset(&signals_, signal);
  }
  pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
  thread_ = std::thread([this] { watch(); });
}

TapWatcher::~TapWatcher() {
  is_done_ = true;
  pthread_kill(thread_.native_handle(), kWakeSignal);
  thread_.join();
}

void TapWatcher::watch() {
  while (!is_done_) {
    const int signal = sigtimedwait(&signals_, nullptr, &kTimeBetweenWarnings);
    if (const std::string warning = tap_.take_warning(); !warning.empty()) print_message("Warning: " + warning);
    if (signal > 0 && signal != kWakeSignal) stop_by(signal);
  }
}

void TapWatcher::stop_by(int signal) {
  is_stopping_ = true;
  try {
    tap_.finish();
  } catch (const Error& error) {
    print_message(std::string("credence: ") + error.what());
  }
  pthread_sigmask(SIG_UNBLOCK, &signals_, nullptr);
  std::ignore = std::raise(signal);
}

}  // namespace credence

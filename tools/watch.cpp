
#include <algorithm>
#include <chrono>
#include <csignal>
#include <memory>
#include <optional>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/files.hpp"
#include "core/base/json_text.hpp"
#include "core/call/shared_engine.hpp"
#include "core/formats/log_file.hpp"
#include "learn/monitoring/display.hpp"
#include "learn/monitoring/log_follower.hpp"
#include "learn/monitoring/metrics_server.hpp"
#include "learn/monitoring/monitor.hpp"
#include "tools/common_arguments.hpp"

namespace credence {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int kAlarmStatus = 3;

struct WatchArguments {
  std::vector<std::string> logs;
  ReadOptions read;
  EngineFiles files;
  std::string metrics;
  double every = 10;
  bool once = false;
  bool json = false;
};

/// Holds back SIGINT and SIGTERM, also in threads started later, until they are asked for.
class StopSignals {
 public:
  StopSignals() {
    sigemptyset(&signals_);
    sigaddset(&signals_, SIGINT);
    sigaddset(&signals_, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
  }

  bool arrive_within(std::chrono::nanoseconds time) const {
    const timespec timeout{.tv_nsec = time.count()};
    return sigtimedwait(&signals_, nullptr, &timeout) > 0;
  }

 private:
  sigset_t signals_{};
};

/// Says what is wrong with the first few unreadable records; the rest are only counted.
void take(const std::string& log, Result& record, Monitor& monitor) {
  constexpr std::uint64_t kMaxExplained = 5;
  if (record.is_error() && monitor.status().unreadable + monitor.status().failures < kMaxExplained) {
    std::string message = log + ": skipped a record, line " + std::to_string(record.line) + " of its input: ";
    append_json_string(record.error, message);
    print_message(message);
  }
  monitor.add(record);
}

void read_oldest_first(std::vector<std::string> logs, const ReadOptions& options, Monitor& monitor) {
  sort_oldest_first(logs);
  for (const std::string& log : logs) read_log(log, options, [&](Result& record) { take(log, record, monitor); });
}

void show(const WatchArguments& options, const auto& what) { print_data(options.json ? as_json(what) : as_text(what)); }

/// The files that `watch` was given, as they change under it.
class Deployment {
 public:
  explicit Deployment(const EngineFiles& files) : shared_(SharedEngine::open(files)) {}

  std::shared_ptr<const Engine> engine() const { return shared_->current(); }

  /// Files that cannot be loaded may be half written, so it says so once and tries again.
  void pass_changes_to(Monitor& monitor) {
    if (!shared_->is_outdated()) return;
    try {
      shared_->reload();
      monitor.deploy(engine());
      failure_.clear();
      const Model* model = engine()->model();
      print_message(model != nullptr ? "Reloaded; the model is " + std::string(model->checksum()) : "Reloaded");
    } catch (const Error& error) {
      if (std::exchange(failure_, error.what()) != error.what()) print_message("Not reloaded: " + failure_);
    }
  }

 private:
  std::shared_ptr<SharedEngine> shared_;
  std::string failure_;
};

void follow(const WatchArguments& options, Deployment& deployment, Monitor& monitor) {
  const std::string& log = options.logs.front();
  if (log == "-" || log.ends_with(".gz"))
    throw Error(ErrorKind::usage, log + ": only a plain file can be followed; use --once");
  LogFollower follower(log, options.read);
  read_oldest_first({options.logs.begin() + 1, options.logs.end()}, options.read, monitor);

  const StopSignals stop;
  std::optional<MetricsServer> server;
  if (!options.metrics.empty()) print_message("Serving " + server.emplace(options.metrics).url());
  const auto add = [&](Result& record) { take(log, record, monitor); };
  bool busy = follower.poll(add);
  if (!follower.has_file()) print_message(log + ": waiting for it to appear");

  std::optional<Clock::time_point> shown;
  while (!stop.arrive_within(std::chrono::milliseconds(busy ? 0 : 100))) {
    deployment.pass_changes_to(monitor);
    busy = follower.poll(add);
    if (server) server->publish(monitor.status());
    if (shown ? std::chrono::duration<double>(Clock::now() - *shown).count() < options.every : busy) continue;
    show(options, monitor.status());
    shown = Clock::now();
  }
}

int watch(const WatchArguments& options) {
  if (options.once && !options.metrics.empty())
    throw Error(ErrorKind::usage, "--metrics needs a running watch; leave out --once");
  if (!(options.every > 0)) throw Error(ErrorKind::usage, "--every must be more than 0 seconds");
  Deployment deployment(required(options.files));
  bool alarmed = false;
  Monitor monitor(deployment.engine(), [&](const Alarm& alarm) {
    alarmed = true;
    show(options, alarm);
  });
  if (deployment.engine()->model() == nullptr) {
    print_message("There is no model yet, so no alarm can be raised.");
  } else if (monitor.status().alarms.empty()) {
    print_message("The training log held too few raw scores to compare with, so no alarm can be raised.");
  }

  if (options.once) {
    read_oldest_first(options.logs, options.read, monitor);
  } else {
    follow(options, deployment, monitor);
  }
  const Status& status = monitor.status();
  show(options, status);
  if (options.once && status.results.items == 0 && status.unreadable + status.failures > 0)
    throw Error(ErrorKind::usage, "no result could be read");
  return options.once && alarmed ? kAlarmStatus : 0;
}

const Command kWatch("watch", "Follow a live log, show its error rates, and raise an alarm if scores drift",
                     [](Arguments& arguments) -> Action {
                       auto options = std::make_shared<WatchArguments>();
                       arguments.add("LOG", options->logs, "The log to follow, then any rotated ones to read first",
                                     Need::required);
                       add_engine_arguments(arguments, options->files);
                       add_read_arguments(arguments, options->read);
                       arguments.add("--metrics [HOST:]PORT", options->metrics,
                                     "Serve Prometheus metrics; the default host is 127.0.0.1");
                       arguments.add("--every SECONDS", options->every, "How often to print the table");
                       arguments.add_flag("--once", options->once,
                                          "Read to the end and stop, with status 3 if an alarm was raised");
                       arguments.add_flag("--json", options->json, "Print lines of JSON");
                       return [options] { return watch(*options); };
                     });

}  // namespace
}  // namespace credence

#include <csignal>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <tuple>

#include "core/base/error.hpp"
#include "core/base/files.hpp"
#include "core/call/call.hpp"
#include "tools/common_arguments.hpp"
#include "tools/filter.hpp"
#include "tools/tap_watcher.hpp"

namespace credence {
namespace {

struct ApplyArguments {
  Filter filter;
  EngineFiles files;
  std::string log;
};

void warn_of(const std::string& warning) {
  if (!warning.empty()) print_message("Warning: " + warning);
}

std::unique_ptr<Tap> open_tap(const ApplyArguments& given) {
  auto tap = std::make_unique<Tap>(given.log);
  // The log exists by now, so it is known under any name.
  for (const std::string& input : given.filter.inputs())
    refuse_overwriting(input == "-" ? "/dev/stdin" : input, given.log);
  if (std::error_code unknown; std::filesystem::equivalent("/dev/stdout", given.log, unknown))
    throw Error(ErrorKind::usage, given.log + ": the unmasked output goes there too; choose another file for the log");
  // A reader that goes away must not end the process while lines are waiting.
  std::ignore = std::signal(SIGPIPE, SIG_IGN);
  return tap;
}

int apply_as_call(const ApplyArguments& given, const std::shared_ptr<SharedEngine>& engine) {
  Call call(engine);
  std::optional<TapWatcher> watcher;
  if (!given.log.empty()) {
    call.set_tap(open_tap(given));
    watcher.emplace(*call.tap());
  }
  const int status = given.filter.run({.in_order = [&](Result& record) {
    call.process(record);
    warn_of(call.take_warning());
    if (watcher) watcher->hold_if_stopping();
  }});
  if (call.tap() != nullptr) call.tap()->finish();
  return status;
}

/// Takes the steps of a `Call` apart, so that all cores can share the first and the last.
int apply_in_steps(const Filter& filter, const Engine& engine) {
  CallMemory memory;
  const int status = filter.run({.before = [&](Result& record) { engine.prepare(record); },
                                 .in_order =
                                     [&](Result& record) {
                                       memory.follow(engine, record);
                                       warn_of(memory.take_warning());
                                     },
                                 .after = [&](Result& record) { engine.judge(record); }});
  warn_of(engine.take_warning());
  return status;
}

Action declare_apply(Arguments& arguments) {
  const auto given = std::make_shared<ApplyArguments>();
  given->filter.add_arguments(arguments);
  add_engine_arguments(arguments, given->files);
  arguments.add("--log FILE", given->log, "A log to append each record to, with sensitive slots masked",
                Need::not_empty);
  return [given] {
    const std::shared_ptr<SharedEngine> shared = SharedEngine::open(required(given->files));
    const std::shared_ptr<const Engine> engine = shared->current();
    warn_of(engine->take_warning());
    return engine->config().reloads || !given->log.empty() ? apply_as_call(*given, shared)
                                                           : apply_in_steps(given->filter, *engine);
  };
}

const Command kApply("apply", "Add probabilities and decisions to results", declare_apply);

}  // namespace
}  // namespace credence

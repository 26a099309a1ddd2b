#include <memory>

#include "core/call/call.hpp"
#include "tools/common_arguments.hpp"
#include "tools/filter.hpp"

namespace credence {
namespace {

Action declare_apply(Arguments& arguments) {
  const auto filter = std::make_shared<Filter>();
  const auto files = std::make_shared<EngineFiles>();
  filter->add_arguments(arguments);
  add_engine_arguments(arguments, *files);
  return [filter, files] {
    const std::shared_ptr<SharedEngine> shared = SharedEngine::open(required(*files));
    const std::shared_ptr<const Engine> opened = shared->current();
    const Engine& engine = *opened;
    const auto warn = [](const std::string& warning) {
      if (!warning.empty()) print_message("Warning: " + warning);
    };
    warn(engine.take_warning());
    if (engine.config().reloads) {
      Call call(shared);
      return filter->run({.in_order = [&](Result& record) {
        call.process(record);
        warn(call.take_warning());
      }});
    }
    // These are the steps of a `Call`, apart, so that all cores can share the first and the last.
    CallMemory memory;
    const int status = filter->run({.before = [&](Result& record) { engine.prepare(record); },
                                    .in_order =
                                        [&](Result& record) {
                                          memory.follow(engine, record);
                                          warn(memory.take_warning());
                                        },
                                    .after = [&](Result& record) { engine.judge(record); }});
    warn(engine.take_warning());
    return status;
  };
}

const Command kApply("apply", "Add probabilities and decisions to results", declare_apply);

}  // namespace
}  // namespace credence

#include <memory>

#include "learn/training/ablation.hpp"
#include "tools/training_arguments.hpp"

namespace credence {
namespace {

const Command kAblate("ablate", "Measure how much each feature helps, and list those to keep",
                      [](Arguments& arguments) -> Action {
                        const auto job = std::make_shared<TrainingArguments>(arguments);
                        const auto slot = std::make_shared<std::string>();
                        arguments.add("--slot NAME", *slot, "Measure only this slot");
                        return [=] {
                          const TrainingInput input = load_training_input(job->request());
                          const std::string selection = ablate(input.log.examples, input.options, *slot);
                          print_text(selection);
                          return 0;
                        };
                      });

}  // namespace
}  // namespace credence

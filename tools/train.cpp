
#include <fmt/core.h>

#include <memory>

#include "learn/training/training_text.hpp"
#include "tools/training_arguments.hpp"

namespace credence {
namespace {

int train(const TrainingRequest& request, const std::string& output) {
  const TrainingRun run = run_training(request, output);
  const ModelParts& model = run.model;
  print_message(fmt::format("Wrote {}, trained on {} results (method {}, approach {}).", output, model.summary.results,
                            name_of(model.method), name_of(model.approach)));
  print_text(training_text(run));
  return 0;
}

const Command kTrain("train", "Train a model on labelled logs", [](Arguments& arguments) -> Action {
  const auto job = std::make_shared<TrainingArguments>(arguments);
  const auto output = std::make_shared<std::string>();
  arguments.add("-o,--output MODEL", *output, "The model file to write", Need::required);
  return [=] { return train(job->request(), *output); };
});

}  // namespace
}  // namespace credence

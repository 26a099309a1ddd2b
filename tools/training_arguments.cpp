#include "tools/training_arguments.hpp"

#include "tools/common_arguments.hpp"
#include "tools/progress.hpp"

namespace credence {

TrainingArguments::TrainingArguments(Arguments& arguments) {
  add_labelled_log_arguments(arguments, request_.sources);
  arguments.add("--config YAML", request_.config, "The configuration that you deploy with, which defines the slots");
  arguments.add("--method METHOD", method_, "The kind of model: auto, maxent-dc or maxent-buckets");
  arguments.add("--approach APPROACH", approach_,
                "The word scores that slots learn from: W0 (raw), W1 or W2 (calibrated), or auto");
}

TrainingRequest TrainingArguments::request() const {
  TrainingRequest request = request_;
  request.method = method_named(method_);
  request.approach = approach_named(approach_);
  request.note = print_message;
  request.progress = show_learning;
  return request;
}

}  // namespace credence

#include "tools/training_arguments.hpp"

#include <unistd.h>

#include <cstdio>

#include "tools/common_arguments.hpp"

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
  request.progress = [count = 0](std::string_view step) mutable {
    show_progress("Step " + std::to_string(++count) + ": learning " + std::string(step));
  };
  return request;
}

void show_progress(std::string_view step) {
  if (isatty(STDERR_FILENO) != 0) std::fprintf(stderr, "\r\033[K%.*s\r", static_cast<int>(step.size()), step.data());
}

}  // namespace credence

#pragma once

#include <string>

#include "learn/training/training_run.hpp"
#include "tools/command.hpp"

namespace credence {

/// The arguments that `train` and `ablate` share.
class TrainingArguments {
 public:
  explicit TrainingArguments(Arguments& arguments);

  /// It prints its notes, and its progress on a terminal. Throws Error for an unknown method or approach.
  TrainingRequest request() const;

 private:
  TrainingRequest request_;
  std::string method_ = "auto";
  std::string approach_ = "auto";
};

}  // namespace credence

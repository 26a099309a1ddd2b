#pragma once

#include <string>
#include <vector>

#include "learn/labels/labelled_log.hpp"

namespace credence {

/// Gathers the right values that their slots' types cannot read, so that one message can tell of them all.
class UnreadableValues {
 public:
  explicit UnreadableValues(const Engine& engine) : engine_(engine) {}

  /// For a reference that could not be applied. False if none of its values is the cause.
  bool add(const Reference& reference, const Result& result, FileLine at);

  /// Throws Error if there are any. It quotes the first, unless that may be a secret.
  void refuse(const LabelledLog& log) const;

 private:
  const Engine& engine_;
  const SlotConfig* first_slot_ = nullptr;
  std::string first_value_;
  bool first_is_secret_ = false;
  std::vector<FileLine> places_;
};

}  // namespace credence

#pragma once

#include <span>
#include <string_view>

#include "core/result/result.hpp"

namespace credence {

/// What the dialog says about the turn: a JSON object, read once and given to each result.
class DialogContext {
 public:
  DialogContext() = default;
  /// Empty text is no context. Throws Error for anything else that is not an object.
  explicit DialogContext(std::string_view json);

  /// Copies `session`, `caller`, `recognizer`, `turn` and a `sensitive` mark to the result, and the rest to its
  /// `context`. The result's own keys win, but for its `recognizer` and the `session` of a result that names one. An
  /// error record gets only the `session`, and a label line nothing. Returns whether anything was added.
  bool add_to(Result& result) const;

  Value session() const { return find_field(fields_, "session"); }
  std::string_view prompt() const { return find_field(fields_, "prompt").text; }
  bool is_sensitive() const { return is_sensitive_; }

 private:
  Arena arena_;
  std::span<const Field> fields_;
  bool is_sensitive_ = false;
};

}  // namespace credence

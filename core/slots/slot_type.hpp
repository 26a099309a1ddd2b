#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/result/result.hpp"

namespace credence {

/// One `type` of the configuration. Constant once built, so scratch space is `thread_local`.
class SlotType {
 public:
  virtual ~SlotType() = default;

  /// Looks for a value in a final result that is not silent: in its words, or else its text, with its alternatives and
  /// context. Fills in `slot`'s value, and any of its words, confidence, features and extra, with views that are kept
  /// in `result.arena` or outlive the result. Changes nothing else, and allocates nothing once warm. Features survive
  /// masking, so they must not reveal the value.
  virtual bool find(Result& result, Slot& slot) const = 0;

  /// May add features to a slot that the result already had. Doing so twice equals doing so once.
  virtual void add_evidence(Result& /*result*/, Slot& /*slot*/) const {}

  /// Whether the words, text or alternatives may give away a value, even a broken or unfinished one.
  virtual bool is_mentioned(const Result& result) const = 0;

  /// The canonical form of a value as a recognizer or a person wrote it; none if the type cannot read it.
  virtual std::optional<std::string> canonical(std::string_view value, const Result& result) const = 0;

  /// The canonical value that a transcript of `result` holds, if any.
  virtual std::optional<std::string> find_in_text(std::string_view text, const Result& result) const = 0;
};

}  // namespace credence

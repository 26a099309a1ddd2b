#pragma once

#include <mutex>
#include <string_view>

#include "core/reference/feedback.hpp"
#include "core/result/result.hpp"
#include "core/tap/allow_list.hpp"
#include "core/tap/log_memory.hpp"
#include "core/tap/log_recognition.hpp"
#include "core/tap/masking_policy.hpp"
#include "core/tap/shared_secrets.hpp"

namespace credence {

/// Decides what of one stream may go into a log, by the rules of docs/privacy.md. Any thread may call any method.
class Redactor {
 public:
  struct Line {
    /// One line. It is `written`, or else valid until this thread's next call.
    std::string_view json;
    bool masked = false;
    /// It is a label line of which nothing is left, since its result is not remembered.
    bool lost_label = false;
  };

  /// `log` is the absolute path.
  explicit Redactor(std::string_view log) : secrets_(log) {}

  /// `written` is empty, or what `write_result` gives for the record.
  Line fit_for_log(const Result& record, const MaskingPolicy& policy, std::string_view written);
  /// Whether the label's transcript or values would be left out only because its result is not remembered.
  bool lacks_result_of(const Result& label, const MaskingPolicy& policy);
  /// For such a label. `logged` is the result's line in the log, if it was found.
  Line fit_late_label(const Result& label, std::string_view logged, const MaskingPolicy& policy);
  /// Leaves out a corrected value or a slot's name that is not known to be harmless. The answer may point into `arena`.
  Feedback fit_for_log(Feedback feedback, const MaskingPolicy& policy, Arena& arena);
  /// Says that the log held masked lines before, so that a label may be about one of them. If a configuration masked
  /// them, a policy without sensitive slots masks everything from now on.
  void note_masked_lines(Secrecy secrecy);

 private:
  // These expect `mutex_` to be held.
  bool has_secrets(const MaskingPolicy& policy) const {
    return has_masked_ || policy.has_sensitive_slots() || secrets_.has_any();
  }
  bool masks_everything(const MaskingPolicy& policy) const { return needs_rules_ && !policy.has_sensitive_slots(); }
  bool is_in_doubt(const Result& record, const MaskingPolicy& policy);
  Line mask_result(const Result& result, const MaskingPolicy& policy, std::string_view written, Result& shown);
  /// `labelled` is the label's result before masking, or empty. If it is `sensitive`, only verdicts are kept.
  Line mask_label(const Result& label, const Result& labelled, const MaskingPolicy& policy);
  bool allows_correction(const Feedback& feedback, const Result& corrected, const AllowList& allowed) const;
  /// The result with that id as it was before masking; empty if it is forgotten.
  Result recall(std::string_view id) const;

  std::mutex mutex_;
  LogMemory memory_;
  SharedSecrets secrets_;
  /// Those of the session at hand.
  WordHashes secret_words_;
  bool has_masked_ = false;
  /// The log's `Secrecy` is `configured`.
  bool needs_rules_ = false;
};

}  // namespace credence

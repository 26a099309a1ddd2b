#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <string_view>

#include "core/reference/feedback.hpp"
#include "core/result/result.hpp"
#include "core/tap/allow_list.hpp"
#include "core/tap/log_memory.hpp"
#include "core/tap/log_queue.hpp"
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
    /// As in `LogQueue::Line`.
    const Secrecy* assumed = nullptr;
  };

  explicit Redactor(LogQueue& log) : log_(log), secrets_(log.path()) {}

  /// `written` is empty, or what `write_result` gives for the record.
  Line fit_for_log(const Result& record, const MaskingPolicy& given, std::string_view written);
  /// Whether the label's transcript or values would be left out only because its result is not remembered.
  bool lacks_result_of(const Result& label, const MaskingPolicy& given);
  /// For such a label. `logged` is the result's line in the log, if it was found.
  Line fit_late_label(const Result& label, std::string_view logged, const MaskingPolicy& given);
  /// A label line, without a corrected value or a slot's name that is not known to be harmless. Throws as `label_line`.
  Line fit_for_log(const Feedback& feedback, const MaskingPolicy& given);

 private:
  // These expect `mutex_` to be held.
  /// The rules to go by: the policy itself, unless it lacks one of the log's secrets.
  const MaskingPolicy& rules_for(const MaskingPolicy& policy) {
    if (followed_ != &log_.secrecy().current() || followed_policy_ != policy.number()) follow(policy);
    return wider_policy_ ? *wider_policy_ : policy;
  }
  void follow(const MaskingPolicy& policy);
  bool has_secrets(const MaskingPolicy& policy) const {
    return has_masked_ || policy.has_sensitive_slots() || secrets_.has_any();
  }
  bool masks_everything() const { return wider_policy_.has_value(); }
  Line as_followed(Line line) const { return {line.json, line.masked, line.lost_label, followed_}; }
  Line fit_record(const Result& record, const MaskingPolicy& policy, std::string_view written);
  /// The answer may point into `arena`.
  Feedback fit_feedback(const Feedback& feedback, const MaskingPolicy& policy, Arena& arena);
  bool is_in_doubt(const Result& record, const MaskingPolicy& policy);
  Line mask_result(const Result& result, const MaskingPolicy& policy, std::string_view written, Result& shown);
  /// `labelled` is the label's result before masking, or empty. If it is `sensitive`, only verdicts are kept.
  Line mask_label(const Result& label, const Result& labelled, const MaskingPolicy& policy);
  bool allows_correction(const Feedback& feedback, const Result& corrected, const AllowList& allowed) const;
  /// The result with that id as it was before masking; empty if it is forgotten.
  Result recall(std::string_view id) const;

  LogQueue& log_;
  std::mutex mutex_;
  LogMemory memory_;
  SharedSecrets secrets_;
  /// Those of the session at hand.
  WordHashes secret_words_;
  bool has_masked_ = false;
  /// The log's secrecy and the policy's number, as they were last compared.
  const Secrecy* followed_ = nullptr;
  std::uint64_t followed_policy_ = 0;
  /// Set if that policy lacks one of the log's secrets.
  std::optional<MaskingPolicy> wider_policy_;
};

}  // namespace credence

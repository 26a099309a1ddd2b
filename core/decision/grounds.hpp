#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/config/config.hpp"
#include "core/model/summary.hpp"

namespace credence {

/// The names of the slots that a configuration treats otherwise than training did.
struct ChangedSlots {
  /// They have another type, or other options.
  std::vector<std::string> redefined;
  /// Training had only supplied values, so a value that the type finds is new to the model.
  std::vector<std::string> never_found;
};

/// Checks what one result by itself shows of the grounds for accepting: that the words say each value and nothing
/// else, and that the result and the slots' definitions are like training's. It refers to the configuration and
/// summary.
class Grounds {
 public:
  /// `summary` is null without a model.
  Grounds(const Config& config, const TrainingSummary* summary, ChangedSlots changed);

  /// Raises a doubt on each slot of a scored result that lacks grounds, and on the result itself.
  void examine(Result& result) const;

  /// All that makes a judged slot `missing_scores` or `unfamiliar`, as clauses for people. `slot` is null for the whole
  /// result. They quote only from `shown`, which is the result as it may be shown.
  std::vector<std::string> causes_of(Reason reason, const Result& result, const Slot* slot, const Result& shown) const;

  /// Needs a model.
  bool has_unfamiliar_recognizer(const Result& result) const;

  /// Why a slot may have been missed under the result's prompt, as a clause for people, or else nothing.
  std::string fault_of_prompt(const Result& result) const;

 private:
  /// No slot with `prompts` is looked for under such a prompt, so the dialog would be told to go on without a value.
  bool has_unknown_prompt(const Result& result) const;
  static void examine_hearing(const Result& result, bool typed, const ItemSummary* trained, Slot& slot);
  std::uint8_t unusual_extremes(const Result& result) const;
  /// Whether a keyed slot that nobody listed may be an entry that the expected type could not read.
  bool may_be_misread_entry(const Result& result, const Slot& slot) const;
  /// Whether training saw such results masked, and had too few labels for them. No `slot` means the whole result.
  bool lacked_labels(const Result& result, std::string_view slot) const;
  bool was_only_supplied(const Slot& slot) const;
  bool is_redefined(const Slot& slot) const;

  const Config& config_;
  const TrainingSummary* summary_;
  ChangedSlots changed_;
  /// The prompts that slots list, by their `folded_hash`.
  std::multimap<std::uint64_t, std::string_view> listed_prompts_;
};

}  // namespace credence

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/model/error_count.hpp"
#include "core/model/needs.hpp"
#include "core/model/score_profile.hpp"
#include "core/result/confusion.hpp"
#include "core/result/result.hpp"

// What a model remembers of its training log.

namespace credence {

/// Words, whole results, or the slots of one name.
struct ItemSummary {
  std::string name;
  std::uint64_t labelled = 0;
  std::uint64_t wrong = 0;
  /// How many of the labelled ones were in sensitive results.
  std::uint64_t sensitive = 0;
  /// The kinds of score that training all but always had.
  std::uint8_t needed_scores = 0;
  std::vector<NeededField> needed_fields;
  /// For a slot.
  HearingSummary hearing;
  ErrorCounts errors;
  std::vector<PromptErrors> errors_by_prompt;

  static void members(auto& self, auto& archive) {
    archive(self.name, self.labelled, self.wrong, self.sensitive, self.needed_scores, self.needed_fields, self.hearing,
            self.errors, self.errors_by_prompt);
  }
};

/// How far a probability moves, on average, when one source of features is withheld.
struct Influence {
  std::string source;
  float shift = 0;

  static void members(auto& self, auto& archive) { archive(self.source, self.shift); }
};

/// How a slot with a type was defined in training.
struct TypedSlot {
  std::string name;
  std::string type;
  /// `SlotOptions::text`. Empty if the type needs more than that, or if it would list a sensitive slot's values.
  std::string options;
  /// The hash of that text, even if it is withheld; 0 if the model does not know all the options.
  std::uint64_t options_hash = 0;
  std::vector<std::string> prompts;
  bool sensitive = false;

  static void members(auto& self, auto& archive) {
    archive(self.name, self.type, self.options, self.options_hash, self.prompts, self.sensitive);
  }
};

/// A slot that was sensitive in training, with or without a type or labels.
struct SensitiveSlot {
  std::string name;
  std::vector<std::string> prompts;

  static void members(auto& self, auto& archive) { archive(self.name, self.prompts); }
};

/// The words that the log showed to be harmless beside one slot.
struct HarmlessWords {
  std::string slot;
  /// The `folded_hash` of each, rising.
  std::vector<std::uint64_t> keys;

  static void members(auto& self, auto& archive) { archive(self.slot, self.keys); }
};

/// For a slot without a type: whether the values that a recognizer or an NLU had scored often came with words that are
/// not known to be harmless. Its error counts then cover such answers. Without a score, nothing has read those words.
struct UnknownWords {
  std::string slot;
  bool were_usual = false;

  static void members(auto& self, auto& archive) { archive(self.slot, self.were_usual); }
};

struct TrainingSummary {
  std::uint64_t results = 0;
  std::uint64_t sessions = 0;
  /// These are 0 in a model of format 1. Callers are counted by `caller`, and else by `session`.
  std::uint64_t labelled_results = 0;
  std::uint64_t callers = 0;
  /// How many labelled results do not say who called.
  std::uint64_t unnamed_results = 0;
  ItemSummary words;
  ItemSummary whole;
  /// By name.
  std::vector<ItemSummary> slots;
  std::vector<TypedSlot> typed_slots;
  /// The slots that had enough labelled guesses for the model to score them, and for its error counts to cover them.
  std::vector<std::string> guessed_slots;
  /// The slots whose masked results had too few labels to be certified. The empty name is for results without a slot.
  std::vector<std::string> unlabelled_if_masked;
  /// Whether the configuration of training could tell which results a tap masks.
  bool had_sensitive_slots = false;
  std::vector<SensitiveSlot> sensitive_slots;
  std::vector<Confusion> confusions;
  std::vector<HarmlessWords> harmless_words;
  std::vector<UnknownWords> unknown_words;
  /// The names of those that made a fair share of the results. Empty if the log named none.
  std::vector<std::string> recognizers;
  /// The `Extreme`s that were more than a rare accident.
  std::uint8_t usual_extremes = kAllZero | kAllOne;
  std::vector<Influence> word_influences;
  std::vector<Influence> slot_influences;
  ScoreProfile profile;
  /// The lowest fingerprints of the results, rising.
  std::vector<std::uint32_t> fingerprints;

  /// Null for a slot that training had no label for.
  const ItemSummary* find_slot(std::string_view name) const;

  /// Whether enough callers answered the prompt in training for the model to name it.
  bool knows_prompt(std::string_view prompt) const;
  /// Whether training saw such results only masked, whatever is marked today. They must be scored the same way.
  bool was_masked_in_training(const Result& result) const;
};

}  // namespace credence

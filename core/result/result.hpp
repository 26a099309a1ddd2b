#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/base/arena.hpp"
#include "core/result/value.hpp"

// The result of docs/results.md. Every view points into the result's `arena` or at something that outlives the
// result, and all text is valid UTF-8. Each `extra` holds the members that we do not interpret, to be written back.

namespace credence {

inline constexpr std::size_t kMaxRecordBytes = std::size_t{64} << 20;
inline constexpr int kMaxDepth = 64;

/// `reject`, `confirm` and `accept` are in rising order of trust.
enum class Decision : std::uint8_t { none, no_input, no_match, reject, confirm, accept };

/// Why an item is confirmed and not accepted, when its score is not the cause.
enum class Reason : std::uint8_t { none, no_model, unknown_slot, missing_scores, uncertified, audit, ambiguous };

/// The spelling in JSON, which ends in a NUL; empty for `none`.
std::string_view name_of(Decision decision);
std::string_view name_of(Reason reason);

/// What calibration adds to a slot or to a whole result.
struct Judgement {
  Number calibrated;
  Decision decision = Decision::none;
  Reason reason = Reason::none;
  /// The chance that this item would be confirmed with the caller, given its score: `audit` for one that earned
  /// `accept`. Written only when it is between 0 and 1; see `chance_of_asking`.
  Number ask_chance;

  /// 1 for a plain confirmation, `ask_chance` under auditing, and 0 for what is never asked about.
  double chance_of_asking() const { return ask_chance.value_or(decision == Decision::confirm ? 1 : 0); }
};

struct Word {
  std::string_view text;
  Number confidence;
  Number start;
  Number end;
  Number calibrated;
  std::span<const Field> extra;
};

struct Slot : Judgement {
  std::string_view name;
  Value value;
  Number confidence;
  /// Positions in the result's `words`, all in range.
  std::span<const std::uint32_t> words;
  std::span<const Field> features;
  std::span<const Field> extra;
};

struct Alternative {
  std::string_view text;
  Number confidence;
  std::span<const Field> extra;
};

/// A vector that is written even while empty if it was read so.
template <class T>
struct List : std::vector<T> {
  bool declared = false;
};

/// The recognizer's own document, kept for the writer of that format.
struct Original {
  std::string_view format;
  std::string_view document;
};

/// The scalar members of a result.
struct ResultHeader : Judgement {
  Value id;
  Value session;
  Number turn;
  std::optional<bool> final;
  /// "dtmf" marks keypad input.
  std::string_view mode;
  std::optional<std::string_view> text;
  Number confidence;
  /// The JSON of the truth, which only labelling reads. Empty if there is none.
  std::string_view reference;
  Original original;
  /// It holds, or was prompted for, a sensitive slot.
  bool sensitive = false;
  std::string_view model;

  /// Not empty in an error record.
  std::string_view error;
  /// Where the record began in its input, from 1; 0 if unknown. Written only in an error record.
  std::uint64_t line = 0;
  /// The JSON that `parse_result` read. It does not follow later changes.
  std::string_view source;
};

struct Result : ResultHeader {
  List<Word> words;
  List<Slot> slots;
  List<Alternative> alternatives;
  List<Field> context;
  List<Field> features;
  std::vector<Field> extra;
  Arena arena;

  /// Empties the result, and keeps its memory for the next.
  void clear();
  /// Replaces everything with an error record. `cause` and `record_id` may point into this result.
  void become_error(std::string_view cause, std::uint64_t at_line, Value record_id = {});

  bool is_error() const { return !error.empty(); }
  bool is_partial() const { return !final.value_or(true); }
  bool is_keypad() const { return mode == "dtmf"; }
  /// A line that only labels an earlier result.
  bool is_label() const;
  /// No text, words or slots.
  bool is_silent() const;
  /// `context.prompt`, or empty.
  std::string_view prompt() const { return find_field(context, "prompt").text; }
};

/// A raw score as a probability: rounding past 0 or 1 is cut off. NaN if missing.
inline double as_probability(const Number& score) { return *score > 1 ? 1 : *score < 0 ? 0 : *score; }

/// Throws Error, naming `what` and the scale expected, for a score that is outside 0 to 1 by more than rounding.
void check_score(double score, std::string_view what);

}  // namespace credence

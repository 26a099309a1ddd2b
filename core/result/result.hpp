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

/// Why an item is not accepted, when its score is not the cause. Where several apply, the first is given.
enum class Reason : std::uint8_t {
  none,
  invalid,
  not_heard,
  denied,
  no_model,
  unknown_slot,
  missing_scores,
  ambiguous,
  unfamiliar,
  uncertified,
  audit,
};

/// What an error record stands for.
enum class Fault : std::uint8_t {
  /// The input that was just read is well formed, but cannot be used.
  content,
  /// The input that was just read is not JSON, or not UTF-8.
  syntax,
  /// The input that was just read says that the recognizer failed.
  recognizer,
  /// The input was an error record already.
  earlier,
  /// The input was the notice that a tap writes after a line that a crash left unfinished.
  torn_line_notice,
};

/// The cause in that notice. Stored logs hold it.
inline constexpr std::string_view kTornLineNotice = "the line above was torn by a crash";

/// The spelling in JSON, which ends in a NUL; empty for `none`.
std::string_view name_of(Decision decision);
std::string_view name_of(Reason reason);

/// What calibration adds to a slot or to a whole result.
struct Judgement {
  Number calibrated;
  Decision decision = Decision::none;
  Reason reason = Reason::none;
  /// What forbids accepting it, as found so far. The decider turns it into `reason`; it is not written.
  Reason doubt = Reason::none;
  /// The chance that this item would be confirmed with the caller, given its score: `audit` for one that earned
  /// `accept`. Written only when it is between 0 and 1; see `chance_of_asking`.
  Number ask_chance;

  void raise_doubt(Reason cause) {
    if (doubt == Reason::none || (cause != Reason::none && cause < doubt)) doubt = cause;
  }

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

/// Which hypothesis says a slot's value.
enum class Hearing : std::uint8_t { first, alternative, nowhere };

/// A word beside a slot's value that is not known to be harmless.
struct UnreadWord {
  std::string_view text;
  /// A training log may show it to be harmless. That is never so for a number or a word such as "before".
  bool is_learnable = false;
};

/// The `value_key` of the number, day or time that a value stands for, however it is worded; 0 where it has none.
struct MeaningKeys {
  std::uint64_t whole = 0;
  /// For a day with a time, each alone.
  std::uint64_t day = 0;
  std::uint64_t time = 0;
};

struct Slot : Judgement {
  std::string_view name;
  Value value;
  Number confidence;
  /// Positions in the result's `words`, all in range.
  std::span<const std::uint32_t> words;
  std::span<const Field> features;
  std::span<const Field> extra;
  /// The words allow another value too.
  bool ambiguous = false;
  /// The best other value in the alternatives.
  Value runner_up;
  /// The accept threshold that applied.
  Number threshold;

  // The slot finder sets these, and they are not written.
  Hearing hearing = Hearing::first;
  /// Its type found it in the words, and nobody supplied it.
  bool found = false;
  /// The same for all spellings of one value.
  std::uint64_t value_key = 0;
  /// The same for all wordings that may mean one day, as "Friday" and "the ninth" may. 0 for other types.
  std::uint64_t said_key = 0;
  MeaningKeys meaning_keys;
  /// The keys of the other values that the first few alternatives give.
  std::span<const std::uint64_t> alternative_keys;
  /// The words of the hypothesis that its type read, as they are written there.
  std::span<const std::string_view> read_words;
  /// Its other words, apart from the harmless ones. They make the slot ambiguous unless something explains them.
  std::span<const UnreadWord> unread_words;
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

/// A value that someone else supplied, to be held against the call's recent turns.
struct Check {
  /// Empty unless the record is a check.
  std::string_view name;
  Value value;
};

/// The scalar members of a result.
struct ResultHeader : Judgement {
  Value id;
  Value session;
  /// Who is calling, where one person makes several calls.
  Value caller;
  /// Which recognizer made it; empty if unknown.
  std::string_view recognizer;
  Number turn;
  std::optional<bool> final;
  /// "dtmf" marks keypad input.
  std::string_view mode;
  std::optional<std::string_view> text;
  Number confidence;
  /// The JSON of the truth, which only labelling reads. Empty if there is none.
  std::string_view reference;
  Check check;
  /// In the answer to a check, the id of the turn whose words it has.
  Value checked;
  Original original;
  /// It holds, or was prompted for, a sensitive slot.
  bool sensitive = false;
  /// The tap has hidden its words and values, so that only verdicts can label it.
  bool masked = false;
  /// The number of the masking policy that found its words and values harmless, or 0. It is not written.
  std::uint64_t cleared_by = 0;
  std::string_view model;

  /// Not empty in an error record.
  std::string_view error;
  Fault fault = Fault::content;
  /// Where the record began in its input, from 1; 0 if unknown. Written only in an error record.
  std::uint64_t line = 0;
  /// The JSON that `parse_result` read. It does not follow later changes.
  std::string_view source;
};

/// All of a result but its storage. A copy can be changed by itself, and its views point into the original.
struct ResultFields : ResultHeader {
  List<Word> words;
  List<Slot> slots;
  List<Alternative> alternatives;
  List<Field> context;
  List<Field> features;
  std::vector<Field> extra;
};

struct Result : ResultFields {
  Arena arena;

  /// Empties the result, and keeps its memory for the next.
  void clear();
  /// Replaces everything with an error record. The arguments may point into this result.
  void become_error(std::string_view cause, std::uint64_t at_line, Value record_id = {}, Value record_session = {});
  /// The same, with its own id and session, and its `sensitive` mark.
  void fail(std::string_view cause, std::uint64_t at_line);

  bool is_error() const { return !error.empty(); }
  /// An error record that was made here, and has not been reported by an earlier stage.
  bool is_new_error() const { return is_error() && fault < Fault::earlier; }
  bool is_partial() const { return !final.value_or(true); }
  bool is_keypad() const { return mode == "dtmf"; }
  /// A line that only labels an earlier result.
  bool is_label() const;
  bool is_check() const { return !check.name.empty(); }
  /// No text, words or slots.
  bool is_silent() const { return slots.empty() && is_wordless(); }
  bool is_wordless() const;
  /// `context.prompt`, or empty.
  std::string_view prompt() const { return find_field(context, "prompt").text; }
};

/// Whether a member or an attribute is the user's `sensitive` mark. Any value but a plain no counts.
bool is_sensitive_mark(std::string_view name, std::string_view value);
inline bool is_sensitive_mark(const Field& member) {
  return member.name.size() == std::string_view("sensitive").size() &&
         is_sensitive_mark(member.name, member.value.text);
}

/// Adds those of `features` whose names the slot lacks.
void add_features(std::span<const Field> features, Slot& slot, Arena& arena);

/// A raw score as a probability: rounding past 0 or 1 is cut off. NaN if missing.
inline double as_probability(const Number& score) { return *score > 1 ? 1 : *score < 0 ? 0 : *score; }

/// Throws Error, naming `what` and the scale expected, for a score that is outside 0 to 1 by more than rounding.
void check_score(double score, std::string_view what);

/// Whether a check asks about the value, and no recognizer has scored it.
inline bool is_only_checked(const Slot& slot, const Result& result) { return result.checked && !slot.confidence; }

}  // namespace credence

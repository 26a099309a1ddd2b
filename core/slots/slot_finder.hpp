#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/result/confusion.hpp"
#include "core/result/result.hpp"
#include "core/slots/slot_definition.hpp"
#include "core/slots/unread_words.hpp"

namespace credence {

class WordSharing;

/// Whether a supplied slot gains the `words` and `rank` that a found one has. It must be as in the model's training.
enum class Completion : std::uint8_t { always, if_unscored, never };
using Completions = std::map<std::string, Completion, std::less<>>;

/// Finds typed slots in the words, and checks supplied ones against them. Constant once built, so any thread may use
/// it.
class SlotFinder {
 public:
  /// A slot that `completions` lacks is always completed, and one that is not defined has `locale`.
  /// Throws Error if an index cannot be opened.
  explicit SlotFinder(std::span<const SlotDefinition> definitions, Completions completions = {}, Locale locale = {},
                      std::span<const Confusion> confusions = {}, LearnedWords learned_words = {});
  ~SlotFinder();

  /// Checks each slot of a final result against the words, and adds each typed slot that it lacks and its words (or
  /// else its text) hold. A slot that lists prompts is looked for under those prompts only.
  void add_slots(Result& result) const;

  /// Checks one supplied slot. It gets its `hearing` and `value_key`, and the doubt `invalid` if its type cannot read
  /// it.
  void check_slot(Result& result, Slot& slot) const;

  /// For a guessed slot of a prepared result: takes one of the values that earlier turns gave it, by their `value_key`,
  /// if the words fit that nearly as well. Such a slot is ambiguous.
  void recall(Result& result, std::span<const std::uint64_t> earlier, Slot& slot) const;

  /// The `value_key` that a slot of this name and value would have.
  std::uint64_t value_key(std::string_view slot, std::string_view value, const Result& result) const;

  /// Those that a slot without a type would have.
  MeaningKeys meaning_keys(std::string_view slot, std::string_view value, const Result& result) const;

  /// Whether the result has a sensitive slot, or words that spell a value of one, whatever was asked.
  bool holds_sensitive_value(const Result& result) const;

  /// Whether the words may hold a value of this typed slot, even a broken or denied one.
  bool is_mentioned(std::string_view slot, const Result& result) const;

  /// For training: every way in which the result may have misheard a value of this slot, if it has phrases.
  std::vector<NearMiss> list_near_misses(std::string_view slot, const Result& result) const;

  const Locale& locale() const;

  /// Whether the slot has a type. The functions below need one.
  bool has_type(std::string_view slot) const;
  /// The canonical form of a value as a recognizer or a person wrote it; none if the type cannot read it.
  std::optional<std::string> canonical(std::string_view slot, std::string_view value, const Result& result) const;
  /// The canonical value that a transcript of `result` holds, if any.
  std::optional<std::string> find_in_text(std::string_view slot, std::string_view text, const Result& result) const;

 private:
  void check_slot(Result& result, Slot& slot, WordSharing& sharing) const;
  /// Settles the unread words of a slot that stands alone, with the slots that the words would give beside it.
  void settle_lone_slot(Result& result, Slot& slot, WordSharing& sharing) const;

  struct Slots;
  std::unique_ptr<const Slots> slots_;
};

}  // namespace credence

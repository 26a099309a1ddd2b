#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/config/config.hpp"
#include "core/result/result.hpp"

namespace credence {

/// Finds the configuration's typed slots in words. Constant once built, so any thread may use it.
class SlotFinder {
 public:
  /// Throws Error if an index cannot be opened.
  explicit SlotFinder(const Config& config);
  ~SlotFinder();

  /// Adds each typed slot that a final result lacks and its words (or else its text) hold. A slot that lists
  /// prompts is looked for under those prompts only.
  void add_slots(Result& result) const;

  /// Sets `sensitive` on a result, partials too, that holds or was prompted for a sensitive slot.
  void mark_sensitive(Result& result) const;

  /// Whether the result has a sensitive slot, or words that spell a value of one, whatever was asked.
  bool holds_sensitive_value(const Result& result) const;

  /// Whether the slot has a type. The functions below need one.
  bool has_type(std::string_view slot) const;
  /// The canonical form of a value as a recognizer or a person wrote it; none if the type cannot read it.
  std::optional<std::string> canonical(std::string_view slot, std::string_view value, const Result& result) const;
  /// The canonical value that a transcript of `result` holds, if any.
  std::optional<std::string> find_in_text(std::string_view slot, std::string_view text, const Result& result) const;

 private:
  struct Slots;
  std::unique_ptr<const Slots> slots_;
};

}  // namespace credence

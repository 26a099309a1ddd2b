#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/call/engine.hpp"
#include "learn/labels/example.hpp"

namespace credence {

/// Something that a dialog may act on: a slot, or the text of a result that has no slots.
struct DialogValue {
  static constexpr std::uint32_t kWholeText = ~std::uint32_t{0};

  std::uint32_t example = 0;
  /// Its place among the result's slots, or `kWholeText`.
  std::uint32_t slot = kWholeText;
  /// Its place in `DialogLog::names`.
  std::uint32_t name = 0;
  /// It can decide its turn: see docs/decisions.md.
  bool is_deciding = true;
  /// Nobody transcribed such values, and the logged dialog had no chance of asking about this one. Or it is masked, and
  /// few such values have a label.
  bool is_unchecked = false;
  Label label;
  /// How many of the log's values it stands for.
  std::uint32_t count = 1;
};

/// One thing that a caller said, with the answers to the dialog's checks of it.
struct DialogTurn {
  std::uint32_t example = 0;
  /// Its place in `DialogLog::prompts`.
  std::uint32_t prompt = 0;
  /// Its range of `DialogLog::values`.
  std::uint32_t first_value = 0;
  std::uint32_t end_value = 0;
  bool has_checks = false;
  /// The answer to a check whose turn is not in the log. Its value counts, but it is no turn.
  bool is_stray_check = false;
  /// How many of the log's turns it stands for.
  std::uint32_t count = 1;
};

/// A log as its dialog met it. It holds views of the examples.
struct DialogLog {
  std::vector<DialogTurn> turns;
  std::vector<DialogValue> values;
  /// The slots' names. The first is empty, and stands for whole texts.
  std::vector<std::string_view> names;
  std::vector<std::string_view> prompts;

  std::span<const DialogValue> values_of(const DialogTurn& turn) const {
    return std::span(values).subspan(turn.first_value, turn.end_value - turn.first_value);
  }
};

/// Call it while the examples still carry the decisions that were logged.
///
/// The dialog acts on the last check of a slot, so that takes the place of the turn's own slots of that name. A check
/// without a label of its own is judged by its turn's.
DialogLog find_turns(std::span<const Example> examples, const Engine& engine);

/// Leaves each slot's label and decision only where `turns` counts it, so that nothing is measured twice.
void drop_replaced_slots(const DialogLog& turns, std::span<Example> examples);

}  // namespace credence

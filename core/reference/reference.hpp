#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/base/arena.hpp"
#include "core/reference/labels.hpp"
#include "core/result/value.hpp"

namespace credence {

/// What one source says about one result: the `reference` of docs/labels.md. It holds views.
struct Reference {
  /// A caller's feedback, in which a null verdict is silence.
  bool by_caller = false;
  std::optional<std::string_view> text;
  /// The right values, by slot name. An array holds several, and a number may have lost its leading zeros.
  std::span<const Field> slots;
  /// Whether a name that `slots` lacks was not said. Otherwise nothing is known of it.
  bool lists_every_slot = false;
  /// Verdicts by slot name. An array holds one for each slot of that name.
  std::span<const Field> correct;
  /// A verdict for each word.
  std::optional<std::span<const Field>> words;
  /// The verdict on the whole text.
  Value whole;
};

/// Reads a `reference` object into `arena`. Throws Error, which names the member at fault.
Reference parse_reference(std::string_view json, Arena& arena);

/// A copy in `arena` of all but the verdicts.
Reference kept_without_verdicts(const Reference& reference, Arena& arena);

/// A verdict as programs and people write it: true, 0, "Yes", "wrong". `unanswered` for null, `not_asked` for
/// "not-asked", and `unknown` for all else.
Verdict read_verdict(const Value& value);

/// A verdict as a label line holds it. `unknown` is null too.
Value written_verdict(Verdict verdict);

/// "101" for "101.0" or "101.00", which is how spreadsheets and data frames save a whole number. Other text is kept.
std::string_view without_zero_fraction(std::string_view text);

/// The 832.81 that a spreadsheet means by 832.8099999999999. Empty for any other kind of text.
std::string without_rounding_error(std::string_view text);

/// Whether a right value says that none was given: "none" or "[silence]".
bool says_none(const Value& value);

inline bool is_null(const Value& value) { return value.kind == Value::Kind::json && value.text == "null"; }
inline bool is_array(const Value& value) { return value.kind == Value::Kind::json && value.text.starts_with('['); }
inline bool is_object(const Value& value) { return value.kind == Value::Kind::json && value.text.starts_with('{'); }

}  // namespace credence

#pragma once

#include "core/reference/labels.hpp"
#include "core/reference/reference.hpp"
#include "core/slots/slot_finder.hpp"

namespace credence {

/// Adds what `reference` says about `result` to `labels`, by the rules of docs/labels.md. A later reference overrules
/// an earlier one. But a caller's silence never replaces a verdict, a bare yes never replaces a no, and a caller's
/// answer never replaces a transcriber's. A caller's answer is weighted by the decisions that `result` carries now.
/// Without a `finder`, no slot has a type. Throws Error for a value that the slot's type cannot read, and for too many
/// words or slots.
void apply_reference(const Result& result, const Reference& reference, const SlotFinder* finder, Labels& labels);

/// The labels from the result's own `reference`; all unknown if it has none. Throws Error.
Labels label_result(const Result& result, const SlotFinder* finder);

/// The label for a caller's answer, or silence, about an item that was logged with this judgement.
Label caller_label(Verdict verdict, const Judgement& logged);

/// Of a result's slots with one name, a caller hears and answers for only the one that decides.
bool is_asked_about(const Result& result, const Slot& slot);

}  // namespace credence

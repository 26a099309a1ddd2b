#pragma once

#include <span>
#include <vector>

#include "core/config/config.hpp"
#include "core/model/summary.hpp"
#include "learn/labels/example.hpp"
#include "learn/training/folds.hpp"

namespace credence {

/// Finds the unread words that several callers said beside a slot without making it wrong more often than usual.
/// The slots that list their values share this evidence, unless a word goes with errors in one of them.
std::vector<HarmlessWords> learn_harmless_words(std::span<const Example> examples, const Folds& folds,
                                                const Config& config);

/// For each labelled slot without a type, whether words beyond the `harmless` ones were more than rare.
std::vector<UnknownWords> count_unknown_words(std::span<const Example> examples,
                                              std::span<const HarmlessWords> harmless, const Config& config);

}  // namespace credence

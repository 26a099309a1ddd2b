#pragma once

#include <span>

#include "core/model/summary.hpp"
#include "learn/labels/example.hpp"

namespace credence {

/// Gives the slots' unspelled values their cues. It takes no word from a sensitive result, or from only a few callers.
void learn_cues(std::span<const Example> examples, TrainingSummary& summary);

}  // namespace credence

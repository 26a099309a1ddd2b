#pragma once

#include <span>
#include <string>

#include "core/labels/example.hpp"

namespace credence {

/// The table of raw beside calibrated scores, from the `calibrated` that the examples carry.
std::string evaluation_table(std::span<const Example> examples);

}  // namespace credence

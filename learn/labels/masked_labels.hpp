#pragma once

#include <span>
#include <string>
#include <vector>

#include "learn/labels/example.hpp"

namespace credence {

/// The slots whose masked results have far fewer labels than their others, by name. The empty name is for results
/// without a slot. Misheard words are the likeliest to be masked, so such labels say nothing of the masked results.
std::vector<std::string> slots_lacking_masked_labels(std::span<const Example> examples);

}  // namespace credence

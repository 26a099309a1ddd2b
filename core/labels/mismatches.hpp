#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/config/config.hpp"
#include "core/labels/example.hpp"

namespace credence {

/// One sentence for each sign that the configuration does not fit the log, such as a misspelt slot or prompt.
std::vector<std::string> mismatches(const Config& config, std::span<const Example> examples);

}  // namespace credence

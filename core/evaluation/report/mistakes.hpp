#pragma once

#include <span>
#include <string>

#include "core/calibration/calibrator.hpp"
#include "core/evaluation/outcomes.hpp"

namespace credence {

/// The HTML table of a group's wrong items with the highest scores, sensitive ones masked. Empty if none is wrong.
std::string mistakes_table(const Group& group, std::span<const Example> examples, const Calibrator& calibrator);

}  // namespace credence

#pragma once

#include <span>
#include <vector>

#include "core/model/score_profile.hpp"
#include "learn/labels/example.hpp"

namespace credence {

/// Measures how a training log's raw scores are distributed, and those of `features` that hold still in it.
ScoreProfile profile_of(std::span<const Example> examples, std::vector<SourceProfile> features = {});

/// Whether the example is in a fair sample of what the guard would see of that source.
bool is_observed_for(const SourceProfile& source, const Example& example);

}  // namespace credence

#pragma once

#include "core/config/config.hpp"
#include "learn/labels/labelled_log.hpp"

namespace credence {

/// Counts and names, in a note, the right values of each `search` slot that its index lacks. Callers do ask for what is
/// not listed, so those stay wrong. Throws Error if they are most of a slot's labels.
void check_listing_ids(const Engine& engine, LabelledLog& log);

}  // namespace credence

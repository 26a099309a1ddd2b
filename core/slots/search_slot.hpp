#pragma once

#include <memory>

#include "core/config/config.hpp"
#include "core/slots/slot_type.hpp"

namespace credence {

/// The slot of docs/search.md, whose value is the id of the listing that the caller means.
/// Throws Error if the index cannot be opened.
std::unique_ptr<const SlotType> make_search_slot(const SlotConfig& config);

}  // namespace credence

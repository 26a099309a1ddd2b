#pragma once

#include <string_view>

namespace credence {

class Engine;
struct PastTurn;

/// Whether a turn is known not to go back on the value that an earlier turn gave this slot. A plain repeat of the value
/// is for the caller of this to find.
bool leaves_standing(const Engine& engine, const PastTurn& later, std::string_view slot);

}  // namespace credence

#pragma once

#include <string_view>

#include "core/result/result.hpp"
#include "core/tap/allow_list.hpp"

namespace credence {

/// Whether all of a `reference` may be logged beside `result`, whose answer is allowed.
bool allows_reference(std::string_view reference, const Result& result, const AllowList& allowed, Arena& arena);

/// A `reference` with nothing but its verdicts on the unmasked `result`, kept in `arena`. Without a result, those are
/// only the verdicts that it states.
std::string_view verdicts_of(std::string_view json, const Result* result, const AllowList& allowed, Arena& arena);

/// For a result that is logged readable beside a `reference` that is not allowed: the verdicts, and what is harmless of
/// the transcript and the values. A slot that only training finds then still gets a label. Without one, such a slot
/// would be labelled mostly where it is right.
std::string_view reduced_reference(std::string_view json, const Result& result, const AllowList& allowed, Arena& arena);

}  // namespace credence

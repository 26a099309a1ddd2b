#pragma once

#include <span>
#include <string_view>

#include "core/language/language.hpp"
#include "core/result/result.hpp"

namespace credence {

/// Whether the words around those that were `read` deny, bound or retract their value, or make it part of another, as
/// in "not thai", "more than five" and "twenty five". `read` holds views of some of `words`, which are the result's.
bool is_qualified(const Result& result, std::span<const std::string_view> words, std::span<const std::string_view> read,
                  const Language& language);

/// Whether any of the words may deny, bound or retract a value.
bool has_qualifier(std::span<const std::string_view> words, const Language& language);

/// Whether the words break off where they deny or bound a value that is still to come, as "any day except" does.
bool qualifies_what_follows(std::span<const std::string_view> words, const Language& language);

}  // namespace credence

#pragma once

#include <string>
#include <string_view>

namespace credence {

/// The key of a result that `key` spells in another letter case; empty if there is none.
std::string_view proper_key(std::string_view key);

/// A result's JSON with such keys spelled properly, except in an object that has the proper key too. Throws Error.
std::string with_proper_keys(std::string_view json);

}  // namespace credence

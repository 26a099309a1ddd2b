#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/result/result.hpp"

namespace credence {

/// Replaces `result` with a copy of one JSON object. What cannot be read becomes an error record at `line`, whose
/// cause quotes no text from the record. Allocates nothing once warm.
void parse_result(std::string_view json, Result& result, std::uint64_t line = 0);

/// The members of one JSON object, or the elements of one array with empty names, kept in `arena`. Throws Error.
std::span<const Field> parse_fields(std::string_view json, Arena& arena);

/// Appends the result as one line of JSON, without a line end.
void write_result(const Result& result, std::string& out);

/// Appends the members as one JSON object.
void write_fields(std::span<const Field> fields, std::string& out);

}  // namespace credence

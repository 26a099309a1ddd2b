#pragma once

#include <string>
#include <string_view>

namespace credence {

/// True if `text` holds a quote, a backslash or a control character.
bool needs_json_escapes(std::string_view text);

/// Appends `text`, which must be valid UTF-8, as a quoted JSON string.
void append_json_string(std::string_view text, std::string& out);
std::string json_string(std::string_view text);

/// Appends the shortest spelling that reads back as `number`; `null` if it is not finite.
void append_json_number(double number, std::string& out);

}  // namespace credence

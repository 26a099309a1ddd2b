#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "core/base/hash.hpp"
#include "core/base/text.hpp"

namespace credence {

/// Whether the comma at that place is the only one, and does not set off thousands.
inline bool is_decimal_comma(std::string_view text, std::size_t at) {
  const std::string_view after = text.substr(at + 1);
  return text.find(',') == text.rfind(',') && std::ranges::find_if_not(after, is_digit) - after.begin() != 3;
}

/// Stands for the marks that make another number of the same digits: a minus sign in front, and each decimal mark or
/// colon with the number of digits that follow it. 0 if there is none. It is a sum, so a value's is the sum of its
/// words'.
inline std::uint64_t number_marks(std::string_view text) {
  std::uint64_t sum = 0;
  std::uint64_t mark = 0;
  bool has_digit = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (is_digit(c)) {
      sum += mark;
      has_digit = true;
    } else {
      const bool is_point = c == '.' || (c == ',' && has_digit && is_decimal_comma(text, at));
      mark = is_point ? '.' : c == ':' ? ':' : 0;
    }
  }
  return sum + (has_digit && text.starts_with('-') ? 1 : 0);
}

/// A slot's `value_key`. It ignores letter case and punctuation, apart from the marks that make another value: a
/// number's, and those in an email address.
inline std::uint64_t value_hash(std::string_view value) {
  std::uint64_t key = folded_hash(value);
  value = trimmed(value);
  // Several points only group the digits, as in a phone number.
  if (const std::uint64_t marks = number_marks(value); marks != 0 && value.find('.') == value.rfind('.'))
    key = hash_pair(key, marks);
  if (value.find('@') == std::string_view::npos) return key;
  for (std::size_t at = 0; at + 1 < value.size(); ++at) {
    if (std::string_view(".-_+@").find(value[at]) != std::string_view::npos)
      key = hash_pair(hash_pair(key, at), static_cast<std::uint64_t>(value[at]));
  }
  return key;
}

}  // namespace credence

#pragma once

#include <cmath>
#include <cstdint>
#include <limits>
#include <span>
#include <string_view>

namespace credence {

/// An optional number that remembers its JSON spelling, so that it is written as it was read.
class Number {
 public:
  Number() = default;
  Number(double value) : value_(value) {}
  Number(double value, std::string_view spelling) : value_(value), spelling_(spelling) {}

  explicit operator bool() const { return !std::isnan(value_); }
  /// NaN if missing.
  double operator*() const { return value_; }
  double value_or(double missing) const { return *this ? value_ : missing; }
  /// Empty for a computed number.
  std::string_view spelling() const { return spelling_; }

 private:
  double value_ = std::numeric_limits<double>::quiet_NaN();
  std::string_view spelling_;
};

/// Any JSON value, or none.
struct Value {
  /// `json` is an array, an object or null.
  enum class Kind : std::uint8_t { missing, string, number, flag, json };

  Kind kind = Kind::missing;
  /// A string's characters, and otherwise the JSON. Empty for a computed number.
  std::string_view text;
  /// A number's value, or a flag's 0 or 1.
  double number = 0;

  static Value of_string(std::string_view text) { return {Kind::string, text}; }
  static Value of_number(double number) { return {Kind::number, {}, number}; }
  static Value of_flag(bool flag) { return {Kind::flag, flag ? "true" : "false", flag ? 1.0 : 0.0}; }
  /// `json` must be valid, and on one line.
  static Value of_json(std::string_view json) { return {Kind::json, json}; }

  explicit operator bool() const { return kind != Kind::missing; }
};

/// One member of an open map.
struct Field {
  std::string_view name;
  Value value;
};

/// The value of that name; missing if there is none.
inline Value find_field(std::span<const Field> fields, std::string_view name) {
  for (const Field& field : fields) {
    if (field.name == name) return field.value;
  }
  return {};
}

}  // namespace credence

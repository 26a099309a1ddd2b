#pragma once

#include <simdjson.h>

#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>

#include "core/base/arena.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/result/value.hpp"

namespace credence {

/// The text is not JSON at all.
class SyntaxError : public Error {
 public:
  using Error::Error;
};

/// One pass over a JSON document whose values stay views of its copy in an arena. It validates all that it passes,
/// and throws Error or simdjson_error. A thread has one cursor at a time.
class JsonCursor {
 public:
  using Node = simdjson::ondemand::value;
  using Type = simdjson::ondemand::json_type;

  JsonCursor(std::string_view json, Arena& arena);
  ~JsonCursor();
  JsonCursor(const JsonCursor&) = delete;
  JsonCursor& operator=(const JsonCursor&) = delete;

  std::string_view source() const { return source_; }
  /// The outermost object or array.
  Node root();
  /// Throws if anything follows the root.
  void expect_end();

  /// Calls `visit(key, node)` for each member of an object.
  template <class Visit>
  void members(Node& object, Visit&& visit) {
    for (auto member : object.get_object()) {
      simdjson::ondemand::field& field = member.value_unsafe();
      if (member.error() != simdjson::SUCCESS) throw simdjson::simdjson_error(member.error());
      const std::string_view name = key(field);
      visit(name, field.value());
    }
  }

  [[gnu::always_inline]] std::string_view string(Node& node) {
    const std::string_view quoted = token(node);
    const std::string_view text = quoted.substr(1, quoted.size() - 2);
    if (has_escapes_ && text.find('\\') != std::string_view::npos) return unescaped(node);
    // Left unread, a string before a stray colon would be skipped as a key.
    node.get_raw_json_string().value();
    return text;
  }

  [[gnu::always_inline]] Number number(Node& node) {
    const std::string_view spelling = token(node);
    const double quick = short_decimal(spelling);
    return {quick >= 0 ? quick : any_number(node), spelling};
  }

  /// Any value, `depth` levels below the document.
  Value value(Node& node, int depth);

  static std::string_view token(Node& node) { return without_trailing_space(node.raw_json_token()); }

 private:
  /// The value of one digit with up to seven decimals, as most scores and times are written; negative for any other
  /// text. Both sides of its division are exact, so it rounds as a full parser does. It reads into the padding.
  static double short_decimal(std::string_view text) {
    constexpr std::uint64_t kOnes = 0x0101010101010101ULL;
    if (text.size() == 1 && is_digit(text[0])) return text[0] - '0';
    if (text.size() < 3 || text.size() > 9 || text[1] != '.') return -1;
    // The first digit takes the place of the point, and zeros fill the eight bytes.
    std::uint64_t digits = 0;
    std::memcpy(&digits, text.data() + 1, sizeof digits);
    digits = ((digits & ~0xFFULL) | static_cast<unsigned char>(text[0])) ^ (kOnes * '0');
    digits &= ~0ULL >> (8 * (9 - text.size()));
    if (((digits | (digits + kOnes * (0x80 - 10))) & (kOnes * 0x80)) != 0) return -1;
    digits = (digits * 10 + (digits >> 8)) & 0x00FF00FF00FF00FFULL;
    digits = (digits * 100 + (digits >> 16)) & 0x0000FFFF0000FFFFULL;
    return static_cast<std::int32_t>(digits * 10000 + (digits >> 32)) / 1e7;
  }

  static std::string_view without_trailing_space(std::string_view text) {
    while (!text.empty() && static_cast<unsigned char>(text.back()) <= ' ') text.remove_suffix(1);
    return text;
  }

  [[gnu::always_inline]] std::string_view key(simdjson::ondemand::field& field) {
    const char* start = field.key().raw();
    const char* end = field.value().raw_json_token().data() - 2;
    while (*end != '"') --end;
    const std::string_view text(start, end - start);
    if (!has_escapes_ || text.find('\\') == std::string_view::npos) return text;
    return unescaped_key(field);
  }

  // The rare cases stay out of line, so that the usual ones can be inlined.
  [[gnu::noinline]] std::string_view unescaped(Node& node) { return arena_.keep(node.get_string().value()); }
  [[gnu::noinline]] std::string_view unescaped_key(simdjson::ondemand::field& field) {
    return arena_.keep(field.unescaped_key().value());
  }
  [[gnu::noinline]] static double any_number(Node& node) { return node.get_double().value(); }

  void validate(Node& node, int depth);

  Arena& arena_;
  std::string_view source_;
  bool has_escapes_ = false;
  simdjson::ondemand::document document_;
};

}  // namespace credence

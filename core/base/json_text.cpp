#include "core/base/json_text.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>

namespace credence {
namespace {

constexpr bool needs_escape(char c) { return static_cast<unsigned char>(c) < 0x20 || c == '"' || c == '\\'; }

/// `needs_escape` for eight bytes at once.
bool any_needs_escape(const char* bytes) {
  constexpr std::uint64_t kOnes = 0x0101010101010101ULL;
  std::uint64_t block = 0;
  std::memcpy(&block, bytes, sizeof block);
  const std::uint64_t below =
      (block - kOnes * 0x20) | ((block ^ (kOnes * '"')) - kOnes) | ((block ^ (kOnes * '\\')) - kOnes);
  return (below & ~block & (kOnes * 0x80)) != 0;
}

}  // namespace

bool needs_json_escapes(std::string_view text) {
  bool found = false;
  if (text.size() < 8) {
    for (const char c : text) found |= needs_escape(c);
    return found;
  }
  for (std::size_t at = 0; at + 8 < text.size(); at += 8) found |= any_needs_escape(text.data() + at);
  return found || any_needs_escape(text.data() + text.size() - 8);
}

void append_json_string(std::string_view text, std::string& out) {
  out += '"';
  if (!needs_json_escapes(text)) {
    out += text;
  } else {
    for (const char c : text) {
      if (!needs_escape(c)) {
        out += c;
      } else if (c == '"' || c == '\\' || c == '\n') {
        out += {'\\', c == '\n' ? 'n' : c};
      } else {
        out += fmt::format(FMT_COMPILE("\\u{:04x}"), static_cast<int>(c));
      }
    }
  }
  out += '"';
}

std::string json_string(std::string_view text) {
  std::string quoted;
  append_json_string(text, quoted);
  return quoted;
}

void append_json_number(double number, std::string& out) {
  if (!std::isfinite(number)) {
    out += "null";
    return;
  }
  std::array<char, 32> digits;
  out.append(digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), number) - digits.data());
}

}  // namespace credence

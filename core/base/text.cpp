#include "core/base/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstring>
#include <limits>
#include <numeric>
#include <vector>

#include "core/base/hash.hpp"

namespace credence {
namespace {

constexpr char ascii_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool is_plain(char c) { return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9'); }

/// 0 for what `is_ignored`.
constexpr std::array<char, 256> kFoldedAscii = [] {
  std::array<char, 256> table{};
  for (char c = '!'; c <= '~'; ++c) {
    if (is_plain(ascii_lower(c)) || std::string_view("$+<=>^`|~").find(c) != std::string_view::npos)
      table[c] = ascii_lower(c);
  }
  return table;
}();

/// Whether eight bytes are all `is_plain`.
constexpr bool are_plain(std::uint64_t bytes) {
  constexpr std::uint64_t kOnes = 0x0101010101010101ULL;
  const auto within = [&](char low, char high) {
    return (bytes + kOnes * (0x80 - low)) & ~(bytes + kOnes * (0x7F - high));
  };
  return ((within('a', 'z') | within('0', '9')) & ~bytes & (kOnes * 0x80)) == kOnes * 0x80;
}

/// Takes a few bytes at once, since the end of a loop over each could not be predicted.
[[gnu::always_inline]] inline bool is_plain(std::string_view word) {
  if (word.size() < 4) {
    return word.empty() ||
           are_plain(0x3030303030000000ULL | static_cast<unsigned char>(word.front()) << 16 |
                     static_cast<unsigned char>(word[word.size() / 2]) << 8 | static_cast<unsigned char>(word.back()));
  }
  const auto four_at = [&](std::size_t at) {
    std::uint32_t bytes = 0;
    std::memcpy(&bytes, word.data() + at, sizeof bytes);
    return std::uint64_t{bytes};
  };
  for (; word.size() > 8; word.remove_prefix(4)) {
    if (!are_plain(four_at(0) * 0x100000001ULL)) return false;
  }
  return are_plain(four_at(0) << 32 | four_at(word.size() - 4));
}

[[gnu::noinline]] std::string_view folded_in_buffer(std::string_view word) {
  thread_local std::string buffer;
  buffer.clear();
  append_folded(word, buffer);
  return buffer;
}

bool is_ignored(utf8proc_int32_t code) {
  const utf8proc_category_t category = utf8proc_category(code);
  return (category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_PO) ||
         (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_CC);
}

void append_folded_unicode(std::string_view word, std::string& out) {
  constexpr auto kOptions = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPAT | UTF8PROC_COMPOSE |
                                                           UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
  thread_local std::vector<utf8proc_int32_t> codes;
  const auto decompose = [&] {
    return utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(word.data()), std::ssize(word), codes.data(),
                              std::ssize(codes), kOptions);
  };
  utf8proc_ssize_t count = decompose();
  if (count < 0) {
    out += word;
    return;
  }
  if (count > std::ssize(codes)) {
    codes.resize(count);
    decompose();
  }
  count = utf8proc_normalize_utf32(codes.data(), count, kOptions);
  for (const utf8proc_int32_t code : std::span(codes).first(count)) {
    if (is_ignored(code)) continue;
    std::array<utf8proc_uint8_t, 4> bytes{};
    out.append(reinterpret_cast<const char*>(bytes.data()), utf8proc_encode_char(code, bytes.data()));
  }
}

/// Swapping two neighbouring letters counts as one edit.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> above = row;
  std::vector<std::size_t> two_above = row;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    two_above.swap(above);
    above.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1), above[j] + 1, row[j - 1] + 1});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        row[j] = std::min(row[j], two_above[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace

void append_folded(std::string_view word, std::string& out) {
  const std::size_t start = out.size();
  out += word;
  char* end = out.data() + start;
  unsigned char all = 0;
  for (const unsigned char c : word) {
    *end = kFoldedAscii[c];
    end += kFoldedAscii[c] != 0 ? 1 : 0;
    all |= c;
  }
  out.erase(all < 0x80 ? end - out.data() : start);
  if (all >= 0x80) append_folded_unicode(word, out);
}

std::string folded(std::string_view word) {
  std::string out;
  append_folded(word, out);
  return out;
}

std::string_view folded_view(std::string_view word) { return is_plain(word) ? word : folded_in_buffer(word); }

[[gnu::flatten]] std::uint64_t folded_hash(std::string_view word) { return hash_bytes(folded_view(word)); }

double number_in(std::string_view text) {
  double number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  return error == std::errc() && end == text.end() && std::isfinite(number) ? number : NAN;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return ascii_lower(x) == ascii_lower(y); });
}

std::string counted(std::size_t count, std::string_view noun) {
  return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

std::string_view nearest_name(std::string_view name, std::span<const std::string_view> candidates) {
  constexpr std::size_t kLongestName = 80;
  const std::string typed = folded(name.substr(0, kLongestName));
  std::string_view nearest;
  std::size_t fewest = std::numeric_limits<std::size_t>::max();
  for (const std::string_view candidate : candidates) {
    const std::string meant = folded(candidate.substr(0, kLongestName));
    const std::size_t edits = edit_distance(typed, meant);
    const auto [shorter, longer] = std::minmax({typed.size(), meant.size()});
    // A typo changes few letters. A shortened or lengthened name, such as "kaldi" or "zipcode", keeps its beginning.
    const bool is_typo = edits <= std::min<std::size_t>((longer + 2) / 4, 2);
    const bool begins_alike = shorter >= 3 && (typed.starts_with(meant) || meant.starts_with(typed));
    if ((is_typo || begins_alike) && edits < fewest) {
      fewest = edits;
      nearest = candidate;
    }
  }
  return nearest;
}

}  // namespace credence

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include <algorithm>
#include <array>
#include <bit>

#include "core/base/text.hpp"
#include "core/formats/scanners.hpp"
#include "core/result/result.hpp"

namespace credence {
namespace {

constexpr std::size_t kBlock = 64;
constexpr std::string_view kCutShort = "invalid JSON: it is cut short";
static_assert(kMaxDepth == 64, "the open brackets are the bits of one word, and a message names the limit");

/// One bit for each byte of a block.
struct Marks {
  std::uint64_t quotes = 0;
  std::uint64_t backslashes = 0;
  std::uint64_t line_ends = 0;
  std::uint64_t brackets = 0;
};

// Square brackets and braces differ only in bit 0x20.
Marks marks_of(const char* block) {
  Marks marks;
#ifdef __SSE2__
#pragma GCC unroll 4
  for (std::size_t at = 0; at < kBlock; at += 16) {
    const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(block + at));
    const __m128i braces = _mm_or_si128(bytes, _mm_set1_epi8(0x20));
    const auto equal = [at](__m128i some, char c) {
      return static_cast<std::uint64_t>(_mm_movemask_epi8(_mm_cmpeq_epi8(some, _mm_set1_epi8(c)))) << at;
    };
#else
  for (std::size_t at = 0; at < kBlock; ++at) {
    const char bytes = block[at];
    const char braces = static_cast<char>(bytes | 0x20);
    const auto equal = [at](char one, char c) { return static_cast<std::uint64_t>(one == c) << at; };
#endif
    marks.quotes |= equal(bytes, '"');
    marks.backslashes |= equal(bytes, '\\');
    marks.line_ends |= equal(bytes, '\n');
    marks.brackets |= equal(braces, '{') | equal(braces, '}');
  }
  return marks;
}

/// Sets the bits from each odd quote up to the next.
std::uint64_t between(std::uint64_t quotes) {
#pragma GCC unroll 6
  for (int shift = 1; shift < 64; shift *= 2) quotes ^= quotes << shift;
  return quotes;
}

}  // namespace

std::uint64_t JsonScanner::without_escaped(std::uint64_t quotes, std::uint64_t backslashes, std::size_t count) {
  std::uint64_t escaped = escaped_ ? 1 : 0;
  escaped_ = false;
  while ((backslashes &= ~escaped) != 0) {
    const std::size_t at = std::countr_zero(backslashes);
    backslashes &= backslashes - 1;
    escaped |= std::uint64_t{2} << at;
    escaped_ = at + 1 == count;
  }
  return quotes & ~escaped;
}

bool JsonScanner::starts_next_record(std::string_view text, std::size_t at) const {
  std::size_t before = at - 1;
  while (is_space(text[before])) --before;
  const bool value_may_follow = (objects_ & 1) != 0 ? text[before] == ':' : text[before] == '[' || text[before] == ',';
  if (!value_may_follow) return text.substr(before, at - before).find('\n') != std::string_view::npos;
  return among_lines_ && text[at - 1] == '\n' && text.find('\n') > before;
}

Scan JsonScanner::step(std::string_view text, std::size_t at) {
  const char c = text[at];
  if (c == '\n' || (c == '{' && depth_ > 0 && starts_next_record(text, at))) {
    fault = kCutShort;
  } else if (c == '{' || c == '[') {
    objects_ = objects_ << 1 | (c == '{' ? 1 : 0);
    if (++depth_ <= kMaxDepth) return Scan::unfinished;
    fault = "the record is nested deeper than the limit of 64";
  } else if ((c == '}') == ((objects_ & 1) != 0)) {
    objects_ >>= 1;
    return --depth_ == 0 ? Scan::complete : Scan::unfinished;
  } else {
    fault = "invalid JSON: its brackets do not match";
  }
  return Scan::broken;
}

Scan JsonScanner::scan(std::string_view text) {
  while (size < text.size()) {
    const std::size_t count = std::min(kBlock, text.size() - size);
    const char* block = text.data() + size;
    std::array<char, kBlock> padded;
    if (count < kBlock) {
      std::fill(std::copy_n(block, count, padded.begin()), padded.end(), ' ');
      block = padded.data();
    }
    const Marks marks = marks_of(block);
    const std::uint64_t quotes = without_escaped(marks.quotes, marks.backslashes, count);
    const std::uint64_t strings = in_string_ ? ~between(quotes) : between(quotes);
    for (std::uint64_t due = (marks.brackets & ~strings) | (marks.line_ends & strings); due != 0; due &= due - 1) {
      const std::size_t at = size + std::countr_zero(due);
      if (const Scan outcome = step(text, at); outcome != Scan::unfinished) {
        size = at + 1;
        return outcome;
      }
    }
    in_string_ = (strings >> 63) != 0;
    size += count;
  }
  fault = kCutShort;
  return Scan::unfinished;
}

}  // namespace credence

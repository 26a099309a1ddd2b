#include "core/tap/english_words.hpp"

#include <cstddef>

#include "core/base/text.hpp"

namespace credence {
namespace {

/// Sorted, with a space or a line end on both sides of each. It is searched in place, so that it costs nothing to
/// start.
constexpr char kEnglishText[] =  // NOLINT(*-avoid-c-arrays)
#include "core/tap/data/english_words.inc"
    ;

}  // namespace

bool is_english_word(std::string_view word) {
  std::string_view rest = trimmed({kEnglishText, sizeof kEnglishText - 1});
  while (!rest.empty()) {
    std::size_t start = rest.size() / 2;
    while (start > 0 && !is_space(rest[start - 1])) --start;
    std::size_t end = start;
    while (end < rest.size() && !is_space(rest[end])) ++end;
    const int order = word.compare(rest.substr(start, end - start));
    if (order == 0) return true;
    rest = trimmed(order < 0 ? rest.substr(0, start) : rest.substr(end));
  }
  return false;
}

}  // namespace credence

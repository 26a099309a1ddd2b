#include "core/slots/literal_value.hpp"

#include "core/language/characters.hpp"
#include "core/slots/value_hash.hpp"

namespace credence {
namespace {

/// Appends the runs of digits in a text, each after the mark that joins it to the one before, or else after a space.
void append_digit_runs(std::string_view text, std::string& runs) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_digit(text[at])) continue;
    const bool is_joined = at > 1 && is_digit(text[at - 2]) && !is_ascii_letter(text[at - 1]);
    if (at == 0 || !is_digit(text[at - 1])) {
      if (!is_joined || text[at - 1] != ',') runs += is_joined ? text[at - 1] : ' ';
    }
    runs += text[at];
  }
}

}  // namespace

bool has_marks_of(std::string_view value, std::span<const std::string_view> words) {
  constexpr std::ptrdiff_t kLongestShortNumber = 3;
  std::uint64_t marks = 0;
  for (const std::string_view word : words) marks += number_marks(word);
  if (marks != number_marks(value)) return false;
  const std::ptrdiff_t digits = std::ranges::count_if(value, is_digit);
  if (digits > kLongestShortNumber) return true;
  std::string written;
  std::string said;
  append_digit_runs(value, written);
  for (const std::string_view word : words) append_digit_runs(word, said);
  const auto has_only = [](std::string_view runs, char mark) {
    return std::ranges::all_of(runs, [&](char c) { return is_digit(c) || c == mark; });
  };
  const bool is_digit_by_digit = said.empty() || std::ranges::count(said, ' ') == std::ranges::count_if(said, is_digit);
  return said == written || (is_digit_by_digit && has_only(written, ' '));
}

}  // namespace credence

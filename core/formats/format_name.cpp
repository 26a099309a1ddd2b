#include "core/formats/format_name.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace credence {

std::string_view take_until(std::string_view& text, std::string_view separators) {
  const std::string_view taken = text.substr(0, text.find_first_of(separators));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return trimmed(taken);
}

FormatName::FormatName(std::string_view text) : name(take_until(text, ":")) {
  while (!text.empty()) {
    std::string_view option = take_until(text, ":,");
    const std::string_view option_name = take_until(option, "=");
    options.push_back({option_name, trimmed(option)});
  }
}

void refuse_name(std::string_view kind, std::string_view name, std::span<const std::string_view> known) {
  std::string choices;
  for (const std::string_view choice : known) choices.append(choices.empty() ? "" : ", ").append(choice);
  const std::string_view nearest = nearest_name(name, known);
  const std::string hint = nearest.empty() ? "." : fmt::format("; did you mean '{}'?", nearest);
  throw Error(ErrorKind::usage, fmt::format("unknown {} '{}'{} Choose from: {}", kind, name, hint, choices));
}

}  // namespace credence

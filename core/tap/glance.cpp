#include "core/tap/glance.hpp"

#include <utility>

#include "core/base/text.hpp"

namespace credence {
namespace {

/// The string, number or word that opens `rest`.
std::string_view first_value(std::string_view rest) {
  rest = trimmed(rest);
  if (!rest.starts_with('"')) return trimmed(rest.substr(0, rest.find_first_of(",}")));
  std::size_t end = 1;
  while (end < rest.size() && rest[end] != '"') end += rest[end] == '\\' ? 2 : 1;
  return rest.substr(1, end - 1);
}

}  // namespace

void Glance::take(std::string_view json) {
  *this = {.slot_names = std::move(slot_names)};
  slot_names.clear();
  is_one_line_object = json.starts_with('{') && json.ends_with('}') && json.find('\n') == std::string_view::npos;

  // Inside a string a quote has a backslash before it, so only a real key can match.
  for (std::size_t colon = json.find(':'); colon != std::string_view::npos; colon = json.find(':', colon + 1)) {
    const std::string_view before = trimmed({json.data(), colon});
    const auto value = [&] { return first_value(json.substr(colon + 1)); };
    if (before.ends_with("\"id\"")) {
      if (id.empty()) id = value();
    } else if (before.ends_with("\"session\"")) {
      if (session.empty()) session = value();
    } else if (before.ends_with("\"name\"")) {
      slot_names.push_back(value());
    } else if (before.ends_with("\"decision\"")) {
      has_decision = true;
    } else if (before.ends_with("\"reference\"")) {
      if (from_reference.empty()) from_reference = json.substr(colon);
    } else if (before.ends_with("\"original_document\"")) {
      has_original = true;
    } else if (before.ends_with("\"error\"")) {
      has_error = true;
    } else if (before.ends_with("\"final\"")) {
      is_partial = is_partial || value() == "false";
    } else if (before.ends_with("\"sensitive\"")) {
      is_sensitive = is_sensitive || value() == "true";
    }
  }
}

}  // namespace credence

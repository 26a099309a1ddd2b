#include "core/result/key_case.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "core/base/text.hpp"
#include "core/result/json.hpp"

namespace credence {
namespace {

std::vector<Field> proper_members(std::string_view object, Arena& arena) {
  const std::span<const Field> read = parse_fields(object, arena);
  std::vector<Field> members(read.begin(), read.end());
  std::vector<std::string_view> settled;
  for (Field& member : members) {
    const std::string_view proper = proper_key(member.name);
    if (proper.empty() || std::find(settled.begin(), settled.end(), proper) != settled.end()) continue;
    settled.push_back(proper);
    if (!find_field(read, proper)) member.name = proper;
  }
  return members;
}

bool opens_with(const Value& value, char bracket) {
  return value.kind == Value::Kind::json && value.text[0] == bracket;
}

}  // namespace

std::string_view proper_key(std::string_view key) {
  static constexpr std::array<std::string_view, 16> kKeys{
      "id",    "session", "turn",  "final", "text",  "confidence",   "words",   "word",
      "start", "end",     "slots", "name",  "value", "alternatives", "context", "reference"};
  for (const std::string_view proper : kKeys) {
    if (key != proper && equal_ignoring_case(key, proper)) return proper;
  }
  return {};
}

std::string with_proper_keys(std::string_view json) {
  Arena arena;
  std::vector<Field> members = proper_members(json, arena);
  for (auto& [name, value] : members) {
    if ((name != "words" && name != "slots" && name != "alternatives") || !opens_with(value, '[')) continue;
    std::string list;
    for (const Field& item : parse_fields(value.text, arena)) {
      list += list.empty() ? '[' : ',';
      // What is no object is refused later, whatever it is.
      opens_with(item.value, '{') ? write_fields(proper_members(item.value.text, arena), list) : list.push_back('0');
    }
    if (!list.empty()) value.text = arena.keep(list + ']');
  }
  std::string out;
  write_fields(members, out);
  return out;
}

}  // namespace credence

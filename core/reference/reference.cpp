#include "core/reference/reference.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/error.hpp"
#include "core/base/quoting.hpp"
#include "core/base/text.hpp"
#include "core/result/json.hpp"

namespace credence {
namespace {

constexpr std::string_view kNotAskedWord = "not-asked";

[[noreturn]] void refuse(std::string_view member, std::string_view expected) {
  throw Error(fmt::format("reference.{} must be {}", member, expected));
}

void check_verdict(const Value& value, std::string_view member) {
  if (read_verdict(value) == Verdict::unknown) refuse(member, "true, false or null");
}

std::span<const Field> verdict_list(const Field& field, std::string_view member, Arena& arena) {
  if (!is_array(field.value)) refuse(member, "an array of true, false or null");
  const std::span<const Field> verdicts = parse_fields(field.value.text, arena);
  for (const Field& verdict : verdicts) check_verdict(verdict.value, member);
  return verdicts;
}

std::span<const Field> by_slot_name(const Field& field, Arena& arena) {
  if (!is_object(field.value)) refuse(field.name, "an object with a member for each slot name");
  return parse_fields(field.value.text, arena);
}

std::span<const Field> slot_verdicts(const Field& field, Arena& arena) {
  const std::span<const Field> verdicts = by_slot_name(field, arena);
  for (const Field& verdict : verdicts) {
    if (read_verdict(verdict.value) != Verdict::unknown) continue;
    const std::string member = fmt::format("correct.{}", quoted_name(verdict.name));
    if (!is_array(verdict.value)) check_verdict(verdict.value, member);
    verdict_list(verdict, member, arena);
  }
  return verdicts;
}

}  // namespace

Reference parse_reference(std::string_view json, Arena& arena) {
  Reference reference;
  for (const Field& field : parse_fields(json, arena)) {
    const auto is = [&](std::string_view name) { return equal_ignoring_case(field.name, name); };
    if (is("whole")) {
      check_verdict(field.value, "whole");
      reference.whole = field.value;
    } else if (is_null(field.value)) {
      continue;
    } else if (is("text")) {
      if (field.value.kind != Value::Kind::string) refuse("text", "a string");
      reference.text = field.value.text;
    } else if (is("slots")) {
      reference.slots = by_slot_name(field, arena);
      reference.lists_every_slot = true;
    } else if (is("correct")) {
      reference.correct = slot_verdicts(field, arena);
    } else if (is("words")) {
      reference.words = verdict_list(field, "words", arena);
    } else if (is("by")) {
      reference.by_caller = equal_ignoring_case(field.value.text, "caller");
    }
  }
  if (reference.by_caller) reference.lists_every_slot = false;
  return reference;
}

std::string without_rounding_error(std::string_view text) {
  const std::size_t point = text.find('.');
  const bool has_error = text.size() >= 16 && point < text.size() && std::isfinite(number_in(text)) &&
                         (text.find("999999", point) < text.size() || text.find("000000", point) < text.size());
  if (!has_error) return {};
  const std::string rounded = fmt::format("{:.14g}", number_in(text));
  // A number that really has so many digits is no shorter for it.
  return rounded.size() + 5 < text.size() ? rounded : std::string();
}

std::string_view without_zero_fraction(std::string_view text) {
  const std::size_t point = text.find_first_not_of("0123456789");
  const bool has_one = point > 0 && point < text.size() - 1 && !text.empty() && text[point] == '.' &&
                       text.find_first_not_of('0', point + 1) == std::string_view::npos &&
                       // Three zeros are a thousand in much of the world.
                       text.size() - point <= 3;
  return has_one ? text.substr(0, point) : text;
}

Reference kept_without_verdicts(const Reference& reference, Arena& arena) {
  const std::span<Field> slots = arena.keep(reference.slots);
  for (Field& slot : slots) {
    slot.name = arena.keep(slot.name);
    slot.value.text = arena.keep(slot.value.text);
  }
  return {.by_caller = reference.by_caller,
          .text = reference.text ? std::optional(arena.keep(*reference.text)) : std::nullopt,
          .slots = slots,
          .lists_every_slot = reference.lists_every_slot};
}

Verdict read_verdict(const Value& value) {
  // Spreadsheets save true and false in their own language.
  static constexpr auto kRight =
      std::to_array<std::string_view>({"true", "1", "yes", "y", "t", "right", "correct", "ok", "good", "✓", "✔", "1.0",
                                       "wahr", "vrai", "verdadero", "prawda"});
  static constexpr auto kWrong =
      std::to_array<std::string_view>({"false", "0", "no", "n", "f", "wrong", "incorrect", "error", "bad", "✗", "✘",
                                       "0.0", "falsch", "faux", "falso", "fałsz", "FAŁSZ"});
  if (value.kind == Value::Kind::flag) return value.number != 0 ? Verdict::right : Verdict::wrong;
  if (is_null(value)) return Verdict::unanswered;
  const auto matches = [&](std::string_view word) { return equal_ignoring_case(trimmed(value.text), word); };
  if (matches(kNotAskedWord)) return Verdict::not_asked;
  if (std::ranges::any_of(kRight, matches)) return Verdict::right;
  return std::ranges::any_of(kWrong, matches) ? Verdict::wrong : Verdict::unknown;
}

bool says_none(const Value& value) {
  return equal_ignoring_case(value.text, "none") || equal_ignoring_case(value.text, "[silence]");
}

Value written_verdict(Verdict verdict) {
  if (verdict == Verdict::not_asked) return Value::of_string(kNotAskedWord);
  return is_known(verdict) ? Value::of_flag(verdict == Verdict::right) : Value::of_json("null");
}

}  // namespace credence

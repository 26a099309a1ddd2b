#include "core/tap/masked_reference.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/reference/labeller.hpp"
#include "core/result/json.hpp"

namespace credence {
namespace {

Value json_of(std::span<const Verdict> verdicts, Arena& arena) {
  std::string json = "[";
  for (const Verdict verdict : verdicts) json.append(json.size() > 1 ? "," : "").append(written_verdict(verdict).text);
  return Value::of_json(arena.keep(json + ']'));
}

Value json_of(std::span<const Field> fields, Arena& arena) {
  std::string json;
  write_fields(fields, json);
  return Value::of_json(arena.keep(json));
}

/// A reference's verdicts, with nothing else of it.
struct Verdicts {
  bool by_caller = false;
  /// One for each slot of that name.
  std::map<std::string_view, std::vector<Verdict>> slots;
  std::vector<Verdict> words;
  Verdict whole = Verdict::unknown;

  std::string_view json(const Result* result, const AllowList& allowed, Arena& arena) const {
    const auto any_in = [](const std::vector<Verdict>& verdicts) {
      return std::ranges::any_of(verdicts, [](Verdict verdict) { return verdict != Verdict::unknown; });
    };
    std::vector<Field> correct;
    for (const auto& [name, verdicts] : slots) {
      if (!any_in(verdicts) || !allowed.allows_labelled_slot(name, result)) continue;
      correct.push_back({name, verdicts.size() == 1 ? written_verdict(verdicts.front()) : json_of(verdicts, arena)});
    }
    std::vector<Field> members;
    if (by_caller) members.push_back({"by", Value::of_string("caller")});
    if (!correct.empty()) members.push_back({"correct", json_of(correct, arena)});
    if (any_in(words)) members.push_back({"words", json_of(words, arena)});
    if (whole != Verdict::unknown) members.push_back({"whole", written_verdict(whole)});
    return json_of(members, arena).text;
  }
};

/// What a label line says outright. Its text and values can be compared with nothing.
Verdicts stated_verdicts(const Reference& reference, Arena& arena) {
  Verdicts verdicts{.by_caller = reference.by_caller, .whole = read_verdict(reference.whole)};
  for (const Field& slot : reference.correct) {
    for (const Field& one : is_array(slot.value) ? parse_fields(slot.value.text, arena) : std::span(&slot, 1)) {
      verdicts.slots[slot.name].push_back(read_verdict(one.value));
    }
  }
  for (const Field& word : reference.words.value_or(std::span<const Field>())) {
    verdicts.words.push_back(read_verdict(word.value));
  }
  return verdicts;
}

Verdicts compared_verdicts(const Result& result, const Reference& reference, const SlotFinder* finder) {
  Labels labels;
  apply_reference(result, reference, finder, labels);
  Verdicts verdicts{.by_caller = reference.by_caller, .words = labels.words, .whole = labels.whole.verdict};
  for (std::size_t i = 0; i < labels.slots.size(); ++i) {
    verdicts.slots[result.slots[i].name].push_back(labels.slots[i].verdict);
  }
  return verdicts;
}

bool allows_part(const Field& part, const Result& result, const AllowList& allowed, Arena& arena) {
  if (part.name == "by") return part.value.text == "caller" || allowed.allows_member(part);
  if (part.name == "text") return allowed.allows_rewording(part.value.text, result);
  if ((part.name != "slots" && part.name != "correct") || !is_object(part.value)) return allowed.allows_member(part);
  return std::ranges::all_of(parse_fields(part.value.text, arena), [&](const Field& slot) {
    return allowed.allows_labelled_slot(slot.name, &result) && allowed.allows_value(slot.name, slot.value, result);
  });
}

}  // namespace

bool allows_reference(std::string_view reference, const Result& result, const AllowList& allowed, Arena& arena) {
  return std::ranges::all_of(parse_fields(reference, arena),
                             [&](const Field& part) { return allows_part(part, result, allowed, arena); });
}

std::string_view verdicts_of(std::string_view json, const Result* result, const AllowList& allowed, Arena& arena) {
  try {
    const Reference reference = parse_reference(json, arena);
    const SlotFinder* finder = allowed.policy().finder();
    return (result == nullptr ? stated_verdicts(reference, arena) : compared_verdicts(*result, reference, finder))
        .json(result, allowed, arena);
  } catch (const Error&) {
    return "{}";
  }
}

}  // namespace credence

#include "core/tap/masked_reference.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <string>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/language/characters.hpp"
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

  std::vector<Field> members(const Result* result, const AllowList& allowed, Arena& arena) const {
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
    return members;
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

bool allows_right_value(const Field& slot, const Result& result, const AllowList& allowed) {
  return !allowed.policy().is_sensitive(slot.name) && allowed.allows_labelled_slot(slot.name, &result) &&
         allowed.allows_value(slot.name, slot.value, result);
}

/// Keeps only the words that the result shows anyway, as it spells them.
Value masked_transcript(std::string_view transcript, const Result& result, const AllowList& allowed, Arena& arena) {
  std::map<std::uint64_t, std::string_view> heard;
  const auto note = [&](std::string_view word) { heard.emplace(folded_hash(word), word); };
  for_each_word(result.text.value_or(""), note);
  for (const Word& word : result.words) note(word.text);
  std::string some;
  std::string none;
  for_each_word(transcript, [&](std::string_view word) {
    const auto same = heard.find(folded_hash(word));
    some.append(same != heard.end() ? same->second : "*").push_back(' ');
    none.append("* ");
  });
  // In another order, even those may say something new.
  const bool is_harmless = allowed.allows_rewording(some, result) && !allowed.mentions_secret(some);
  return Value::of_string(arena.keep(trimmed(is_harmless ? some : none)));
}

bool allows_part(const Field& part, const Result& result, const AllowList& allowed, Arena& arena) {
  if (part.name == "by") return part.value.text == "caller" || allowed.allows_member(part);
  if (equal_ignoring_case(part.name, "text"))
    return allowed.allows_rewording(part.value.text, result) && !allowed.mentions_secret(part.value.text);
  if ((part.name != "slots" && part.name != "correct") || !is_object(part.value)) return allowed.allows_member(part);
  return std::ranges::all_of(parse_fields(part.value.text, arena),
                             [&](const Field& slot) { return allows_right_value(slot, result, allowed); });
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
    const Verdicts verdicts =
        result == nullptr ? stated_verdicts(reference, arena) : compared_verdicts(*result, reference, finder);
    return json_of(verdicts.members(result, allowed, arena), arena).text;
  } catch (const Error&) {
    return "{}";
  }
}

std::string_view reduced_reference(std::string_view json, const Result& result, const AllowList& allowed,
                                   Arena& arena) {
  try {
    const Reference reference = parse_reference(json, arena);
    std::vector<Field> members =
        compared_verdicts(result, reference, allowed.policy().finder()).members(&result, allowed, arena);
    if (reference.text) members.push_back({"text", masked_transcript(*reference.text, result, allowed, arena)});
    std::vector<Field> values;
    std::ranges::copy_if(reference.slots, std::back_inserter(values),
                         [&](const Field& slot) { return allows_right_value(slot, result, allowed); });
    if (reference.lists_every_slot || !values.empty()) members.push_back({"slots", json_of(values, arena)});
    return json_of(members, arena).text;
  } catch (const Error&) {
    return "{}";
  }
}

}  // namespace credence

#include "core/slots/value_kinds.hpp"

#include "core/base/text.hpp"
#include "core/slots/name_parts.hpp"

namespace credence {

ValueKinds::ValueKinds(const Language& language) {
  // Programs name their slots in English, whatever their callers speak.
  const Language& english = Language::english();
  Kinds kind = 1;
  for (const std::string_view list : {"kinds-of-code", "kinds-of-value", "kinds-of-day"}) {
    for (const std::string& words : english.list(list)) {
      for_each_word(words, [&](std::string_view word) { kinds_[folded_hash(word)] |= kind; });
      if (list == "kinds-of-code") codes_ |= kind;
      if (list == "kinds-of-day") days_ |= kind;
      kind <<= 1;
    }
  }
  for (const std::string& words : language.list("translated-kinds")) {
    const Kinds kinds = of(words.substr(0, words.find(' ')));
    for_each_word(words, [&](std::string_view word) { kinds_[folded_hash(word)] = kinds; });
  }
  for (const std::string& word : english.list("general-names")) general_names_.insert(folded_hash(word));
  for (const std::string& word : english.list("amount-names")) amount_names_.insert(folded_hash(word));
}

ValueKinds::Kinds ValueKinds::of(std::string_view word) const {
  const auto found = kinds_.find(folded_hash(word));
  return found == kinds_.end() ? 0 : found->second;
}

ValueKinds::Kinds ValueKinds::of_name(std::string_view name) const {
  Kinds kinds = 0;
  for_each_name_part_and_pair(name, [&](std::string_view part) { kinds |= of(part); });
  return kinds;
}

bool ValueKinds::is_same_name(std::string_view part, std::string_view word) const {
  const Kinds kinds = of(part);
  return (kinds != 0 && kinds == of(word)) || stem_of(part) == stem_of(word);
}

bool ValueKinds::is_in_name(std::string_view name, std::string_view word) const {
  const Kinds kinds = of(word);
  bool is_synonym = false;
  if (kinds != 0) for_each_name_part(name, [&](std::string_view part) { is_synonym |= of(part) == kinds; });
  return is_synonym || is_form_in_name(name, word);
}

bool ValueKinds::is_general(std::string_view word) const { return general_names_.contains(folded_hash(word)); }

bool ValueKinds::is_amount(std::string_view word) const { return amount_names_.contains(folded_hash(word)); }

bool ValueKinds::names_amount(std::string_view name) const {
  bool names_it = false;
  for_each_name_part(
      name, [&](std::string_view part) { names_it = is_amount(part) || (names_it && (of(part) & codes_) == 0); });
  return names_it;
}

std::string_view ValueKinds::head_of(std::string_view name) const {
  std::string_view head;
  for_each_name_part(name, [&](std::string_view part) {
    if (!is_general(part)) head = part;
  });
  return head;
}

std::string stem_of(std::string_view word) {
  std::string stem = folded(word);
  for (const std::string_view ending : {"s", "ing", "e"}) {
    if (stem.size() > ending.size() + 2 && stem.ends_with(ending)) stem.resize(stem.size() - ending.size());
  }
  return stem;
}

bool is_form_in_name(std::string_view name, std::string_view word) {
  const std::string stem = stem_of(word);
  bool is_part = false;
  for_each_name_part(name,
                     [&](std::string_view part) { is_part |= part.size() >= stem.size() && stem_of(part) == stem; });
  return is_part;
}

}  // namespace credence

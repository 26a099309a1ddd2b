#include "core/formats/word_list.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <string>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/formats/words.hpp"

namespace credence {
namespace {

/// The first of those members that is a string.
Json string_among(const Json& object, Keys keys) {
  if (!object.is_object()) return {};
  for (const std::string_view key : keys) {
    if (const Json member = object[key]; member.is_string()) return member;
  }
  return {};
}

/// An item is an object, an object in its own `alternatives`, or a list such as ["yes", 0.9].
Json body_of_item(const Json& item) { return item.is_object() ? item["alternatives"].first().otherwise(item) : item; }

Json word_of_item(const Json& item) {
  if (!item.is_array()) return string_among(body_of_item(item), {"word", "token", "text", "content", "w"});
  for (const Json part : item) {
    if (part.is_string()) return part;
  }
  return {};
}

bool item_has_score(const Json& item) {
  bool found = item.is_array() && (item.first().is_number() || item.at(1).is_number());
  body_of_item(item).for_each_member([&](std::string_view key, const Json& value) {
    found |= (key == "p" || names_score(key)) && (value.is_number() || value.is_string());
  });
  return found;
}

bool items_spell(const Json& list, std::string_view text) {
  std::string said;
  for (const Json item : list) {
    const std::string_view word = word_of_item(item).text();
    // A recognizer's own marks, such as [_BEG_] or <sil>, are not in its transcript.
    if (!word.starts_with('[') && !word.starts_with('<')) said += word;
  }
  return !trimmed(said).empty() && (spell_alike(said, text) || folded(said) == folded(text));
}

/// A list of keywords or entities is no list of words: it does not spell the transcript, nor time each word.
WordList kind_of_list(std::string_view key, const Json& list, const Json& transcript) {
  const Json item = list.first();
  if (item.is_number()) return names_score(key) ? WordList::scored : WordList::none;
  if (!word_of_item(item)) return WordList::none;
  const bool is_scored = item_has_score(item);
  const bool is_timed_word = item["word"] && (item["start"] || item["start_time"] || item["offset"]);
  if (is_scored && (is_timed_word || !transcript)) return WordList::scored;
  if (!items_spell(list, transcript.text())) return WordList::none;
  return is_scored ? WordList::scored : WordList::unscored;
}

WordList word_list_within(const Json& object, Keys known, const Json& transcript) {
  WordList found = WordList::none;
  object.for_each_member([&](std::string_view key, const Json& value) {
    const bool is_object = value.is_object();
    if (!is_object && !value.first()) return;
    if (Json::is_among(key, known) || Json::is_among(key, {"alternatives", "context", "reference", "slots"})) return;
    found = std::max(found, is_object ? word_list_within(value, {}, transcript) : kind_of_list(key, value, transcript));
  });
  return found;
}

}  // namespace

bool names_score(std::string_view key) {
  const auto ends_key = [&](std::string_view name) {
    return key.size() >= name.size() && equal_ignoring_case(key.substr(key.size() - name.size()), name);
  };
  static constexpr std::array<std::string_view, 9> kNames{
      "conf", "confidence", "confidences", "prob", "probs", "probability", "probabilities", "score", "scores"};
  // A score for the language is sent beside a bare transcript, and says nothing of its words.
  return std::ranges::any_of(kNames, ends_key) && folded_view(key).find("language") == std::string_view::npos;
}

WordList word_list_among(const Json& holder, Keys known) {
  return word_list_within(holder, known,
                          string_among(holder, {"text", "transcript", "lexical", "partial", "utterance", "content"}));
}

void check_no_other_word_list(const Json& holder, std::string_view key, Keys known) {
  if (!holder || word_list_among(holder, known) == WordList::none) return;
  throw Error(fmt::format("a list of words or scores is under an unknown key, where this format has {}", key));
}

}  // namespace credence

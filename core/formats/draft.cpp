#include "core/formats/draft.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/text.hpp"
#include "core/result/json.hpp"

namespace credence {
namespace {

constexpr std::size_t kManyWords = 512;

Number checked(Number score, std::string_view what) {
  if (*score < 0 || *score > 1) check_score(*score, what);
  return score;
}

Value identifier(const Json& json, Arena& arena) {
  if (!json.is_string() && !json.is_number()) json.refuse("a string or a number");
  return json.value(arena);
}

std::string_view object_text(const Json& json, Arena& arena) {
  if (!json.is_object()) json.refuse("an object");
  return json.value(arena).text;
}

}  // namespace

void Draft::add_text(std::string_view chunk) {
  chunk = trimmed(chunk);
  if (chunk.empty()) return;
  if (!text_.empty()) text_ += ' ';
  text_ += chunk;
  ++spoken_chunks_;
}

void Draft::add_word(std::string_view word, Number confidence, Number start, Number end) {
  word = trimmed(word);
  if (word.empty()) return;
  // Doubling would copy an hour's words again and again.
  if (const std::size_t count = result.words.size(); count == result.words.capacity() && count >= kManyWords) {
    result.words.reserve(count * (count < 1000 * kManyWords ? 16 : 2));
  }
  result.words.push_back({result.arena.keep(word), checked(confidence, "a word's confidence"), start, end});
}

void Draft::add_confidence(Number confidence) {
  result.confidence = std::fmin(*result.confidence, *checked(confidence, "the confidence"));
}

void Draft::add_feature(std::string_view name, Number value) {
  if (!std::isfinite(*value)) return;
  const auto found = std::ranges::find(result.features, name, &Field::name);
  if (found == result.features.end()) {
    result.features.push_back({name, Value::of_number(*value)});
    feature_counts_.push_back(1);
  } else {
    found->value.number += (*value - found->value.number) / ++feature_counts_[found - result.features.begin()];
  }
}

void Draft::add_alternative(std::string_view text, Number confidence) {
  result.alternatives.push_back({result.arena.keep(trimmed(text)), checked(confidence, "an alternative's confidence")});
}

void Draft::add_runners_up_by_likelihood(const Json& hypotheses, std::string_view text_key,
                                         std::string_view score_key) {
  bool is_second = true;
  for (const Json other : hypotheses.after_first()) {
    add_alternative(other[text_key].text());
    if (!std::exchange(is_second, false)) continue;
    add_feature("nbest_margin", tidied(*hypotheses.first()[score_key].number() - *other[score_key].number()));
  }
}

void Draft::offer_channel(std::string_view channel) {
  if (channel.empty() || find_field(result.extra, "channel")) return;
  result.extra.push_back({"channel", Value::of_string(result.arena.keep(channel))});
}

void Draft::offer_id(std::string_view id) {
  if (!result.id && !id.empty()) result.id = Value::of_string(result.arena.keep(id));
}

void Draft::offer_session(std::string_view session) {
  if (!result.session && !session.empty()) result.session = Value::of_string(result.arena.keep(session));
}

void Draft::add_own_keys(const Json& document) {
  Arena& arena = result.arena;
  if (const Json id = document["id"]; id && !result.id) result.id = identifier(id, arena);
  if (const Json session = document["session"]) result.session = identifier(session, arena);
  if (const Json turn = document["turn"]) result.turn = turn.number();
  if (const Json reference = document["reference"]) result.reference = object_text(reference, arena);
  if (const Json slots = document["slots"]) {
    if (!slots.is_array()) slots.refuse("an array");
    own_slots_ = slots.spelling();
  }
  if (const Json context = document["context"]) {
    const std::span<const Field> fields = parse_fields(object_text(context, arena), arena);
    result.context.assign(fields.begin(), fields.end());
  }
}

void Draft::add_original(std::string_view format, std::string_view text) {
  result.original.format = format;
  if (!original_.empty()) original_ += '\n';
  original_ += text;
}

void Draft::fail(std::string_view cause, std::uint64_t line) {
  if (result.is_error()) return;
  result.error = result.arena.keep(cause);
  result.line = line;
}

void Draft::close() {
  if (result.is_error()) return result.become_error(result.error, result.line, result.id);
  if (text_.empty()) {
    for (const Word& word : result.words) text_.append(text_.empty() ? "" : " ").append(word.text);
  }
  result.text = result.arena.keep(text_);
  if (spoken_chunks_ > 1) result.alternatives.clear();
  if (result.is_silent()) {
    // Vendors give silence a score of 0 or 1, which means nothing.
    result.confidence = {};
  } else {
    // A chunk that matched nothing does not speak for the others.
    result.decision = Decision::none;
  }
  if (!original_.empty()) result.original.document = result.arena.keep(original_);
  if (!own_slots_.empty()) add_own_slots();
}

/// Slots are checked against the words, so they go through the parser of our own format with the rest.
void Draft::add_own_slots() {
  std::string json;
  write_result(result, json);
  json.insert(json.size() - 1, ",\"slots\":" + own_slots_);
  parse_result(json, result, result.line);
  result.source = {};
}

void Draft::clear() {
  constexpr std::size_t kLargestKeptText = 1 << 16;
  result.clear();
  end = End::with_document;
  for (std::string* text : {&text_, &original_, &own_slots_}) {
    text->clear();
    if (text->capacity() > kLargestKeptText) text->shrink_to_fit();
  }
  feature_counts_.clear();
  spoken_chunks_ = 0;
}

Number tidied(double number) { return std::abs(number) < 1e9 ? std::round(number * 1e7) / 1e7 : number; }

}  // namespace credence

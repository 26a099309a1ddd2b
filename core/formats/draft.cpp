#include "core/formats/draft.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/base/text.hpp"
#include "core/base/utf8.hpp"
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
  const std::size_t size = text_.size();
  append_transcript(chunk, text_);
  if (text_.size() > size) ++spoken_chunks_;
}

void Draft::add_word(std::string_view word, Number confidence, Number start, Number end) {
  word = trimmed(word);
  if (!is_word(word)) return;
  // Doubling would copy an hour's words again and again.
  if (const std::size_t count = result.words.size(); count == result.words.capacity() && count >= kManyWords) {
    result.words.reserve(count * (count < 1000 * kManyWords ? 16 : 2));
  }
  result.words.push_back(
      {result.arena.keep(word), checked(confidence, "a word's confidence"), start, end, {}, speaker_});
  if (word.back() == ')' || word.back() == ']' || word.back() == '*') drop_split_noise_mark();
}

/// Whisper lists "(upbeat music)" as two words.
void Draft::drop_split_noise_mark() {
  constexpr std::size_t kMaxWordsInMark = 4;
  std::string mark;
  for (std::size_t count = 1; count <= std::min(kMaxWordsInMark, result.words.size()); ++count) {
    mark.insert(0, count > 1 ? " " : "").insert(0, result.words[result.words.size() - count].text);
    if (is_noise_mark(mark)) return result.words.resize(result.words.size() - count);
  }
}

void Draft::add_token(std::string_view token, Number confidence, Number start, Number end) {
  if (token.empty()) return;
  if (tokens_are_words || PartWord::is_opened_by(token)) end_word();
  // A space that is a token by itself only ends a word.
  if (!trimmed(token).empty()) part_word_.add(token, checked(confidence, "a token's confidence"), start, end);
}

void Draft::end_word() {
  if (part_word_.empty()) return;
  const auto add = [&](std::string_view text) {
    add_word(text, part_word_.score(token_rule), part_word_.start(), part_word_.end());
  };
  const std::string_view bytes = part_word_.text();
  const bool is_ascii = std::ranges::all_of(bytes, [](char c) { return (c & 0x80) == 0; });
  is_ascii || is_utf8(bytes) ? add(bytes) : add(as_utf8(bytes));
  part_word_.clear();
}

bool Draft::has_other_speaker(std::string_view speaker) const {
  return !speaker.empty() && !speaker_.empty() && speaker_.front().value.text != speaker;
}

void Draft::set_speaker(std::string_view speaker) {
  if (speaker.empty() || (!speaker_.empty() && !has_other_speaker(speaker))) return;
  end_word();
  const Field field{"speaker", Value::of_string(result.arena.keep(speaker))};
  speaker_ = result.arena.keep<Field>({&field, 1});
  speaker_changes_.push_back({text_.size(), speaker_});
}

void Draft::split_text_by_speaker() {
  std::size_t start = 0;
  for (std::size_t i = 0; i < speaker_changes_.size(); ++i) {
    const std::size_t end = i + 1 < speaker_changes_.size() ? speaker_changes_[i + 1].text : text_.size();
    speaker_ = speaker_changes_[i].speaker;
    for_each_word(std::string_view(text_).substr(start, end - start),
                  [&](std::string_view word) { add_word(word, {}, {}, {}); });
    start = end;
  }
}

/// Puts the parts in their order. If only some have words, the others get unscored ones, so that none is left out.
void Draft::join_parts() {
  if (speaker_changes_.size() > 1 && !std::ranges::is_sorted(parts_, {}, &Part::order)) {
    return fail("the transcripts of several speakers came out of order", result.line);
  }
  std::vector<std::size_t> places(parts_.size());
  std::iota(places.begin(), places.end(), 0);
  std::ranges::sort(places, {}, [&](std::size_t place) { return parts_[place].order; });
  const std::string text = text_;
  const std::vector<Word> words(result.words.begin(), result.words.end());
  parts_.push_back({0, text.size(), words.size()});
  text_.resize(parts_.front().text);
  result.words.resize(parts_.front().words);
  for (const std::size_t place : places) {
    const Part& part = parts_[place];
    const Part& next = parts_[place + 1];
    const std::string_view said = std::string_view(text).substr(part.text, next.text - part.text);
    append_transcript(said, text_);
    for (std::size_t i = part.words; i < next.words; ++i) result.words.push_back(words[i]);
    if (!words.empty() && part.words == next.words) {
      for_each_word(said, [&](std::string_view word) { add_word(word, {}, {}, {}); });
    }
  }
}

void Draft::drop_placeholder_scores(std::size_t first) {
  const std::span<Word> words = std::span(result.words).subspan(std::min(first, result.words.size()));
  const auto all_are = [&](double score) {
    return std::ranges::all_of(words, [&](const Word& word) { return *word.confidence == score; });
  };
  if (!all_are(0) && !all_are(1)) return;
  for (Word& word : words) word.confidence = {};
}

Draft::Extent Draft::extent() const {
  return {text_.size(), result.words.size(), result.alternatives.size(), spoken_chunks_, result.confidence};
}

bool Draft::words_spell(const Extent& since, std::string_view text) const {
  thread_local std::string said;
  said.clear();
  for (std::size_t i = since.words; i < result.words.size(); ++i) said += result.words[i].text;
  if (spell_alike(said, text)) return true;
  return folded(said) == folded(text);
}

void Draft::shrink_to(const Extent& earlier) {
  text_.resize(earlier.text);
  for (SpeakerChange& change : speaker_changes_) change.text = std::min(change.text, earlier.text);
  result.words.resize(std::min(earlier.words, result.words.size()));
  result.alternatives.resize(earlier.alternatives);
  std::erase_if(parts_, [&](const Part& part) { return part.text >= earlier.text; });
  spoken_chunks_ = earlier.chunks;
  result.confidence = earlier.confidence;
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

void Draft::offer_recognizer(std::string_view recognizer) {
  if (result.recognizer.empty() && !recognizer.empty()) result.recognizer = result.arena.keep(recognizer);
}

void Draft::add_own_keys(const Json& document) {
  Arena& arena = result.arena;
  // Riva's `id` is an object, and Twilio's `Caller` is a telephone number that nobody chose to log.
  if (const Json id = document["id"]; id && !result.id && !id.is_object()) result.id = identifier(id, arena);
  if (document.has_exactly("caller")) result.caller = identifier_in(document["caller"], arena);
  if (const Json recognizer = document["recognizer"]; recognizer.is_string()) offer_recognizer(recognizer.text());
  if (const Json session = document["session"]) result.session = identifier(session, arena);
  if (const Json turn = document["turn"]) result.turn = turn.number();
  if (const Json reference = document["reference"]) result.reference = object_text(reference, arena);
  if (const Json slots = document["slots"]) {
    if (!slots.is_array()) slots.refuse("an array");
    own_slots_ = slots.spelling();
  }
  const Json context = document["context"];
  for (const Json& mark : {document["sensitive"], context["sensitive"]}) {
    if (mark) result.sensitive |= is_sensitive_mark("sensitive", mark.spelling());
  }
  // A turn keeps the context that it began under.
  if (context && result.context.empty()) {
    const std::span<const Field> fields = parse_fields(object_text(context, arena), arena);
    result.context.assign(fields.begin(), fields.end());
  }
}

void Draft::add_original(std::string_view format, std::string_view text) {
  result.original.format = format;
  if (!original_.empty()) original_ += '\n';
  original_ += text;
}

void Draft::fail(std::string_view cause, std::uint64_t line, Fault fault) {
  if (result.is_error()) return;
  result.error = result.arena.keep(cause);
  result.line = line;
  result.fault = fault;
}

void Draft::close() {
  if (!missing.empty() && !may_stay_missing) fail("some of the turn's words or their scores never came", result.line);
  if (parts_.size() > 1 && !result.is_error()) join_parts();
  if (result.is_error()) {
    const Fault fault = result.fault;
    result.fail(result.error, result.line);
    result.fault = fault;
    return;
  }
  end_word();
  if (is_interim) result.final = false;
  if (text_.empty()) {
    for (const Word& word : result.words) append_transcript(word.text, text_);
  }
  if (speaker_changes_.size() == 1) {
    for (Word& word : result.words) word.extra = {};
  } else if (result.words.empty()) {
    split_text_by_speaker();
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
  is_interim = awaits_final = may_stay_missing = tokens_are_words = false;
  turn_key = 0;
  missing.clear();
  parts_.clear();
  heard_until = {};
  token_rule = PartWord::Score::lowest;
  part_word_.clear();
  speaker_ = {};
  speaker_changes_.clear();
  for (std::string* text : {&text_, &original_, &own_slots_}) {
    text->clear();
    if (text->capacity() > kLargestKeptText) text->shrink_to_fit();
  }
  feature_counts_.clear();
  spoken_chunks_ = 0;
}

}  // namespace credence

#include "capi/arrays.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/error.hpp"
#include "core/base/json_text.hpp"
#include "core/base/short_copy.hpp"
#include "core/base/utf8.hpp"

namespace credence {
namespace {

/// As many as a record of JSON could hold.
constexpr std::size_t kMaxItems = kMaxRecordBytes / 16;

static_assert(CREDENCE_UNDECIDED == static_cast<int>(Decision::none) &&
              CREDENCE_NO_INPUT == static_cast<int>(Decision::no_input) &&
              CREDENCE_NO_MATCH == static_cast<int>(Decision::no_match) &&
              CREDENCE_REJECT == static_cast<int>(Decision::reject) &&
              CREDENCE_CONFIRM == static_cast<int>(Decision::confirm) &&
              CREDENCE_ACCEPT == static_cast<int>(Decision::accept));

/// Copies one input. Its texts stand in one block, each with its NUL, so that one pass checks them all.
class ArrayReader {
 public:
  ArrayReader(const credence_input& input, Result& result) : input_(input), result_(result) {}

  void read() {
    check_list(input_.word_count, input_.words, "words");
    check_list(input_.slot_count, input_.slots, "slots");
    check_list(input_.alternative_count, input_.alternatives, "alternatives");
    if (input_.id != nullptr) result_.id = Value::of_string(borrow(input_.id, "id"));
    if (input_.text != nullptr) result_.text = borrow(input_.text, "text");
    if (input_.prompt != nullptr)
      result_.context.push_back({"prompt", Value::of_string(borrow(input_.prompt, "prompt"))});
    if (input_.turn != nullptr) result_.turn = *input_.turn;
    if (input_.partial != 0) result_.final = false;
    result_.confidence = score(input_.confidence, 0, "confidence");
    result_.words.reserve(input_.word_count);
    for (std::size_t i = 0; i < input_.word_count; ++i) read_word(i);
    for (const credence_input_slot& slot : std::span(input_.slots, input_.slot_count)) read_slot(slot);
    for (std::size_t i = 0; i < input_.alternative_count; ++i) {
      result_.alternatives.push_back({borrow(input_.alternatives[i], "an alternative"),
                                      score(input_.alternative_confidences, i, "an alternative's confidence")});
    }
    keep_texts();
    if (!result_.text) result_.text = joined_words();
  }

 private:
  static void check_list(std::size_t count, const void* items, const char* name) {
    if (count > kMaxItems) throw Error(fmt::format("there are more than {} {}", kMaxItems, name));
    if (count > 0 && items == nullptr) throw Error(fmt::format("{} is NULL, but its count is {}", name, count));
  }

  static Number score(const double* scores, std::size_t index, const char* what) {
    if (scores == nullptr) return {};
    if (scores[index] < 0 || scores[index] > 1) check_score(scores[index], what);
    return scores[index];
  }

  static Number time(const double* times, std::size_t index) {
    if (times == nullptr) return {};
    if (std::isinf(times[index])) throw Error("a word's time is infinite");
    return times[index];
  }

  /// The caller's own text, until `keep_texts`.
  std::string_view borrow(const char* text, const char* what) {
    const std::string_view view = text != nullptr ? text : "";
    text_bytes_ += view.size() + 1;
    if (text == nullptr || text_bytes_ > kMaxRecordBytes) refuse(text, what);
    return view;
  }

  [[noreturn]] static void refuse(const char* text, const char* what) {
    throw Error(text == nullptr ? fmt::format("{} is NULL", what)
                                : fmt::format("the texts are longer than {} bytes", kMaxRecordBytes));
  }

  void read_word(std::size_t i) {
    Word& word = result_.words.emplace_back();
    word.text = borrow(input_.words[i], "a word");
    word.confidence = score(input_.word_confidences, i, "a word's confidence");
    word.start = time(input_.word_starts, i);
    word.end = time(input_.word_ends, i);
  }

  void read_slot(const credence_input_slot& given) {
    Slot& slot = result_.slots.emplace_back();
    slot.name = borrow(given.name, "a slot's name");
    if (given.value != nullptr) slot.value = Value::of_string(borrow(given.value, "a slot's value"));
    slot.confidence = score(given.confidence, 0, "a slot's confidence");
    check_list(given.word_count, given.words, "words of a slot");
    const std::span positions(given.words, given.word_count);
    if (std::ranges::any_of(positions, [&](std::uint32_t position) { return position >= input_.word_count; })) {
      throw Error(fmt::format("a slot's words go past the result's {}, counted from 0", input_.word_count));
    }
    if (!positions.empty()) slot.words = result_.arena.keep(positions);
  }

  void keep_texts() {
    const std::span<char> block = result_.arena.allocate<char>(text_bytes_);
    char* end = block.data();
    const auto keep = [&](std::string_view & text) __attribute__((always_inline)) {
      if (text.data() == nullptr) return;
      copy_short({text.data(), text.size() + 1}, end);
      text = {end, text.size()};
      end += text.size() + 1;
    };
    keep(result_.id.text);
    if (result_.text) keep(*result_.text);
    for (Field& field : result_.context) keep(field.value.text);
    for (Word& word : result_.words) keep(word.text);
    for (Slot& slot : result_.slots) {
      keep(slot.name);
      keep(slot.value.text);
    }
    for (Alternative& alternative : result_.alternatives) keep(alternative.text);
    if (!is_utf8({block.data(), block.size()})) throw Error("a text is not valid UTF-8");
  }

  /// The kept words follow each other, with a NUL for each space.
  std::string_view joined_words() {
    if (result_.words.empty()) return "";
    const std::string_view words(result_.words.front().text.begin(), result_.words.back().text.end());
    const std::span<char> text = result_.arena.allocate<char>(words.size());
    std::ranges::replace_copy(words, text.begin(), '\0', ' ');
    return {text.data(), text.size()};
  }

  const credence_input& input_;
  Result& result_;
  std::size_t text_bytes_ = 0;
};

/// A computed number has no spelling yet.
std::string_view spelled(const Value& value, Arena& arena) {
  if (value.kind != Value::Kind::number || !value.text.empty()) return value.text;
  std::string digits;
  append_json_number(value.number, digits);
  return arena.keep(digits);
}

[[gnu::always_inline]] inline const char* c_string(std::string_view text, Arena& arena) {
  if (text.empty()) return "";
  char* copy = arena.allocate<char>(text.size() + 1).data();
  copy_short(text, copy);
  copy[text.size()] = '\0';
  return copy;
}

}  // namespace

void read_arrays(const credence_input& input, Result& result) {
  result.clear();
  try {
    ArrayReader(input, result).read();
  } catch (const Error& error) {
    result.become_error(error.what(), 0, is_utf8(result.id.text) ? result.id : Value());
  }
}

credence_result as_arrays(Result& result, const Slot* deciding) {
  Arena& arena = result.arena;
  const std::span<credence_word> words = arena.allocate<credence_word>(result.words.size());
  std::ranges::transform(result.words, words.begin(), [&](const Word& word) {
    return credence_word{c_string(word.text, arena), *word.calibrated};
  });
  const std::span<credence_slot> slots = arena.allocate<credence_slot>(result.slots.size());
  std::ranges::transform(result.slots, slots.begin(), [&](const Slot& slot) {
    return credence_slot{c_string(slot.name, arena), c_string(spelled(slot.value, arena), arena), *slot.calibrated,
                         static_cast<credence_decision>(slot.decision), name_of(slot.reason).data()};
  });
  return {.id = c_string(spelled(result.id, arena), arena),
          .text = c_string(result.text.value_or(""), arena),
          .calibrated = *result.calibrated,
          .decision = static_cast<credence_decision>(result.decision),
          .reason = name_of(result.reason).data(),
          .deciding = deciding == nullptr ? nullptr : &slots[deciding - result.slots.data()],
          .slot_count = slots.size(),
          .slots = slots.data(),
          .word_count = words.size(),
          .words = words.data(),
          .sensitive = result.sensitive ? 1 : 0,
          .error = c_string(result.error, arena)};
}

}  // namespace credence

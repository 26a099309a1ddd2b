// What bench_capi.py prepares from a log's lines before anything is timed.

#include <credence.h>

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "core/model/model_file.hpp"
#include "core/result/json.hpp"

namespace credence {
namespace {

/// Keeps every array for as long as the process runs.
Arena& storage() {
  static Arena arena;
  return arena;
}

const char* kept(std::string_view text) { return storage().keep(std::string(text) + '\0').data(); }

template <class T>
const T* kept_number(T number) {
  return storage().keep<T>({&number, 1}).data();
}

template <class Item, class Project>
const auto* kept_array(const std::vector<Item>& items, Project&& project) {
  const auto array = storage().allocate<std::invoke_result_t<Project, Item>>(items.size());
  std::ranges::transform(items, array.begin(), project);
  return array.data();
}

credence_input_slot as_input_slot(const Slot& slot) {
  return {kept(slot.name), kept(slot.value.text), kept_number(*slot.confidence), slot.words.size(),
          storage().keep(slot.words).data()};
}

credence_input as_input(const Result& result) {
  const auto text_of = [](const auto& item) { return kept(item.text); };
  const auto confidence_of = [](const auto& item) { return *item.confidence; };
  return {.id = kept(result.id.text),
          .text = kept(result.text.value_or("")),
          .prompt = result.prompt().empty() ? nullptr : kept(result.prompt()),
          .turn = result.turn ? kept_number(static_cast<int>(*result.turn)) : nullptr,
          .confidence = kept_number(*result.confidence),
          .word_count = result.words.size(),
          .words = kept_array(result.words, text_of),
          .word_confidences = kept_array(result.words, confidence_of),
          .word_starts = kept_array(result.words, [](const Word& word) { return *word.start; }),
          .word_ends = kept_array(result.words, [](const Word& word) { return *word.end; }),
          .slot_count = result.slots.size(),
          .slots = kept_array(result.slots, as_input_slot),
          .alternative_count = result.alternatives.size(),
          .alternatives = kept_array(result.alternatives, text_of),
          .alternative_confidences = kept_array(result.alternatives, confidence_of)};
}

}  // namespace

#pragma GCC visibility push(default)
extern "C" {

const credence_input* as_inputs(const char* const* messages, std::size_t count) {
  Result result;
  return kept_array(std::vector(messages, messages + count), [&](const char* message) {
    parse_result(message, result);
    return as_input(result);
  });
}

/// Adds up how many of the network's inputs the words, the slots and the whole results set.
void count_set_inputs(const char* model_path, const char* const* messages, std::size_t count, double* totals) {
  const std::shared_ptr<const Model> model = load_model(model_path);
  const FeatureSet& describer = model->features();
  Result result;
  Evidence evidence;
  Features features;
  std::vector<Input> buffer;
  const auto inputs_of = [&](const Stage& stage, auto&& describe) {
    features.clear();
    describer.shared(evidence, features);
    describe();
    return static_cast<double>(stage.inputs.map(features, buffer).size());
  };
  for (const char* message : std::span(messages, count)) {
    parse_result(message, result);
    if (result.is_silent()) continue;
    evidence.gather(result, model->parts().lexicon, false);
    std::vector<float> scores;
    for (int i = 0; i < evidence.word_count(); ++i) {
      scores.push_back(evidence.word(i).score);
      totals[0] += inputs_of(model->parts().words, [&] { describer.word(evidence, i, features); });
    }
    for (std::size_t i = 0; i < result.slots.size(); ++i) {
      totals[1] += inputs_of(model->parts().slots, [&] { describer.slot(evidence, i, scores, features); });
    }
    totals[2] += inputs_of(model->parts().whole, [&] { describer.whole(evidence, scores, features); });
  }
}
}
#pragma GCC visibility pop

}  // namespace credence

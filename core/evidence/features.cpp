#include "core/evidence/features.hpp"

namespace credence {

std::string_view name_of(Source source) {
  static constexpr std::array<std::string_view, static_cast<std::size_t>(Source::count)> kNames{
      "bias",   "result-score", "slot-score", "word-scores", "words",
      "timing", "alternatives", "value",      "length",      "turn"};
  return kNames.at(static_cast<std::size_t>(source));
}

Source source_of(Scalar scalar) {
  using enum Scalar;
  switch (scalar) {
    case result_score:
    case result_score_a_word:
      return Source::result_score;
    case slot_score:
    case slot_probability:
    case competitor_score:
    case companion_scores:
      return Source::slot_score;
    case frequency:
    case frequency_before:
    case frequency_after:
    case letters:
    case repeats:
    case named_in_prompt:
      return Source::words;
    case seconds:
    case log_duration_ratio:
    case pace:
    case unevenness:
    case seconds_a_letter:
    case log_duration_ratio_before:
    case log_duration_ratio_after:
    case pause_before:
    case pause_after:
    case shortest:
    case longest:
      return Source::timing;
    case runner_up:
    case alternative_count:
    case nbest_disagreement:
    case nbest_disagreement_mass:
    case nbest_disagreement_before:
    case nbest_disagreement_after:
    case nbest_insertions_before:
    case nbest_insertions_after:
    case value_in_alternatives:
      return Source::alternatives;
    case value_in_text:
      return Source::value;
    case word_count:
    case slot_count:
    case words_before:
    case words_after:
    case coverage:
    case span:
      return Source::length;
    case turn:
      return Source::turn;
    default:
      return Source::word_scores;
  }
}

Source source_of_row(std::uint32_t fixed_row) {
  if (fixed_row == kBiasRow) return Source::bias;
  return source_of(static_cast<Scalar>(fixed_row < kScalars ? fixed_row : (fixed_row - kBiasRow - 1) / kKnots));
}

[[gnu::noinline]] void Features::grow() { keyed_.resize(2 * keyed_.size() + 64); }

}  // namespace credence

#include "core/slots/hypotheses.hpp"

#include "core/base/text.hpp"
#include "core/slots/first_hypothesis.hpp"

namespace credence::grammar {

void Hypothesis::renew() {
  thread_local std::uint64_t last_id = 0;
  id_ = ++last_id;
  words_.clear();
  language_ = nullptr;
}

void Hypothesis::assign(std::string_view text) {
  renew();
  for_each_word(text, [&](std::string_view word) { words_.emplace_back(word.data(), word.size()); });
}

void Hypothesis::assign_first(const Result& result) {
  renew();
  first_hypothesis(result, words_);
}

void Hypothesis::assign_part(const Result& result, std::span<const std::uint32_t> positions) {
  renew();
  for (const std::uint32_t position : positions) words_.push_back(result.words[position].text);
}

void Hypotheses::assign(std::size_t place, std::size_t rank) {
  Hypothesis& hypothesis = hypotheses_[place];
  rank == 0 ? hypothesis.assign_first(*result_) : hypothesis.assign(result_->alternatives[rank - 1].text);
  hypothesis.place_ = place;
  ranks_[place] = rank;
}

}  // namespace credence::grammar

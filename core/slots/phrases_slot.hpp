#pragma once

#include <string>
#include <vector>

#include "core/config/config.hpp"
#include "core/slots/phrase_matcher.hpp"

namespace credence::grammar {

/// One of a list of values, each said as itself or as a synonym.
class PhrasesSlot final : public GrammarSlot {
 public:
  explicit PhrasesSlot(const SlotConfig& config);

 private:
  Outcome read(Words words, const Result& result, Reading& reading) const override;

  std::vector<std::string> values_;
  /// Its meanings index `values_`.
  PhraseMatcher matcher_;
};

}  // namespace credence::grammar

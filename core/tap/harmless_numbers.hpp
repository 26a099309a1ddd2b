#pragma once

#include <string_view>

#include "core/tap/masking_policy.hpp"
#include "core/tap/vocabulary.hpp"

namespace credence {

/// Classifies the words of amounts, dates and times in one text, where no secret has numbers. Not every `numeral` is
/// harmless then, since months and the numbers of other languages are also names, as "April" and "Liu" are.
class HarmlessNumbers {
 public:
  explicit HarmlessNumbers(const MaskingPolicy& policy) : policy_(policy) {}

  /// Takes each token in turn, as `classify_word` found it. The answer is never a `numeral`.
  ClassifiedWord next(std::string_view token, ClassifiedWord word);

 private:
  const MaskingPolicy& policy_;
  bool follows_number_ = false;
  /// The words so far end as "three p" does.
  bool opens_meridiem_ = false;
};

}  // namespace credence

#pragma once

#include <cstdint>
#include <unordered_set>

#include "core/language/language.hpp"
#include "core/result/result.hpp"
#include "core/slots/mentions.hpp"
#include "core/slots/value_kinds.hpp"

namespace credence {

/// Does for a slot without a type what a type does for its own: lists the words beside the value that are not known to
/// be harmless. Constant, so any thread may use it.
class OtherWords {
 public:
  /// `kinds` must outlive it.
  OtherWords(const Language& language, const ValueKinds& kinds);

  /// Sets the slot's `unread_words` from its `read_words`. The words of any slot's name are harmless, and so are
  /// numbers and days, which `RivalValues` judges. Returns whether it listed any that may yet be explained.
  bool list(Slot& slot, Result& result) const;

 private:
  bool is_named(std::string_view word, const Slot& slot, const Result& result) const;

  const Language& language_;
  const ValueKinds& kinds_;
  MentionFinder mentions_;
  std::unordered_set<std::uint64_t> requests_;
};

}  // namespace credence

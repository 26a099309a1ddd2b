#pragma once

#include <bit>
#include <cstdint>

#include "core/base/hash.hpp"
#include "core/result/result.hpp"

namespace credence {

/// Calls `visit` with the bits of the result's turn number, raw scores and times.
void for_each_identifying_number(const Result& result, auto&& visit) {
  const auto add = [&](const Number& number) { visit(std::bit_cast<std::uint64_t>(number.value_or(-1))); };
  add(result.turn);
  add(result.confidence);
  for (const Word& word : result.words) {
    add(word.confidence);
    add(word.end);
  }
  for (const Alternative& alternative : result.alternatives) add(alternative.confidence);
}

/// Recognizes a result by its place and raw scores, and never by what was said. Models store these.
inline std::uint64_t fingerprint(const Result& result) {
  std::uint64_t hash = hash_bytes(result.session.text);
  for_each_identifying_number(result, [&](std::uint64_t bits) { hash = hash_pair(hash, bits); });
  return hash_pair(hash, hash_bytes(result.id.text));
}

}  // namespace credence

#pragma once

#include <bit>
#include <compare>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/search/index.hpp"

namespace credence::search {

/// One of the letters a to z in a query that was spelled out.
struct SpelledLetter {
  char letter;
  /// It is from a whole word, which may only repeat what was spelled.
  bool is_from_word = false;
};

/// Finds the names whose letters are most like those that a caller spelled, although the recognizer has added, lost
/// and misheard some. Pairs of letters lead to terms and terms to names, and only those few names are aligned.
///
/// It is scratch space for one thread, and allocates nothing once warm.
class SpelledNames {
 public:
  struct Found {
    std::uint32_t name;
    /// 1 for the very letters of the name.
    float closeness;
  };

  /// Best first, until the next call. The index must be of format 2 or later. Throws Error if it proves to be damaged.
  std::span<const Found> find(const Index& index, std::span<const SpelledLetter> letters);

 private:
  /// A term or a name, and how many pairs of letters speak for it. Candidates are ordered by that count, and then by
  /// their number, in one comparison of integers.
  class Candidate {
   public:
    Candidate(float pairs, std::uint32_t number)
        : bits_(std::uint64_t{std::bit_cast<std::uint32_t>(pairs)} << 32 | number) {}

    float pairs() const { return std::bit_cast<float>(static_cast<std::uint32_t>(bits_ >> 32)); }
    std::uint32_t number() const { return static_cast<std::uint32_t>(bits_); }
    std::strong_ordering operator<=>(const Candidate& other) const { return bits_ <=> other.bits_; }
    bool operator==(const Candidate&) const = default;

   private:
    std::uint64_t bits_;
  };

  static void keep_best(std::vector<Candidate>& candidates, std::size_t count);
  void find_terms(const Index& index, std::span<const SpelledLetter> letters);
  void find_names(const Index& index);

  /// For each term. All are 0 between calls.
  std::vector<std::uint8_t> pair_counts_;
  std::vector<Candidate> terms_;
  std::vector<Candidate> names_;
  /// A hash table of places in `names_`, counted from 1.
  std::vector<std::uint32_t> name_places_;
  std::vector<Found> found_;
};

}  // namespace credence::search

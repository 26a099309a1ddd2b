#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "core/language/tokens.hpp"
#include "core/result/result.hpp"

namespace credence::grammar {

/// The work on this many of a result's hypotheses is kept. Later ones share one place, so that memory stays bounded.
inline constexpr std::size_t kKeptHypotheses = 12;

/// The words of one hypothesis, with their tokens. It holds views of the text that it was given.
class Hypothesis {
 public:
  void assign(std::string_view text);
  /// The result's words or, if it has none, those of its text.
  void assign_first(const Result& result);
  /// Only the result's words at these positions.
  void assign_part(const Result& result, std::span<const std::uint32_t> positions);

  Words words() const { return words_; }
  /// As `tokenize`. Valid until it is asked for another language's, or is assigned again.
  Cursor tokens(const Language& language) {
    if (language_ != &language) tokens_ = tokenize(words_, language, store_);
    language_ = &language;
    return tokens_;
  }

 private:
  friend class Hypotheses;
  template <class T>
  friend class HypothesisCache;

  void renew();

  /// Differs after each assignment on this thread.
  std::uint64_t id_ = 0;
  std::size_t place_ = kKeptHypotheses;
  std::vector<std::string_view> words_;
  const Language* language_ = nullptr;
  Cursor tokens_ = nullptr;
  TokenStore store_;
};

/// The hypotheses of one result, each cut into words once for all the slots. It is scratch space for one thread.
class Hypotheses {
 public:
  /// The result must outlive the use of this.
  void reset(const Result& result) {
    result_ = &result;
    ranks_.fill(kNone);
  }
  /// Call it when the result's words have changed.
  void forget_first() { ranks_[0] = kNone; }

  /// Rank 0 is the first hypothesis, and 1 the first alternative. Valid until the next call.
  Hypothesis& operator[](std::size_t rank) {
    const std::size_t place = std::min(rank, kKeptHypotheses);
    if (ranks_[place] != rank) assign(place, rank);
    return hypotheses_[place];
  }

 private:
  static constexpr std::uint32_t kNone = UINT32_MAX;

  void assign(std::size_t place, std::size_t rank);

  const Result* result_ = nullptr;
  /// The rank of the hypothesis in each place.
  std::array<std::uint32_t, kKeptHypotheses + 1> ranks_{};
  std::vector<Hypothesis> hypotheses_{kKeptHypotheses + 1};
};

/// What the latest reader made of each hypothesis of the current result. It is scratch space for one thread.
template <class T>
class HypothesisCache {
 public:
  /// The second member is true if the caller must fill in the first, which then holds some earlier work.
  std::pair<T&, bool> entry(const Hypothesis& hypothesis, const void* reader) {
    Entry& entry = entries_[hypothesis.place_];
    const bool is_new = entry.id != hypothesis.id_ || entry.reader != reader;
    entry.id = hypothesis.id_;
    entry.reader = reader;
    return {entry.work, is_new};
  }

 private:
  struct Entry {
    std::uint64_t id = 0;
    const void* reader = nullptr;
    T work;
  };

  std::vector<Entry> entries_{kKeptHypotheses + 1};
};

}  // namespace credence::grammar

#include "core/slots/code_pattern.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/text.hpp"
#include "core/slots/thread_scratch.hpp"

namespace credence::grammar {
namespace {

constexpr std::size_t kOpenFits = 12;
constexpr std::size_t kBestFits = 2;
/// A code that needs more repairs than this is no longer what the caller said.
constexpr float kMostCost = 3;
/// Only this many positions of a hypothesis are aligned with another's.
constexpr std::size_t kMaxAligned = 64;

/// One way for a fit to take the next position.
struct FitStep {
  float cost = 0;
  /// 0 if the position is left out.
  char character = 0;
  std::uint64_t patterns = 0;
  std::uint32_t end = 0;
};

/// Adds `fit` after that step to `fits`, which are the `count` cheapest that differ, in order.
void keep_fit(const Fit& fit, const FitStep& step, float total, std::size_t count, std::vector<Fit>& fits) {
  if (fits.size() == count && fits.back().total <= total) return;
  Spelling spelling = fit.spelling;
  if (step.character != 0) spelling.add(step.character);
  auto place = std::ranges::find(fits, spelling, &Fit::spelling);
  if (place != fits.end() && place->total <= total) return;
  // Its twin or the last fit gives way.
  if (place == fits.end()) {
    if (fits.size() < count) fits.push_back(fit);
    place = fits.end() - 1;
  }
  for (; place != fits.begin() && place[-1].total > total; --place) *place = place[-1];
  *place = fit;
  if (step.character != 0) place->characters[place->size++] = step.character;
  place->spelling = spelling;
  place->end = step.end;
  place->cost += step.cost;
  place->worst = std::max(fit.worst, step.cost);
  place->total = total;
  place->patterns = step.patterns;
}

bool may_begin_at(std::span<const Position> positions, std::size_t at) {
  return at == 0 || !positions[at - 1].is_plain;
}
bool may_end_at(std::span<const Position> positions, std::size_t at) {
  return at + 1 == positions.size() || !positions[at + 1].is_plain;
}

/// Calls `visit` with each character that is likely there.
void for_each_likely(const Position& position, auto&& visit) {
  for (const auto& [character, cost] : position.options) {
    if (cost >= 0.5F) break;
    visit(character);
  }
}

/// Aligns two sequences with the fewest edits, and calls `visit(i, j, is_same)` for each column from the last. A side
/// that has nothing there gets -1. `same_as(j)` has a bit for each item of the first that matches item j of the second.
///
/// This is Myers's algorithm, in which each column of the usual table is a few words of bits.
template <class SameAs, class Visit>
void align_positions(int first_size, int second_size, SameAs&& same_as, Visit&& visit) {
  struct Column {
    std::uint64_t same;
    /// The cells that are best reached from the diagonal, and those that cost one more than the cell above.
    std::uint64_t pairs;
    std::uint64_t rises;
  };
  std::array<Column, kMaxAligned> columns;
  std::uint64_t rises = ~std::uint64_t{0};
  std::uint64_t falls = 0;
  for (int j = 0; j < second_size; ++j) {
    const std::uint64_t same = same_as(j);
    const std::uint64_t as_diagonal = (((same & rises) + rises) ^ rises) | same | falls;
    const std::uint64_t rises_across = (falls | ~(as_diagonal | rises)) << 1 | 1;
    const std::uint64_t falls_across = (rises & as_diagonal) << 1;
    rises = falls_across | ~(as_diagonal | rises_across);
    falls = rises_across & as_diagonal;
    columns[j] = {same, same | ~as_diagonal, rises};
  }
  for (int i = first_size, j = second_size; i > 0 || j > 0;) {
    const auto holds = [&](std::uint64_t Column::*cells) { return (columns[j - 1].*cells >> (i - 1) & 1) != 0; };
    if (i > 0 && j > 0 && holds(&Column::pairs)) {
      visit(i - 1, j - 1, holds(&Column::same));
      --i;
      --j;
    } else if (i > 0 && (j == 0 || holds(&Column::rises))) {
      visit(--i, -1, false);
    } else {
      visit(-1, --j, false);
    }
  }
}

int aligned_size(std::size_t size) { return static_cast<int>(std::min(size, kMaxAligned)); }

}  // namespace

void Position::offer(char character, float cost) {
  auto place = std::ranges::find(options, character, &Option::character);
  if (place == options.end()) --place;
  if (cost >= place->cost) return;
  *place = {character, cost};
  for (; place != options.begin() && place[-1].cost > cost; --place) std::swap(place[-1], *place);
}

CodePatterns::CodePatterns(std::span<const std::string> patterns) {
  const auto add = [&](std::string_view pattern, std::uint64_t bit) {
    for (std::size_t place = 0; place < pattern.size(); ++place) {
      letters_.at(place) |= pattern[place] != '9' ? bit : 0;
      digits_.at(place) |= pattern[place] != 'A' ? bit : 0;
    }
    ends_.at(pattern.size()) |= bit;
    shortest_ = std::min(shortest_, pattern.size());
  };
  for (std::size_t i = 0; i < patterns.size(); ++i) add(patterns[i], std::uint64_t{1} << i);
  for (std::size_t size = 2; patterns.empty() && size <= kMaxCodeLength; ++size) add(std::string(size, 'X'), 1);
}

std::uint64_t CodePatterns::allowing(char character, std::size_t place) const {
  return is_digit(character) ? digits_[place] : character >= 'A' && character <= 'Z' ? letters_[place] : 0;
}

bool CodePatterns::fits(std::string_view code) const {
  if (code.size() > kMaxCodeLength) return false;
  std::uint64_t patterns = ends_[code.size()];
  for (std::size_t place = 0; place < code.size(); ++place) patterns &= allowing(code[place], place);
  return patterns != 0;
}

bool CodePatterns::may_fit(std::span<const Position> positions, float most_worst) const {
  if (positions.size() < shortest_) return false;
  // For each count of characters, the patterns that some reading of that many begins.
  std::array<std::uint64_t, kMaxCodeLength + 2> open{};
  std::size_t fewest = 0;
  std::size_t most = 0;
  for (std::size_t at = 0; at < positions.size(); ++at) {
    if (may_begin_at(positions, at)) {
      open[0] = ~0ULL;
      fewest = 0;
    }
    std::uint64_t ended = 0;
    for (std::size_t size = most + 1; size-- > fewest;) {
      for (const auto& [character, cost] : positions[at].options) {
        if (cost > most_worst) break;
        open[size + 1] |= open[size] & allowing(character, size);
      }
      if (positions[at].skip_cost > most_worst) open[size] = 0;
      ended |= (open[size] & ends_[size]) | (size < kMaxCodeLength ? open[size + 1] & ends_[size + 1] : 0);
    }
    if (ended != 0 && may_end_at(positions, at)) return true;
    if (open[most + 1] != 0) ++most;
    while (fewest < most && open[fewest] == 0) ++fewest;
  }
  return false;
}

std::span<const Fit> CodePatterns::best_fits(std::span<const Position> positions, float lead) const {
  constexpr float kRoundingSlack = 0.01F;
  if (!may_fit(positions, kMostCost)) return {};
  // A costly fit never displaces a cheaper one, so a search that leaves out those above a limit finds the same fits
  // below it. Most answers need no repair or only one, and then such a search has few fits to follow.
  std::span<const Fit> fits;
  for (const float limit : {0.95F, 1.95F, INFINITY}) {
    fits = best_fits_up_to(positions, limit);
    if (fits.empty()) continue;
    if (const float needed = fits[0].total + lead + kRoundingSlack; needed > limit)
      fits = best_fits_up_to(positions, needed);
    break;
  }
  return fits.size() > 1 && fits[1].total >= fits[0].total + lead ? fits.first(1) : fits;
}

std::span<const Fit> CodePatterns::best_fits_up_to(std::span<const Position> positions, float most_total) const {
  struct FitScratch {
    std::vector<Fit> open;
    std::vector<Fit> next;
    std::vector<Fit> best;
  };
  auto& scratch = thread_scratch<FitScratch>();
  std::vector<Fit>& open = scratch.open;
  open.clear();
  scratch.best.clear();
  float before = 0;
  float after = std::accumulate(positions.begin(), positions.end(), 0.0F,
                                [](float sum, const Position& position) { return sum + position.outside_cost; });
  for (std::uint32_t at = 0; at < positions.size(); ++at) {
    const Position& position = positions[at];
    if (before <= most_total && may_begin_at(positions, at))
      open.push_back({.begin = at, .total = before, .patterns = ~0ULL});
    if (open.empty() && before > most_total) break;
    before += position.outside_cost;
    after -= position.outside_cost;
    const bool may_end = may_end_at(positions, at);
    scratch.next.clear();
    for (const Fit& fit : open) {
      const auto affords = [&](float cost) { return fit.cost + cost <= kMostCost && fit.total + cost <= most_total; };
      const auto go_on = [&](const FitStep& step) {
        const float total = fit.total + step.cost;
        keep_fit(fit, step, total, kOpenFits, scratch.next);
        const bool is_whole = (step.patterns & ends_[fit.size + (step.character != 0 ? 1 : 0)]) != 0;
        if (may_end && is_whole && total + after <= most_total)
          keep_fit(fit, step, total + after, kBestFits, scratch.best);
      };
      if (affords(position.skip_cost) && (fit.size > 0 || position.is_plain))
        go_on({.cost = position.skip_cost, .patterns = fit.patterns, .end = fit.end});
      for (const auto& [character, cost] : position.options) {
        if (!affords(cost)) break;
        if (const std::uint64_t patterns = fit.patterns & allowing(character, fit.size); patterns != 0)
          go_on({.cost = cost, .character = character, .patterns = patterns, .end = at + 1});
      }
    }
    open.swap(scratch.next);
  }
  return scratch.best;
}

void merge_positions(std::span<const Position> other, float extra_cost, std::vector<Position>& positions) {
  if (positions.size() > kMaxAligned || other.size() > kMaxAligned) return;
  thread_local std::vector<Position> merged;
  merged.clear();
  const auto same_as = [&](int j) {
    std::uint64_t same = 0;
    for (std::size_t i = 0; i < positions.size(); ++i)
      for_each_likely(positions[i],
                      [&](char one) { same |= std::uint64_t{one == other[j].options[0].character} << i; });
    return same;
  };
  align_positions(aligned_size(positions.size()), aligned_size(other.size()), same_as, [&](int i, int j, bool) {
    Position& position = merged.emplace_back(i >= 0 ? positions[i] : Position{.skip_cost = 0, .is_plain = true});
    position.skip_cost = std::min(position.skip_cost, (j >= 0 ? other[j].skip_cost : 0) + extra_cost);
    if (j < 0) return;
    for (const auto& [character, cost] : other[j].options) {
      if (cost < kBarred) position.offer(character, cost + extra_cost);
    }
  });
  positions.assign(merged.rbegin(), merged.rend());
}

std::uint64_t shared_characters(std::string_view code, std::span<const Position> positions) {
  std::uint64_t shared = 0;
  const auto same_as = [&](int j) {
    std::uint64_t same = 0;
    for_each_likely(positions[j], [&](char one) {
      for (std::size_t i = 0; i < code.size(); ++i) same |= std::uint64_t{one == code[i]} << i;
    });
    return same;
  };
  align_positions(aligned_size(code.size()), aligned_size(positions.size()), same_as,
                  [&](int i, int, bool is_same) { shared |= is_same ? std::uint64_t{1} << i : 0; });
  return shared;
}

}  // namespace credence::grammar

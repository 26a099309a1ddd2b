#include "core/search/spelled_names.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <functional>
#include <utility>

namespace credence::search {
namespace {

constexpr std::size_t kTermsTried = 48;
constexpr std::size_t kNamesTried = 80;
/// Of a common term's names, only the shortest are tried.
constexpr std::size_t kNamesOfATerm = 1024;
constexpr float kLeastCloseness = 0.35F;

// An alignment gains 1 for each letter that is right, and loses these.
constexpr float kLikeLetter = -0.1F;
constexpr float kOtherLetter = 0.7F;
constexpr float kAddedLetter = 0.5F;
/// Recognizers repeat letters, and write "em" or "kay" as several.
constexpr float kEchoedLetter = 0.2F;
constexpr float kLostLetter = 0.6F;
/// The caller was cut off, or spelled only the surname.
constexpr float kUnsaidLetter = 0.12F;

constexpr auto kLetterGains = [] {
  std::array<std::array<float, 26>, 26> gains{};
  for (auto& row : gains) row.fill(-kOtherLetter);
  for (const std::string_view alike : {"bdpvetgcz", "mn", "fsx", "ajk", "iyr", "ai", "ae", "qu", "lo", "ar", "ah"}) {
    for (const char a : alike) {
      for (const char b : alike) gains[a - 'a'][b - 'a'] = -kLikeLetter;
    }
  }
  for (std::size_t letter = 0; letter < gains.size(); ++letter) gains[letter][letter] = 1;
  return gains;
}();

/// Aligns the letters that were heard with one name after another.
class Aligner {
 public:
  explicit Aligner(std::span<const SpelledLetter> heard) : heard_(heard) {
    for (std::size_t at = 0; at < heard.size(); ++at) {
      const char letter = heard[at].letter;
      const bool is_echo = letter == 'a' || letter == 'e' || (at > 0 && heard[at - 1].letter == letter);
      added_[at] = heard[at].is_from_word || is_echo ? kEchoedLetter : kAddedLetter;
      all_added_[at + 1] = all_added_[at] - added_[at];
    }
  }

  float gain(const Index& index, std::span<const std::uint32_t> terms) const {
    Row row = all_added_;
    float best = row[heard_.size()];
    float unsaid = 0;
    for (const std::uint32_t term : terms) {
      for (const char letter : index.terms.strings[term].substr(0, kMaxSpelledLetters)) {
        add_letter(letter, row);
        best = std::max(best - kUnsaidLetter, row[heard_.size()]);
        unsaid += kUnsaidLetter;
      }
      for (std::size_t at = 0; at <= heard_.size(); ++at) row[at] = std::max(row[at], all_added_[at] - unsaid);
    }
    return best;
  }

 private:
  /// The gain of the name so far against each count of heard letters.
  using Row = std::array<float, kMaxSpelledLetters + 1>;

  void add_letter(char letter, Row& row) const {
    if (letter < 'a' || letter > 'z') return;
    const std::array<float, 26>& gains = kLetterGains[letter - 'a'];
    float diagonal = row[0];
    float left = row[0] -= kLostLetter;
    for (std::size_t at = 0; at < heard_.size(); ++at) {
      const float gain = std::max(diagonal + gains[heard_[at].letter - 'a'], row[at + 1] - kLostLetter);
      diagonal = row[at + 1];
      row[at + 1] = left = std::max(gain, left - added_[at]);
    }
  }

  std::span<const SpelledLetter> heard_;
  Row added_{};
  Row all_added_{};
};

}  // namespace

/// Keeps the best in any order.
void SpelledNames::keep_best(std::vector<Candidate>& candidates, std::size_t count) {
  if (candidates.size() <= count) return;
  auto begin = candidates.begin();
  auto end = candidates.end();
  const auto cut = begin + std::ptrdiff_t(count);
  // `nth_element` branches on every comparison, so a few partitions without branches narrow its range first.
  for (int round = 0; round < 12 && end - begin > 8; ++round) {
    const Candidate pivot = std::clamp(begin[(end - begin) / 2], std::min(*begin, end[-1]), std::max(*begin, end[-1]));
    auto worse = begin;
    for (auto at = begin; at != end; ++at) {
      const bool is_better = *at > pivot;
      std::iter_swap(at, worse);
      worse += is_better ? 1 : 0;
    }
    (worse <= cut ? begin : end) = worse;
  }
  std::nth_element(begin, cut, end, std::greater());
  candidates.erase(cut, candidates.end());
}

std::span<const SpelledNames::Found> SpelledNames::find(const Index& index, std::span<const SpelledLetter> letters) {
  letters = letters.first(std::min(letters.size(), kMaxSpelledLetters));
  find_terms(index, letters);
  find_names(index);
  const Aligner aligner(letters);
  found_.clear();
  for (const Candidate candidate : names_) {
    const std::uint32_t name = candidate.number();
    const float closeness = aligner.gain(index, index.head(name).terms()) / static_cast<float>(letters.size());
    if (closeness >= kLeastCloseness) found_.push_back({name, closeness});
  }
  std::ranges::sort(found_, {}, [](const Found& one) { return std::pair(-one.closeness, one.name); });
  return found_;
}

void SpelledNames::find_terms(const Index& index, std::span<const SpelledLetter> letters) {
  std::bitset<kLetterPairs> met;
  std::array<std::span<const std::uint32_t>, 2 * kMaxSpelledLetters> lists;
  std::size_t list_count = 0;
  // A neighbour counts double. The letter after it stands in where the recognizer has added one.
  std::size_t neighbours = 0;
  for (const std::size_t step : {1, 2}) {
    neighbours = list_count;
    for (std::size_t at = step; at < letters.size(); ++at) {
      const std::uint32_t pair = letter_pair(letters[at - step].letter, letters[at].letter);
      if (!met[pair]) lists[list_count++] = index.pair_terms[pair];
      met[pair] = true;
    }
  }

  terms_.clear();
  pair_counts_.resize(std::max(pair_counts_.size(), index.idfs.size()));
  for (std::size_t list = 0; list < list_count; ++list) {
    for (const std::uint32_t term : lists[list]) {
      if (term >= pair_counts_.size()) continue;
      if (list < neighbours && pair_counts_[term] == 0) terms_.emplace_back(0, term);
      if (list < neighbours || pair_counts_[term] > 0) pair_counts_[term] += list < neighbours ? 2 : 1;
    }
  }
  for (Candidate& term : terms_) term = Candidate(std::exchange(pair_counts_[term.number()], 0), term.number());
  keep_best(terms_, 8 * kTermsTried);
  for (Candidate& term : terms_) {
    const float share = term.pairs() / static_cast<float>(index.terms.strings[term.number()].size() + 1);
    term = Candidate(term.pairs() * share, term.number());
  }
  keep_best(terms_, kTermsTried);
}

void SpelledNames::find_names(const Index& index) {
  const auto names_of = [&](Candidate term) {
    const auto [begin, end] = index.postings.range(term.number());
    return index.postings.items.slice(begin, std::min<std::size_t>(end, begin + kNamesOfATerm));
  };
  std::size_t most_names = 1;
  for (const Candidate term : terms_) most_names += names_of(term).size();
  name_places_.clear();
  name_places_.resize(std::bit_ceil(3 * most_names));
  const std::size_t mask = name_places_.size() - 1;
  names_.clear();
  // A fixed order gives the same sums, to the last bit.
  std::ranges::sort(terms_);
  for (const Candidate term : terms_) {
    for (const std::uint32_t name : names_of(term)) {
      std::size_t at = hash_pair(0, name) & mask;
      while (name_places_[at] != 0 && names_[name_places_[at] - 1].number() != name) at = (at + 1) & mask;
      if (name_places_[at] == 0) {
        name_places_[at] = names_.size() + 1;
        names_.emplace_back(term.pairs(), name);
      } else {
        Candidate& known = names_[name_places_[at] - 1];
        known = Candidate(known.pairs() + term.pairs(), name);
      }
    }
  }
  keep_best(names_, kNamesTried);
}

}  // namespace credence::search

#include "core/slots/near_misses.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <tuple>

#include "core/base/hash.hpp"
#include "core/base/text.hpp"
#include "core/base/utf8.hpp"
#include "core/language/characters.hpp"
#include "core/slots/thread_scratch.hpp"

namespace credence::grammar {
namespace {

using Matches = std::span<const PhraseMatcher::Match>;

constexpr std::size_t kMostStemWords = 3;
constexpr std::size_t kMostRunWords = 3;
constexpr std::size_t kMostRunBytes = 48;
/// The highest cost of the edits for each sound: alone, with the rest of a phrase, and for training to look at.
constexpr float kAloneLimit = 0.3F;
constexpr float kAnchoredLimit = 0.5F;
constexpr float kWideLimit = 0.8F;
/// Spelling is compared too where the sounds are within this many times the limit.
constexpr float kSpellingReach = 1.5F;
/// A word with fewer sounds is near too many others.
constexpr std::size_t kFewestSoundsAlone = 4;
/// As "sweet" is of "sweetener". Noise and endpointing often take the end of a phrase.
constexpr std::size_t kFewestLettersCutShort = 5;
/// A guess is never the phrase itself, even if it sounds the same.
constexpr float kNearest = 0.99F;
constexpr std::size_t kFarRuns = 4096;

/// The letters of the matches from `begin` up to `end`.
std::string_view letters_of(Matches matches, std::size_t begin, std::size_t end) {
  return begin == end ? "" : std::string_view(matches[begin].text.begin(), matches[end - 1].text.end());
}

bool is_cut_short(std::string_view heard, std::string_view meant) {
  return heard.size() >= kFewestLettersCutShort && meant.starts_with(heard);
}

/// Numbers are not guessed at, and nor are scripts whose characters are whole words.
bool may_be_misheard(std::string_view letters) {
  while (!letters.empty() && is_ascii_letter(letters.front())) letters.remove_prefix(1);
  while (!letters.empty()) {
    const int code = take_character(letters).code;
    if (code < ' ' || (code >= '0' && code <= '9') || is_unspaced(code)) return false;
  }
  return true;
}

/// Appends how a folded word sounds and how it is spelled, without its accents.
void append_forms(std::string_view word, search::Sounds& sounds, search::Sounds& spelling) {
  thread_local std::string plain;
  plain.clear();
  append_without_accents(word, plain);
  search::append_sounds(plain, sounds);
  std::string_view rest = plain;
  for (; !rest.empty() && is_ascii_letter(rest.front()); rest.remove_prefix(1))
    spelling += static_cast<char32_t>(rest.front());
  while (!rest.empty()) spelling += static_cast<char32_t>(take_character(rest).code);
}

/// A prefix can turn a word into its opposite: "deactivate" and "activate", or "export" and "import". Training may
/// show that another beginning is only a mishearing.
bool differs_by_prefix(std::string_view heard, std::string_view meant, bool is_learned) {
  constexpr std::size_t kShortestRoot = 4;
  if (heard.size() > meant.size() && heard.ends_with(meant)) return true;
  const auto [in_heard, in_meant] = std::mismatch(heard.rbegin(), heard.rend(), meant.rbegin(), meant.rend());
  const auto root = static_cast<std::size_t>(in_heard - heard.rbegin());
  return !is_learned && root >= kShortestRoot && heard.front() != meant.front();
}

/// Moves `begin` back over matches that spell `text`. False if they do not.
bool extend_back(Matches matches, std::string_view text, std::uint32_t& begin) {
  while (!text.empty() && begin > 0 && text.ends_with(matches[begin - 1].text))
    text.remove_suffix(matches[--begin].text.size());
  return text.empty();
}

bool extend_forward(Matches matches, std::string_view text, std::uint32_t& end) {
  while (!text.empty() && end < matches.size() && text.starts_with(matches[end].text))
    text.remove_prefix(matches[end++].text.size());
  return text.empty();
}

}  // namespace

/// Some adjacent words that are no phrase.
struct NearMisses::Run {
  Matches matches;
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  std::string_view letters;
  /// A hash of the words and of the stems that they are compared with.
  std::uint64_t key = 0;
  /// The language knows one of the words as a number, a denial or the like.
  bool has_term = false;

  // These are of the words before `pronounced_end`.
  std::uint32_t pronounced_end = 0;
  std::uint64_t hash = 0;
  std::uint32_t families = 0;
  search::Sounds sounds;
  search::Sounds spelling;

  /// The stems to compare it with.
  std::vector<std::uint32_t> stems;
  /// The keys of some earlier runs that are near no stem by themselves.
  std::vector<std::uint64_t> far_runs = std::vector<std::uint64_t>(kFarRuns);

  /// Brings the sounds and the members beside them up to `end`. Most runs never need them.
  void pronounce() {
    if (pronounced_end == end) return;
    if (pronounced_end == begin) {
      sounds.clear();
      spelling.clear();
    }
    while (pronounced_end < end) append_forms(matches[pronounced_end++].text, sounds, spelling);
    hash = hash_bytes(letters);
    families = search::sound_families(sounds);
  }
};

bool NearMisses::is_everyday(std::string_view word) const { return language_.meaning(word).is_harmless(Topic::choice); }

void NearMisses::add(std::string_view phrase, int meaning) {
  std::string spaced(phrase);
  std::ranges::replace(spaced, '-', ' ');
  std::vector<std::string> words;
  for_each_word(spaced, [&](std::string_view word) { words.push_back(folded(word)); });
  std::erase(words, "");
  for (std::size_t first = 0; first < words.size(); ++first) {
    for (std::size_t last = first; last < std::min(words.size(), first + kMostStemWords); ++last) {
      const bool is_whole = first == 0 && last + 1 == words.size();
      if (!is_whole && (is_everyday(words[first]) || is_everyday(words[last]))) continue;
      Stem stem;
      if (first < last) std::tie(stem.first_word, stem.last_word) = std::tie(words[first], words[last]);
      Place place{.meaning = meaning};
      for (std::size_t at = 0; at < words.size(); ++at) {
        (at < first ? place.before : at > last ? place.after : stem.letters) += words[at];
        if (at >= first && at <= last) append_forms(words[at], stem.sounds, stem.spelling);
      }
      // Only the nearest word vouches for it, and for one word only: "a lot of" could come before anything.
      place.is_anchored = first == last && ((first > 0 && !is_everyday(words[first - 1])) ||
                                            (last + 1 < words.size() && !is_everyday(words[last + 1])));
      if (!may_be_misheard(stem.letters) || stem.sounds.empty()) continue;
      stem.families = search::sound_families(stem.sounds);
      const auto [number, is_new] = stem_numbers_.try_emplace(stem.letters, stems_.size());
      if (is_new) stems_.push_back(std::move(stem));
      if (place.is_anchored && first > 0 && !is_everyday(words[first - 1])) {
        add_anchor(words[first - 1], words[first - 1].back(), number->second, anchors_before_);
      } else if (place.is_anchored) {
        add_anchor(words[last + 1], words[last + 1].front(), number->second, anchors_after_);
      }
      stems_[number->second].places.push_back(std::move(place));
    }
  }
}

void NearMisses::add_anchor(const std::string& word, char touching, std::uint32_t stem, Anchors& anchors) {
  std::vector<Anchor>& similar = anchors[touching & 31];
  auto anchor = std::ranges::find(similar, word, &Anchor::word);
  if (anchor == similar.end()) anchor = similar.insert(anchor, {word});
  if (std::ranges::count(anchor->stems, stem) == 0) anchor->stems.push_back(stem);
}

void NearMisses::learn(std::uint64_t heard, std::string_view meant, int meaning, float closeness) {
  const auto number = stem_numbers_.find(meant);
  if (number == stem_numbers_.end()) return;
  for (Place& place : stems_[number->second].places) {
    if (place.meaning == meaning) place.learned.insert_or_assign(heard, closeness);
  }
  const auto [begin, end] = learned_stems_.equal_range(heard);
  if (std::none_of(begin, end, [&](const auto& entry) { return entry.second == number->second; }))
    learned_stems_.emplace(heard, number->second);
}

void NearMisses::finish() {
  std::vector<search::SoundsView> sounds;
  for (const Stem& stem : stems_) {
    sounds.emplace_back(stem.sounds);
    fingerprint_ = hash_pair(fingerprint_, hash_bytes(stem.letters));
    for (const char32_t sound : stem.sounds) fingerprint_ = hash_pair(fingerprint_, sound);
  }
  for (const auto& [heard, stem] : learned_stems_) fingerprint_ = hash_pair(fingerprint_, heard);
  filter_ = search::SoundFilter(sounds);
}

void NearMisses::find(Matches matches, Reach reach, std::vector<Guess>& guesses) const {
  struct HeardWord {
    Spelling spelling;
    bool may_be_misheard = false;
    bool is_strange = false;
    bool is_term = false;
  };
  auto& words = thread_scratch<std::vector<HeardWord>>();
  words.clear();
  for (const PhraseMatcher::Match& match : matches) {
    HeardWord& word = words.emplace_back();
    word.may_be_misheard = match.meaning < 0 && may_be_misheard(match.text);
    if (!word.may_be_misheard) continue;
    word.spelling = Spelling(match.text);
    const Meaning& meaning = language_.words().find(word.spelling);
    if (meaning.is_harmless(Topic::choice)) continue;
    // A word that the language knows, such as "billion", was probably meant.
    (meaning.is(Term::other) && match.meaning == PhraseMatcher::kUnknown ? word.is_strange : word.is_term) = true;
  }

  Run& run = thread_scratch<Run>();
  run.matches = matches;
  for (run.begin = 0; run.begin < matches.size(); ++run.begin) {
    run.key = fingerprint_;
    run.has_term = false;
    run.pronounced_end = run.begin;
    bool has_strange_word = false;
    for (run.end = run.begin + 1; run.end <= std::min(matches.size(), run.begin + kMostRunWords); ++run.end) {
      const HeardWord& word = words[run.end - 1];
      run.letters = letters_of(matches, run.begin, run.end);
      if (!word.may_be_misheard || run.letters.size() > kMostRunBytes) break;
      run.key = hash_pair(run.key, word.spelling.bits());
      run.has_term |= word.is_term;
      has_strange_word |= word.is_strange;
      if (has_strange_word) guess_at(run, reach, guesses);
    }
  }
}

void NearMisses::guess_at(Run& run, Reach reach, std::vector<Guess>& guesses) const {
  std::vector<std::uint32_t>& stems = run.stems;
  stems.clear();
  if (reach == Reach::wide) {
    stems.resize(stems_.size());
    std::iota(stems.begin(), stems.end(), 0);
  } else {
    list_stems_near_alone(run, stems);
    list_anchored_stems(run, stems);
  }
  if (stems.empty()) return;
  std::ranges::sort(stems);
  stems.erase(std::unique(stems.begin(), stems.end()), stems.end());
  run.pronounce();
  for (const std::uint32_t stem : stems) compare(run, stems_[stem], reach, guesses);
}

/// Fills the empty `stems` with those that the run may stand for whatever words are beside it.
void NearMisses::list_stems_near_alone(Run& run, std::vector<std::uint32_t>& stems) const {
  std::uint64_t& remembered = run.far_runs[run.key % kFarRuns];
  if (remembered == run.key) return;

  run.pronounce();
  filter_.find(run.sounds, kSpellingReach * kAloneLimit, stems);
  std::erase_if(stems, [&](std::uint32_t number) {
    const float limit = limit_alone(run, stems_[number]);
    return least_cost(run, stems_[number]) > limit || cost_of(run, stems_[number], limit) > limit;
  });
  if (run.letters.size() >= kFewestLettersCutShort) {
    for (auto longer = stem_numbers_.lower_bound(run.letters);
         longer != stem_numbers_.end() && is_cut_short(run.letters, longer->first); ++longer)
      stems.push_back(longer->second);
  }
  for (auto [learned, end] = learned_stems_.equal_range(run.hash); learned != end; ++learned)
    stems.push_back(learned->second);
  if (stems.empty()) remembered = run.key;
}

/// Appends the stems that the words beside the run may speak for.
void NearMisses::list_anchored_stems(const Run& run, std::vector<std::uint32_t>& stems) const {
  const auto add = [&](const Anchor& anchor) { stems.insert(stems.end(), anchor.stems.begin(), anchor.stems.end()); };
  if (const std::string_view before = letters_of(run.matches, 0, run.begin); !before.empty()) {
    for (const Anchor& anchor : anchors_before_[before.back() & 31]) {
      if (before.ends_with(anchor.word)) add(anchor);
    }
  }
  if (const std::string_view after = letters_of(run.matches, run.end, run.matches.size()); !after.empty()) {
    for (const Anchor& anchor : anchors_after_[after.front() & 31]) {
      if (after.starts_with(anchor.word)) add(anchor);
    }
  }
}

/// A quick estimate, for each sound of the stem, that spares most comparisons.
float NearMisses::least_cost(const Run& run, const Stem& stem) {
  constexpr float kCheapestGap = 0.6F;
  const auto size = static_cast<float>(stem.sounds.size());
  const float edits = std::max(static_cast<float>(std::popcount(run.families ^ stem.families)),
                               std::fabs(size - static_cast<float>(run.sounds.size())));
  return kCheapestGap * edits / size;
}

/// The cost of the edits for each sound or letter of the stem. Any cost above `limit` may be given as infinity.
float NearMisses::cost_of(const Run& run, const Stem& stem, float limit) {
  const auto size = static_cast<float>(stem.sounds.size());
  const float cost = search::sound_distance(run.sounds, stem.sounds, kSpellingReach * limit * size) / size;
  if (cost > kSpellingReach * limit) return cost;
  const auto letters = static_cast<float>(stem.spelling.size());
  return std::min(cost, search::sound_distance(run.spelling, stem.spelling, limit * letters) / letters);
}

/// A short word is not let off for the sounds that it lacks.
float NearMisses::limit_alone(const Run& run, const Stem& stem) {
  if (stem.sounds.size() < kFewestSoundsAlone) return 0;
  const std::size_t fewer = std::min(run.sounds.size(), stem.sounds.size());
  return kAloneLimit * static_cast<float>(fewer) / static_cast<float>(stem.sounds.size());
}

void NearMisses::compare(const Run& run, const Stem& stem, Reach reach, std::vector<Guess>& guesses) const {
  if (reach == Reach::near && least_cost(run, stem) > kAnchoredLimit && !learned_stems_.contains(run.hash)) return;
  const auto size = static_cast<float>(stem.sounds.size());
  // A word that was heard rightly must not make up for the others. A shorter stem covers that case.
  if (run.end > run.begin + 1 &&
      (run.matches[run.begin].text == stem.first_word || run.matches[run.end - 1].text == stem.last_word)) {
    return;
  }
  const float unanchored_limit = is_cut_short(run.letters, stem.letters) ? kAnchoredLimit : limit_alone(run, stem);
  float cost = NAN;
  float measured_up_to = 0;
  for (const Place& place : stem.places) {
    Guess guess{.meaning = place.meaning, .begin = run.begin, .end = run.end, .meant = stem.letters};
    if (!extend_back(run.matches, place.before, guess.begin) || !extend_forward(run.matches, place.after, guess.end))
      continue;
    const float near_limit = place.is_anchored ? kAnchoredLimit : unanchored_limit;
    const auto learned = place.learned.find(run.hash);
    const bool is_learned = learned != place.learned.end();
    const float limit = reach == Reach::wide || is_learned ? kWideLimit : near_limit;
    if (limit < kWideLimit && least_cost(run, stem) > limit) continue;
    if (std::isnan(cost) || limit > measured_up_to) {
      cost = cost_of(run, stem, limit);
      measured_up_to = limit;
    }
    if (cost > limit || (is_learned && learned->second == 0)) continue;

    guess.heard = run.hash;
    guess.closeness = std::min(kNearest, std::max(1 - cost, is_learned ? learned->second : 0));
    guess.gain = static_cast<float>(place.before.size() + place.after.size()) + size * (2 * guess.closeness - 1);
    guess.is_near = is_learned || cost <= near_limit;
    guess.is_doubtful = run.has_term || differs_by_prefix(run.matches[run.end - 1].text, stem.letters, is_learned);
    guesses.push_back(guess);
  }
}

}  // namespace credence::grammar

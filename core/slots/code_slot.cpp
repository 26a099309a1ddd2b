#include "core/slots/code_slot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <set>

#include "core/base/text.hpp"
#include "core/language/characters.hpp"
#include "core/language/letters.hpp"
#include "core/slots/code_pattern.hpp"
#include "core/slots/grammar_slot.hpp"
#include "core/slots/thread_scratch.hpp"

namespace credence::grammar {
namespace {

// What each way of reading a part costs. Up to `kPlainCost` the grammar reads it, and above that it guesses.
constexpr float kOhAsZero = 0.05F;
constexpr float kUnwrittenLetter = 0.3F;
constexpr float kZeroAsO = 0.4F;
constexpr float kPlainCost = 0.45F;
constexpr float kHomophone = 0.5F;
constexpr float kMisheard = 1;
// Above `kMisheard`, something that was said is set aside, so the code is ambiguous.
constexpr float kInitialAmongCodeWords = 1.1F;
constexpr float kStrayLetter = 1.2F;
constexpr float kInitialOfWord = 1.4F;
constexpr float kStrayWord = 1.5F;
/// Another code that costs less than this much more makes the best ambiguous.
constexpr float kClearLead = 0.35F;
constexpr float kMostCostPerCharacter = 0.35F;
constexpr float kFromAlternative = 0.6F;
constexpr std::size_t kMergedAlternatives = 8;

constexpr char capital_of(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; }

/// The characters that each written byte may stand for.
class CharacterOptions {
 public:
  explicit CharacterOptions(const LetterReader& reader) {
    for (std::size_t byte = 0; byte < options_.size(); ++byte) {
      const auto character = static_cast<char>(byte);
      Position position;
      position.offer(capital_of(character), 0);
      if (character == 'o') position.offer('0', kOhAsZero);
      if (character == '0') position.offer('O', kZeroAsO);
      for (const char other : reader.misheard_as(character)) position.offer(capital_of(other), kMisheard);
      options_[byte] = position.options;
    }
  }

  const auto& of(char character) const { return options_[static_cast<unsigned char>(character)]; }

 private:
  std::array<decltype(Position::options), 256> options_;
};

/// Lists the characters that each part of an answer may be.
class PositionWriter {
 public:
  PositionWriter(const CharacterOptions& options, SpelledParts parts, std::vector<Position>& positions)
      : options_(options), parts_(parts), positions_(positions) {}

  void write() {
    positions_.clear();
    for (at_ = 0; at_ < parts_.size(); ++at_) {
      const SpelledPart& part = parts_[at_];
      using enum SpelledPart::Kind;
      if (part.is(word) || (part.is(mark) && part.letter != '-')) {
        add_word(part);
      } else if (part.is(name)) {
        add_name(part);
      } else if (part.is(code_word)) {
        add_position(true).offer(capital_of(part.letter), 0);
      } else if (part.is(letter, clump, digits)) {
        add_written(part);
      }
    }
  }

 private:
  Position& add_position(bool is_plain) {
    Position& position = positions_.emplace_back();
    position.outside_cost = is_plain ? 1 : 0.3F;
    position.is_plain = is_plain;
    position.part = at_;
    return position;
  }

  void add_character(char character, bool is_plain) {
    const bool repeats = !positions_.empty() && positions_.back().options[0].character == capital_of(character);
    Position& position = add_position(is_plain);
    position.options = options_.of(character);
    if (!is_digit(character) && (repeats || character == 'a' || character == 'e')) position.skip_cost = kStrayLetter;
  }

  void add_written(const SpelledPart& part) {
    // The "a" of "it's a", or the "IS" of a recognizer that writes only capitals.
    const auto is_word = [&](std::size_t at) {
      return at < parts_.size() &&
             (parts_[at].is(SpelledPart::Kind::word) ||
              (parts_[at].is_harmless && parts_[at].text.size() > 1 && parts_[at].is(SpelledPart::Kind::clump)));
    };
    const bool may_be_word = part.is_harmless && (is_word(at_ - 1) || is_word(at_ + 1));
    std::string_view plain = part.text;
    if (!is_ascii(plain)) {
      thread_local std::string unaccented;
      unaccented.clear();
      append_without_accents(plain, unaccented);
      plain = unaccented;
    }
    for (const char character : plain) {
      add_character(character, !may_be_word);
      // A recognizer adds stray letters between words, and not inside them.
      if (plain.size() > 1) positions_.back().skip_cost = kBarred;
      if (may_be_word && plain.size() > 1) positions_.back().outside_cost = 0;
    }
  }

  void add_name(const SpelledPart& part) {
    // "Ar" may be an R, or an A and an R.
    const bool may_be_two =
        part.text.size() == 2 && part.digit == 0 && part.text.find(part.letter) != std::string::npos;
    const auto add_other = [&](char letter) {
      Position& other = add_position(!part.is_harmless);
      other.offer(capital_of(letter), kUnwrittenLetter);
      other.skip_cost = other.outside_cost = 0;
    };
    if (may_be_two && part.text[0] != part.letter) add_other(part.text[0]);
    add_character(part.letter, !part.is_harmless);
    if (part.is_harmless) positions_.back().skip_cost = kStrayLetter;
    if (may_be_two && part.text[0] == part.letter) add_other(part.text[1]);
  }

  void add_word(const SpelledPart& part) {
    const bool is_unknown = !part.is_harmless && part.term == Term::other && part.letter == 0 && part.digit == 0;
    // Recognizers write some letters as one small word: "ql", "Jr".
    if (is_unknown && !part.text.empty() &&
        (part.text.size() == 2 || part.text.find_first_of("aeiouy") == std::string::npos))
      return add_written(part);
    Position& position = add_position(false);
    position.outside_cost = part.digit != 0 ? position.outside_cost : 0;
    if (part.digit != 0) position.offer(part.digit, kHomophone);
    if (part.is(SpelledPart::Kind::word) && part.letter != 0) position.offer(capital_of(part.letter), kMisheard);
    // Nothing leads up to the "and" of "and 5 0 3", and "Mama Echo 7" is likelier to have a word misheard than added.
    const bool opens_answer = part.letter != 0 && at_ == 0 && !part.is_lead_in;
    const auto is_code_word = [&](std::size_t at) {
      return at < parts_.size() && parts_[at].is(SpelledPart::Kind::code_word);
    };
    const bool is_among_code_words = is_unknown && (is_code_word(at_ - 1) || is_code_word(at_ + 1));
    if (opens_answer || is_among_code_words) position.outside_cost = kStrayLetter;
    if (is_unknown && !part.text.empty())
      position.offer(capital_of(part.text.front()), is_among_code_words ? kInitialAmongCodeWords : kInitialOfWord);
    if (part.term == Term::also || part.term == Term::dash || part.term == Term::hesitation) {
      position.skip_cost = 0;
    } else if (part.is_harmless || (is_unknown && !part.text.empty())) {
      position.skip_cost = part.is_harmless ? kStrayLetter : kStrayWord;
    }
  }

  const CharacterOptions& options_;
  SpelledParts parts_;
  std::vector<Position>& positions_;
  std::uint32_t at_ = 0;
};

bool is_credible(const Fit& fit) { return fit.cost <= kMostCostPerCharacter * static_cast<float>(fit.size + 1); }

void take_fit(const Fit& fit, Reading& reading) {
  reading.value = fit.text();
  if (fit.worst > kPlainCost) reading.closeness = 1 / (1 + fit.cost / 2);
}

using PositionCache = HypothesisCache<std::vector<Position>>;

class CodeSlot final : public GrammarSlot {
 public:
  CodeSlot(std::span<const std::string> patterns, const Locale& locale)
      : GrammarSlot(locale, Topic::code), patterns_(patterns), reader_(language()), options_(reader_) {}

 private:
  bool makes_guesses() const override { return true; }

  Outcome read(Hypothesis& hypothesis, const Result& /*result*/, Reading& reading) const override {
    std::vector<Position>& positions = thread_scratch<PositionCache>().entry(hypothesis, this).first;
    const SpelledParts parts = read_positions(hypothesis.words(), positions);
    const bool may_fit = reading.may_guess || patterns_.may_fit(positions, kPlainCost);
    const std::span<const Fit> fits = may_fit ? patterns_.best_fits(positions, kClearLead) : std::span<const Fit>();
    if (fits.empty() || !is_credible(fits[0]) || (!reading.may_guess && fits[0].worst > kPlainCost)) {
      const std::size_t heard = std::ranges::count(positions, true, &Position::is_plain);
      return 2 * heard >= patterns_.shortest() ? Outcome::invalid : Outcome::absent;
    }
    const Fit best = fits[0];
    take_fit(best, reading);
    if (fits.size() > 1) reading.rival = fits[1].text();

    const Position& first = positions[best.begin];
    const Position& last = positions[best.end - 1];
    if (is_denied(parts, first.part)) return Outcome::contradicted;
    reading.use_words(parts[first.part].first_word, parts[last.part].last_word);
    // The "for" of "it's for 9417" may be no part of the code.
    const bool has_soft_edge = (!first.is_plain && best.begin > 0 && parts[first.part].text.size() > 1) ||
                               (!last.is_plain && best.end < positions.size() && parts[last.part].text.size() > 1);
    reading.ambiguous =
        !reading.rival.empty() || has_soft_edge || best.worst > kMisheard ||
        std::ranges::any_of(parts.subspan(first.part, last.part + 1 - first.part), &SpelledPart::is_doubtful);

    for (const auto rest : {std::span(positions).first(best.begin), std::span(positions).subspan(best.end)}) {
      if (!patterns_.may_fit(rest, kPlainCost)) continue;
      const std::span<const Fit> others = patterns_.best_fits(rest);
      if (others.empty() || others[0].worst > kPlainCost || !rest[others[0].begin].is_plain) continue;
      if (others[0].text() != best.text()) return Outcome::contradicted;
      reading.understand(parts[rest[others[0].begin].part].first_word, parts[rest[others[0].end - 1].part].last_word);
    }
    return Outcome::found;
  }

  Outcome read_value(std::string_view value, const Result& /*result*/, Reading& reading) const override {
    for (const char character : value) {
      if (!is_space(character) && character != '-') reading.value += capital_of(character);
    }
    return patterns_.fits(reading.value) ? Outcome::found : Outcome::invalid;
  }

  bool combine_hypotheses(const Result& result, Hypotheses& hypotheses, Reading& reading) const override {
    thread_local std::vector<Position> merged;
    merged = positions_of(hypotheses[0]);
    for (std::size_t rank = 1; rank <= std::min(result.alternatives.size(), kMergedAlternatives); ++rank)
      merge_positions(positions_of(hypotheses[rank]), kFromAlternative, merged);
    const std::span<const Fit> fits = patterns_.best_fits(merged);
    if (fits.empty() || !is_credible(fits[0])) return false;
    take_fit(fits[0], reading);
    return true;
  }

  void add_own_evidence(Result& result, Hypotheses& hypotheses, Slot& slot) const override {
    const std::string_view code = slot.value.text;
    std::array<int, kMaxCodeLength> support{};
    for (std::size_t rank = 1; rank <= result.alternatives.size(); ++rank) {
      for (std::uint64_t bits = shared_characters(code, positions_of(hypotheses[rank])); bits != 0; bits &= bits - 1)
        ++support[std::countr_zero(bits)];
    }
    const int least = std::ranges::min(std::span(support).first(code.size()));
    add_features(std::array{Field{"weakest_position", ratio(least, result.alternatives.size())}}, slot, result.arena);
  }

  const std::vector<Position>& positions_of(const Hypothesis& hypothesis) const {
    const auto [positions, is_new] = thread_scratch<PositionCache>().entry(hypothesis, this);
    if (is_new) read_positions(hypothesis.words(), positions);
    return positions;
  }

  SpelledParts read_positions(Words words, std::vector<Position>& positions) const {
    const SpelledParts parts = reader_.read(words);
    PositionWriter(options_, parts, positions).write();
    return parts;
  }

  CodePatterns patterns_;
  LetterReader reader_;
  CharacterOptions options_;
};

std::string read_pattern(const Setting& setting) {
  std::string pattern;
  for (const char character : setting.text()) {
    if (!is_space(character) && character != '-') pattern += capital_of(character);
  }
  if (pattern.empty() || pattern.find_first_not_of("A9X") != std::string::npos)
    setting.fail_expecting("a pattern such as `AA99 9AA`, where `A` is a letter, `9` a digit and `X` either,");
  if (pattern.size() > kMaxCodeLength)
    setting.fail(fmt::format("a pattern is past the limit of {} characters", kMaxCodeLength));
  return pattern;
}

constexpr std::array<std::string_view, 1> kCodeKeys{"pattern"};

SlotOptions read_code_options(const Setting& slot, const Locale& locale) {
  std::set<std::string> distinct;
  if (const std::optional<Setting> list = slot.find("pattern")) {
    for (const Setting& pattern : list->items()) distinct.insert(read_pattern(pattern));
    if (distinct.empty() || distinct.size() > CodePatterns::kMaxPatterns)
      list->fail(fmt::format("give from 1 to {} patterns", CodePatterns::kMaxPatterns));
  }
  const std::vector<std::string> patterns(distinct.begin(), distinct.end());
  return {patterns.empty() ? "{}" : fmt::format("{{pattern: [{}]}}", fmt::join(patterns, ", ")),
          [=] { return std::make_unique<CodeSlot>(patterns, locale); }};
}

}  // namespace

const SlotTypeEntry kCodeType{"code", kCodeKeys, read_code_options};

}  // namespace credence::grammar

#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace credence::grammar {

/// The part that an English word can play in a number, a date or a time.
// clang-format off
enum class Term : std::uint8_t {
  other, end, filler,
  // Numbers. A `numeral` is written in digits, a `cardinal` is a word for 0 to 19 or a ten, and a `scale` is 100 or more.
  numeral, cardinal, ordinal, oh, scale, repeat, fraction, point, minus, dash, dollars, cents,
  // Dates and times. A `shift` is this, next or last, and a `day_unit` counts days.
  month, weekday, relative_day, tonight, shift, day_unit, long_unit, ago, now,
  meridiem, period, named_hour, oclock, hours, minutes, past, after, before, until,
  // Small words.
  a, about, also, at, either, from, good, in, of, on, the, to, negation, correction,
};
// clang-format on

enum class Period : std::uint8_t { morning, afternoon, evening, night };

struct Meaning {
  Term term = Term::other;
  /// A number's value, a month from 1, a weekday from Sunday's 0, days from today, hours from midnight, a fraction's
  /// share of 60, or a Period.
  int value = 0;
};

inline constexpr std::array<std::string_view, 7> kWeekdays{"sunday",   "monday", "tuesday", "wednesday",
                                                           "thursday", "friday", "saturday"};
inline constexpr std::array<std::string_view, 10> kHesitations{"uh", "uhh", "um", "umm", "uhm",
                                                               "er", "erm", "ah", "hmm", "mm"};

/// A word as one number, five bits to a letter. All that are too long for the lexicon, or not English, are unknown to
/// it.
class Spelling {
 public:
  constexpr Spelling() = default;
  consteval Spelling(const char* word) : Spelling(std::string_view(word)) {}
  constexpr explicit Spelling(std::string_view word) {
    for (const char letter : word) add(letter);
  }

  constexpr void add(char letter) { bits_ = (bits_ & kOverflow) | (bits_ << 5) | (letter & 31); }
  constexpr std::uint64_t bits() const { return bits_; }
  constexpr bool operator==(const Spelling&) const = default;

  /// Stands for any letter beyond ASCII.
  static constexpr char kForeignLetter = 0x7F;

 private:
  static constexpr std::uint64_t kOverflow = std::uint64_t{15} << 60;
  std::uint64_t bits_ = 0;
};

Meaning look_up(Spelling word);

/// A recognizer's mark for silence, noise or hesitation, such as `<sil>`, `[NOISE]` or `%HESITATION`.
constexpr bool is_noise_mark(std::string_view word) {
  return word.starts_with("++") || word.starts_with("%H") ||
         (word.starts_with('<') && word.ends_with('>') && word != "<unk>") ||
         (word.starts_with('[') && word.ends_with(']') && word != "[unk]");
}

}  // namespace credence::grammar

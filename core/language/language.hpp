#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/language/word_table.hpp"

namespace credence {

struct YamlNode;

/// How one region writes dates and numbers.
struct Conventions {
  bool day_first = false;
  /// False where "4/9" is read both ways.
  bool order_is_known = false;
  char decimal_mark = '.';
};

/// The words of one language, as the files in core/language/data give them. Its README.md has their format.
/// Constant once built, so any thread may use it.
class Language {
 public:
  /// Reads YAML documents. Where two give a word a term, the first wins. Throws Error.
  Language(std::string_view code, std::span<const YamlNode> documents);

  /// A language that is built into the library, such as "en"; null if there is none. It is read on first use.
  static const Language* find(std::string_view code);
  static const Language& english();
  static std::vector<std::string_view> codes();

  const std::string& code() const { return code_; }
  const grammar::WordTable& words() const { return words_; }

  // These take one word in the form that `folded` gives it.
  const grammar::Meaning& meaning(std::string_view word) const { return words_.find(grammar::Spelling(word)); }
  bool is_hesitation(std::string_view word) const { return meaning(word).is(grammar::Term::hesitation); }
  /// 'k' for "kay" or "k", and 0 for a word that names no letter.
  char letter_named(std::string_view word) const { return meaning(word).letter; }

  /// The phrases under that name in `lists`, as they are written there. Empty if there are none.
  std::span<const std::string> list(std::string_view name) const;

  /// The ways to say something written, such as "doctor" and "drive" for "dr".
  std::span<const std::string> spoken_forms(grammar::Spelling written) const;

  /// Of a region such as "GB", or of the language as a whole for "". Null for an unknown region.
  const Conventions* conventions(std::string_view region) const;

  /// Numbers are written as one word, as in "zweihundertzehn".
  bool joins_numbers() const { return joins_numbers_; }
  /// A day of the month is a plain number, as in "le douze".
  bool has_cardinal_days() const { return has_cardinal_days_; }
  /// The minutes may follow the hour as in "tres y diez" and "trois heures cinq".
  bool has_minutes_after_hour() const { return has_minutes_after_hour_; }

 private:
  class Reader;

  std::string code_;
  grammar::WordTable words_;
  std::map<std::string, std::vector<std::string>, std::less<>> lists_;
  std::unordered_map<std::uint64_t, std::vector<std::string>> spoken_forms_;
  std::map<std::string, Conventions, std::less<>> regions_;
  bool joins_numbers_ = false;
  bool has_cardinal_days_ = false;
  bool has_minutes_after_hour_ = false;
};

}  // namespace credence

#include "core/slots/email_slot.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/language/letters.hpp"
#include "core/slots/grammar_slot.hpp"

namespace credence::grammar {
namespace {

using AddressKind = SpelledPart::Kind;

constexpr std::size_t kLongestAddress = 254;
/// This many letters in a row show that the caller is spelling.
constexpr std::size_t kSpelledRun = 3;

bool is_dotted(std::string_view text, std::string_view other_marks) {
  const auto is_allowed = [&](char c) {
    return (c >= 'a' && c <= 'z') || is_digit(c) || c == '.' || other_marks.find(c) != std::string_view::npos;
  };
  return !text.empty() && text.front() != '.' && text.back() != '.' && text.find("..") == std::string_view::npos &&
         std::ranges::all_of(text, is_allowed);
}

bool is_address(std::string_view text) {
  const std::size_t at = text.find('@');
  if (at == std::string_view::npos || text.size() > kLongestAddress) return false;
  const std::string_view domain = text.substr(at + 1);
  const std::size_t dot = domain.rfind('.');
  return is_dotted(text.substr(0, at), "-_+'%") && is_dotted(domain, "-") && dot != std::string_view::npos &&
         domain.size() - dot > 2 && std::ranges::none_of(domain.substr(dot), is_digit);
}

/// Reads the address around one "at".
class AddressReader {
 public:
  AddressReader(SpelledParts parts, Words words) : parts_(parts), words_(words) {}

  /// No part before `earliest` is read. False if there is no address.
  bool read(std::size_t sign, std::size_t earliest, Reading& reading) {
    find_begin(sign, earliest);
    find_end(sign);
    address_.clear();
    for (std::size_t at = begin; at < end; ++at) add_part(at, at > sign);
    if (!is_address(address_)) return false;
    reading.ambiguous |= is_doubtful_;
    return true;
  }

  static std::string_view address() { return address_; }

  std::size_t begin = 0;
  std::size_t end = 0;

 private:
  bool is_mark(std::size_t at) const { return at < parts_.size() && parts_[at].is(AddressKind::mark); }
  /// It is written with no space before it.
  bool is_attached(std::size_t at) const { return at < parts_.size() && parts_[at].joint != ' '; }
  bool is_spelled(std::size_t at) const {
    return at < parts_.size() && parts_[at].is(AddressKind::letter, AddressKind::code_word, AddressKind::name);
  }
  bool is_letters(std::size_t at) const {
    return is_spelled(at) || (at < parts_.size() && parts_[at].is(AddressKind::clump));
  }

  void find_begin(std::size_t sign, std::size_t earliest) {
    begin = sign;
    while (begin > earliest && sign - begin < kLongestAddress && !ends_carrier(begin - 1)) --begin;
    // The "a" of "it's a smith at" may be no part of the address.
    is_doubtful_ |= begin > 0 && begin + 1 < sign && parts_[begin].is_harmless && !is_mark(begin + 1) &&
                    !is_attached(begin + 1) && !is_spelled(begin + 1);
    // Nor may the "OK" of "OK ann at".
    is_doubtful_ |= begin + 1 < sign && parts_[begin].is(AddressKind::clump) && parts_[begin].is_harmless &&
                    !is_mark(begin + 1) && !is_attached(begin + 1);
    // The "will" of "will smith at" may be part of the address.
    if (begin < sign && begin > 0 && parts_[begin - 1].is_harmless)
      is_doubtful_ |= !parts_[begin - 1].is_lead_in && parts_[begin - 1].term != Term::at && !is_attached(sign);
  }

  /// Whether the part is before the address, given that the next one is in it.
  bool ends_carrier(std::size_t at) const {
    const SpelledPart& part = parts_[at];
    if (is_attached(at + 1)) return false;
    if (part.is(AddressKind::mark)) return part.letter == '@';
    if (is_mark(at + 1)) return false;
    if (words_[parts_[at + 1].first_word].find('@') != std::string_view::npos)
      return part.is(AddressKind::word, AddressKind::name);
    if (part.is(AddressKind::aside)) return part.is_harmless;
    if (is_mark(at - 1) && parts_[at - 1].letter != '@') return false;
    if (part.term == Term::negation || part.term == Term::correction || part.term == Term::either) return true;
    if (part.is(AddressKind::name) && part.is_lead_in) return !is_spelled(at - 1);
    return part.is(AddressKind::word) && (part.text.empty() || part.is_harmless) &&
           !(is_spelled(at - 1) && is_spelled(at + 1) && !part.is_lead_in);
  }

  /// The domain ends with the label after its last dot.
  void find_end(std::size_t sign) {
    end = sign;
    for (std::size_t at = sign + 1; at < std::min(parts_.size(), sign + kLongestAddress); ++at) {
      const SpelledPart& part = parts_[at];
      if (part.is(AddressKind::mark) && part.letter == '@' && !is_dot(at - 1) && part.joint != '.') break;
      const bool follows_dot = is_dot(at - 1) || part.joint == '.';
      const bool goes_on = end == at && (is_attached(at) || (is_letters(at) && is_spelled(at - 1)));
      if (follows_dot || goes_on) {
        end = at + 1;
      } else if (end > sign && !is_dot(at)) {
        break;
      }
    }
  }

  bool is_dot(std::size_t at) const { return is_mark(at) && parts_[at].letter == '.'; }

  void add_part(std::size_t at, bool is_in_domain) {
    const SpelledPart& part = parts_[at];
    const bool is_in_writing = words_[part.first_word].find('@') != std::string_view::npos;
    if (at > begin && is_attached(at) && part.joint != 0) {
      // Whisper writes spelled letters as "J-O-H-N".
      const bool parts_letters = part.joint == '-' && part.text.size() == 1 && parts_[at - 1].text.size() == 1;
      is_doubtful_ |= parts_letters && is_in_writing;
      if (!parts_letters) address_ += part.joint;
    }
    is_doubtful_ |= part.is_doubtful;
    const bool is_label = is_in_writing || part.joint == '.' || (at + 1 == end && is_dot(at - 1));
    if (part.is(AddressKind::mark) && (part.text.empty() || !is_label)) {
      address_ += part.letter;
    } else if (is_label) {
      address_ += part.text;
    } else if (part.is(AddressKind::code_word, AddressKind::name)) {
      // "Mike" is a name when it stands alone, and a letter among letters.
      std::size_t run = 1;
      for (std::size_t i = at; i > begin && run < kSpelledRun && is_spelled(i - 1); --i) ++run;
      for (std::size_t i = at + 1; i < end && run < kSpelledRun && is_spelled(i); ++i) ++run;
      is_doubtful_ |= run < kSpelledRun && (run > 1 || part.is(AddressKind::name));
      address_ += run > 1 ? part.letters() : part.text;
    } else if (part.is(AddressKind::aside)) {
      // "Capital" and "space" say how to write letters, and are otherwise likely to be meant as words.
      if (part.first_word != part.last_word || is_letters(at + 1) || is_spelled(at - 1)) return;
      is_doubtful_ = true;
      address_ += part.text;
    } else {
      // A company may write its number in letters.
      is_doubtful_ |= is_in_domain && part.is(AddressKind::digits) && !is_digit(words_[part.first_word].front());
      // A word among letters may be a misheard one, or say what is then spelled.
      const bool is_beside_letters =
          (is_spelled(at + 1) && is_spelled(at + 2)) || (is_spelled(at - 1) && is_spelled(at - 2));
      is_doubtful_ |= part.is(AddressKind::word) && (part.digit != 0 || part.text.empty() || is_beside_letters);
      address_ += part.text;
    }
  }

  static thread_local std::string address_;
  SpelledParts parts_;
  Words words_;
  bool is_doubtful_ = false;
};

thread_local std::string AddressReader::address_;

class EmailSlot final : public GrammarSlot {
 public:
  explicit EmailSlot(const Locale& locale) : GrammarSlot(locale, Topic::code), reader_(language()) {}

 private:
  Outcome read(Hypothesis& hypothesis, const Result& /*result*/, Reading& reading) const override {
    const Words words = hypothesis.words();
    const SpelledParts parts = reader_.read(words);
    // Where "@" is written, "at" is only a word.
    const bool is_written =
        std::ranges::any_of(words, [](std::string_view word) { return word.find('@') != std::string_view::npos; });
    bool has_sign = false;
    bool has_dot = false;
    for (std::size_t at = 0, earliest = 0; at < parts.size(); ++at) {
      const char mark = parts[at].is(AddressKind::mark) ? parts[at].letter : '\0';
      has_dot |= mark == '.' || (has_sign && parts[at].joint == '.');
      if (mark != '@' || (is_written && !parts[at].text.empty())) continue;
      has_sign = true;
      has_dot |= parts[at].text.empty();
      AddressReader address(parts, words);
      if (!address.read(at, earliest, reading)) continue;
      if (is_denied(parts, address.begin) || (earliest > 0 && reading.value != AddressReader::address()))
        return Outcome::contradicted;
      reading.value = AddressReader::address();
      reading.use_words(parts[address.begin].first_word, parts[address.end - 1].last_word);
      earliest = address.end;
      at = address.end - 1;
    }
    if (reading.value.empty()) return has_sign && has_dot ? Outcome::invalid : Outcome::absent;
    for (const SpelledPart& part : parts) {
      if (part.is(AddressKind::aside)) reading.understand(part.first_word, part.last_word);
    }
    return Outcome::found;
  }

  Outcome read_value(std::string_view value, const Result& /*result*/, Reading& reading) const override {
    for (const char c : trimmed(value)) reading.value += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return is_address(reading.value) ? Outcome::found : Outcome::invalid;
  }

  LetterReader reader_;
};

SlotOptions read_email_options(const Setting& /*slot*/, const Locale& locale) {
  return {.make_type = [=] { return std::make_unique<EmailSlot>(locale); }};
}

}  // namespace

const SlotTypeEntry kEmailType{"email", {}, read_email_options};

}  // namespace credence::grammar

#include "core/search/name_words.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <unordered_map>

#include "core/base/text.hpp"

namespace credence::search {
namespace {

enum class Character { separator, silent, ampersand, digit, letter };

Character classify(utf8proc_int32_t code) {
  if (code < 0x80) {
    const char c = static_cast<char>(code);
    if (is_ascii_lower(static_cast<char>(c | ' '))) return Character::letter;
    if (is_digit(c)) return Character::digit;
    return c == '&' ? Character::ampersand : c == '\'' || c == '`' ? Character::silent : Character::separator;
  }
  constexpr std::u32string_view kApostrophes = U"‘’´ʻʼ";
  const utf8proc_category_t category = utf8proc_category(code);
  const bool is_accent = code >= 0x300 && code < 0x370;
  if (is_accent || category == UTF8PROC_CATEGORY_CF || kApostrophes.find(code) != std::u32string_view::npos) {
    return Character::silent;
  }
  if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ME) return Character::letter;
  return category >= UTF8PROC_CATEGORY_ND && category <= UTF8PROC_CATEGORY_NO ? Character::digit : Character::separator;
}

/// Marks are accents in Latin, Greek and Cyrillic. Other scripts need theirs.
void append_without_accent(utf8proc_int32_t code, std::string& out) {
  static const std::unordered_map<utf8proc_int32_t, std::string_view> kUndecomposable = {
      {U'æ', "ae"}, {U'œ', "oe"}, {U'ø', "o"}, {U'ł', "l"}, {U'đ', "d"},
      {U'ð', "d"},  {U'þ', "th"}, {U'ħ', "h"}, {U'ı', "i"}, {U'ə', "e"}};
  std::array<utf8proc_int32_t, 8> parts{code};
  if (code < 0x530 || (code >= 0x1E00 && code < 0x2000)) {
    utf8proc_decompose_char(code, parts.data(), parts.size(), UTF8PROC_DECOMPOSE, nullptr);
  }
  if (const auto plain = kUndecomposable.find(utf8proc_tolower(parts[0])); plain != kUndecomposable.end()) {
    out += plain->second;
  } else {
    std::array<utf8proc_uint8_t, 4> bytes{};
    out.append(reinterpret_cast<const char*>(bytes.data()), utf8proc_encode_char(parts[0], bytes.data()));
  }
}

struct NumberWord {
  int value = -1;
  bool ordinal = false;
};

NumberWord number_word(std::string_view word) {
  static const auto kWords = [] {
    std::unordered_map<std::string_view, NumberWord> words;
    const auto add = [&](std::string_view names, int value, int step, bool ordinal) {
      for_each_word(names, [&](std::string_view name) {
        words[name] = {value, ordinal};
        value += step;
      });
    };
    add("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
        "seventeen eighteen nineteen",
        0, 1, false);
    add("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
        "fifteenth sixteenth seventeenth eighteenth nineteenth",
        1, 1, true);
    add("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10, false);
    add("twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth", 20, 10, true);
    add("hundred thousand", 100, 900, false);
    return words;
  }();
  const auto found = kWords.find(word);
  return found == kWords.end() ? NumberWord{} : found->second;
}

/// Reads one number in words, such as "two hundred and first", from the front. Returns how many words it took.
std::size_t read_number(std::span<const NameWord> words, NumberWord& number) {
  int thousands = 0;
  int rest = 0;
  int room = 100;
  std::size_t taken = 0;
  for (std::size_t at = 0; at < words.size() && !number.ordinal; ++at) {
    if (at == taken && at > 0 && room == 100 && words[at].text == "and") continue;
    const NumberWord word = number_word(words[at].text);
    const int factor = at == 0 ? 1 : at == taken ? rest : 0;
    if (word.value == 1000 && factor > 0 && thousands == 0) {
      thousands = factor;
      rest = 0;
    } else if (word.value == 100 && factor > 0 && factor < 100) {
      rest = factor * 100;
    } else if (word.value >= (at == 0 ? 0 : 1) && word.value < room) {
      rest += word.value;
    } else {
      break;
    }
    room = word.value >= 100 ? 100 : word.value >= 20 ? 10 : 0;
    number = {thousands * 1000 + rest, word.ordinal};
    taken = at + 1;
  }
  return taken;
}

bool is_ordinal_ending(std::string_view word) { return word == "st" || word == "nd" || word == "rd" || word == "th"; }
bool is_letter(const NameWord& word) { return word.text.size() == 1 && is_ascii_lower(word.text[0]); }
bool is_oh(const NameWord& word) { return word.text == "oh" || word.text == "o"; }

/// Long runs of written digits stand alone, since they tend to be branch numbers.
bool is_number_part(const NameWord& word) {
  return is_digit(word.text.back()) && (word.text.size() <= 2 || word.text != word.as_said);
}

bool is_small_word(std::string_view word) {
  static constexpr std::array<std::string_view, 22> kSmall = {"and", "at", "da", "de",  "del", "der", "des", "di",
                                                              "do",  "du", "e",  "et",  "for", "fur", "in",  "la",
                                                              "le",  "of", "on", "the", "und", "y"};
  return word.size() <= 3 && std::binary_search(kSmall.begin(), kSmall.end(), word);
}

/// One word for the run, with `text` in place of theirs.
NameWord merged(std::span<const NameWord> run, std::string_view text, Arena& arena) {
  std::size_t size = 0;
  for (const NameWord& word : run) size += word.as_said.size();
  char* const as_said = arena.allocate<char>(size).data();
  for (char* end = as_said; const NameWord& word : run) end = std::copy(word.as_said.begin(), word.as_said.end(), end);
  return {arena.keep(text), {as_said, size}, run.front().begin, run.back().end};
}

}  // namespace

std::span<const NameWord> NameSplitter::split(std::string_view text) {
  arena_.reset();
  words_.clear();
  cut(text);
  read_numbers();
  join_runs();
  return words_;
}

std::string_view NameSplitter::joined_words(std::string_view text) {
  split(text);
  folded_.clear();
  for (const NameWord& word : words_) folded_ += word.text;
  return folded_;
}

void NameSplitter::cut(std::string_view text) {
  Character kind = Character::separator;
  std::uint32_t begin = 0;
  const auto end_word = [&](std::uint32_t end) {
    if (scratch_.empty()) return;
    folded_.clear();
    append_folded(scratch_, folded_);
    scratch_.clear();
    const std::string_view kept = arena_.keep(folded_);
    if (!kept.empty()) words_.push_back({kept, kept, begin, end});
  };
  for (std::uint32_t at = 0, size = 1; at < text.size(); at += size) {
    utf8proc_int32_t code = static_cast<unsigned char>(text[at]);
    size = 1;
    if (code >= 0x80) {
      const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
      size = std::max<utf8proc_ssize_t>(1, utf8proc_iterate(bytes + at, std::ssize(text) - at, &code));
    }
    const Character next = code < 0 ? Character::separator : classify(code);
    if (next == Character::silent) continue;
    if (next != kind) {
      end_word(at);
      kind = next;
      begin = at;
    }
    if (kind == Character::ampersand) {
      scratch_ = "and";
    } else if (kind != Character::separator) {
      code < 0x80 ? scratch_.push_back(text[at]) : append_without_accent(code, scratch_);
    }
  }
  end_word(text.size());
}

void NameSplitter::read_numbers() {
  std::size_t kept = 0;
  for (std::span<const NameWord> rest = words_; !rest.empty();) {
    NumberWord number;
    std::size_t taken = read_number(rest, number);
    if (taken > 0) {
      words_[kept] = merged(rest.first(taken), std::to_string(number.value) + (number.ordinal ? "th" : ""), arena_);
    } else if (rest.size() > 1 && is_digit(rest[0].text.back()) && rest[0].end == rest[1].begin &&
               is_ordinal_ending(rest[1].text)) {
      taken = 2;
      words_[kept] = merged(rest.first(taken), std::string(rest[0].text) + "th", arena_);
    } else {
      taken = 1;
      words_[kept] = rest[0];
    }
    ++kept;
    rest = rest.subspan(taken);
  }
  words_.resize(kept);
}

void NameSplitter::join_runs() {
  std::size_t kept = 0;
  for (std::span<const NameWord> rest = words_; !rest.empty();) {
    const bool letters = is_letter(rest[0]);
    const auto continues = [&](std::size_t at) {
      if (letters) return is_letter(rest[at]);
      const bool is_zero = is_oh(rest[at]) && at + 1 < rest.size() && is_number_part(rest[at + 1]);
      return is_number_part(rest[0]) && (is_number_part(rest[at]) || is_zero);
    };
    std::size_t taken = 1;
    while (taken < rest.size() && continues(taken)) ++taken;
    NameWord word = rest[0];
    if (taken > 1) {
      for (const NameWord& part : rest.first(taken)) scratch_ += !letters && is_oh(part) ? "0" : part.text;
      word = merged(rest.first(taken), scratch_, arena_);
      word.spelled = letters;
      scratch_.clear();
    }
    words_[kept++] = word;
    rest = rest.subspan(taken);
  }
  words_.resize(kept);
}

std::string initials_of(std::span<const NameWord> words, SmallWords small_words) {
  std::string letters;
  for (const NameWord& word : words) {
    if (small_words == SmallWords::kept || !is_small_word(word.text)) {
      letters += word.spelled ? word.text : word.as_said.substr(0, 1);
    }
  }
  return letters;
}

}  // namespace credence::search

#include "core/language/characters.hpp"

#include <utf8proc.h>

#include <array>
#include <unordered_map>

#include "core/base/text.hpp"
#include "core/base/utf8.hpp"

namespace credence {

bool is_unspaced(int code) {
  struct Range {
    int first, last;
  };
  static constexpr std::array<Range, 7> kScripts{{
      {0x0E00, 0x109F},    // Thai, Lao, Tibetan, Myanmar
      {0x1780, 0x17FF},    // Khmer
      {0x3005, 0x312F},    // kana, Bopomofo
      {0x31F0, 0x31FF},    // more kana
      {0x3400, 0x9FFF},    // Han
      {0xF900, 0xFAFF},    // more Han
      {0x20000, 0x3FFFF},  // rare Han
  }};
  return std::ranges::any_of(kScripts, [&](Range range) { return code >= range.first && code <= range.last; });
}

void append_without_accent(int code, std::string& out) {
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

void append_without_accents(std::string_view text, std::string& out) {
  if (is_ascii(text)) return void(out += text);
  while (!text.empty()) {
    const Character character = take_character(text);
    character.code < 0x80 ? void(out += character.bytes) : append_without_accent(character.code, out);
  }
}

std::string without_accents(std::string_view text) {
  std::string plain;
  append_without_accents(text, plain);
  return plain;
}

bool marks_no_speech(std::string_view word) {
  static constexpr std::array<std::string_view, 22> kSounds{
      "s",     "sil",   "silence",    "blankaudio", "eps",   "pause",    "noise", "nsn",
      "music", "click", "background", "breath",     "cough", "laughter", "laugh", "laughs",
      "sigh",  "smack", "lipsmack",   "hesitation", "uh",    "um"};
  if (!is_mark(word)) return false;
  if (!word.starts_with('<') && !word.starts_with('[')) return true;
  return std::ranges::count(kSounds, folded_view(word.substr(1, word.size() - 2))) > 0;
}

}  // namespace credence

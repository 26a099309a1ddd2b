#include "core/slots/keypad.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "core/base/text.hpp"
#include "core/language/characters.hpp"
#include "core/slots/value_hash.hpp"

namespace credence {
namespace {

bool has_digits(std::string_view text) { return std::ranges::any_of(text, is_digit); }

/// The value without what VoiceXML's built-in grammars add to the keys: a currency's code or sign before an amount, and
/// a letter for the half of the day after a time.
std::string_view without_unit(std::string_view value) {
  constexpr std::size_t kCodeLetters = 3;
  constexpr std::size_t kTimeDigits = 4;
  for (const std::string_view sign : {"$", "£", "€"}) {
    if (value.starts_with(sign)) return value.substr(sign.size());
  }
  if (value.size() > kCodeLetters &&
      std::ranges::all_of(value.substr(0, kCodeLetters), [](char c) { return c >= 'A' && c <= 'Z'; }))
    return value.substr(kCodeLetters);
  if (value.size() == kTimeDigits + 1 && std::string_view("aph").find(value.back()) != std::string_view::npos)
    value.remove_suffix(1);
  return value;
}

/// Whether the character only groups the digits around it, or stands for one that is unknown.
bool only_groups(std::string_view value, std::size_t at) {
  if (value[at] == '-') return at > 0 && at + 1 < value.size() && (is_digit(value[at - 1]) || value[at - 1] == ')');
  if (value[at] == ',') return !is_decimal_comma(value, at);
  return std::string_view(" /:()+?").find(value[at]) != std::string_view::npos;
}

/// `keys` holds digits, and a point for each star.
bool spell(std::string_view keys, std::string_view value) {
  value = without_unit(value);
  if (const double number = number_in(value); !std::isnan(number) && keys.find('.') != std::string_view::npos)
    return number == number_in(keys);
  for (std::size_t at = 0; at < value.size(); ++at) {
    // A star between keys may stand for any separator, or for the "x" before an extension.
    const bool follows_star = keys.starts_with('.');
    if (!is_digit(value[at])) {
      if (!only_groups(value, at) && !(follows_star && value[at] == 'x')) return false;
      continue;
    }
    if (follows_star && (at == 0 || is_digit(value[at - 1]))) return false;
    keys.remove_prefix(follows_star ? 1 : 0);
    if (!keys.starts_with(value[at])) return false;
    keys.remove_prefix(1);
  }
  return keys.empty();
}

}  // namespace

Hearing hear_keys(const Result& result, const Slot& supplied, const Slot& as_words) {
  const std::string_view pressed = trimmed(result.text.value_or(""));
  const std::string_view value = supplied.value.text;
  const std::string_view canonical = as_words.value.text;
  thread_local std::string keys;
  keys.clear();
  for (const char key : pressed) {
    if (is_digit(key) || key == '*' || (key == '#' && !keys.empty())) keys += key == '*' ? '.' : key;
  }
  // It ends an entry, so what follows it is another.
  while (keys.ends_with('#')) keys.pop_back();
  if (keys.find('#') != std::string::npos) return Hearing::nowhere;
  if ((has_digits(value) && spell(keys, value)) || (has_digits(canonical) && spell(keys, canonical)))
    return Hearing::first;

  // Only the recognizer knows its menu. A choice may be named by its keys, as "option2" is.
  const std::size_t name_size = value.ends_with(keys) ? value.size() - keys.size() : value.size();
  const bool is_choice = !has_digits(canonical) && !has_digits(value.substr(0, name_size)) &&
                         std::ranges::any_of(value, [](char c) { return is_ascii_letter(c) || (c & 0x80) != 0; });
  if (is_choice && !is_only_checked(supplied, result) && supplied.value.kind != Value::Kind::json && !pressed.empty() &&
      keys.size() <= kMaxMenuKeys)
    return Hearing::first;

  // A type knows what the star means. In plain words it would pass for punctuation, and "12*50" for 1250.
  return as_words.value || keys.find('.') == std::string::npos ? as_words.hearing : Hearing::nowhere;
}

}  // namespace credence

#include "core/formats/vendor_json.hpp"

#include <fmt/core.h>
#include <simdjson.h>

#include <algorithm>
#include <bit>
#include <cstring>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/result/result.hpp"

namespace credence {
namespace {

namespace dom = simdjson::dom;
using Place = std::array<std::uintptr_t, 2>;

constexpr std::size_t kLargestKeptCapacity = 1 << 20;

dom::parser& thread_parser() {
  thread_local dom::parser parser;
  return parser;
}

dom::element element_at(Place place) { return std::bit_cast<dom::element>(place); }

constexpr char lower(char letter) { return static_cast<char>(letter | 0x20); }

/// For keys that open with the same letter.
bool is_spelling_of(std::string_view snake_case, std::string_view key) {
  if (key.size() == snake_case.size() && std::memcmp(key.data() + 1, snake_case.data() + 1, key.size() - 1) == 0)
    return true;
  std::size_t at = 0;
  for (const char c : snake_case) {
    if (at < key.size() && lower(key[at]) == lower(c)) {
      ++at;
    } else if (c != '_') {
      return false;
    }
  }
  return at == key.size();
}

}  // namespace

[[gnu::flatten]] Json Json::find(std::string_view key) const {
  if (dom::object object; *this && element_at(place_).get(object) == simdjson::SUCCESS) {
    const char initial = key.front();
    for (auto member = object.begin(), end = object.end(); member != end; ++member) {
      const char* name = member.key_c_str();
      if (lower(*name) != initial) continue;
      const std::size_t size = member.key_length();
      if (size > key.size() || lower(name[size - 1]) != lower(key.back())) continue;
      const dom::element value = member.value();
      if (is_spelling_of(key, {name, size}) && !value.is_null()) return {std::bit_cast<Place>(value), key};
    }
  } else if (is_iterated_) {
    refuse("a list of objects");
  }
  return {{}, key};
}

void Json::check_lack_of(std::string_view key, std::initializer_list<std::string_view> others) const {
  if (!*this || has_only(others)) return;
  if (std::ranges::any_of(others, [&](std::string_view other) { return static_cast<bool>((*this)[other].first()); }))
    return;
  throw Error(fmt::format("{} is missing from {}", key, key_.empty() ? "the record" : key_));
}

void Json::check_unscored(std::string_view key) const {
  for (const std::string_view name : {"conf", "confidence", "logprob", "p", "prob", "probability", "score"}) {
    if ((*this)[name]) throw Error(fmt::format("a score is under the key {}, where this format has {}", name, key));
  }
}

Json Json::best() const {
  const Json element = first();
  if (element ? !element.is_object() : *this && !is_array()) refuse("a list of objects");
  return element;
}

Json Json::first() const {
  dom::array array;
  if (!*this || element_at(place_).get(array) != simdjson::SUCCESS || array.begin() == array.end()) return {{}, key_};
  return {std::bit_cast<Place>(*array.begin()), key_};
}

Json Json::at(std::size_t position) const {
  dom::element element;
  if (!is_array() || element_at(place_).at(position).get(element) != simdjson::SUCCESS || element.is_null()) {
    return {{}, key_};
  }
  return {std::bit_cast<Place>(element), key_};
}

bool Json::is_among(std::string_view key, std::initializer_list<std::string_view> keys) {
  return !key.empty() && std::ranges::any_of(keys, [&](std::string_view known) {
    return lower(key.front()) == lower(known.front()) && is_spelling_of(known, key);
  });
}

bool Json::is_users_key(std::string_view key) {
  return is_among(key, {"id", "session", "caller", "turn", "recognizer", "context", "reference", "sensitive"});
}

bool Json::has_exactly(std::string_view key) const {
  return (keys_ & bit_of(key)) != 0 && element_at(place_)[key].error() == simdjson::SUCCESS;
}

bool Json::has_only(std::initializer_list<std::string_view> keys) const {
  dom::object object;
  if (!*this || element_at(place_).get(object) != simdjson::SUCCESS) return false;
  for (const dom::key_value_pair member : object) {
    if (!is_among(member.key, keys) && !is_users_key(member.key)) return false;
  }
  return true;
}

bool Json::is_null() const { return *this && element_at(place_).is_null(); }
bool Json::is_object() const { return *this && element_at(place_).is_object(); }
bool Json::is_array() const { return *this && element_at(place_).is_array(); }
bool Json::is_string() const { return *this && element_at(place_).is_string(); }
bool Json::is_number() const { return *this && element_at(place_).is_number(); }
bool Json::is(std::string_view text) const { return is_string() && this->text() == text; }

bool Json::is_one_of(std::initializer_list<std::string_view> texts) const {
  return is_string() && std::ranges::find(texts, text()) != texts.end();
}

std::string_view Json::text() const {
  std::string_view text;
  if (*this && element_at(place_).get(text) != simdjson::SUCCESS) refuse("a string");
  return text;
}

Number Json::number() const {
  double number = NAN;
  if (!*this || element_at(place_).get(number) == simdjson::SUCCESS) return number;
  if (is_string()) number = number_in(text());
  if (std::isnan(number)) refuse("a number");
  return number;
}

bool Json::flag(bool missing) const {
  bool flag = missing;
  if (*this && element_at(place_).get(flag) != simdjson::SUCCESS) refuse("true or false");
  return flag;
}

std::string Json::spelling() const {
  if (!*this || is_string()) return std::string(text());
  if (std::int64_t whole = 0; element_at(place_).get(whole) == simdjson::SUCCESS) return std::to_string(whole);
  return simdjson::minify(element_at(place_));
}

Value Json::value(Arena& arena) const {
  if (!*this) return {};
  if (is_string()) return Value::of_string(arena.keep(text()));
  if (element_at(place_).is_bool()) return Value::of_flag(flag());
  const std::string_view json = arena.keep(spelling());
  return is_number() ? Value{Value::Kind::number, json, *number()} : Value::of_json(json);
}

Json::Iterator Json::begin() const {
  if (*this && !is_array()) refuse("an array");
  Iterator iterator;
  if (*this) iterator.at_ = {std::bit_cast<Place>(element_at(place_).get_array().value_unsafe().begin()), key_};
  iterator.at_.is_iterated_ = true;
  return iterator;
}

Json::Iterator Json::end() const {
  Iterator iterator;
  if (is_array()) iterator.at_ = {std::bit_cast<Place>(element_at(place_).get_array().value_unsafe().end()), key_};
  return iterator;
}

Json::Range Json::after_first() const {
  Iterator second = begin();
  if (second != end()) ++second;
  return {second, end()};
}

void Json::for_each_member(const std::function<void(std::string_view, const Json&)>& visit) const {
  dom::object object;
  if (!*this || element_at(place_).get(object) != simdjson::SUCCESS) return;
  for (const dom::key_value_pair member : object) visit(member.key, {std::bit_cast<Place>(member.value), key_});
}

Json::Iterator& Json::Iterator::operator++() {
  auto iterator = std::bit_cast<dom::array::iterator>(at_.place_);
  at_.place_ = std::bit_cast<Place>(++iterator);
  return *this;
}

void Json::refuse(std::string_view expected) const { throw Error(fmt::format("{} must be {}", key_, expected)); }

JsonDocument::JsonDocument(std::string_view text, std::size_t readable_after) {
  dom::parser& parser = thread_parser();
  dom::element root;
  if (parser.max_depth() != kMaxDepth && parser.allocate(text.size(), kMaxDepth) != simdjson::SUCCESS) return;
  const bool must_copy = readable_after < simdjson::SIMDJSON_PADDING;
  if (parser.parse(text.data(), text.size(), must_copy).get(root) != simdjson::SUCCESS) return;
  root_ = {std::bit_cast<Place>(root), ""};
  root_.keys_ = 0;
  if (dom::object object; root.get(object) == simdjson::SUCCESS) {
    for (auto member = object.begin(), end = object.end(); member != end; ++member) {
      if (member.key_length() > 0) root_.keys_ |= Json::bit_of(member.key());
    }
  }
}

JsonDocument::~JsonDocument() {
  if (thread_parser().capacity() > kLargestKeptCapacity) thread_parser() = dom::parser();
}

}  // namespace credence

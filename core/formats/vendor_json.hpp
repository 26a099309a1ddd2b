#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>

#include "core/base/arena.hpp"
#include "core/result/value.hpp"

namespace credence {

/// A place in a vendor's JSON document, which may be missing; null counts as missing. Asking a missing place gives
/// nothing, and asking for the wrong type throws Error with the key's name.
class Json {
 public:
  class Iterator;
  struct Range;

  Json() = default;

  /// `key` is in snake case, and also finds `camelCase` and `PascalCase`, since a vendor's SDKs differ in that.
  /// Missing unless this is an object, but an array's element that came from an iterator must be one.
  [[gnu::always_inline]] Json operator[](std::string_view key) const {
    return (keys_ & bit_of(key)) != 0 ? find(key) : Json({}, key);
  }
  /// A member without which speech would be lost. Throws Error if it is missing from an object that has any key but
  /// `others`, since the speech may stand there, unless one of `others` is a list that holds the speech.
  [[gnu::always_inline]] Json expect(std::string_view key, std::initializer_list<std::string_view> others = {}) const {
    const Json member = (*this)[key];
    if (!member) check_lack_of(key, others);
    return member;
  }
  /// The member that holds a score. Throws Error if it is missing and a score stands under another usual name.
  [[gnu::always_inline]] Json score(std::string_view key = "confidence") const {
    const Json member = (*this)[key];
    if (!member) check_unscored(key);
    return member;
  }
  /// The first of a list of objects; missing if the list is missing or empty. Throws Error for any other value.
  Json best() const;
  /// Missing unless this is an array.
  Json first() const;
  Json at(std::size_t position) const;
  Json otherwise(const Json& other) const { return *this ? *this : other; }

  explicit operator bool() const { return place_[0] != 0; }
  bool is_same(const Json& other) const { return place_ == other.place_; }
  /// Whether a document's key is any spelling of one of `keys`.
  static bool is_among(std::string_view key, std::initializer_list<std::string_view> keys);
  /// Whether it is one of our own keys that a user may add to any message.
  static bool is_users_key(std::string_view key);
  bool has_exactly(std::string_view key) const;
  /// Whether it is an object with no keys but these and those that a user may add to any message.
  bool has_only(std::initializer_list<std::string_view> keys) const;
  /// Only a place that was reached by going through a list or an object may be null.
  bool is_null() const;
  bool is_object() const;
  bool is_array() const;
  bool is_string() const;
  bool is_number() const;
  bool is(std::string_view text) const;
  bool is_one_of(std::initializer_list<std::string_view> texts) const;

  std::string_view text() const;
  /// Empty unless it is a string.
  std::string_view text_if_any() const { return is_string() ? text() : ""; }
  /// A number, or a string that holds one.
  Number number() const;
  bool flag(bool missing = false) const;
  /// A string's characters, and any other value's JSON.
  std::string spelling() const;
  Value value(Arena& arena) const;

  /// An array's elements.
  Iterator begin() const;
  Iterator end() const;
  Range after_first() const;
  /// Visits nothing unless this is an object.
  void for_each_member(const std::function<void(std::string_view key, const Json& value)>& visit) const;

  [[noreturn]] void refuse(std::string_view expected) const;

 private:
  friend class JsonDocument;
  /// One of simdjson's two-word handles, whose header is too heavy for every format to include.
  using Place = std::array<std::uintptr_t, 2>;

  Json(Place place, std::string_view key) : place_(place), key_(key), keys_(place[0] != 0 ? ~std::uint64_t{0} : 0) {}

  /// The same for every spelling of a key.
  static constexpr std::uint64_t bit_of(std::string_view key) {
    return std::uint64_t{1} << ((key.front() | 0x20) * 11U + (key.back() | 0x20)) % 64;
  }
  Json find(std::string_view key) const;
  void check_lack_of(std::string_view key, std::initializer_list<std::string_view> others) const;
  void check_unscored(std::string_view key) const;

  Place place_{};
  std::string_view key_;
  /// The bits of the keys that it may have. They are exact only for a root, which is asked for many keys that it lacks.
  std::uint64_t keys_ = 0;
  bool is_iterated_ = false;
};

class Json::Iterator {
 public:
  Json operator*() const { return at_; }
  Iterator& operator++();
  bool operator==(const Iterator& other) const { return at_.place_ == other.at_.place_; }

 private:
  friend class Json;
  Json at_;
};

struct Json::Range {
  Iterator from;
  Iterator to;

  Iterator begin() const { return from; }
  Iterator end() const { return to; }
};

/// A parsed document. A thread has one at a time.
class JsonDocument {
 public:
  /// The text is not copied if enough readable bytes follow it.
  explicit JsonDocument(std::string_view text, std::size_t readable_after = 0);
  ~JsonDocument();
  JsonDocument(const JsonDocument&) = delete;
  JsonDocument& operator=(const JsonDocument&) = delete;

  /// Missing if the text is not valid JSON.
  const Json& root() const { return root_; }

 private:
  Json root_;
};

}  // namespace credence

#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>

#include "core/base/hash.hpp"
#include "core/tap/word_count.hpp"

namespace credence {

/// What a policy makes of a name that a program chose, such as a key or a prompt.
struct NameFacts {
  /// As in `WordCount`.
  std::uint64_t bits = 0;
  /// It cannot quote a secret, unless that is one of its words.
  bool is_harmless = false;
  /// It is harmless only if `harmless-words` lists it.
  bool is_doubtful = false;
  bool asks_for_secret = false;
  bool names_secret = false;
  /// Its number is a count or a measurement, and so no part of a secret.
  bool names_measure = false;
  bool has_figures = false;
};

/// What a policy makes of one text, as far as anybody has asked.
struct TextFacts {
  std::optional<WordCount> words;
  std::optional<NameFacts> name;
  std::optional<bool> mentions_secret;
  std::optional<bool> is_secret_session;
  std::optional<bool> has_secret_groups;
};

/// One thread's facts about recent texts. Callers and programs repeat themselves, and a tap asks about the texts that
/// its engine has just judged. It holds no text.
class TextFactsCache {
 public:
  static TextFactsCache& of_thread() {
    thread_local const std::unique_ptr<TextFactsCache> cache = std::make_unique<TextFactsCache>();
    return *cache;
  }

  /// Valid until the next call.
  TextFacts& about(std::string_view text, const MaskingPolicy& policy) {
    const std::uint64_t key = hash_bytes(text) + policy.number();
    // Each text has two places, so that two texts of one result seldom push each other out.
    Entry& newer = entries_[key % entries_.size() & ~std::size_t{1}];
    Entry& older = *(&newer + 1);
    if (newer.key == key) return newer.facts;
    if (older.key == key) return older.facts;
    older = std::exchange(newer, {key, {}});
    return newer.facts;
  }

 private:
  struct Entry {
    std::uint64_t key = 0;
    TextFacts facts;
  };

  std::array<Entry, 512> entries_;
};

}  // namespace credence

#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "core/result/result.hpp"
#include "core/tap/secret_words.hpp"

namespace credence {

/// One tap's view of the secrets that all of this process's taps on its log have met, also those that are closed by
/// now. Results without a session count as one session of this tap alone. Any thread may call any method.
class SharedSecrets {
 public:
  explicit SharedSecrets(std::string_view log);

  void add(const Result& of_session, std::span<const std::uint64_t> words);
  /// Whether the result's session has had a secret. Replaces `words` with those that are known of it.
  bool find(const Result& of_session, WordHashes& words) const;
  /// Whether any session has had one.
  bool has_any() const;

 private:
  std::uint64_t key_of(const Result& of_session) const;

  std::uint64_t log_;
  std::uint64_t tap_;
};

}  // namespace credence

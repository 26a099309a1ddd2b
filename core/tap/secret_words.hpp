#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/result/result.hpp"
#include "core/tap/masking_policy.hpp"

namespace credence {

/// The `folded_hash` of each word that a session gave as a secret, in each of its forms.
using WordHashes = std::vector<std::uint64_t>;

/// Adds the words of a sensitive result that may be its secret.
void list_secret_words(const Result& result, const MaskingPolicy& policy, WordHashes& words);
/// Adds the words of a secret value.
void list_secret_words(std::string_view value, WordHashes& words);

/// The secret words of recent sessions. The allow-list needs them only for a secret that is a harmless word, such as
/// the password "coffee". Its size is bounded.
class SecretWords {
 public:
  /// Takes them from a sensitive result, for its `session_key`.
  void add(const Result& result, const MaskingPolicy& policy);
  /// The session has had a secret, even if `words` is empty.
  void add(std::uint64_t session, std::span<const std::uint64_t> words);

  bool has_any(std::uint64_t session) const { return find(session) != nullptr; }
  /// Valid until the next `add`.
  std::span<const std::uint64_t> of(std::uint64_t session) const;

 private:
  const WordHashes* find(std::uint64_t session) const;

  std::unordered_map<std::uint64_t, WordHashes> newer_;
  std::unordered_map<std::uint64_t, WordHashes> older_;
  /// The sessions and words in `newer_`.
  std::size_t size_ = 0;
};

/// Names a result's session for `SecretWords`. Results without one count as one session.
std::uint64_t session_key(const Result& result);

}  // namespace credence

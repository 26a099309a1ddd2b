#include "core/tap/shared_secrets.hpp"

#include <atomic>

#include "core/base/hash.hpp"
#include "core/tap/log_writers.hpp"

namespace credence {
namespace {

struct ProcessSecrets {
  /// The lock of the `LogWriters` guards it, since that one is safe across a fork.
  SecretWords words;
  /// Most processes never have any, and their taps take no lock.
  std::atomic<bool> is_empty = true;
  std::atomic<std::uint64_t> taps = 0;
};

/// Never destroyed, since a stream may outlive `main`.
ProcessSecrets& process_secrets() {
  static auto* const secrets = new ProcessSecrets;
  return *secrets;
}

}  // namespace

SharedSecrets::SharedSecrets(std::string_view log) : log_(hash_bytes(log)), tap_(++process_secrets().taps) {}

void SharedSecrets::add(const Result& of_session, std::span<const std::uint64_t> words) {
  const LogWriters::Lock lock = LogWriters::of_process().lock();
  process_secrets().words.add(key_of(of_session), words);
  process_secrets().words.add(log_, {});
  process_secrets().is_empty = false;
}

bool SharedSecrets::find(const Result& of_session, WordHashes& words) const {
  words.clear();
  if (process_secrets().is_empty) return false;
  const std::uint64_t key = key_of(of_session);
  const LogWriters::Lock lock = LogWriters::of_process().lock();
  if (!process_secrets().words.has_any(key)) return false;
  const std::span<const std::uint64_t> known = process_secrets().words.of(key);
  words.assign(known.begin(), known.end());
  return true;
}

bool SharedSecrets::has_any() const {
  if (process_secrets().is_empty) return false;
  const LogWriters::Lock lock = LogWriters::of_process().lock();
  return process_secrets().words.has_any(log_);
}

std::uint64_t SharedSecrets::key_of(const Result& of_session) const {
  return hash_pair(log_, of_session.session.text.empty() ? tap_ : session_key(of_session));
}

}  // namespace credence

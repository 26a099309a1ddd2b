#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace credence {

/// XChaCha20 for one temporary file, under a random key that only this object holds. It hides the bytes, and does not
/// detect changes to them.
class ThrowawayCipher {
 public:
  /// Throws Error if libsodium cannot start.
  ThrowawayCipher();
  ~ThrowawayCipher();
  ThrowawayCipher(const ThrowawayCipher&) = delete;
  ThrowawayCipher& operator=(const ThrowawayCipher&) = delete;

  /// Encrypts or decrypts the bytes that stand at `offset` in the file. No place may be written twice.
  void apply(std::string& bytes, std::uint64_t offset) const;

 private:
  std::array<unsigned char, 32> key_{};
};

}  // namespace credence

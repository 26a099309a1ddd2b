#include "learn/labels/throwaway_cipher.hpp"

#include <sodium.h>

#include "core/base/error.hpp"

namespace credence {

ThrowawayCipher::ThrowawayCipher() {
  static_assert(sizeof key_ == crypto_stream_xchacha20_KEYBYTES);
  if (sodium_init() < 0) throw Error(ErrorKind::file, "cannot encrypt a temporary file: libsodium does not start");
  crypto_stream_xchacha20_keygen(key_.data());
}

ThrowawayCipher::~ThrowawayCipher() { sodium_memzero(key_.data(), key_.size()); }

void ThrowawayCipher::apply(std::string& bytes, std::uint64_t offset) const {
  // The key serves one stream, so the nonce may be fixed.
  constexpr std::array<unsigned char, crypto_stream_xchacha20_NONCEBYTES> kNonce{};
  // The stream can be entered only at the start of a block.
  constexpr std::uint64_t kCipherBlock = 64;
  bytes.insert(0, offset % kCipherBlock, '\0');
  auto* const data = reinterpret_cast<unsigned char*>(bytes.data());
  crypto_stream_xchacha20_xor_ic(data, data, bytes.size(), kNonce.data(), offset / kCipherBlock, key_.data());
  bytes.erase(0, offset % kCipherBlock);
}

}  // namespace credence

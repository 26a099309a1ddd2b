#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace credence {

/// "* * * ...", which masked words are views of. The writer knows them by their address, and looks for no escapes.
inline constexpr std::array<char, 64> kMasks = [] {
  std::array<char, 64> masks{};
  for (std::size_t i = 0; i < masks.size(); ++i) masks[i] = i % 2 == 0 ? '*' : ' ';
  return masks;
}();

/// One masked word.
inline constexpr std::string_view kMask(kMasks.data(), 1);

}  // namespace credence

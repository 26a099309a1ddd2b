#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/result/fingerprint.hpp"
#include "learn/labels/example.hpp"

namespace credence {

inline constexpr std::size_t kMaxFingerprints = 2048;

inline std::uint32_t short_fingerprint(const Result& result) { return static_cast<std::uint32_t>(fingerprint(result)); }

/// A sample by which a model recognizes its training log: the lowest fingerprints of the results, rising.
std::vector<std::uint32_t> sample_fingerprints(std::span<const Example> examples);

/// The estimated share of the examples that were in the log from which `fingerprints` were sampled.
double overlap(std::span<const std::uint32_t> fingerprints, std::span<const Example> examples);

/// The position after the last example that a model was trained on, for examples in time order. It errs a little on the
/// late side, since the fingerprints are only a sample. `checksum` is the model's.
std::size_t end_of_training(std::span<const std::uint32_t> fingerprints, std::string_view checksum,
                            std::span<const Example> examples);

}  // namespace credence

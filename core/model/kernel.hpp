#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "core/features/features.hpp"

// The vector arithmetic of scoring and training. The instruction set is chosen when the program starts.

namespace credence {

#ifndef WIDTH
#define WIDTH 32
#endif
/// A row's lanes are the hidden units, but for the last, which is the log-linear model.
inline constexpr std::size_t kLanes = WIDTH;
inline constexpr std::size_t kLinearLane = kLanes - 1;

struct alignas(64) Row {
  static constexpr bool kStoredAsBytes = true;

  std::array<float, kLanes> lanes{};

  float& operator[](std::size_t lane) { return lanes[lane]; }
  float operator[](std::size_t lane) const { return lanes[lane]; }
};

/// `sum` = `start` + each input's value times its row.
void gather_rows(const Row* rows, std::span<const Input> inputs, const Row& start, Row& sum);

/// Adds `step`, times each input's value, to the input's row.
void scatter_rows(Row* rows, std::span<const Input> inputs, const Row& step);

/// The sum of the rectified lanes of `hidden`, weighted by `output`.
float rectified_dot(const Row& hidden, const Row& output);

}  // namespace credence

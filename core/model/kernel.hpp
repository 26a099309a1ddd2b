#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "core/features/features.hpp"

// The vector arithmetic of scoring and training. The instruction set is chosen when the program starts.

namespace credence {

/// A row's lanes are the hidden units, then the simple curve, and last the log-linear model.
inline constexpr std::size_t kLanes = 32;
inline constexpr std::size_t kHiddenUnits = kLanes - 2;
inline constexpr std::size_t kCurveLane = kLanes - 2;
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

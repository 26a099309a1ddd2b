#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/evidence/features.hpp"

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

inline constexpr Row kZeroRow;

/// A row as a model keeps it: whole numbers that fill one cache line. Scoring waits on memory more than on arithmetic.
struct alignas(64) PackedRow {
  static constexpr bool kStoredAsBytes = true;

  /// A weight of 1 is gathered as this much.
  static constexpr float kOne = 65536;

  /// Lanes i and i + 16 are the low and high halves of a 32-bit number. The high one is gathered together with the
  /// low one's bits, which add less than a unit.
  std::array<std::int16_t, kLanes> halves{};

  void set(std::size_t lane, std::int16_t weight);
};

struct Stage;

/// The loops over an item's inputs, for one instruction set. Sets differ only in rounding.
struct Kernels {
  /// `sum` = `start` + each input's value times its row.
  void (*gather)(const Row* rows, std::span<const Input> inputs, const Row& start, Row& sum);
  void (*gather_packed)(const PackedRow* rows, std::span<const Input> inputs, const Row& start, Row& sum);
  /// For each item: `InputMap::map` and `gather_packed` in one pass, and then `rectified_dot(sum, stage.output)`.
  void (*add_features)(const Stage& stage, std::span<const Features> items, const Row& start, Row* sums,
                       float* hidden_layers);
  /// An Adagrad step on each input's row. `squares` has one sum for a row, and `square` is the squared error.
  void (*descend)(Row* rows, float* squares, std::span<const Input> inputs, const Row& descent, float square);
};

/// Those that this processor can run, the fastest last.
std::vector<Kernels> supported_kernels();
extern const Kernels kKernels;

inline void gather_rows(const Row* rows, std::span<const Input> inputs, const Row& start, Row& sum) {
  kKernels.gather(rows, inputs, start, sum);
}

inline void gather_rows(const PackedRow* rows, std::span<const Input> inputs, const Row& start, Row& sum) {
  kKernels.gather_packed(rows, inputs, start, sum);
}

/// The sum of the rectified lanes of `hidden`, weighted by `output`.
float rectified_dot(const Row& hidden, const Row& output);

/// Moves `output` down the gradient of `rectified_dot` by `output_step`, and gives the like move of `hidden`.
void backpropagate(const Row& hidden, float hidden_step, float output_step, Row& output, Row& descent);

}  // namespace credence

#include "core/model/kernel.hpp"

#if defined(CREDENCE_SIMD) && defined(__x86_64__) && !defined(__SANITIZE_THREAD__)
#define FOR_EACH_PROCESSOR [[gnu::target_clones("avx512f", "avx2", "default")]]
#else
#define FOR_EACH_PROCESSOR
#endif

// Lanes never mix but in `rectified_dot`, whose order is fixed, so every instruction set gives the same bits.

namespace credence {

FOR_EACH_PROCESSOR void gather_rows(const Row* rows, std::span<const Input> inputs, const Row& start, Row& sum) {
  Row total = start;
  for (const Input input : inputs) {
    const Row& row = rows[input.row];
#pragma GCC unroll 128
    for (std::size_t lane = 0; lane < kLanes; ++lane) total[lane] += input.value * row[lane];
  }
  sum = total;
}

FOR_EACH_PROCESSOR void scatter_rows(Row* rows, std::span<const Input> inputs, const Row& step) {
  const Row kept = step;
  for (const Input input : inputs) {
    Row& row = rows[input.row];
#pragma GCC unroll 128
    for (std::size_t lane = 0; lane < kLanes; ++lane) row[lane] += input.value * kept[lane];
  }
}

FOR_EACH_PROCESSOR float rectified_dot(const Row& hidden, const Row& output) {
  Row terms;
  for (std::size_t lane = 0; lane < kLanes; ++lane) terms[lane] = (hidden[lane] > 0 ? hidden[lane] : 0) * output[lane];
#pragma GCC unroll 8
  for (std::size_t half = kLanes / 2; half > 0; half /= 2) {
    for (std::size_t lane = 0; lane < half; ++lane) terms[lane] += terms[lane + half];
  }
  return terms[0];
}

}  // namespace credence

#include "core/model/kernel.hpp"

// The vectors are spelled out, since the compiler's own vectorizing of these loops comes and goes with small edits.

namespace credence {
namespace {

template <class Lane, std::size_t kWidth>
struct Vector {
  typedef Lane Type __attribute__((vector_size(kWidth * sizeof(Lane)), may_alias));
};

/// The kernels over vectors of `kWidth` floats, to be inlined into functions built for one instruction set.
template <std::size_t kWidth>
struct Vectorized {
  static constexpr std::size_t kVectors = kLanes / kWidth;
  using Floats = typename Vector<float, kWidth>::Type;
  using Pairs = typename Vector<std::int32_t, kWidth>::Type;
  using UnsignedPairs = typename Vector<std::uint32_t, kWidth>::Type;

  static Floats* vectors(Row& row) { return reinterpret_cast<Floats*>(&row); }
  static const Floats* vectors(const Row& row) { return reinterpret_cast<const Floats*>(&row); }

  [[gnu::always_inline]] static void copy(const Floats* from, Floats* to) {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kVectors; ++i) to[i] = from[i];
  }

  [[gnu::always_inline]] static void add(const Row& row, float value, Floats* total) {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kVectors; ++i) total[i] += value * vectors(row)[i];
  }

  [[gnu::always_inline]] static void add(const PackedRow& row, float value, Floats* total) {
#pragma GCC unroll 4
    for (std::size_t i = 0; i < kVectors / 2; ++i) {
      const Pairs pairs = reinterpret_cast<const Pairs*>(&row)[i];
      const auto low = reinterpret_cast<Pairs>(reinterpret_cast<UnsignedPairs>(pairs) << 16);
      total[i] += value * __builtin_convertvector(low, Floats);
      total[i + kVectors / 2] += value * __builtin_convertvector(pairs, Floats);
    }
  }

  template <class Stored>
  [[gnu::always_inline]] static void gather(const Stored* rows, std::span<const Input> inputs, const Row& start,
                                            Row& sum) {
    // Two sums, so that one addition need not wait for the last.
    Floats total[kVectors];
    Floats other[kVectors] = {};
    copy(vectors(start), total);
    const Input* input = inputs.data();
    for (const Input* last = input + inputs.size() / 2 * 2; input != last; input += 2) {
      add(rows[input[0].row], input[0].value, total);
      add(rows[input[1].row], input[1].value, other);
    }
    if (inputs.size() % 2 != 0) add(rows[input->row], input->value, total);
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kVectors; ++i) vectors(sum)[i] = total[i] + other[i];
  }

  [[gnu::always_inline]] static void backpropagate(const Row& hidden, float hidden_step, float output_step, Row& output,
                                                   Row& descent) {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kVectors; ++i) {
      const Floats unit = vectors(hidden)[i];
      vectors(descent)[i] = unit > 0 ? -hidden_step * vectors(output)[i] : 0;
      vectors(output)[i] -= unit > 0 ? output_step * unit : 0;
    }
  }

  [[gnu::always_inline]] static void descend(Row* rows, float* squares, std::span<const Input> inputs,
                                             const Row& descent, float square) {
    Floats step[kVectors];
    copy(vectors(descent), step);
    for (const auto [row, value] : inputs) {
      squares[row] += square * value * value;
      const float size = value / std::sqrt(squares[row]);
#pragma GCC unroll 8
      for (std::size_t i = 0; i < kVectors; ++i) vectors(rows[row])[i] += size * step[i];
    }
  }
};

#define DEFINE_KERNELS(kName, width, ...)                                                              \
  constexpr Kernels kName {                                                                            \
    [](const Row* rows, std::span<const Input> inputs, const Row& start, Row& sum)                     \
        __VA_ARGS__ { Vectorized<width>::gather(rows, inputs, start, sum); },                          \
        [](const PackedRow* rows, std::span<const Input> inputs, const Row& start, Row& sum)           \
            __VA_ARGS__ { Vectorized<width>::gather(rows, inputs, start, sum); },                      \
        [](Row* rows, float* squares, std::span<const Input> inputs, const Row& descent, float square) \
            __VA_ARGS__ { Vectorized<width>::descend(rows, squares, inputs, descent, square); }        \
  }

using Portable = Vectorized<4>;
DEFINE_KERNELS(kPortable, 4, );
#if defined(CREDENCE_SIMD) && defined(__x86_64__)
DEFINE_KERNELS(kAvx2, 8, __attribute__((target("avx2,fma"))));
DEFINE_KERNELS(kAvx512, 16, __attribute__((target("avx512f"))));
#endif

}  // namespace

std::vector<Kernels> supported_kernels() {
  std::vector<Kernels> supported{kPortable};
#if defined(CREDENCE_SIMD) && defined(__x86_64__)
  __builtin_cpu_init();
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) supported.push_back(kAvx2);
  if (__builtin_cpu_supports("avx512f")) supported.push_back(kAvx512);
#endif
  return supported;
}

const Kernels kKernels = supported_kernels().back();

void PackedRow::set(std::size_t lane, std::int16_t weight) {
  halves[lane % (kLanes / 2) * 2 + lane / (kLanes / 2)] = weight;
}

float rectified_dot(const Row& hidden, const Row& output) {
  Portable::Floats sum{};
#pragma GCC unroll 8
  for (std::size_t i = 0; i < Portable::kVectors; ++i) {
    const Portable::Floats unit = Portable::vectors(hidden)[i];
    sum += (unit > 0 ? unit : 0) * Portable::vectors(output)[i];
  }
  return (sum[0] + sum[1]) + (sum[2] + sum[3]);
}

void backpropagate(const Row& hidden, float hidden_step, float output_step, Row& output, Row& descent) {
  Portable::backpropagate(hidden, hidden_step, output_step, output, descent);
}

}  // namespace credence

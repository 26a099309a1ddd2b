#include "core/model/kernel.hpp"

#include <bit>
#include <cstring>
#include <limits>

#include "core/evidence/evidence.hpp"
#include "core/model/stage.hpp"

// The vectors are spelled out, since the compiler's own vectorizing of these loops comes and goes with small edits.

namespace credence {
namespace {

constexpr float kInfinity = std::numeric_limits<float>::infinity();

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

  /// For a `Row` or `Scalars`.
  static Floats* vectors(auto& floats) { return reinterpret_cast<Floats*>(&floats); }
  static const Floats* vectors(const auto& floats) { return reinterpret_cast<const Floats*>(&floats); }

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

  /// An item's scalars, as the inputs of the fixed rows.
  struct FixedInputs {
    static constexpr std::size_t kCurveVectors = (kCurves + kWidth - 1) / kWidth;
    static constexpr std::size_t kSlopeVectors = kBiasRow / kWidth + 1;

    Floats slopes[kSlopeVectors];
    Pairs knots[kCurveVectors];
    Floats lower_shares[kCurveVectors];
    Floats upper_shares[kCurveVectors];

    [[gnu::always_inline]] void read(const Features& features, const FixedWeights& weights) {
      Pairs lane_bits;
#pragma GCC unroll 16
      for (std::size_t lane = 0; lane < kWidth; ++lane) lane_bits[lane] = 1 << lane;
#pragma GCC unroll 16
      for (std::size_t i = 0; i < kSlopeVectors; ++i) {
        const Pairs is_set = (lane_bits & static_cast<std::int32_t>(features.scalar_set() >> (i * kWidth))) != 0;
        const Floats value = is_set ? vectors(features.scalars())[i] : kMissing;
        slopes[i] = value;
        standardize(slopes[i], vectors(weights.means)[i], vectors(weights.factors)[i]);
        if (i >= kCurveVectors) continue;
        Floats place = value;
        place_on_curve(place, vectors(kCurveRanges.low)[i], vectors(kCurveRanges.density)[i]);
        knots[i] = __builtin_convertvector(place, Pairs);
        upper_shares[i] = place - __builtin_convertvector(knots[i], Floats);
        lower_shares[i] = value >= -kInfinity ? 1 - upper_shares[i] : 0;
      }
    }
  };

  template <class Lane>
  [[gnu::always_inline]] static Lane lane_of(const auto& vectors, std::size_t lane) {
    Lane value;
    std::memcpy(&value, reinterpret_cast<const char*>(&vectors) + lane * sizeof value, sizeof value);
    return value;
  }

  /// Takes `kItems` together, so that each fixed row is loaded once for them all.
  template <std::size_t kItems>
  [[gnu::always_inline]] static void add_features(const Stage& stage, const Features* items, const Row& start,
                                                  Row* sums, float* hidden_layers) {
    Floats totals[kItems][kVectors];
    FixedInputs inputs[kItems];
    std::uint64_t scalar_set = 0;
    const KeyTable& table = stage.inputs.table();
    const PackedRow* keyed_rows = stage.rows.data() + kFixedRows;
#pragma GCC unroll 4
    for (std::size_t item = 0; item < kItems; ++item) {
      copy(vectors(start), totals[item]);
      for (const KeyedInput& input : items[item].keyed()) {
        // An unknown key, at position -1, adds none of the last fixed row, since a branch on it could not be predicted.
        const auto position = static_cast<std::int32_t>(table.find(input.key));
        const std::int32_t value = std::bit_cast<std::int32_t>(input.value) & ~(position >> 31);
        add(keyed_rows[position], std::bit_cast<float>(value), totals[item]);
      }
      inputs[item].read(items[item], stage.fixed);
      scalar_set |= items[item].scalar_set();
    }

    const Row* rows = stage.fixed.rows.data();
    for (std::uint64_t set = scalar_set & stage.fixed.used_slopes; set != 0; set &= set - 1) {
      const std::size_t row = std::countr_zero(set);
#pragma GCC unroll 4
      for (std::size_t item = 0; item < kItems; ++item)
        add(rows[row], lane_of<float>(inputs[item].slopes, row), totals[item]);
    }
    for (std::uint32_t set = scalar_set & ((1 << kCurves) - 1); set != 0; set &= set - 1) {
      const std::uint32_t curve = std::countr_zero(set);
#pragma GCC unroll 4
      for (std::size_t item = 0; item < kItems; ++item) {
        const Row* lower = rows + first_knot_row(curve) + lane_of<std::uint32_t>(inputs[item].knots, curve);
        add(lower[0], lane_of<float>(inputs[item].lower_shares, curve), totals[item]);
        add(lower[1], lane_of<float>(inputs[item].upper_shares, curve), totals[item]);
      }
    }
#pragma GCC unroll 4
    for (std::size_t item = 0; item < kItems; ++item) {
      copy(totals[item], vectors(sums[item]));
      hidden_layers[item] = rectified_dot(sums[item], stage.output);
    }
  }

  [[gnu::always_inline]] static void add_features(const Stage& stage, std::span<const Features> items, const Row& start,
                                                  Row* sums, float* hidden_layers) {
    // As many as leave registers to spare.
    constexpr std::size_t kMostItems = kWidth / 4;
    std::size_t at = 0;
    for (; at + kMostItems <= items.size(); at += kMostItems)
      add_features<kMostItems>(stage, &items[at], start, sums + at, hidden_layers + at);
    if (kMostItems > 2 && at + 2 <= items.size()) {
      add_features<2>(stage, &items[at], start, sums + at, hidden_layers + at);
      at += 2;
    }
    if (kMostItems > 1 && at < items.size()) add_features<1>(stage, &items[at], start, sums + at, hidden_layers + at);
  }

  [[gnu::always_inline]] static float rectified_dot(const Row& hidden, const Row& output) {
    Floats sum{};
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kVectors; ++i) {
      const Floats unit = vectors(hidden)[i];
      sum += (unit > 0 ? unit : 0) * vectors(output)[i];
    }
    const auto* quarters = reinterpret_cast<const typename Vector<float, 4>::Type*>(&sum);
    auto four = quarters[0];
#pragma GCC unroll 4
    for (std::size_t i = 1; i < kWidth / 4; ++i) four += quarters[i];
    return (four[0] + four[1]) + (four[2] + four[3]);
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

#define DEFINE_KERNELS(kName, width, ...)                                                                          \
  constexpr Kernels kName {                                                                                        \
    [](const Row* rows, std::span<const Input> inputs, const Row& start, Row& sum)                                 \
        __VA_ARGS__ { Vectorized<width>::gather(rows, inputs, start, sum); },                                      \
        [](const PackedRow* rows, std::span<const Input> inputs, const Row& start, Row& sum)                       \
            __VA_ARGS__ { Vectorized<width>::gather(rows, inputs, start, sum); },                                  \
        [](const Stage& stage, std::span<const Features> items, const Row& start, Row* sums, float* hidden_layers) \
            __VA_ARGS__ { Vectorized<width>::add_features(stage, items, start, sums, hidden_layers); },            \
        [](Row* rows, float* squares, std::span<const Input> inputs, const Row& descent, float square)             \
            __VA_ARGS__ { Vectorized<width>::descend(rows, squares, inputs, descent, square); }                    \
  }

using Portable = Vectorized<4>;
DEFINE_KERNELS(kPortable, 4, );
#if defined(CREDENCE_SIMD) && defined(__x86_64__)
DEFINE_KERNELS(kAvx2, 8, __attribute__((target("avx2,fma,bmi,bmi2"))));
DEFINE_KERNELS(kAvx512, 16, __attribute__((target("avx512f,bmi,bmi2"))));
#endif

}  // namespace

std::vector<Kernels> supported_kernels() {
  std::vector<Kernels> supported{kPortable};
#if defined(CREDENCE_SIMD) && defined(__x86_64__)
  __builtin_cpu_init();
  if (!__builtin_cpu_supports("bmi") || !__builtin_cpu_supports("bmi2")) return supported;
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) supported.push_back(kAvx2);
  if (__builtin_cpu_supports("avx512f")) supported.push_back(kAvx512);
#endif
  return supported;
}

const Kernels kKernels = supported_kernels().back();

void PackedRow::set(std::size_t lane, std::int16_t weight) {
  halves[lane % (kLanes / 2) * 2 + lane / (kLanes / 2)] = weight;
}

float rectified_dot(const Row& hidden, const Row& output) { return Portable::rectified_dot(hidden, output); }

void backpropagate(const Row& hidden, float hidden_step, float output_step, Row& output, Row& descent) {
  Portable::backpropagate(hidden, hidden_step, output_step, output, descent);
}

}  // namespace credence

// Sums of products. A rule says how values and weights multiply:
//
//   Value, Weight    as they are in memory
//   Weights, Sum     a vector of weights, and one of products
//   kDepth           how many products a partial may take before it joins a total
//   products         of neighbouring values, each with its own weight if that is within the mask
//   scaled           neighbouring values times one weight
#include <utility>

#include "restride/kernels/fold/common.h"

namespace restride::kernels {
namespace {

using namespace simd;  // NOLINT(google-build-using-namespace): every line here is about vectors.

constexpr I8 kAllLanes = ~I8{};

template <class T>
struct Float64Products {
  using Value = T;
  using Weight = double;
  using Weights = F64;
  using Sum = F64;
  static constexpr int kDepth = 1024;

  static F64 read(const std::byte* values) {
    if constexpr (std::is_same_v<T, float>) return load_widened<F64, float>(values);
    return load<F64>(values);
  }
  static F64 products(const std::byte* values, F64 weights, I8 mask) {
    return select(as<I8>(weights != 0) & mask, read(values) * weights, F64{});
  }
  static F64 scaled(const std::byte* values, double weight) { return read(values) * weight; }
};

struct Float32Products {
  using Value = float;
  using Weight = float;
  using Weights = F32;
  using Sum = F32;
  // The weight and the product are rounded too, and three merges follow.
  static constexpr int kDepth = kShallowSum - 5;

  static F32 products(const std::byte* values, F32 weights, I8 mask) {
    return select(mask, load<F32>(values) * weights, F32{});
  }
  static F32 scaled(const std::byte* values, float weight) { return load<F32>(values) * weight; }
};

template <class Byte>
struct ByteProducts {
  using Value = Byte;
  using Weight = int16_t;
  using Weights = I16;
  using Sum = I32;
  // Each lane takes two products at a time, and a row's last few vectors have a partial of their own.
  static constexpr int kDepth = INT32_MAX / (2 * UINT8_MAX * kLargestWholeWeight) / kPartials - 1;

  static I32 products(const std::byte* values, I16 weights, I8 mask) {
    return dot_pairs(load_bytes_widened<Byte>(values), weights & as<I16>(mask));
  }
  static I32 scaled(const std::byte* values, int16_t weight) {
    return dot_pairs(as<I16>(load_widened<I32, Byte>(values)), as<I16>(splat<I32>(static_cast<uint16_t>(weight))));
  }
};

template <class Rule>
[[gnu::always_inline]] inline double dot_product(const std::byte* values, const std::byte* weights, int length) {
  using Weights = Rule::Weights;
  constexpr int kStep = kLanes<Weights>;
  constexpr int kStepBytes = kStep * sizeof(typename Rule::Value);
  constexpr int kGroup = kPartials * kStep;
  const auto products = [&](int i, I8 mask) __attribute__((always_inline)) {
    return Rule::products(values + i * kStepBytes, load<Weights>(weights + i * kBytes), mask);
  };
  F64 total{};
  while (length >= kGroup) {
    std::array<typename Rule::Sum, kPartials> sums{};
    int groups = std::min(length / kGroup, Rule::kDepth);
    length -= groups * kGroup;
    for (; groups > 0; --groups, values += kPartials * kStepBytes, weights += kPartials * kBytes) {
      unrolled<kPartials>([&](int i) { sums[i] += products(i, kAllLanes); });
    }
    total += promoted_halves((sums[0] + sums[1]) + (sums[2] + sums[3]));
  }
  if (length > 0) {
    typename Rule::Sum rest{};
    for (; length > kStep; length -= kStep, values += kStepBytes, weights += kBytes) rest += products(0, kAllLanes);
    total += promoted_halves(rest + products(0, first_lanes<Weights>(length)));
  }
  return total[0] + total[1];
}

// A matrix times a vector. Eight rows, `gap` bytes apart, share each load of weights.
template <class Rule>
[[gnu::always_inline]] inline std::array<F64, kStreams> dot_products(const std::byte* values, int gap,
                                                                     const std::byte* weights, int length) {
  using Weights = Rule::Weights;
  constexpr int kStep = kLanes<Weights>;
  std::array<F64, kStreams> totals{};
  while (length > 0) {
    std::array<typename Rule::Sum, kStreams> sums{};
    const auto take = [&](I8 mask) __attribute__((always_inline)) {
      const auto shared = load<Weights>(weights);
      unrolled<kStreams>([&](int i) { sums[i] += Rule::products(values + i * gap, shared, mask); });
      values += kStep * sizeof(typename Rule::Value);
      weights += kBytes;
    };
    for (const int end = std::max(length - (Rule::kDepth + 2) * kStep, kStep - 1); length > end; length -= kStep) {
      take(kAllLanes);
    }
    if (length > 0 && length < kStep) take(first_lanes<Weights>(std::exchange(length, 0)));
    unrolled<kStreams>([&](int i) { totals[i] += promoted_halves(sums[i]); });
  }
  return totals;
}

template <class Rule>
void weighted_along_rows(const FoldMatrix& matrix) {
  const FoldMatrix m = matrix;
  const auto total_of = [&](int row) { return m.totals + row * m.total_step * sizeof(double); };
  const int groups = m.weight_pitch == 0 ? m.rows / kStreams : 0;
  for (int row = 0; row < groups; ++row) {
    const auto sums = dot_products<Rule>(m.values + row * m.pitch, groups * m.pitch, m.weights, m.length);
    unrolled<kStreams>([&](int i) { add_to(total_of(row + i * groups), sums[i][0] + sums[i][1]); });
  }
  for (int row = groups * kStreams; row < m.rows; ++row) {
    add_to(total_of(row), dot_product<Rule>(m.values + row * m.pitch, m.weights + row * m.weight_pitch, m.length));
  }
}

template <class Rule, int Vectors>
[[gnu::always_inline]] inline void weighted_strip(const FoldMatrix& m, int column, I8 mask) {
  using Sum = Rule::Sum;
  constexpr int kWidth = sizeof(typename Rule::Value);
  std::array<Sum, Vectors> sums{};
  for (int row = 0; row < m.rows; ++row) {
    const auto weight = load<typename Rule::Weight>(m.weights + row * m.weight_pitch);
    if (weight == 0) continue;
    const std::byte* from = m.values + row * m.pitch + column * kWidth;
    unrolled<Vectors>([&](int i) { sums[i] += Rule::scaled(from + i * kLanes<Sum> * kWidth, weight); });
  }
  unrolled<Vectors>(
      [&](int i) { add_promoted(m.totals + (column + i * kLanes<Sum>)*sizeof(double), select(mask, sums[i], Sum{})); });
}

template <class Rule>
void weighted_down_columns(const FoldMatrix& matrix) {
  using Sum = Rule::Sum;
  constexpr int kStrip = 16;  // columns
  // No merges follow.
  for_each_band(matrix, std::min(Rule::kDepth + 3, kBandRows), [](const FoldMatrix& m) {
    int column = 0;
    for (; column + kStrip <= m.length; column += kStrip)
      weighted_strip<Rule, kStrip / kLanes<Sum>>(m, column, kAllLanes);
    for (; column < m.length; column += kLanes<Sum>) {
      weighted_strip<Rule, 1>(m, column, first_lanes<Sum>(std::min(m.length - column, kLanes<Sum>)));
    }
  });
}

template <class Rule>
constexpr FoldKernels kWeighted = {.along_rows = weighted_along_rows<Rule>,
                                   .down_columns = weighted_down_columns<Rule>};

double sum_of_weights(const std::byte* weights, int count, int step) {
  double even = 0;
  double odd = 0;
  for (int i = 0; i + 1 < count; i += 2) {
    even += load<double>(weights + i * step);
    odd += load<double>(weights + (i + 1) * step);
  }
  return even + odd + (count % 2 != 0 ? load<double>(weights + (count - 1) * step) : 0);
}

void weights_along_rows(const FoldMatrix& matrix) {
  const FoldMatrix m = matrix;
  double sum = 0;
  for (int row = 0; row < m.rows; ++row) {
    if (row == 0 || m.weight_pitch != 0)
      sum = sum_of_weights(m.weights + row * m.weight_pitch, m.length, sizeof(double));
    add_to(m.totals + row * m.total_step * sizeof(double), sum);
  }
}

void weights_down_columns(const FoldMatrix& matrix) {
  const FoldMatrix m = matrix;
  const double sum = sum_of_weights(m.weights, m.rows, m.weight_pitch);
  for (int pair = 0; pair < m.length / 2; ++pair) add_to(m.totals + pair * kBytes, splat<F64>(sum));
  if (m.length % 2 != 0) add_to(m.totals + (m.length - 1) * sizeof(double), sum);
}

}  // namespace

FoldKernels weighted_sum_kernels(DType values, DType weights) {
  if (weights == DType::kFloat32) return kWeighted<Float32Products>;
  if (weights == DType::kInt16) {
    return values == DType::kInt8 ? kWeighted<ByteProducts<int8_t>> : kWeighted<ByteProducts<uint8_t>>;
  }
  return values == DType::kFloat32 ? kWeighted<Float64Products<float>> : kWeighted<Float64Products<double>>;
}

bool narrow_weights(std::byte* from, std::byte* to, int count, DType narrow_dtype) {
  store(from + count * sizeof(double), std::array<F64, 2>{});
  I64 unfit{};
  for (int i = 0; i < count; i += 4) {
    const auto wide = load<std::array<F64, 2>>(from + i * sizeof(double));
    if (narrow_dtype == DType::kFloat32) {
      // One that is too large makes a total overflow, which is noticed later.
      constexpr double kLeast = std::numeric_limits<float>::min();
      for (const F64 v : wide) unfit |= (v != 0) & (v < kLeast) & (v > -kLeast);
      store(to + i * sizeof(float), narrow<F32>(wide[0], wide[1]));
    } else {
      for (const F64 v : wide) unfit |= (v != nearest(v)) | (v * v > kLargestWholeWeight * kLargestWholeWeight);
      const I32 whole = narrow<I32>(wide[0], wide[1]);
      store(to + i * sizeof(int16_t), narrow<I16>(whole, whole));
    }
  }
  return !any(unfit);
}

FoldKernels weight_sum_kernels() { return {.along_rows = weights_along_rows, .down_columns = weights_down_columns}; }

}  // namespace restride::kernels

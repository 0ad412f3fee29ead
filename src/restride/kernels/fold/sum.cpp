#include "restride/core/dims.h"
#include "restride/kernels/fold/fold_loops.h"

namespace restride::kernels {
namespace {

using namespace simd;  // NOLINT(google-build-using-namespace): every line here is about vectors.

// What the rules for sums share.
template <class V, class P, class T>
struct Addition {
  using Vector = V;
  using Partial = P;
  using Total = T;
  static constexpr bool kFlips = false;
  static constexpr int kDepth = 1024;

  static Vector identity() { return Vector{}; }
  static Partial start() { return Partial{}; }
  static Partial merge(Partial a, Partial b) { return a + b; }
  static Total join(Total a, Total b) { return a + b; }
};

template <class V>
struct Pair {
  V low;
  V high;

  Pair operator+(const Pair& other) const { return {.low = low + other.low, .high = high + other.high}; }
};

struct SumFloat64 : Addition<F64, F64, double> {
  static F64 step(F64 sum, F64 v) { return sum + v; }
  static F64 value(F64 sum) { return sum; }
  static void flush(std::byte* totals, F64 sum) { add_to(totals, sum); }
  static void flush_across(std::byte* total, F64 sum) { add_to(total, sum[0] + sum[1]); }
};

struct SumFloat32 : Addition<F32, F32, double> {
  static constexpr int kDepth = kShallowSum;

  static F32 step(F32 sum, F32 v) { return sum + v; }
  static F32 value(F32 sum) { return sum; }
  static void flush(std::byte* totals, F32 sum) { add_promoted(totals, sum); }
  static void flush_across(std::byte* total, F32 sum) { SumFloat64::flush_across(total, promoted_halves(sum)); }
};

struct ShallowSum : Addition<F32, F32, float> {
  static F32 step(F32 sum, F32 v) { return sum + v; }
  static F32 value(F32 sum) { return sum; }
  static void flush(std::byte* totals, F32 sum) { add_to(totals, sum); }
  static void flush_across(std::byte* total, F32 sum) { add_to(total, (sum[0] + sum[1]) + (sum[2] + sum[3])); }
};

// Rows that are `Step` values apart, and no longer than that, are pixels: whole vectors split into their channels.
template <int Step>
void add_channels(const FoldMatrix& matrix) {
  FoldMatrix m = matrix;
  const int groups = m.rows / kLanes<F32>;
  for (int group = 0; group < groups; ++group) {
    const auto channels = split<sizeof(float)>(load_vectors<Step>(m.values + group * Step * kBytes));
    F32 sum = as<F32>(channels[0]) + as<F32>(channels[1]);
    unrolled<Step - 2>([&](int i) {
      if (2 + i < m.length) sum += as<F32>(channels[2 + i]);
    });
    add_to(m.totals + group * kBytes, sum);
  }
  m.values += groups * Step * kBytes;
  m.totals += groups * kBytes;
  m.rows %= kLanes<F32>;
  if (m.rows > 0) fold_along_rows<ShallowSum>(m);
}

template <int Count>
bool merge_channels_of(const std::byte* from, std::byte* to, int pixels, F32 divisor) {
  constexpr int kStretch = 8 * kLanes<F32>;
  const int share = round_up(divide_up(pixels, kStreams), kStretch);
  I32 suspects{};
  for (int start = 0; start < share; start += kStretch) {
    for (int first = start; first < pixels; first += share) {
      for (int next = first; next < first + kStretch; next += kLanes<F32>) {
        const int pixel = std::min(next, pixels - kLanes<F32>);
        const auto channels = split<sizeof(float)>(load_vectors<Count>(from + pixel * Count * sizeof(float)));
        F32 sum{};
        unrolled<Count>([&](int i) { sum += as<F32>(channels[i]); });
        suspects |= as<I32>(sum - sum);  // NOLINT(misc-redundant-expression)
        store(to + pixel * sizeof(float), sum / divisor);
      }
    }
  }
  return !any(as<U8>(suspects));
}

void add_short_rows(const FoldMatrix& m) {
  static constexpr std::array kByStep = {add_channels<2>, add_channels<3>, add_channels<4>};
  const int step = m.pitch / static_cast<int>(sizeof(float));
  const bool are_pixels = m.total_step == 1 && m.length >= 2 && m.length <= step && step <= kLongestPixel;
  (are_pixels ? kByStep[step - 2] : fold_along_rows<ShallowSum>)(m);
}

// For values that are not in the cache. Eight rows are read side by side, each straight along, which is what a
// prefetcher follows best; their partials wait in the first-level cache.
template <class Rule>
void stream_down_columns(const FoldMatrix& matrix) {
  using Vector = Rule::Vector;
  constexpr int kTotalsBytes = kLanes<Vector> * sizeof(double);
  constexpr int kStrip = 256;
  static_assert(2 * kStreams == kShallowSum);
  FoldMatrix m = matrix;
  const int share = m.rows / kShallowSum * 2;
  const int gap = share * m.pitch;
  const int vectors = m.length / kLanes<Vector>;
  if (!m.is_uncached || share == 0 || vectors < 2 * kPartials) return fold_down_columns<Rule>(m);

  std::array<Vector, kStrip> partials;
  for (int first = 0; first < vectors; first += kStrip) {
    const int bytes = std::min(vectors - first, kStrip) * kBytes;
    const auto sweep = [&](int row, auto take) __attribute__((always_inline)) {
      const std::byte* from = m.values + row * m.pitch + first * kBytes;
      Vector* partial = partials.data();
      for (const std::byte* end = from + bytes; from != end; from += kBytes) {
        const auto at = [&](int i) { return load<Vector>(from + i * gap); };
        take(*partial++, ((at(0) + at(1)) + (at(2) + at(3))) + ((at(4) + at(5)) + (at(6) + at(7))));
      }
    };
    for (int row = 0; row < share; row += 2) {
      sweep(row, [](Vector& partial, Vector sum) { partial = sum; });
      std::byte* totals = m.totals + first * kTotalsBytes;
      sweep(row + 1, [&](Vector& partial, Vector sum) {
        Rule::flush(totals, partial + sum);
        totals += kTotalsBytes;
      });
    }
  }

  // What is left is a few columns beside those, and a few rows below.
  FoldMatrix beside = m;
  beside.values += vectors * kBytes;
  beside.totals += vectors * kTotalsBytes;
  beside.length %= kLanes<Vector>;
  beside.rows = kStreams * share;
  fold_down_columns<Rule>(beside);
  m.values += kStreams * gap;
  m.rows -= beside.rows;
  fold_down_columns<Rule>(m);
}

template <class Rule>
constexpr FoldKernels kFloatSumKernels = [] {
  FoldKernels kernels = kFoldKernels<Rule>;
  kernels.down_columns = stream_down_columns<Rule>;
  return kernels;
}();

// The unsigned vector whose lanes are twice as wide.
template <class V>
using Wider = std::conditional_t<kLanes<V> == 16, U16, std::conditional_t<kLanes<V> == 8, U32, U64>>;

// Adds each lane, which is below 2^52, to a float64 total.
template <class V>
[[gnu::always_inline]] inline void add_lanes(std::byte* totals, V v) {
  if constexpr (std::is_same_v<V, U64>) {
    // Such a number is the low bits of the float64 that is 2^52 larger.
    add_to(totals, as<F64>(v | std::bit_cast<uint64_t>(0x1p52)) - 0x1p52);
  } else {
    add_lanes(totals, as<Wider<V>>(interleave<sizeof(Lane<V>), 0>(as<U8>(v), U8{})));
    add_lanes(totals + kLanes<V> / 2 * sizeof(double), as<Wider<V>>(interleave<sizeof(Lane<V>), 1>(as<U8>(v), U8{})));
  }
}

template <class V>
[[gnu::always_inline]] inline uint64_t sum_of_lanes(V v) {
  if constexpr (std::is_same_v<V, U64>) {
    return v[0] + v[1];
  } else {
    const auto pairs = as<Wider<V>>(v);
    return sum_of_lanes((pairs & std::numeric_limits<Lane<V>>::max()) + (pairs >> 8 * sizeof(Lane<V>)));
  }
}

// Two neighbours are added as one wide lane, and the odd one alone beside it. The difference is the even one's sum, so
// the loop widens nothing.
template <class V>
struct SumUnsigned : Addition<V, Pair<Wider<V>>, double> {
  using Partial = Pair<Wider<V>>;
  static constexpr int kBits = 8 * sizeof(Lane<V>);
  static constexpr bool kFlips = true;
  static constexpr int kDepth = kBits == 8 ? 64 : 1024;  // four merged partials of bytes fit in 16 bits

  static Wider<V> evens(Partial sum) { return sum.low - (sum.high << kBits); }
  static Partial step(Partial sum, V v) {
    return sum + Partial{.low = as<Wider<V>>(v), .high = as<Wider<V>>(v) >> kBits};
  }
  static void flush(std::byte* totals, Partial sum) {
    const auto even = as<U8>(evens(sum));
    const auto odd = as<U8>(sum.high);
    add_lanes(totals, as<Wider<V>>(interleave<kBits / 4, 0>(even, odd)));
    add_lanes(totals + kLanes<V> / 2 * sizeof(double), as<Wider<V>>(interleave<kBits / 4, 1>(even, odd)));
  }
  static void flush_across(std::byte* total, Partial sum) {
    add_to(total, static_cast<double>(static_cast<int64_t>(sum_of_lanes(evens(sum)) + sum_of_lanes(sum.high))));
  }
};

// The low and high 32 bits are summed apart, so that nothing carries until the flush.
struct SumUint64 : Addition<U64, Pair<U64>, Int128> {
  static constexpr bool kFlips = true;

  static Int128 whole(uint64_t low, uint64_t high) { return (Int128{high} << 32) + low; }
  static Partial step(Partial sum, U64 v) { return sum + Partial{.low = v & 0xffffffff, .high = v >> 32}; }
  static void flush(std::byte* totals, Partial sum) {
    unrolled<2>([&](int i) { add_to(totals + i * sizeof(Int128), whole(sum.low[i], sum.high[i])); });
  }
  static void flush_across(std::byte* total, Partial sum) {
    add_to(total, whole(sum_of_lanes(sum.low), sum_of_lanes(sum.high)));
  }
};

}  // namespace

FoldKernels sum_kernels(DType values) {
  if (is_float(values)) return values == DType::kFloat32 ? kFloatSumKernels<SumFloat32> : kFloatSumKernels<SumFloat64>;
  static constexpr std::array kIntegers = {kFoldKernels<SumUnsigned<U8>>, kFoldKernels<SumUnsigned<U16>>,
                                           kFoldKernels<SumUnsigned<U32>>, kFoldKernels<SumUint64>};
  return kIntegers[log2_of(width_of(values))];
}

FoldKernels shallow_sum_kernels() {
  return {.along_rows = add_short_rows,
          .down_columns = fold_down_columns<ShallowSum>,
          .join_totals = join_totals<ShallowSum>,
          .shortest_row = 2};
}

bool merge_channels(const std::byte* from, std::byte* to, int pixels, int channels, int divisor) {
  static constexpr std::array kKernels = {merge_channels_of<2>, merge_channels_of<3>, merge_channels_of<4>};
  return kKernels[channels - 2](from, to, pixels, splat<F32>(static_cast<float>(divisor)));
}

}  // namespace restride::kernels

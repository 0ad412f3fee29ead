#include "restride/engine/totals.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>

#include "restride/kernels/simd.h"

namespace restride {
namespace {

using kernels::Int128;
using simd::F64;
using simd::kBytes;
using simd::load;
using simd::store;
using simd::U64;

constexpr uint64_t kTopBit = uint64_t{1} << 63;

// Replaces each vector with `change(vector, place)`. The last may reach past the end, into the buffer's spare room.
template <class V, class Change>
void update(std::byte* buffer, int bytes, Change change) {
  for (int at = 0; at < bytes; at += kBytes) store(buffer + at, change(load<V>(buffer + at), at));
}

void fill(std::byte* buffer, int bytes, uint64_t bits) {
  update<U64>(buffer, bytes, [bits](U64, int) { return simd::splat<U64>(bits); });
}

// The bits of the smallest value, twice over if it is four bytes wide.
uint64_t lowest_bits(DType dtype) {
  if (dtype == DType::kFloat32) return 0xff800000'ff800000;
  return dtype == DType::kFloat64 ? 0xfff00000'00000000 : kTopBit;
}

}  // namespace

Totals::Totals(const ReduceOptions& options, DType from, DType to, int64_t count, bool in_float64)
    : options_(options), to_(to), count_(count) {
  if (is_extreme()) {
    choose_for_extreme(from);
  } else if (options.weights != nullptr || options.reduction == Reduction::kNorm ||
             options.reduction == Reduction::kInverseNorm) {
    // These kernels widen float32 as they read it.
    if (fits_float32(from)) values_ = DType::kFloat32;
    kernels_ = (options.weights != nullptr ? kernels::weighted_sum_kernels : kernels::sum_of_squares_kernels)(values_);
  } else {
    choose_for_sum(from, in_float64);
  }
}

void Totals::choose_for_extreme(DType from) {
  if (fits_float32(from)) values_ = DType::kFloat32;
  if (!fits_float64(from)) values_ = from;
  width_ = width_of(values_);
  kernels_ = (is_arg() ? kernels::argmax_kernels : kernels::max_kernels)(values_);
  if (options_.reduction == Reduction::kMin || options_.reduction == Reduction::kArgmin) {
    // Negating a float and inverting an integer both turn their order around.
    flip_ = values_ == DType::kFloat32 ? kTopBit | kTopBit >> 32 : kTopBit;
    if (!is_float(values_)) flip_ = ~uint64_t{0};
  }
  if (values_ == DType::kUint64) flip_ ^= kTopBit;
}

void Totals::choose_for_sum(DType from, bool in_float64) {
  // Up to this many 32-bit integers add up exactly in float64. Narrower ones always do, and a partial sum of them is
  // exact even in float32.
  constexpr int64_t kExactCount = 1 << 21;
  if (is_float(from)) {
    may_overflow_ = fits_float32(from) && is_float(to_) && fits_float32(to_) && !in_float64;
    if (may_overflow_) values_ = DType::kFloat32;
  } else if (fits_float32(from)) {
    values_ = DType::kFloat32;
  } else if ((!fits_float64(from) || count_ > kExactCount) && options_.reduction != Reduction::kInverseSum) {
    values_ = is_unsigned(from) ? DType::kUint64 : DType::kInt64;
    flip_ = is_unsigned(from) ? 0 : kTopBit;
    width_ = sizeof(Int128);
  }
  kernels_ = kernels::sum_kernels(values_);
}

void Totals::begin(std::byte* totals, std::byte* companions, int size) const {
  fill(totals, size * width_, is_extreme() ? lowest_bits(values_) : 0);
  if (has_companions()) fill(companions, size * width_, 0);
}

bool Totals::are_trustworthy(const std::byte* totals, int size) const {
  if (!may_overflow_) return true;
  double sum = size % 2 == 0 ? 0 : load<double>(totals + (size - 1) * sizeof(double));
  F64 sums{};
  for (int pair = 0; pair < size / 2; ++pair) sums += load<F64>(totals + pair * kBytes);
  sum += sums[0] + sums[1];
  return std::isfinite(sum);
}

DType Totals::finish(std::byte* totals, const std::byte* companions, int size) const {
  if (is_arg()) {
    update<U64>(totals, size * width_, [companions](U64, int at) { return load<U64>(companions + at); });
    return width_ == 4 ? DType::kInt32 : DType::kInt64;
  }
  if (is_extreme()) {
    if (flip_ != 0) update<U64>(totals, size * width_, [this](U64 bits, int) { return bits ^ flip_; });
    return values_;
  }
  if (!is_float(values_)) return finish_integers(totals, size);
  finish_floats(totals, companions, size);
  if (!options_.wrap) return DType::kFloat64;
  for (int at = 0; at < size * width_; at += width_)
    store(totals + at, simd::saturate<int64_t>(load<double>(totals + at)));
  return DType::kInt64;
}

DType Totals::finish_integers(std::byte* totals, int size) const {
  const bool is_mean = options_.reduction == Reduction::kMean;
  const Int128 bias = Int128{count_} * flip_;
  const bool is_signed = !is_unsigned(to_);
  const Int128 lowest = is_signed ? std::numeric_limits<int64_t>::min() : 0;
  const Int128 highest = is_signed ? Int128{kTopBit} - 1 : Int128{std::numeric_limits<uint64_t>::max()};
  for (int i = 0; i < size; ++i) {
    Int128 sum = load<Int128>(totals + i * sizeof(Int128)) - bias;
    std::byte* result = totals + i * sizeof(uint64_t);
    // 128-bit division and conversion are slow calls, and seldom needed.
    const auto low = static_cast<int64_t>(sum);
    if (is_integer(to_)) {
      if (is_mean) sum = sum == low ? low / count_ : sum / count_;
      store(result, static_cast<uint64_t>(options_.wrap ? sum : std::clamp(sum, lowest, highest)));
    } else {
      store(result, (sum == low ? static_cast<double>(low) : static_cast<double>(sum)) /
                        static_cast<double>(is_mean ? count_ : 1));
    }
  }
  if (!is_integer(to_)) return DType::kFloat64;
  return is_signed ? DType::kInt64 : DType::kUint64;
}

void Totals::finish_floats(std::byte* totals, const std::byte* companions, int size) const {
  const auto each = [&](auto change) { update<F64>(totals, size * width_, change); };
  const auto ratio_or_zero = [](F64 top, F64 bottom) { return simd::select(bottom != 0, top / bottom, F64{}); };
  const auto count = static_cast<double>(count_);
  if (options_.weights != nullptr) {
    each([&](F64 sum, int at) { return ratio_or_zero(sum, load<F64>(companions + at)); });
  } else if (options_.reduction == Reduction::kMean && to_ == DType::kFloat32) {
    // The reciprocal's error is far below what float32 can show.
    each([share = 1 / count](F64 sum, int) { return sum * share; });
  } else if (options_.reduction == Reduction::kMean) {
    each([count](F64 sum, int) { return sum / count; });
  } else if (options_.reduction == Reduction::kInverseSum) {
    each([&](F64 sum, int) { return ratio_or_zero(simd::splat<F64>(1), sum); });
  } else if (options_.reduction != Reduction::kSum) {
    each([this](F64 sum, int) {
      const F64 norm = simd::larger(F64{std::sqrt(sum[0]), std::sqrt(sum[1])}, simd::splat<F64>(options_.epsilon));
      return options_.reduction == Reduction::kNorm ? norm : 1 / norm;
    });
  }
}

}  // namespace restride

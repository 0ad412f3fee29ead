// What the fold kernels share.
#pragma once

#include <algorithm>
#include <array>

#include "restride/core/dims.h"
#include "restride/kernels/fold/fold.h"
#include "restride/kernels/simd/integers.h"
#include "restride/kernels/simd/streams.h"

namespace restride::kernels {

// Enough independent partials to hide an addition's latency.
inline constexpr int kPartials = 4;

// No more rows than a prefetcher can follow.
inline constexpr int kBandRows = kStreams;

template <class T>
void add_to(std::byte* total, T value) {
  simd::store(total, simd::load<T>(total) + value);
}

// Adds each lane to a float64 total of its own.
template <class V>
void add_promoted(std::byte* totals, V v) {
  if constexpr (std::is_same_v<V, simd::F64>) {
    add_to(totals, v);
  } else {
    add_to(totals, simd::promote<0>(v));
    add_to(totals + simd::kBytes, simd::promote<1>(v));
  }
}

// Two float64 lanes with the same sum.
template <class V>
simd::F64 promoted_halves(V v) {
  if constexpr (std::is_same_v<V, simd::F64>) {
    return v;
  } else {
    return simd::promote<0>(v) + simd::promote<1>(v);
  }
}

// Every `count`-th row, from `first` on.
inline FoldMatrix band_of(const FoldMatrix& whole, int first, int count) {
  FoldMatrix band = whole;
  band.values += first * whole.pitch;
  band.weights += first * whole.weight_pitch;
  band.pitch *= count;
  band.weight_pitch *= count;
  band.rows = divide_up(whole.rows - first, count);
  return band;
}

// Brings some of its `bands` into the cache, from `first` to `end`. Each has up to `kBandRows` rows.
[[gnu::noinline]] inline void fetch_bands(const FoldMatrix& m, int width, int first, int end, int bands) {
  for (int band = first; band < end; ++band) {
    StreamPlaces places;
    simd::unrolled<kBandRows>([&](int i) { places[i] = std::min(band + i * bands, m.rows - 1) * m.pitch; });
    fetch_streams(m.values, places, m.length * width);
  }
}

// Calls `body(band)` with up to `depth` rows at a time.
template <class Body>
[[gnu::always_inline]] inline void for_each_band(const FoldMatrix& matrix, int depth, Body body) {
  const FoldMatrix whole = matrix;
  const int bands = divide_up(whole.rows, depth);
  for (int first = 0; first < bands; ++first) body(band_of(whole, first, bands));
}

}  // namespace restride::kernels

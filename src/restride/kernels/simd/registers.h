// Rearrangements of a few vectors that stay in registers. `Width` is an element's, in bytes.
#pragma once

#include <array>
#include <bit>

#include "restride/kernels/simd/simd.h"

namespace restride::kernels {

template <size_t Count>
using Vectors = std::array<simd::U8, Count>;

// A vector at a time, or the compiler would make a call of it.
template <size_t Count>
[[gnu::always_inline]] inline Vectors<Count> load_vectors(const std::byte* from) {
  Vectors<Count> v;
  simd::unrolled<Count>([&](int i) { v[i] = simd::load<simd::U8>(from + i * simd::kBytes); });
  return v;
}

template <size_t Count>
[[gnu::always_inline]] inline void store_vectors(std::byte* to, const Vectors<Count>& v) {
  simd::unrolled<Count>([&](int i) { simd::store(to + i * simd::kBytes, v[i]); });
}

// Each round interleaves the top half of the rows with the bottom half. After log2(rows) rounds their elements take
// turns, and a square is transposed:
//
//   a0 a1 a2 a3      a0 c0 a1 c1      a0 b0 c0 d0
//   b0 b1 b2 b3  ->  a2 c2 a3 c3  ->  a1 b1 c1 d1
//   c0 c1 c2 c3      b0 d0 b1 d1      a2 b2 c2 d2
//   d0 d1 d2 d3      b2 d2 b3 d3      a3 b3 c3 d3
template <int Width, size_t Count>
[[gnu::always_inline]] inline Vectors<Count> interleaved(Vectors<Count> rows) {
  simd::unrolled<std::countr_zero(Count)>([&](int) __attribute__((always_inline)) {
    const Vectors<Count> before = rows;
    simd::unrolled<Count / 2>([&](int i) {
      rows[2 * i] = simd::interleave<Width, 0>(before[i], before[i + Count / 2]);
      rows[2 * i + 1] = simd::interleave<Width, 1>(before[i], before[i + Count / 2]);
    });
  });
  return rows;
}

// The indices for a swizzle after which lane `i` is what lane `source(i)` was.
template <int Width, class Source>
constexpr simd::U8 lane_order(Source source) {
  return simd::generate<simd::U8>([&](int i) { return source(i / Width) * Width + i % Width; });
}

// Three is odd and the lanes are a power of two, so a channel never has the same lane in two of its three vectors. For
// narrow elements a blend can therefore collect it, and one swizzle sort it.
template <int Width>
struct Thirds {
  static constexpr int kLanes = simd::kBytes / Width;

  static constexpr int pixel_in(int lane, int channel) {
    while (lane % 3 != channel) lane += kLanes;
    return lane / 3;
  }

  template <class Make>
  static constexpr Vectors<3> each(Make make) {
    return {make(0), make(1), make(2)};
  }

  static constexpr Vectors<3> kMasks = each(
      [](int first) { return simd::generate<simd::U8>([&](int i) { return i / Width % 3 == first ? 0xff : 0; }); });
  static constexpr Vectors<3> kSort =
      each([](int channel) { return lane_order<Width>([&](int pixel) { return (3 * pixel + channel) % kLanes; }); });
  static constexpr Vectors<3> kUnsort =
      each([](int channel) { return lane_order<Width>([&](int lane) { return pixel_in(lane, channel); }); });

  // The lanes that `channel` has in interleaved vector number `vector`.
  static simd::U8 lanes_of(int channel, int vector) {
    return simd::opaque(kMasks[(channel + 2 * vector * kLanes) % 3]);
  }
};

// Interleaved channels, to a vector of each.
template <int Width, size_t Count>
[[gnu::always_inline]] inline Vectors<Count> split(Vectors<Count> v) {
  using simd::shuffle;
  constexpr int kLanes = simd::kBytes / Width;
  if constexpr (Count == 3 && Width == 8) {
    return {shuffle<0, 1, 6, 7>(v[0], v[1]), shuffle<2, 3, 4, 5>(v[0], v[2]), shuffle<0, 1, 6, 7>(v[1], v[2])};
  } else if constexpr (Count == 3 && Width == 4) {
    const auto early = shuffle<1, 2, 4, 5>(v[0], v[1]);  // G0 B0 G1 B1
    const auto late = shuffle<2, 3, 5, 6>(v[1], v[2]);   // R2 G2 R3 G3
    return {shuffle<0, 3, 4, 6>(v[0], late), shuffle<0, 2, 5, 7>(early, late), shuffle<1, 3, 4, 7>(early, v[2])};
  } else if constexpr (Count == 3) {
    Vectors<3> planes{};
    simd::unrolled<3>([&](int channel) __attribute__((always_inline)) {
      simd::unrolled<3>([&](int n) { planes[channel] |= v[n] & Thirds<Width>::lanes_of(channel, n); });
      planes[channel] = simd::swizzle(planes[channel], Thirds<Width>::kSort[channel]);
    });
    return planes;
  } else if constexpr (Count > kLanes) {
    const auto first = interleaved<Width, 2>({v[0], v[2]});
    const auto second = interleaved<Width, 2>({v[1], v[3]});
    return {first[0], first[1], second[0], second[1]};
  } else {
    // Once each vector has its own channels together, what is left is a square of wider elements.
    constexpr int kPixels = kLanes / Count;
    constexpr simd::U8 kOrder = lane_order<Width>([](int i) { return i % kPixels * Count + i / kPixels; });
    if constexpr (kPixels > 1) simd::unrolled<Count>([&](int n) { v[n] = simd::swizzle(v[n], kOrder); });
    return interleaved<Width * kPixels>(v);
  }
}

// The inverse of `split`.
template <int Width, size_t Count>
[[gnu::always_inline]] inline Vectors<Count> join(Vectors<Count> v) {
  using simd::shuffle;
  if constexpr (Count != 3) {
    return interleaved<Width>(v);
  } else if constexpr (Width == 8) {
    return {shuffle<0, 1, 4, 5>(v[0], v[1]), shuffle<0, 1, 6, 7>(v[2], v[0]), shuffle<2, 3, 6, 7>(v[1], v[2])};
  } else if constexpr (Width == 4) {
    const auto red_green = shuffle<0, 2, 4, 6>(v[0], v[1]);   // R0 R2 G0 G2
    const auto green_blue = shuffle<1, 3, 5, 7>(v[1], v[2]);  // G1 G3 B1 B3
    const auto blue_red = shuffle<0, 2, 5, 7>(v[2], v[0]);    // B0 B2 R1 R3
    return {shuffle<0, 2, 4, 6>(red_green, blue_red), shuffle<0, 2, 5, 7>(green_blue, red_green),
            shuffle<1, 3, 5, 7>(blue_red, green_blue)};
  } else {
    Vectors<3> pixels{};
    simd::unrolled<3>([&](int channel) __attribute__((always_inline)) {
      const simd::U8 spread = simd::swizzle(v[channel], Thirds<Width>::kUnsort[channel]);
      simd::unrolled<3>([&](int n) { pixels[n] |= spread & Thirds<Width>::lanes_of(channel, n); });
    });
    return pixels;
  }
}

}  // namespace restride::kernels

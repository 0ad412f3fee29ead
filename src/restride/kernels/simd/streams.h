// A processor fetches ahead in each page on its own, so main memory serves one core half again as fast in several
// places at once as in one. Kernels that may meet uncached data therefore take it in streams that lie far apart.
#pragma once

#include <array>
#include <cstddef>
#include <tuple>

#include "restride/kernels/simd/simd.h"

namespace restride::kernels {

// Four are some 10% slower on a Xeon, and sixteen no faster.
inline constexpr int kStreams = 8;

inline constexpr int kLineBytes = 64;
inline constexpr int kPageBytes = 4096;
// A first-level cache has a set for each line of a page, and at least so many lines in each.
inline constexpr int kWays = 8;

using StreamPlaces = std::array<std::ptrdiff_t, kStreams>;

// Brings `length` bytes from each place into the cache. WebAssembly has no hint for that, so it reads one of each line.
[[gnu::always_inline]] inline void fetch_streams(const std::byte* origin, const StreamPlaces& places,
                                                 std::ptrdiff_t length) {
  for (std::ptrdiff_t at = 0; at < length; at += kLineBytes) {
    const volatile std::byte* line = origin + at;
    simd::unrolled<kStreams>([&](int i) __attribute__((always_inline)) { std::ignore = std::byte{line[places[i]]}; });
  }
}

}  // namespace restride::kernels

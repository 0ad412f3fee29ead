// A processor fetches ahead in each page on its own, so main memory serves one core half again as fast in several
// places at once as in one. Kernels that may meet uncached data therefore take it in streams that lie far apart.
#pragma once

namespace restride::kernels {

// Four are some 10% slower on a Xeon, and sixteen no faster.
inline constexpr int kStreams = 8;

}  // namespace restride::kernels

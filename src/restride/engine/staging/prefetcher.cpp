#include "restride/engine/staging/prefetcher.h"

#include <algorithm>

#include "restride/core/dims.h"
#include "restride/kernels/simd/streams.h"

namespace restride {

// Each stream takes its share of the runs; or, if they are too few, its share of each.
void Prefetcher::read(const Runs& runs, std::byte* /*to*/, std::ptrdiff_t /*pitch*/) const {
  using kernels::kStreams;
  const auto count = static_cast<std::ptrdiff_t>(runs.count);
  const auto bytes = static_cast<std::ptrdiff_t>(runs.length * runs.width);
  const auto stride = static_cast<std::ptrdiff_t>(runs.stride * runs.width);
  const bool shares_runs = count >= kStreams;
  const std::ptrdiff_t rows = shares_runs ? divide_up<std::ptrdiff_t>(count, kStreams) : count;
  const std::ptrdiff_t length = shares_runs ? bytes : bytes / kStreams;
  kernels::StreamPlaces places{};
  for (int i = 0; i < kStreams; ++i) places[i] = shares_runs ? std::min(i * rows, count - rows) * stride : i * length;

  const std::byte* const first = address() + static_cast<size_t>(runs.start * runs.width);
  for (std::ptrdiff_t row = 0; row < rows; ++row) kernels::fetch_streams(first + row * stride, places, length);
}

}  // namespace restride

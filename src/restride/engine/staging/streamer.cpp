#include "restride/engine/staging/streamer.h"

#include <cstring>

#include "restride/engine/tuning.h"
#include "restride/kernels/move/move.h"

namespace restride {

bool is_uncached(const Tensor& tensor) {
  return tensor.memory->address() != nullptr && tensor.layout.size() * tensor.width() > tuning::kLargestCached;
}

void Streamer::write(const Runs& runs, const std::byte* from, std::ptrdiff_t pitch) {
  const auto count = static_cast<std::ptrdiff_t>(runs.count);
  const auto bytes = static_cast<std::ptrdiff_t>(runs.length * runs.width);
  const auto stride = static_cast<std::ptrdiff_t>(runs.stride * runs.width);
  std::byte* const to = address() + static_cast<size_t>(runs.start * runs.width);
  const std::ptrdiff_t share = bytes < tuning::kCacheLine ? 0 : count / kernels::kStreams;
  for (std::ptrdiff_t i = 0; i < share; ++i)
    kernels::copy_streams(from + i * pitch, share * pitch, to + i * stride, share * stride, bytes);
  for (std::ptrdiff_t i = share * kernels::kStreams; i < count; ++i)
    std::memcpy(to + i * stride, from + i * pitch, static_cast<size_t>(bytes));
}

}  // namespace restride

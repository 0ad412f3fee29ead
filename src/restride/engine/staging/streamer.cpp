#include "restride/engine/staging/streamer.h"

#include <cstring>

#include "restride/engine/tuning.h"
#include "restride/kernels/move/move.h"

namespace restride {
namespace {

std::ptrdiff_t bytes_in(int64_t elements, const Runs& runs) {
  return static_cast<std::ptrdiff_t>(elements * runs.width);
}

void move_in_streams(const Runs& runs, const std::byte* from, std::ptrdiff_t from_pitch, std::byte* to,
                     std::ptrdiff_t to_pitch) {
  const auto count = static_cast<std::ptrdiff_t>(runs.count);
  const std::ptrdiff_t length = bytes_in(runs.length, runs);
  const std::ptrdiff_t share = length < tuning::kCacheLine ? 0 : count / kernels::kStreams;
  for (std::ptrdiff_t i = 0; i < share; ++i)
    kernels::copy_streams(from + i * from_pitch, share * from_pitch, to + i * to_pitch, share * to_pitch, length);
  for (std::ptrdiff_t i = share * kernels::kStreams; i < count; ++i)
    std::memcpy(to + i * to_pitch, from + i * from_pitch, static_cast<size_t>(length));
}

}  // namespace

bool is_uncached(const Tensor& tensor) {
  return tensor.memory->address() != nullptr && tensor.layout.size() * tensor.width() > tuning::kLargestCached;
}

void Streamer::read(const Runs& runs, std::byte* to, std::ptrdiff_t pitch) const {
  move_in_streams(runs, address() + bytes_in(runs.start, runs), bytes_in(runs.stride, runs), to, pitch);
}

void Streamer::write(const Runs& runs, const std::byte* from, std::ptrdiff_t pitch) {
  move_in_streams(runs, from, pitch, address() + bytes_in(runs.start, runs), bytes_in(runs.stride, runs));
}

}  // namespace restride

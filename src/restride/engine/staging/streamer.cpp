#include "restride/engine/staging/streamer.h"

#include <cstring>

#include "restride/engine/tuning.h"
#include "restride/kernels/move/move.h"

namespace restride {
namespace {

void copy_rows(const std::byte* from, std::ptrdiff_t from_pitch, std::byte* to, std::ptrdiff_t to_pitch,
               const Runs& runs) {
  const auto count = static_cast<std::ptrdiff_t>(runs.count);
  const auto bytes = static_cast<std::ptrdiff_t>(runs.length * runs.width);
  const std::ptrdiff_t share = bytes < tuning::kCacheLine ? 0 : count / kernels::kStreams;
  for (std::ptrdiff_t i = 0; i < share; ++i)
    kernels::copy_streams(from + i * from_pitch, share * from_pitch, to + i * to_pitch, share * to_pitch, bytes);
  for (std::ptrdiff_t i = share * kernels::kStreams; i < count; ++i)
    std::memcpy(to + i * to_pitch, from + i * from_pitch, static_cast<size_t>(bytes));
}

std::ptrdiff_t pitch_of(const Runs& runs) { return static_cast<std::ptrdiff_t>(runs.stride * runs.width); }

}  // namespace

bool is_uncached(const Tensor& tensor) {
  return tensor.memory->address() != nullptr && tensor.layout.size() * tensor.width() > tuning::kLargestCached;
}

void Streamer::read(const Runs& runs, std::byte* to, std::ptrdiff_t pitch) const {
  copy_rows(address() + static_cast<size_t>(runs.start * runs.width), pitch_of(runs), to, pitch, runs);
}

void Streamer::write(const Runs& runs, const std::byte* from, std::ptrdiff_t pitch) {
  copy_rows(from, pitch, address() + static_cast<size_t>(runs.start * runs.width), pitch_of(runs), runs);
}

}  // namespace restride

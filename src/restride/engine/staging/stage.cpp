#include "restride/engine/staging/stage.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "restride/engine/staging/prefetcher.h"
#include "restride/engine/staging/streamer.h"
#include "restride/engine/staging/tiling.h"
#include "restride/engine/tuning.h"

namespace restride {
namespace {

using tuning::kCacheLine;
// Rows an odd number of cache lines apart visit every set before they meet one again.
int64_t spaced(int64_t bytes) {
  return bytes < 4 * kCacheLine ? bytes : (divide_up<int64_t>(bytes, kCacheLine) | 1) * kCacheLine;
}

}  // namespace

bool crowds_cache(int64_t pitch) {
  uint64_t sets = 0;
  for (int row = 0; row < 32; ++row) sets |= uint64_t{1} << (row * pitch / kCacheLine % 64);
  return std::popcount(sets) < 20;
}

Stage::Stage(const Access& access, const Dims& tile, bool crosswise, Workspace& workspace)
    : access_(access), strides_(Dims::filled(tile.size(), 0)) {
  int64_t bytes = access.width;
  while (run_axes_ < access.chained) {
    const int axis = access.order[run_axes_];
    if (tile[axis] == 1) break;
    if (crosswise && bytes >= tuning::kLongStagedRow && crowds_cache(std::abs(access.strides[axis]) * access.width))
      break;
    ++run_axes_;
    strides_[axis] = access.strides[axis] * access.width;
    has_gaps_ |= std::abs(strides_[axis]) != bytes;
    const int64_t reach = (tile[axis] - 1) * std::abs(strides_[axis]);
    bytes += reach;
    if (strides_[axis] < 0) origin_ += static_cast<int>(reach);
    if (tile[axis] < access.sizes[axis]) break;
  }
  for (int i = run_axes_; i < access.moving; ++i) {
    const int axis = access.order[i];
    strides_[axis] = crosswise && tile[axis] > 1 ? spaced(bytes) : bytes;
    bytes = strides_[axis] * tile[axis];
    is_one_run_ &= tile[axis] == 1;
  }
  bytes_ = static_cast<int>(bytes);
  if (workspace.size() > 2 * (bytes + tuning::kRoomyWorkspace)) leeway_ = std::min(bytes_ / 8, tuning::kPage);
  buffer_ = workspace.take(bytes + leeway_);
}

bool Stage::has_runs_of(const Dims& strides) const {
  for (int i = 0; i < run_axes_; ++i) {
    if (strides[access_.order[i]] != strides_[access_.order[i]]) return false;
  }
  return !has_gaps_;
}

// Calls `move(runs, place, pitch)` for each batch of rows; `place` is in bytes from the origin.
template <class Move>
void Stage::for_each_batch(int64_t offset, const Dims& extents, const Dims& strides, Move move) const {
  Runs runs{.start = offset, .stride = 0, .count = 1, .length = 1, .width = access_.width};
  for (int i = 0; i < run_axes_; ++i) {
    const int axis = access_.order[i];
    const int64_t reach = (extents[axis] - 1) * access_.strides[axis];
    runs.length += std::abs(reach);
    if (reach < 0) runs.start += reach;
  }
  const int64_t first_place = (runs.start - offset) * runs.width;

  // One call takes a whole axis: the innermost that is long enough to pay for the call, or else the longest.
  int batch = -1;
  int64_t rows = 1;
  for (int i = run_axes_; i < access_.moving; ++i) {
    const int axis = access_.order[i];
    rows *= extents[axis];
    if (runs.count < tuning::kLongBatch && extents[axis] > runs.count) {
      batch = axis;
      runs.count = extents[axis];
      runs.stride = access_.strides[axis];
    }
  }
  const auto pitch = static_cast<std::ptrdiff_t>(batch < 0 ? 0 : strides[batch]);
  if (rows == runs.count) return move(runs, first_place, pitch);

  Dims box;
  Dims memory_strides;
  Dims place_strides;
  for (int i = access_.moving - 1; i >= run_axes_; --i) {
    const int axis = access_.order[i];
    if (axis == batch || extents[axis] == 1) continue;
    box.push_back(extents[axis]);
    memory_strides.push_back(access_.strides[axis]);
    place_strides.push_back(strides[axis]);
  }
  const int64_t first_start = runs.start;
  for_each_position(box, [&](const Dims& position) {
    runs.start = first_start + dot(position, memory_strides);
    move(runs, first_place + dot(position, place_strides), pitch);
  });
}

void Stage::pull(const Memory& memory, int64_t offset, const Dims& extents, std::byte* origin) const {
  for_each_batch(offset, extents, strides_, [&](const Runs& runs, int64_t place, std::ptrdiff_t pitch) {
    memory.read(runs, origin + place, pitch);
  });
}

std::byte* Stage::drift() {
  drift_ = drift_ + kCacheLine <= leeway_ ? drift_ + kCacheLine : 0;
  return origin() + drift_;
}

const std::byte* Stage::fetch(const Memory& memory, int64_t offset, const Dims& extents) {
  std::byte* const tile = drift();
  pull(memory, offset, extents, tile);
  return tile;
}

const std::byte* Stage::fetch_in_streams(const Memory& memory, int64_t offset, const Dims& extents) {
  return fetch(Streamer(memory.address()), offset, extents);
}

void Stage::prefetch(const Memory& memory, int64_t offset, const Dims& extents) const {
  pull(Prefetcher(memory.address()), offset, extents, origin());
}

void Stage::push(Memory& memory, int64_t offset, const Dims& extents, const std::byte* origin,
                 const Dims& strides) const {
  for_each_batch(offset, extents, strides, [&](const Runs& runs, int64_t place, std::ptrdiff_t pitch) {
    memory.write(runs, origin + place, pitch);
  });
}

}  // namespace restride

#include "restride/engine/rearrange/tile_shapes.h"

#include <algorithm>
#include <cstdlib>

#include "restride/engine/rearrange/rearranger.h"
#include "restride/engine/staging/stage.h"
#include "restride/engine/staging/tiling.h"
#include "restride/engine/tuning.h"

namespace restride {
namespace {

// Each side may take this part of the workspace. Spacing its rows may double that.
constexpr int kWorkspaceShare = 6;

int64_t most_elements(const Access& side, int64_t bytes, int64_t room) {
  return std::max<int64_t>(std::min(bytes / side.footprint(), room), 1);
}

// Takes one step toward runs of these lengths, on the side that is further from its own.
bool lengthen_shorter(TileBuilder& tile, const Access& from, int64_t read, const Access& to, int64_t write) {
  const bool source_first = from.run_bytes(tile.tile()) * write <= to.run_bytes(tile.tile()) * read;
  return (source_first && tile.lengthen(from, read)) || tile.lengthen(to, write) || tile.lengthen(from, read);
}

// The first of the destination's axes that the source does not share, if it comes within a cache line; or -1.
int crossing_axis(const Access& from, const Access& to) {
  int64_t shared_run = 1;
  for (int i = 0; i < from.moving && shared_run * to.width < tuning::kCacheLine; ++i) {
    if (from.order[i] != to.order[i]) return to.order[i];
    shared_run *= to.sizes[to.order[i]];
  }
  return -1;
}

}  // namespace

TileRoom room_for(const Access& from, const Access& to, int workspace_bytes) {
  const int share = workspace_bytes / kWorkspaceShare;
  return {.tile = share / from.footprint(), .piece = share / to.footprint()};
}

TileShapes staged_shapes(const Access& from, const Access& to, const TileRoom& room) {
  const int64_t most_in_piece = most_elements(to, tuning::kSmallTile, room.piece);
  const int64_t most_in_tile = most_elements(from, tuning::kLargeTile, room.tile);
  // A broadcast's piece is built once and pushed many times, as long as it is the only one in its tile.
  const bool broadcasts = from.moving < from.order.size();
  const int64_t wanted = tuning::kStagedPiece / std::max(from.footprint(), to.footprint());
  if (product(to.sizes) <= std::min({wanted, most_in_piece, most_in_tile}))
    return {.tile = to.sizes, .piece = to.sizes};

  TileBuilder tile(to.sizes, most_in_tile);
  while (lengthen_shorter(tile, from, broadcasts ? tuning::kShortestWrite : tuning::kShortestRead, to,
                          tuning::kShortestWrite)) {
  }
  while (!broadcasts && 2 * tile.elements() * from.footprint() <= tuning::kSmallTile &&
         lengthen_shorter(tile, from, tuning::kAmpleRun, to, tuning::kAmpleRun)) {
  }
  tile.fill(to.order, wanted);
  TileShapes shapes{.tile = tile.evened(), .piece = {}};

  TileBuilder piece(shapes.tile, most_in_piece);
  while (piece.lengthen(from, tuning::kCacheLine) || piece.lengthen(to, tuning::kAmpleRun)) {
  }
  // A small tile is one piece. A large one leaves its pieces less of the cache.
  piece.fill(to.order, tile.elements() <= 2 * wanted ? 2 * tile.elements() : wanted / 2);
  shapes.piece = piece.evened();
  return shapes;
}

Dims shape_in_place(const Access& from, const Access& to, const TileRoom& room, int64_t write_bytes,
                    int64_t wanted_bytes) {
  const Access& wider = from.footprint() > to.footprint() ? from : to;
  TileBuilder tile(to.sizes, most_elements(wider, tuning::kSmallTile, std::min(room.tile, room.piece)));
  while (lengthen_shorter(tile, from, tuning::kRunInPlace, to, write_bytes)) {
  }
  tile.fill(to.order, wanted_bytes / wider.footprint());
  return tile.evened();
}

Dims direct_block(const Access& from, const Access& to, bool in_streams) {
  // The channels of a short pixel move as one element.
  const int inner = to.order[0];
  const int64_t channels = from.order[0] == inner && to.sizes[inner] * to.width < simd::kBytes ? to.sizes[inner] : 1;
  const int64_t side = kernels::Transposition::kMaxSide * channels;
  const int64_t most = in_streams ? tuning::kStreamedBlock : side * kernels::Transposition::kMaxSide;
  TileBuilder block(to.sizes, most);
  while (lengthen_shorter(block, from, side * to.width, to, side * to.width)) {
  }
  block.fill(to.order, most);
  return block.evened();
}

bool is_crosswise(const Access& from, const Access& to) { return crossing_axis(from, to) >= 0; }

bool has_crowded_rows(const Access& from, const Access& to, const Dims& tile) {
  const int axis = crossing_axis(from, to);
  return axis >= 0 && tile[axis] >= tuning::kManyRows && crowds_cache(std::abs(from.strides[axis]) * from.width);
}

bool gains_by_staging(const Access& from, const Access& to, const Dims& tile) {
  const int axis = crossing_axis(from, to);
  if (axis < 0 || tile[axis] < tuning::kManyRows || from.run_bytes(tile) < tuning::kRunInPlace / 4) return false;
  const int64_t pitch = std::abs(from.strides[axis]) * from.width;
  const bool misses_pages = tile[axis] >= tuning::kManyPages && pitch >= tuning::kPage;
  return pitch > from.run_bytes(tile) && (misses_pages || crowds_cache(pitch));
}

bool is_in_reach(const Access& side, const Dims& tile) {
  const Reach reach = Layout{.shape = tile, .strides = side.strides}.reach();
  return (reach.last - reach.first + 1) * side.width < Rearranger::kLongestSpan;
}

Gaps gaps_in_destination(const Plan& plan, const Tensor& to) {
  // Another thread may own a gap in shared memory; and where axes interleave, one run's gap is another's element.
  const bool is_safe = !to.memory->placement().shared && to.layout.is_nested();
  if (!is_safe) return Gaps::kNever;
  if (to.memory->address() == nullptr) return Gaps::kRewrite;
  // With an address there is no call to save, and only runs that are too short for vectors are worth merging.
  const Access runs(plan, kTo, to.width(), Gaps::kNever);
  return runs.run_bytes(runs.sizes) < simd::kBytes ? Gaps::kRewrite : Gaps::kNever;
}

Dims in_bytes(Dims strides, int width) {
  for (int64_t& stride : strides) stride *= width;
  return strides;
}

}  // namespace restride

// Long runs that both sides share go straight from one memory to the other. Anything else goes through the
// Rearranger: in large blocks if it needs no help, and else tile by tile, where an operand lies if it has an address or
// on a stage in the workspace.
#include "restride/engine/rearrange/rearrange.h"

#include "restride/engine/rearrange/direct_copy.h"
#include "restride/engine/rearrange/rearranger.h"
#include "restride/engine/rearrange/straight_copy.h"
#include "restride/engine/rearrange/tile_shapes.h"
#include "restride/engine/staging/loan.h"
#include "restride/engine/staging/stage.h"
#include "restride/engine/staging/streamer.h"
#include "restride/engine/staging/tiling.h"
#include "restride/engine/tuning.h"

namespace restride {
namespace {

// Returns false, having done nothing, unless each side is one short run.
bool copy_at_once(const Plan& plan, const Tensor& from, const Tensor& to, Workspace workspace) {
  const int64_t count = to.layout.size();
  if (count > tuning::kMostCopiedAtOnce) return false;
  const auto [first, last] = from.layout.reach();
  const Dims sizes = plan.sizes();
  const Dims to_strides = plan.strides(kTo);
  if (last - first >= tuning::kMostCopiedAtOnce || to_strides != Layout::dense(sizes).strides) return false;

  const int width = to.width();
  const auto run = [&](int64_t start, int64_t length) {
    return Runs{.start = start, .stride = 0, .count = 1, .length = length, .width = width};
  };
  std::byte* source = workspace.take((last - first + 1) * width);
  std::byte* result = workspace.take(count * width);
  from.memory->read(run(first, last - first + 1), source, 0);
  Rearranger(width, in_bytes(plan.strides(kFrom), width), in_bytes(to_strides, width))
      .run(source + (plan.offsets[kFrom] - first) * width, result, sizes);
  to.memory->write(run(plan.offsets[kTo], count), result, 0);
  return true;
}

// Whether a few columns leave a wide table. With no address they are read a word at a time, and a stage adds nothing.
bool takes_columns(const Plan& plan, const Tensor& from, const Tensor& to) {
  if (plan.rank() != 2 || from.memory->address() != nullptr || to.memory->address() != nullptr) return false;
  const PlanAxis& row = plan.axes.back();
  if (row.strides[kFrom] != 1 || row.strides[kTo] != 1 || row.size * to.width() > simd::kBytes) return false;
  const Access reads(plan, kFrom, to.width(), Gaps::kRead);
  return reads.chained < reads.moving;
}

class TiledCopy {
 public:
  // A shift within one memory relies on each tile being read before any of it is written, so its source is staged.
  TiledCopy(const Plan& plan, const Tensor& from, const Tensor& to, bool is_shift, Workspace& workspace)
      : plan_(plan),
        from_(from),
        to_(to),
        reads_(plan, kFrom, from.width(), Gaps::kRead),
        writes_(plan, kTo, to.width(), gaps_in_destination(plan, to)),
        reads_in_place_(!is_shift && from.memory->address() != nullptr),
        shapes_(choose_shapes(workspace.size())),
        source_(reads_, shapes_.tile, is_crosswise(reads_, writes_), workspace),
        target_(writes_, shapes_.piece, is_crosswise(reads_, writes_), workspace),
        // Gaps that may be rewritten are merged on a stage, many elements at a time.
        writes_in_place_(to.memory->address() != nullptr && !target_.has_gaps() && is_in_reach(writes_, shapes_.piece)),
        from_stage_(rearranger_from(source_.strides())) {}

  void run() {
    const Loan loan(from_, kernels::kMoveOverread);
    const Dims strides = in_bytes(reads_.strides, reads_.width);
    Rearranger from_memory = rearranger_from(strides);
    const bool is_reached = reads_in_place_ && is_in_reach(reads_, shapes_.tile);
    const bool is_spaced = is_reached && needs_spacing(from_memory);
    LastTile fetched;
    const std::byte* staged = nullptr;
    TileWalk tiles(writes_.sizes, shapes_.tile);
    do {
      const Dims& extents = tiles.extents();
      const Offsets tile{.from = plan_.offsets[kFrom] + dot(tiles.start(), reads_.strides),
                         .to = plan_.offsets[kTo] + dot(tiles.start(), writes_.strides)};
      if (is_reached && !is_spaced &&
          (!from_memory.overreads(extents) || loan.lend(tile.from, extents, reads_.strides) != nullptr)) {
        if (!from_memory.reads_steadily(extents)) source_.prefetch(*from_.memory, tile.from, extents);
        copy_piece(from_memory, from_.memory->address() + static_cast<size_t>(tile.from * reads_.width), strides, tile,
                   extents);
        continue;
      }
      if (fetched.changes_to(tile.from, extents)) {
        staged = is_spaced ? source_.fetch_in_streams(*from_.memory, tile.from, extents)
                           : source_.fetch(*from_.memory, tile.from, extents);
      }
      TileWalk pieces(extents, shapes_.piece);
      do {
        const Offsets piece{.from = tile.from + dot(pieces.start(), reads_.strides),
                            .to = tile.to + dot(pieces.start(), writes_.strides)};
        copy_piece(from_stage_, staged + dot(pieces.start(), source_.strides()), source_.strides(), piece,
                   pieces.extents());
      } while (pieces.next());
    } while (tiles.next());
  }

 private:
  struct Offsets {
    int64_t from;
    int64_t to;
  };

  TileShapes choose_shapes(int workspace_bytes) const {
    const TileRoom room = room_for(reads_, writes_, workspace_bytes);
    if (!reads_in_place_) return staged_shapes(reads_, writes_, room);
    const int64_t rows_bytes =
        is_crosswise(reads_, writes_) ? tuning::kMostRowsInPlace * reads_.width : tuning::kRunInPlace;
    Dims tile = shape_in_place(reads_, writes_, room, std::min(rows_bytes, tuning::kRunInPlace), tuning::kTileInPlace);
    if (has_crowded_rows(reads_, writes_, tile) || has_crowded_rows(writes_, reads_, tile))
      tile = shape_in_place(reads_, writes_, room, tuning::kCrowdedRun, tuning::kTileInPlace);
    return {.tile = tile, .piece = tile};
  }

  // A transposition's rows need no stage if they are only far apart, since they are fetched ahead. Those that evict
  // each other do, and so do any that a shuffle steps across, since it comes back for each of its patterns.
  bool needs_spacing(Rearranger& from_memory) {
    if (from_memory.method_for(shapes_.tile) != Rearranger::Method::kTranspose)
      return is_crosswise(reads_, writes_) && !from_memory.reads_steadily(shapes_.tile);
    const int crowding = from_memory.crowding(shapes_.tile);
    return crowding > tuning::kMostCrowding && 2 * from_stage_.crowding(shapes_.tile) <= crowding;
  }

  Rearranger rearranger_from(const Dims& strides) const {
    if (!writes_in_place_) return {writes_.width, strides, target_.strides()};
    return {writes_.width, strides, in_bytes(writes_.strides, writes_.width), Rearranger::Target::kTile};
  }

  void copy_piece(Rearranger& rearranger, const std::byte* source, const Dims& strides, const Offsets& at,
                  const Dims& extents) {
    Memory& memory = *to_.memory;
    if (writes_in_place_) {
      if (!rearranger.writes_steadily(extents)) target_.prefetch(memory, at.to, extents);
      return rearranger.run(source, memory.address() + static_cast<size_t>(at.to * writes_.width), extents);
    }
    if (target_.has_runs_of(strides)) return target_.push(memory, at.to, extents, source, strides);
    // A broadcast builds the same piece again and again, so it is only pushed again.
    if (built_.changes_to(at.from, extents) || target_.has_gaps()) {
      piece_ = target_.next_origin();
      if (target_.has_gaps()) target_.pull(memory, at.to, extents, piece_);
      rearranger.run(source, piece_, extents);
    }
    target_.push(memory, at.to, extents, piece_, target_.strides());
  }

  const Plan& plan_;
  const Tensor& from_;
  const Tensor& to_;
  Access reads_;
  Access writes_;
  bool reads_in_place_;
  TileShapes shapes_;
  Stage source_;
  Stage target_;
  bool writes_in_place_;
  Rearranger from_stage_;
  LastTile built_;
  std::byte* piece_ = nullptr;
};

}  // namespace

void rearrange(Workspace workspace, const Tensor& from, const Tensor& to, Direction direction) {
  if (to.layout.size() == 0) return;
  Plan plan(to.layout, from.layout);
  plan.follow_destination();
  const bool straight = has_long_runs(plan, to.width());
  if (!straight && copy_at_once(plan, from, to, workspace)) return;
  if (!straight && direction == Direction::kAny) {
    if (takes_columns(plan, from, to)) return copy_straight(plan, *from.memory, *to.memory, to.width());
    if (copy_directly(workspace, plan, from, to)) return;
  }
  if (direction == Direction::kDown) {
    // A straight run is moved as memmove would, so it needs no turning.
    for (int axis = 0; axis < plan.rank() - (straight ? 1 : 0); ++axis) plan.reverse(axis);
  }
  if (straight) {
    Streamer streamer(to.memory->address());
    const bool in_streams = direction == Direction::kAny && is_uncached(to);
    return copy_straight(plan, *from.memory, in_streams ? streamer : *to.memory, to.width());
  }
  TiledCopy(plan, from, to, direction != Direction::kAny, workspace).run();
}

}  // namespace restride

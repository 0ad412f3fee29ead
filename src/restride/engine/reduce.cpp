// The destination is finished one block at a time. A block's totals wait in the workspace while every tile of the
// source that feeds them is folded in, and then they are written once, by the copy engine.
#include "restride/engine/reduce.h"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "restride/engine/copy.h"
#include "restride/engine/overlap.h"
#include "restride/engine/tile_folder.h"

namespace restride {
namespace {

constexpr int64_t kLongRun = 4096;        // bytes, at which a call is a small part of moving a run
constexpr int64_t kTileBytes = 32 << 10;  // about a first-level cache
constexpr int64_t kDeepTile = 16;         // values for each total, so that flushing into totals is a small part
constexpr int64_t kBlockTotals = 2048;    // enough that planning the write is a small part
constexpr int kShare = 16;  // of the workspace for each buffer: eight at most, and half left for the write
constexpr int64_t kWidestValue = 8;
constexpr int64_t kWidestTotal = 16;

bool wants_index(Reduction reduction) { return reduction >= Reduction::kArgmax; }

Plan plan_for(const Tensor& from, const Tensor& to, const ReduceOptions& options) {
  const Layout spread = to.layout.stretched(from.shape());
  const bool has_index = wants_index(options.reduction);
  Layout indices;
  if (has_index) {
    Dims reduced = from.shape();
    for (int axis = 0; axis < reduced.size(); ++axis) reduced[axis] /= to.shape()[axis];
    indices = Layout::dense(reduced).stretched(from.shape());
  }
  const Layout* weights = options.weights != nullptr ? &options.weights->layout : nullptr;
  Plan plan(spread, from.layout, has_index ? &indices : weights);
  // The first of equals wins, so indices must be met in rising order.
  for (int axis = 0; axis < plan.rank(); ++axis) {
    const auto& strides = plan.axes[axis].strides;
    if (strides[kFrom] < 0 && (!has_index || strides[kTo] != 0)) plan.reverse(axis);
  }
  if (!has_index || to.layout.size() > 1) plan.sort_by(kFrom);
  plan.merge();
  return plan;
}

class Reducer {
 public:
  Reducer(const Tensor& from, const Tensor& to, const ReduceOptions& options, Workspace workspace)
      : from_(from),
        to_(to),
        options_(options),
        plan_(plan_for(from, to, options)),
        from_access_(plan_, kFrom, from.width(), Gaps::kRead),
        to_access_(plan_, kTo, to.width(), Gaps::kNever),
        extra_access_(plan_, kExtra, options.weights != nullptr ? options.weights->width() : 1, Gaps::kNever),
        workspace_(workspace) {
    for (int axis = plan_.rank() - 1; axis >= 0; --axis) (is_kept(axis) ? kept_ : reduced_).push_back(axis);
    const int64_t buffer_bytes = workspace.size() / kShare;
    choose_tile(std::max<int64_t>(buffer_bytes / std::max(kWidestTotal, kWidestValue * from_access_.spread), 1));
    choose_block(buffer_bytes / kWidestTotal);
    total_strides_ = packed_strides(block_, kept_, 1);
    for (const int axis : kept_) block_totals_ *= static_cast<int>(block_[axis]);
    totals_ = workspace_.take(block_totals_ * kWidestTotal);
    companions_ = workspace_.take(block_totals_ * kWidestValue);
  }

  void run() {
    TileWalk blocks(from_access_.sizes, block_);
    bool in_float64 = false;
    // Data that overflows float32 in one block is likely to in the next, so the rest stays in float64.
    while (!run_from(blocks, in_float64)) in_float64 = true;
  }

 private:
  bool is_kept(int axis) const { return plan_.axes[axis].strides[kTo] != 0; }

  void choose_tile(int64_t max_elements) {
    const int64_t wanted = kTileBytes / std::max<int64_t>(from_access_.footprint(), sizeof(float));
    tile_ = from_access_.sizes;
    if (product(tile_) <= std::min(wanted, max_elements)) return;
    TileBuilder tile(tile_, max_elements);
    if (wants_index(options_.reduction) && kept_.empty()) {
      tile.fill(reduced_, wanted);
    } else {
      // The kernels run down one reduced axis, which must have enough values, and enough bytes, to pay for starting.
      const auto is_deep = [&](int axis) {
        const int64_t extent = tile.tile()[axis];
        return extent >= kDeepTile * std::max(4 / from_.width(), 1) &&
               extent * std::max<int64_t>(std::abs(from_access_.strides[axis]), 4) * from_.width() >= kLongRun / 2;
      };
      while (tile.lengthen(from_access_, kLongRun) ||
             (std::ranges::none_of(reduced_, is_deep) && tile.grow_first_of(reduced_))) {
      }
      tile.fill(from_access_.order, wanted);
    }
    tile_ = tile.evened();
  }

  // A block is whole on the reduced axes, and a whole number of tiles on the others.
  void choose_block(int64_t max_totals) {
    block_ = from_access_.sizes;
    if (tile_ == block_) return;
    Dims tiles = Dims::filled(plan_.rank(), 1);
    int64_t tile_totals = 1;
    for (const int axis : kept_) {
      tiles[axis] = divide_up(block_[axis], tile_[axis]);
      tile_totals *= tile_[axis];
    }
    TileBuilder builder(tiles, max_totals / tile_totals);
    do {
      for (const int axis : kept_)
        block_[axis] = std::min(builder.tile()[axis] * tile_[axis], from_access_.sizes[axis]);
    } while ((builder.elements() * tile_totals < kBlockTotals ||
              (to_access_.open_axis(block_) >= 0 && to_access_.run_bytes(block_) < kLongRun / 4)) &&
             builder.grow_first_of(to_access_.order));
  }

  // Finishes the blocks from the current one on, or stops at one that needs float64 and returns false.
  bool run_from(TileWalk& blocks, bool in_float64) {
    const Totals totals(options_, from_.dtype, to_.dtype, from_.layout.size() / to_.layout.size(), in_float64);
    const ReduceJob job{.plan = plan_,
                        .from = from_,
                        .weights = options_.weights,
                        .from_access = from_access_,
                        .extra_access = extra_access_,
                        .tile = tile_,
                        .total_strides = total_strides_};
    Workspace rest = workspace_;
    TileFolder folder(job, totals, rest);
    do {
      totals.begin(totals_, companions_, block_totals_);
      TileWalk tiles(blocks.extents(), tile_);
      do {
        const auto offset = [&](Operand operand, const Access& access) {
          return plan_.offsets[operand] + dot(blocks.start(), access.strides) + dot(tiles.start(), access.strides);
        };
        const int64_t place = dot(tiles.start(), total_strides_) * totals.width();
        folder.fold(offset(kFrom, from_access_), offset(kExtra, extra_access_), tiles.extents(), totals_ + place,
                    companions_ + (totals.has_companions() ? place : 0));
      } while (tiles.next());
      const std::optional<DType> results = totals.finish(totals_, companions_, block_totals_);
      if (!results) return false;
      write(*results, blocks, rest);
    } while (blocks.next());
    return true;
  }

  void write(DType dtype, const TileWalk& block, Workspace workspace) {
    PointerMemory memory(totals_);
    Tensor results{.memory = &memory, .dtype = dtype, .layout = {}};
    Tensor place{.memory = to_.memory, .dtype = to_.dtype, .layout = {}};
    place.layout.offset = plan_.offsets[kTo] + dot(block.start(), to_access_.strides);
    for (int i = kept_.size() - 1; i >= 0; --i) {
      results.layout.add_axis(block.extents()[kept_[i]], total_strides_[kept_[i]]);
      place.layout.add_axis(block.extents()[kept_[i]], to_access_.strides[kept_[i]]);
    }
    copy_apart(workspace, results, place, {.wrap = options_.wrap});
  }

  const Tensor& from_;
  const Tensor& to_;
  const ReduceOptions& options_;
  Plan plan_;
  Access from_access_;
  Access to_access_;
  Access extra_access_;
  Workspace workspace_;
  AxisOrder kept_;
  AxisOrder reduced_;
  Dims tile_;
  Dims block_;
  Dims total_strides_;
  int block_totals_ = 1;
  std::byte* totals_;
  std::byte* companions_;
};

}  // namespace

void reduce(Context& context, const Tensor& from, const Tensor& to, const ReduceOptions& options) {
  if (to.layout.size() == 0) return;
  ReduceOptions safe = options;
  safe.wrap &= !is_float(from.dtype) && is_integer(to.dtype);
  if (!may_overlap(from, to) && (options.weights == nullptr || !may_overlap(*options.weights, to))) {
    return Reducer(from, to, safe, context.workspace()).run();
  }
  // The result is the smaller side to set apart.
  const Temporary result(context, to.spec());
  Reducer(from, result, safe, context.workspace()).run();
  copy_apart(context.workspace(), result, to);
}

}  // namespace restride

#include "restride/engine/tile_folder.h"

#include <algorithm>

namespace restride {
namespace {

// Rows of fewer elements than this leave the kernels mostly starting and stopping.
constexpr int64_t kLongRow = 16;

}  // namespace

FoldInput::FoldInput(const Tensor& tensor, const Access& access, const Dims& tile, Workspace& workspace)
    : tensor_(tensor),
      tile_(tile),
      stage_(access, tile, false, workspace),
      unconverted_(stage_.buffer()),
      elements_(stage_.bytes() / tensor.width()),
      origin_(stage_.origin()),
      strides_(stage_.strides()) {}

void FoldInput::deliver(DType dtype, const AxisOrder* order, Workspace& workspace) {
  if (order != nullptr) {
    strides_ = packed_strides(tile_, *order, tensor_.width());
    elements_ = 1;
    for (const int axis : *order) elements_ *= static_cast<int>(tile_[axis]);
    origin_ = unconverted_ = workspace.take(elements_ * tensor_.width());
    packer_.emplace(tensor_.width(), stage_.strides(), strides_);
  }
  if (dtype == tensor_.dtype) return;
  // The whole buffer is converted, gaps and all, so the layout only changes its scale.
  converter_.emplace(kernels::plain_route(tensor_.dtype, dtype), tensor_.dtype, dtype);
  converted_ = workspace.take(elements_ * width_of(dtype));
  origin_ = converted_ + (origin_ - unconverted_) / tensor_.width() * width_of(dtype);
  for (int64_t& stride : strides_) stride = stride / tensor_.width() * width_of(dtype);
}

void FoldInput::load(int64_t offset, const Dims& extents) {
  if (!loaded_.moves_to(offset, extents)) return;
  stage_.pull(*tensor_.memory, offset, extents, stage_.origin());
  if (packer_) packer_->run(stage_.origin(), unconverted_, extents);
  if (converter_) converter_->run(unconverted_, converted_, elements_);
}

TileFolder::TileFolder(const ReduceJob& job, const Totals& totals, Workspace& workspace)
    : job_(job), totals_(totals), values_(job.from, job.from_access, job.tile, workspace) {
  for (int axis = job.plan.rank() - 1; axis >= 0; --axis) order_.push_back(axis);
  const bool packs = !has_long_rows();
  if (packs) order_for_packing();
  values_.deliver(totals.value_dtype(), packs ? &order_ : nullptr, workspace);
  // Down columns, a whole row shares one weight.
  down_columns_ = is_kept(order_[0]) && !has_own_weights(order_[0]);
  kernel_ = down_columns_ ? totals.kernels().down_columns : totals.kernels().along_rows;

  if (job.weights == nullptr) return;
  // Along rows, each value needs a weight beside it, even where the weights repeat.
  AxisOrder varying;
  for (const int axis : order_) {
    if (has_own_weights(axis) || !(down_columns_ || is_kept(axis))) varying.push_back(axis);
  }
  weights_.emplace(*job.weights, job.extra_access, job.tile, workspace);
  weights_->deliver(DType::kFloat64, &varying, workspace);
}

bool TileFolder::has_long_rows() const {
  const int inner = order_[0];
  if (values_.strides()[inner] != job_.from.width()) return false;
  if (is_kept(inner) && has_own_weights(inner)) return false;
  // Packing a very small tile costs more than it saves.
  return job_.tile[inner] >= kLongRow || product(job_.tile) <= 4 * kLongRow;
}

void TileFolder::order_for_packing() {
  std::array<int64_t, 2> elements = {1, 1};  // reduced, kept
  for (const int axis : order_) elements[is_kept(axis) ? 1 : 0] *= job_.tile[axis];
  // Where the innermost axis is long, and only stepped or reversed, keeping it inside saves a transpose.
  bool kept_inside = job_.tile[order_[0]] >= kLongRow ? is_kept(order_[0]) : elements[1] > elements[0];
  for (const int axis : order_) kept_inside &= !(is_kept(axis) && has_own_weights(axis));
  const AxisOrder before = order_;
  order_.clear();
  for (const bool kept : {kept_inside, !kept_inside}) {
    for (const int axis : before) {
      if (is_kept(axis) == kept) order_.push_back(axis);
    }
  }
}

TileFolder::Loops TileFolder::loops_for(const Dims& extents) const {
  const Dims& extra_strides = weights_ ? weights_->strides() : job_.extra_access.strides;
  Loops loops;
  for (const int axis : order_) {
    const Loop next{.size = static_cast<int>(extents[axis]),
                    .values = static_cast<int>(values_.strides()[axis]),
                    .totals = static_cast<int>(job_.total_strides[axis]),
                    .extra = static_cast<int>(extra_strides[axis])};
    if (loops.empty()) {
      loops.push_back(next);
    } else if (Loop& inner = loops.back(); next.values == int64_t{inner.values} * inner.size &&
                                           next.totals == int64_t{inner.totals} * inner.size &&
                                           next.extra == int64_t{inner.extra} * inner.size) {
      inner.size *= next.size;
    } else if (next.size > 1) {
      loops.push_back(next);
    }
  }
  return loops;
}

void TileFolder::fold(int64_t from_offset, int64_t extra_offset, const Dims& extents, std::byte* totals,
                      std::byte* companions) {
  values_.load(from_offset, extents);
  if (weights_) weights_->load(extra_offset, extents);

  Loops loops = loops_for(extents);
  // With no reduced axis to run along, each row is one value.
  const int length = down_columns_ || !is_kept(order_[0]) ? loops.remove(0).size : 1;
  // The kernel's second loop: down columns a reduced one, and along rows whichever is next.
  Loop rows{.size = 1, .values = 0, .totals = 0, .extra = 0};
  for (int i = 0; i < loops.size(); ++i) {
    if (down_columns_ && loops[i].totals != 0) continue;
    rows = loops.remove(i);
    break;
  }
  run(loops, loops.size(),
      {.values = values_.origin(),
       .length = length,
       .rows = rows.size,
       .pitch = rows.values,
       .totals = totals,
       .total_step = rows.totals,
       .companions = companions,
       .flip = totals_.flip(),
       .index = static_cast<int>(extra_offset),
       .index_step = rows.extra,
       .weights = weights_ ? weights_->origin() : nullptr,
       .weight_pitch = rows.extra});
}

void TileFolder::run(const Loops& loops, int depth, const kernels::FoldTile& tile) const {
  if (depth == 0) return kernel_(tile);
  const Loop& loop = loops[depth - 1];
  kernels::FoldTile part = tile;
  for (int i = 0; i < loop.size; ++i) {
    part.values = tile.values + i * loop.values;
    part.totals = tile.totals + i * loop.totals * totals_.width();
    part.companions = tile.companions + i * loop.totals * totals_.width();
    if (weights_) {
      part.weights = tile.weights + i * loop.extra;
    } else {
      part.index = tile.index + i * loop.extra;
    }
    run(loops, depth - 1, part);
  }
}

}  // namespace restride

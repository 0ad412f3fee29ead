#include "restride/engine/tile_folder.h"

#include <algorithm>
#include <numeric>

#include "restride/kernels/simd.h"

namespace restride {
namespace {

// Rows of fewer elements than this leave the kernels mostly starting and stopping.
constexpr int64_t kLongRow = 16;
// The same for an arg-max along rows, which mispredicts a branch in each.
constexpr int64_t kLongSearch = 128;
// Rows in a period's fold, below which joining its totals one by one would be most of the work.
constexpr int64_t kFewestRows = 8;

// Roughly, cycles.
constexpr Cost kRowCost = 20;      // to start and end a row
constexpr Cost kJoinCost = 3;      // to clear, fill and join a spare total
constexpr Cost kPeriodCost = 150;  // to start and end a period's fold
constexpr Cost kPackingCost = 1;   // for each element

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

bool FoldInput::is_all_zeros() const {
  for (int i = 0; i < elements_; ++i) {
    if (simd::load<double>(origin_ + i * sizeof(double)) != 0) return false;
  }
  return true;
}

TileFolder::TileFolder(const ReduceJob& job, const Totals& totals, Workspace& workspace)
    : job_(job), totals_(totals), values_(job.from, job.from_access, job.tile, workspace) {
  for (int axis = job.plan.rank() - 1; axis >= 0; --axis) order_.push_back(axis);
  const int64_t row = contiguous_row();
  int64_t long_row = kLongRow;
  if (!is_kept(order_[0]))
    long_row = totals.is_arg() ? kLongSearch : std::max(kLongRow, 4 * kLongRow / job.from.width());
  // Setting up another way costs a very small tile more than it saves.
  const bool is_small = row > 0 && product(job.tile) <= 4 * kLongRow;
  has_pixels_ = has_pixels(row);
  const bool fits = is_small || has_pixels_ || row >= long_row;
  const bool is_periodic =
      !is_small && choose_period(row >= long_row ? kRowCost / static_cast<Cost>(row) : kPackingCost);
  const bool packs = !fits && !is_periodic;
  if (packs) order_for_packing(long_row);
  values_.deliver(totals.value_dtype(), packs ? &order_ : nullptr, workspace);
  if (is_periodic) {
    const int64_t period = values_.strides()[deep_axis_] / width_of(totals.value_dtype());
    spare_totals_ = workspace.take(periods_in_row_ * period * totals.width());
  }
  // Down columns, a whole row shares one weight.
  down_columns_ = is_kept(order_[0]) && !has_own_weights(order_[0]);

  if (job.weights == nullptr) return;
  // Along rows, each value needs a weight beside it, even where the weights repeat.
  AxisOrder varying;
  for (const int axis : order_) {
    if (has_own_weights(axis) || !(down_columns_ || is_kept(axis))) varying.push_back(axis);
  }
  weights_.emplace(*job.weights, job.extra_access, job.tile, workspace);
  weights_->deliver(DType::kFloat64, &varying, workspace);
}

// In elements, or 0 if the kernels cannot take the tile as it lands.
int64_t TileFolder::contiguous_row() const {
  const int inner = order_[0];
  const bool is_usable = values_.strides()[inner] == job_.from.width() && !(is_kept(inner) && has_own_weights(inner));
  return is_usable ? job_.tile[inner] : 0;
}

bool TileFolder::has_pixels(int64_t row) const {
  if (totals_.kernels().across_channels == nullptr || order_.size() < 2 || row < 2 || is_kept(order_[0])) return false;
  const int64_t step = values_.strides()[order_[1]] / job_.from.width();
  return is_kept(order_[1]) && job_.tile[order_[1]] >= kLongRow && row <= step && step <= kernels::Channels::kMost;
}

// Finds the best deep axis, if any costs less for each element than `best`.
bool TileFolder::choose_period(Cost best) {
  if (totals_.kernels().join_totals == nullptr) return false;
  // The kernels are fastest on rows of whole strips.
  constexpr int64_t kStrip = 4 * simd::kBytes;
  for (const int axis : order_) {
    const int64_t periods = job_.tile[axis];
    const int64_t bytes = values_.strides()[axis];
    if (is_kept(axis) || periods < kFewestRows || bytes == 0) continue;
    const int64_t most = std::clamp<int64_t>(4 * kStrip / bytes, 1, periods / kFewestRows);
    const int64_t in_row = std::min(kStrip / std::gcd(bytes, kStrip), most);
    const auto elements = static_cast<Cost>(bytes) / static_cast<Cost>(job_.from.width());
    const Cost cost = (kJoinCost * static_cast<Cost>(in_row) + kPeriodCost / elements) / static_cast<Cost>(periods);
    if (cost >= best) continue;
    best = cost;
    deep_axis_ = axis;
    periods_in_row_ = static_cast<int>(in_row);
  }
  return deep_axis_ >= 0;
}

void TileFolder::order_for_packing(int64_t long_row) {
  std::array<int64_t, 2> elements = {1, 1};  // reduced, kept
  for (const int axis : order_) elements[is_kept(axis) ? 1 : 0] *= job_.tile[axis];
  // Where the innermost axis is long, and only stepped or reversed, keeping it inside saves a transpose.
  bool kept_inside =
      job_.tile[order_[0]] >= long_row ? is_kept(order_[0]) : elements[1] * long_row > elements[0] * kLongRow;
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
  if (weights_) weights_->load(extra_offset, extents);
  // Padding is not even read.
  if (weights_ && weights_->is_all_zeros()) return;
  values_.load(from_offset, extents);

  if (spare_totals_ != nullptr) return fold_periods(extents, totals);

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
  kernels::Fold kernel = down_columns_ ? totals_.kernels().down_columns : totals_.kernels().along_rows;
  if (has_pixels_ && extents[order_[0]] > 1 && extents[order_[1]] > 1) kernel = totals_.kernels().across_channels;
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
       .weight_pitch = rows.extra},
      kernel);
}

void TileFolder::fold_periods(const Dims& extents, std::byte* totals) const {
  const int width = width_of(totals_.value_dtype());
  const int period = static_cast<int>(values_.strides()[deep_axis_]) / width;
  const int periods = static_cast<int>(extents[deep_axis_]);
  const int in_row = std::min(periods_in_row_, periods);

  // The joins step through the spare totals, and the loops outside a period through the values.
  const auto longer = [](const Loop& a, const Loop& b) { return a.size > b.size; };
  Loops joins = {{.size = in_row, .values = period * totals_.width(), .totals = 0, .extra = 0}};
  Loops outside;
  int span = 1;
  Dims others = extents;
  others[deep_axis_] = 1;
  for (Loop loop : loops_for(others)) {
    const int reach = (loop.size - 1) * (loop.values / width);
    if (span + reach > period) {
      outside.push_back(loop);
      continue;
    }
    span += reach;
    loop.values = loop.values / width * totals_.width();
    joins.insert_sorted(loop, longer);
  }
  const Loop longest = joins.remove(0);

  const auto fold_one = [&](const kernels::FoldTile& part) {
    const auto fold_rows = [&](int first, int count, int rows) {
      totals_.kernels().down_columns({.values = part.values + first * period * width,
                                      .length = (count - 1) * period + span,
                                      .rows = rows,
                                      .pitch = count * period * width,
                                      .totals = spare_totals_,
                                      .flip = totals_.flip()});
    };
    totals_.clear(spare_totals_, in_row * period);
    fold_rows(0, in_row, periods / in_row);
    if (const int left = periods % in_row; left > 0) fold_rows(periods - left, left, 1);
    const kernels::FoldTile join{.values = spare_totals_,
                                 .rows = longest.size,
                                 .pitch = longest.values,
                                 .totals = part.totals,
                                 .total_step = longest.totals};
    run(joins, joins.size(), join, totals_.kernels().join_totals);
  };
  run(outside, outside.size(), {.values = values_.origin(), .totals = totals}, fold_one);
}

template <class Body>
void TileFolder::run(const Loops& loops, int depth, const kernels::FoldTile& tile, const Body& body) const {
  if (depth == 0) return body(tile);
  const Loop& loop = loops[depth - 1];
  kernels::FoldTile part = tile;
  for (int i = 0; i < loop.size; ++i) {
    part.values = tile.values + i * loop.values;
    part.totals = tile.totals + i * loop.totals * totals_.width();
    if (totals_.has_companions()) part.companions = tile.companions + i * loop.totals * totals_.width();
    if (weights_) {
      part.weights = tile.weights + i * loop.extra;
    } else {
      part.index = tile.index + i * loop.extra;
    }
    run(loops, depth - 1, part, body);
  }
}

}  // namespace restride

#include "restride/engine/rearrange/rearranger.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include "restride/engine/plan/plan.h"
#include "restride/engine/tuning.h"

namespace restride {

using kernels::Sweep;

Rearranger::Method Rearranger::method_for(const Dims& extents) {
  if (extents != extents_) {
    extents_ = extents;
    plan();
  }
  return method_;
}

bool Rearranger::overreads(const Dims& extents) {
  const Method method = method_for(extents);
  if (method == Method::kChannels) {
    return channels_.move == kernels::Channels::Move::kSplit && channels_.planes[channels_.count - 1] == 0;
  }
  if (method == Method::kTranspose) {
    const int* last = &transposition_.column_to[transposition_.columns - 1];
    return nest_.width == 3 || last[0] == last[-1];
  }
  return method == Method::kPack || method == Method::kShuffle;
}

// Channels and long runs are foreseen however short their rows are; but not a mirror's, which zigzag.
bool Rearranger::has_wide_steps() const {
  if (method_ == Method::kChannels) return channels_.move != kernels::Channels::Move::kMirror;
  return nest_.width >= tuning::kCacheLine;
}

bool Rearranger::is_steady(int Sweep::* side) const {
  const Sweep& inner = sweeps_.inner;
  if (has_wide_steps()) return true;
  if (nest_.axes.empty() && sweeps_.outer.size == 1) return true;
  // Loads that overlap and go backward are foreseen poorly, in one stream.
  if (method_ == Method::kPack && inner.*side < 0 && target_ != Target::kUncached) return false;
  const int step = std::abs(inner.*side);
  return step <= tuning::kCacheLine && inner.size * step >= tuning::kSteadySweep;
}

bool Rearranger::reads_steadily(const Dims& extents) {
  return method_for(extents) != Method::kTranspose && is_steady(&Sweep::from);
}

int Rearranger::crowding(const Dims& extents) {
  return method_for(extents) == Method::kTranspose ? kernels::crowding_of_rows(nest_.width, transposition_) : 1;
}

bool Rearranger::fetches_columns() const {
  return target_ == Target::kTile && transposition_.columns > kernels::Transposition::kStrip &&
         transposition_.rows * nest_.width >= tuning::kShortestFetchedColumn &&
         std::abs(transposition_.column_to[1]) >= tuning::kNearestFetchedColumns;
}

bool Rearranger::has_steady_columns() const {
  const int length = transposition_.rows * nest_.width;
  if (nest_.width == 4 && transposition_.column_to[1] == length && length <= tuning::kLongestPackedColumn) return true;
  // With three-byte elements the stores overlap, and gain from a fetch however long the columns are.
  return nest_.width != 3 && transposition_.columns <= kernels::Transposition::kStrip &&
         length >= tuning::kSteadyColumn;
}

bool Rearranger::writes_steadily(const Dims& extents) {
  return method_for(extents) == Method::kTranspose ? has_steady_columns() || fetches_columns() : is_steady(&Sweep::to);
}

bool Rearranger::needs_no_help(const Dims& extents, bool is_crosswise) {
  if (method_for(extents) == Method::kTranspose)
    return target_ != Target::kUncached && crowding(extents) <= tuning::kMostCrowding;
  if (has_wide_steps()) return true;
  // Narrow elements between gaps are better merged on a stage.
  const bool is_plain = method_ == Method::kElements || method_ == Method::kRuns;
  if (is_plain && nest_.width < simd::kBytes && sweeps_.inner.to != nest_.width) return false;
  return !is_crosswise && is_steady(&Sweep::from) && is_steady(&Sweep::to);
}

void Rearranger::run(const std::byte* from, std::byte* to, const Dims& extents) {
  method_for(extents);
  loop(nest_.axes.size(), from + nest_.from, to + nest_.to);
}

void Rearranger::plan() {
  nest_.axes.clear();
  nest_.from = nest_.to = 0;
  nest_.width = width_;
  for (int axis = 0; axis < extents_.size(); ++axis) {
    Sweep next{.size = static_cast<int>(extents_[axis]),
               .from = static_cast<int>(from_strides_[axis]),
               .to = static_cast<int>(to_strides_[axis])};
    if (next.size == 1 || next.to == 0) continue;
    if (next.to < 0) nest_.reverse(next);
    nest_.axes.insert_sorted(next, [](const Sweep& a, const Sweep& b) { return a.to < b.to; });
  }
  merge_loops<true>(nest_.axes, [](const Sweep& outer, const Sweep& inner) {
    return outer.from == inner.from * inner.size && outer.to == inner.to * inner.size;
  });
  choose_method();
  if (method_ == Method::kTranspose) {
    transposer_ = kernels::transposer_for(nest_.width, transposition_);
    return;
  }
  const bool has_wide_chunks = method_ == Method::kRuns || method_ == Method::kChannels;
  const int inner =
      method_ == Method::kPack ? 0 : sweep_axis(nest_, tuning::kShortestSweep / (has_wide_chunks ? 2 : 1));
  sweeps_ = (target_ == Target::kUncached ? sweep_streams : sweep_rows)(nest_, inner);
  const auto [size, from, to, chunk] = sweeps_.inner;
  whole_chunks_ = size / chunk;
  // A packing's excess must stay inside the row.
  if (method_ == Method::kPack)
    whole_chunks_ = std::min(whole_chunks_, (size * to - simd::kBytes + chunk * to) / (chunk * to));
}

void Rearranger::choose_method() {
  // A run that both sides share can move as one wide element.
  Nest runs = nest_;
  if (!runs.axes.empty() && runs.axes[0].from == width_ && runs.axes[0].to == width_)
    runs.width *= runs.axes.remove(0).size;
  const bool is_word = runs.width <= simd::kBytes && std::has_single_bit(static_cast<unsigned>(runs.width));
  const Nest whole = is_word ? runs : nest_;
  const Method plain = method_ = is_word ? Method::kElements : Method::kRuns;
  nest_ = runs;
  int count = 1;
  for (const Sweep& axis : runs.axes) count *= axis.size;
  if (runs.width >= simd::kBytes || count < tuning::kFewestPlanned) return;

  Cost best = is_word ? tuning::kElementCost
                      : tuning::kShortRunCost * static_cast<Cost>(width_) / static_cast<Cost>(runs.width);
  const auto consider = [&](Method method, auto plan, auto& tables) {
    // Only a transposition takes three bytes as one element.
    Nest rest = method == Method::kTranspose && runs.width == 3 ? runs : whole;
    const int elements = rest.width / whole.width;
    const Cost cost = plan(rest, tables) / static_cast<Cost>(elements);
    if (cost >= best) return;
    best = cost;
    method_ = method;
    nest_ = rest;
  };
  consider(Method::kChannels, plan_channels, channels_);
  if (method_ != Method::kChannels) consider(Method::kTranspose, plan_transposition, transposition_);
  if (method_ != plain && best <= unbeatable_by_shuffles(whole.width)) return;
  const bool may_rewrite = target_ == Target::kWorkspace;
  consider(
      Method::kShuffle, [&](Nest& nest, Shuffles& tables) { return plan_shuffles(nest, tables, may_rewrite); },
      shuffles_);
  consider(Method::kPack, plan_packing, packing_);
}

void Rearranger::loop(int depth, const std::byte* from, std::byte* to) const {
  if (depth == 0) return method_ == Method::kTranspose ? transpose(from, to) : sweep(from, to);
  const Sweep& axis = nest_.axes[depth - 1];
  for (int at = 0; at < axis.size; at += axis.chunk) {
    const int index = std::min(at, axis.size - axis.chunk);
    loop(depth - 1, from + index * axis.from, to + index * axis.to);
  }
}

void Rearranger::transpose(const std::byte* from, std::byte* to) const {
  if (fetches_columns()) return kernels::fetch_and_transpose(transposer_, from, to, nest_.width, transposition_);
  transposer_(from, to, transposition_, 0, transposition_.columns);
}

void Rearranger::sweep(const std::byte* from, std::byte* to) const {
  const auto [size, from_stride, to_stride, chunk] = sweeps_.inner;
  kernels::Grid grid{.inner = {.count = 0, .from = chunk * from_stride, .to = chunk * to_stride},
                     .outer = sweeps_.outer};
  int at = 0;
  for (int left = whole_chunks_; left > 0; left -= grid.inner.count, at += grid.inner.count * chunk) {
    grid.inner.count = std::min(left, sweeps_.stretch);
    call_kernel(from + at * from_stride, to + at * to_stride, grid);
  }
  for (grid.inner.count = 1; at < size; at += chunk) {
    const int index = std::min(at, size - chunk);
    if (method_ == Method::kPack) {
      kernels::pack_exactly(from + index * from_stride, to + index * to_stride, packing_, grid);
    } else {
      call_kernel(from + index * from_stride, to + index * to_stride, grid);
    }
  }
}

void Rearranger::call_kernel(const std::byte* from, std::byte* to, const kernels::Grid& grid) const {
  switch (method_) {
    case Method::kRuns:
      return kernels::copy_runs(from, to, nest_.width, grid);
    case Method::kChannels:
      return kernels::move_channels(from, to, nest_.width, channels_, grid);
    case Method::kPack:
      return kernels::pack(from, to, packing_, grid);
    case Method::kShuffle:
      for (const kernels::Shuffle& pattern : shuffles_) kernels::shuffle(from, to, pattern, grid);
      return;
    default:
      return kernels::copy_elements(from, to, nest_.width, grid);
  }
}

}  // namespace restride

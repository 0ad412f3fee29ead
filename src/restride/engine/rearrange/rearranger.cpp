#include "restride/engine/rearrange/rearranger.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include "restride/engine/plan/plan.h"
#include "restride/engine/tuning.h"

namespace restride {
namespace {

using kernels::Sweep;

// A loop for the kernel itself to run: the innermost with enough chunks to pay for starting it, or else the longest.
Sweep take_sweep(Nest& nest, int enough) {
  const auto chunks = [&](int i) { return nest.axes[i].size / nest.axes[i].chunk; };
  if (nest.axes.empty()) return {.size = 1, .from = 0, .to = 0};
  int best = 0;
  for (int i = 1; i < nest.axes.size() && chunks(best) < enough; ++i) {
    if (chunks(i) > chunks(best)) best = i;
  }
  return nest.axes.remove(best);
}

}  // namespace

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
    const auto& [move, count, planes] = channels_;
    return move == kernels::Channels::Move::kSplit && planes[count - 1] == 0;
  }
  if (method == Method::kTranspose) {
    const int* last = &transposition_.column_to[transposition_.columns - 1];
    return last[0] == last[-1];
  }
  return method == Method::kPack || method == Method::kShuffle;
}

bool Rearranger::is_steady(int Sweep::* side) const {
  const Sweep& inner = grid_.inner;
  if (method_ == Method::kChannels || nest_.width >= tuning::kCacheLine) return true;
  if (nest_.axes.empty() && grid_.outer.size == 1) return true;
  // Loads that overlap and go backward are foreseen poorly.
  if (method_ == Method::kPack && inner.*side < 0) return false;
  const int step = std::abs(inner.*side);
  return step <= tuning::kCacheLine && inner.size * step >= tuning::kSteadySweep;
}

bool Rearranger::reads_steadily(const Dims& extents) {
  return method_for(extents) != Method::kTranspose && is_steady(&Sweep::from);
}

bool Rearranger::writes_steadily(const Dims& extents, bool is_beyond_cache) {
  if (method_for(extents) == Method::kTranspose)
    return !is_beyond_cache && transposition_.rows * nest_.width >= tuning::kSteadyRow;
  return is_steady(&Sweep::to);
}

bool Rearranger::needs_no_help(const Dims& extents, bool is_cached) {
  if (overreads(extents)) return false;
  if (method_ == Method::kTranspose) return is_cached;
  const bool repeats = grid_.inner.from == 0;
  return method_ == Method::kChannels || (nest_.width >= tuning::kCacheLine && (is_cached || repeats));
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
  if (method_ == Method::kTranspose) return;
  const bool has_wide_chunks = method_ == Method::kRuns || method_ == Method::kChannels;
  grid_.inner = method_ == Method::kPack
                    ? nest_.axes.remove(0)
                    : take_sweep(nest_, has_wide_chunks ? tuning::kShortestSweep / 2 : tuning::kShortestSweep);
  grid_.outer = take_sweep(nest_, std::max(tuning::kChunksInCall * grid_.inner.chunk / grid_.inner.size, 2));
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
  if (depth == 0) return call_kernel(from, to);
  const Sweep& axis = nest_.axes[depth - 1];
  for (int at = 0; at < axis.size; at += axis.chunk) {
    const int index = std::min(at, axis.size - axis.chunk);
    loop(depth - 1, from + index * axis.from, to + index * axis.to);
  }
}

void Rearranger::call_kernel(const std::byte* from, std::byte* to) const {
  switch (method_) {
    case Method::kRuns:
      return kernels::copy_runs(from, to, nest_.width, grid_);
    case Method::kChannels:
      return kernels::move_channels(from, to, nest_.width, channels_, grid_);
    case Method::kTranspose:
      return kernels::transpose(from, to, nest_.width, transposition_);
    case Method::kElements:
      return kernels::copy_elements(from, to, nest_.width, grid_);
    case Method::kPack:
      return kernels::pack(from, to, packing_, grid_);
    case Method::kShuffle:
      for (const kernels::Shuffle& pattern : shuffles_) kernels::shuffle(from, to, pattern, grid_);
  }
}

}  // namespace restride

#include "restride/engine/rearranger.h"

#include <algorithm>
#include <bit>

namespace restride {
namespace {

using kernels::Sweep;

// The loop that the kernel itself runs: the innermost that is long enough to pay for the call, or else the longest.
Sweep take_sweep(Nest& nest) {
  constexpr int kLongSweep = 16;
  const auto chunks = [&](int i) { return nest.axes[i].size / nest.axes[i].chunk; };
  if (nest.axes.empty()) return {.size = 1, .from = 0, .to = 0};
  int best = 0;
  for (int i = 1; i < nest.axes.size() && chunks(best) < kLongSweep; ++i) {
    if (chunks(i) > chunks(best)) best = i;
  }
  return nest.axes.remove(best);
}

}  // namespace

void Rearranger::run(const std::byte* from, std::byte* to, const Dims& extents) {
  if (extents != extents_) {
    extents_ = extents;
    plan();
  }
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
  for (int outer = nest_.axes.size() - 1; outer > 0; --outer) {
    Sweep& inner = nest_.axes[outer - 1];
    if (nest_.axes[outer].from == inner.from * inner.size && nest_.axes[outer].to == inner.to * inner.size) {
      inner.size *= nest_.axes.remove(outer).size;
    }
  }
  choose_method();
  if (method_ != Method::kTranspose) sweep_ = take_sweep(nest_);
}

void Rearranger::choose_method() {
  if (!nest_.axes.empty() && nest_.axes[0].from == width_ && nest_.axes[0].to == width_) {
    // A run that both sides share moves as one wide element if it can.
    run_bytes_ = nest_.axes[0].size * width_;
    if (run_bytes_ > simd::kBytes || std::has_single_bit(static_cast<unsigned>(run_bytes_))) {
      nest_.axes.remove(0);
      nest_.width = run_bytes_;
    }
  }
  method_ = nest_.width > simd::kBytes ? Method::kRuns : Method::kElements;
  int elements = 1;
  for (const Sweep& axis : nest_.axes) elements *= axis.size;
  constexpr int kWorthPlanning = 192;
  if (nest_.width >= simd::kBytes || elements < kWorthPlanning) return;

  const Nest whole = nest_;
  Cost best = kElementCost;
  const auto consider = [&](Method method, const Nest& rest, Cost cost) {
    if (cost >= best) return;
    best = cost;
    method_ = method;
    nest_ = rest;
  };
  Nest rest = whole;
  consider(Method::kTranspose, rest, plan_transposition(rest, transposition_));
  if (best <= unbeatable_by_shuffles(whole.width)) return;
  rest = whole;
  consider(Method::kShuffle, rest, plan_shuffles(rest, shuffles_));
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
      return kernels::copy_runs(from, to, run_bytes_, sweep_);
    case Method::kTranspose:
      return kernels::transposer(nest_.width)(from, to, transposition_);
    case Method::kElements:
      return kernels::element_copier(nest_.width)(from, to, sweep_);
    case Method::kShuffle:
      for (const kernels::Shuffle& pattern : shuffles_) kernels::shuffle(from, to, pattern, sweep_);
  }
}

}  // namespace restride

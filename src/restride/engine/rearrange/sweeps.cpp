#include "restride/engine/rearrange/sweeps.h"

#include <algorithm>
#include <cstdlib>

#include "restride/engine/tuning.h"

namespace restride {
namespace {

using kernels::kStreams;
using kernels::Sweep;

int chunks_in(const Sweep& axis) { return axis.size / axis.chunk; }

Sweep take_axis(Nest& nest, int axis) {
  return axis < 0 ? Sweep{.size = 1, .from = 0, .to = 0} : nest.axes.remove(axis);
}

// The axis with this stride in the source, or -1.
int axis_with(const Nest& nest, int stride) {
  int axis = nest.axes.size() - 1;
  while (axis >= 0 && nest.axes[axis].from != stride) --axis;
  return axis;
}

// So that the last stretch is no sliver.
Sweeps in_even_stretches(const Sweep& inner, const Sweep& outer, int most) {
  return {.inner = inner, .outer = outer, .stretch = divide_up(chunks_in(inner), divide_up(chunks_in(inner), most))};
}

}  // namespace

int sweep_axis(const Nest& nest, int enough) {
  int best = nest.axes.empty() ? -1 : 0;
  for (int i = 1; i < nest.axes.size() && chunks_in(nest.axes[best]) < enough; ++i) {
    if (chunks_in(nest.axes[i]) > chunks_in(nest.axes[best])) best = i;
  }
  return best;
}

Sweeps sweep_rows(Nest& nest, int inner) {
  const Sweep row = take_axis(nest, inner);
  const int enough = std::max(tuning::kChunksInCall * row.chunk / row.size, 2);
  return {.inner = row, .outer = take_axis(nest, sweep_axis(nest, enough)), .stretch = row.size};
}

Sweeps sweep_streams(Nest& nest, int inner) {
  if (inner < 0) return sweep_rows(nest, inner);
  // Runs, or short rows, that change places are read in order. Each then goes to a stream of its own.
  if (const int next = axis_with(nest, nest.width); next > 0 && nest.width >= tuning::kCacheLine) {
    const Sweep neighbours = nest.axes.remove(next);
    return in_even_stretches(neighbours, nest.axes.remove(0), 2 * kStreams);
  }
  const Sweep whole = nest.axes[inner];
  if (whole.size * whole.to < tuning::kShortestStreamedRow) {
    if (axis_with(nest, whole.size * whole.from) <= inner) return sweep_rows(nest, inner);
    nest.axes.remove(inner);
    return {.inner = whole, .outer = nest.axes.remove(axis_with(nest, whole.size * whole.from)), .stretch = whole.size};
  }

  int shared = nest.axes.size() - 1;
  while (shared >= 0 && chunks_in(nest.axes[shared]) < kStreams) --shared;
  if (shared < 0) return sweep_rows(nest, inner);
  Sweep streams = nest.axes[shared];
  nest.axes[shared].size = streams.chunk = divide_up(streams.size, kStreams);
  const Sweep row = nest.axes.remove(inner);
  const int step = row.chunk * std::max(std::abs(row.from), row.to);
  return in_even_stretches(row, streams, std::max(tuning::kStretch / step, tuning::kShortestSweep / 2));
}

}  // namespace restride

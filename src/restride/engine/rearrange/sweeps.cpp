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

// No more than `most`, and such that the last part is no sliver.
int even_part(int count, int most) { return divide_up(count, divide_up(count, most)); }

// Up to `most` chunks of an axis. If it has more, it stays in `nest`, and steps from part to part.
Sweep take_part(Nest& nest, int axis, int most) {
  if (chunks_in(nest.axes[axis]) <= most) return nest.axes.remove(axis);
  Sweep part = nest.axes[axis];
  part.size = nest.axes[axis].chunk = even_part(chunks_in(part), most) * part.chunk;
  return part;
}

Sweeps in_even_stretches(const Sweep& inner, const Sweep& outer, int most) {
  return {.inner = inner, .outer = outer, .stretch = even_part(chunks_in(inner), most)};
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
  // Where runs change places, each of a few that are neighbours on one side is a stream on the other.
  if (const int next = axis_with(nest, nest.width); next > 0 && nest.width >= tuning::kCacheLine) {
    const Sweep read = nest.axes.remove(next);
    const Sweep written = nest.axes.remove(0);
    const bool reads_streams = written.size < std::min(read.size, 2 * kStreams);
    return in_even_stretches(reads_streams ? written : read, reads_streams ? read : written, 2 * kStreams);
  }
  // The same goes for short rows, which the kernel takes whole.
  const Sweep whole = nest.axes[inner];
  if (const int next = axis_with(nest, whole.size * whole.from);
      whole.size * whole.to < tuning::kShortestStreamedRow && next > inner + 1) {
    const Sweep rows = take_part(nest, next, 2 * kStreams);
    return {.inner = nest.axes.remove(inner), .outer = rows, .stretch = whole.size};
  }

  // The streams share the outermost axis that is long enough, which may be that of the row itself.
  int shared = nest.axes.size() - 1;
  while (shared >= 0 && chunks_in(nest.axes[shared]) < kStreams) --shared;
  if (shared < 0) return sweep_rows(nest, inner);
  Sweep streams = nest.axes[shared];
  nest.axes[shared].size = streams.chunk = divide_up(streams.size, tuning::kShuffledStreams);
  const int step = whole.chunk * std::max(std::abs(whole.from), whole.to);
  const int stretch = std::max(tuning::kStretch / step, tuning::kShortestSweep / 2);
  // Short axes inside the row come back to its lines, so they take their turns after each stretch.
  const Sweep row = inner > 0 ? take_part(nest, inner, stretch) : nest.axes.remove(inner);
  return in_even_stretches(row, streams, stretch);
}

}  // namespace restride

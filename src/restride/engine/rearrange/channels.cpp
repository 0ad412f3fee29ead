// Finds two to four channels that are interleaved on one side of a copy, and on the other are planes or reversed; or
// one that runs backward.
#include <algorithm>
#include <cstdlib>

#include "restride/engine/rearrange/patterns.h"
#include "restride/engine/tuning.h"

namespace restride {
namespace {

using kernels::Channels;
using kernels::Sweep;

// A split may leave channels out, as RGB does of RGBA, or take them in reverse.
bool plan_split(Nest& nest, Channels& channels) {
  const Sweep pixels = nest.axes[0];
  const int count = pixels.from / nest.width;
  if (count < 2 || count > Channels::kMost || pixels.from % nest.width != 0) return false;
  const int lanes = simd::kBytes / nest.width;
  const int deep = Channels::split_depth(nest.width, count) * lanes;
  const bool is_shallow = pixels.size < std::max(deep, tuning::kShortestDeepSplit) && pixels.size % deep != 0;
  const int chunk = is_shallow ? lanes : deep;
  if (pixels.size < chunk) return false;
  for (int i = 1; i < nest.axes.size(); ++i) {
    Sweep& axis = nest.axes[i];
    if (axis.from == 0 || axis.from % nest.width != 0 || (axis.size - 1) * std::abs(axis.from) >= pixels.from) continue;
    if (axis.from < 0) nest.reverse(axis);
    channels = {.move = Channels::Move::kSplit, .count = count, .planes = {}, .is_shallow = is_shallow};
    for (int index = 1; index < axis.size; ++index) channels.planes[index * axis.from / nest.width] = index * axis.to;
    nest.axes.remove(i);
    nest.axes[0].chunk = chunk;
    return true;
  }
  return false;
}

bool plan_join(Nest& nest, Channels& channels) {
  const Sweep axis = nest.axes[0];
  const Sweep pixels = nest.axes[1];
  if (axis.size > Channels::kMost || pixels.from != nest.width || pixels.to != axis.size * nest.width) return false;
  channels = {.move = Channels::Move::kJoin, .count = axis.size, .planes = {}};
  for (int index = 1; index < axis.size; ++index) channels.planes[index] = index * axis.from;
  nest.axes.remove(0);
  return true;
}

bool plan_reverse(Nest& nest, Channels& channels) {
  const Sweep axis = nest.axes[0];
  const Sweep pixels = nest.axes[1];
  if (axis.size != 3 || axis.from != -nest.width || pixels.from != 3 * nest.width || pixels.to != pixels.from)
    return false;
  channels = {.move = Channels::Move::kReverse, .count = 3, .planes = {}};
  nest.from -= 2 * nest.width;
  nest.axes.remove(0);
  return true;
}

bool plan_mirror(Nest& nest, Channels& channels) {
  Sweep& pixels = nest.axes[0];
  const int chunk = kernels::kVectorsInLine * simd::kBytes / nest.width;
  if (pixels.from != -nest.width || pixels.size < 2 * chunk) return false;
  channels = {.move = Channels::Move::kMirror, .count = 1, .planes = {}};
  pixels.chunk = chunk;
  nest.from -= (chunk - 1) * nest.width;
  return true;
}

}  // namespace

Cost plan_channels(Nest& nest, Channels& channels) {
  const int lanes = simd::kBytes / nest.width;
  const Cost cost = 1 / static_cast<Cost>(lanes);
  if (nest.axes[0].to != nest.width) return kImpossible;
  if (plan_mirror(nest, channels) || plan_split(nest, channels)) return cost;
  if (nest.axes.size() < 2 || nest.axes[1].size < lanes) return kImpossible;
  if (!plan_join(nest, channels) && !plan_reverse(nest, channels)) return kImpossible;
  nest.axes[0].chunk = lanes;
  return cost;
}

}  // namespace restride

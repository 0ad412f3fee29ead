// Works out the tables that drive the channel, transpose, shuffle and packing kernels, and what each would cost.
#pragma once

#include "restride/core/dims.h"
#include "restride/kernels/move/move.h"
#include "restride/kernels/move/transpose.h"

namespace restride {

// The loops of a copy within the workspace, by rising stride in the destination.
struct Nest {
  SmallVector<kernels::Sweep, kMaxRank> axes;
  int from = 0;  // the first element's place, in bytes from the tile's origin
  int to = 0;
  int width = 1;

  // Makes `axis` run the other way, from its last element.
  void reverse(kernels::Sweep& axis) {
    from += (axis.size - 1) * axis.from;
    to += (axis.size - 1) * axis.to;
    axis.from = -axis.from;
    axis.to = -axis.to;
  }
};

// Roughly, cycles; for each element, unless it says otherwise.
using Cost = float;
inline constexpr Cost kImpossible = 1e9F;

// Where another kernel is this cheap, planning shuffles as well would be wasted.
constexpr Cost unbeatable_by_shuffles(int width) { return 0.18F * static_cast<Cost>(width) + 0.2F; }

// The most bytes of the destination that one round of shuffles covers.
inline constexpr int kMaxCellBytes = 192;
using Shuffles =
    SmallVector<kernels::Shuffle, kMaxCellBytes / simd::kBytes * simd::kBytes / kernels::Shuffle::kMaxLoads>;

// Each takes the axes that its kernel covers out of `nest`, or gives them a chunk.
Cost plan_channels(Nest& nest, kernels::Channels& channels);
Cost plan_transposition(Nest& nest, kernels::Transposition& matrix);
Cost plan_shuffles(Nest& nest, Shuffles& shuffles, bool may_rewrite_gaps);
// This one leaves the kernel's inner sweep first in `nest`.
Cost plan_packing(Nest& nest, kernels::Packing& packing);

}  // namespace restride

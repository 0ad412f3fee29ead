// Chooses the two loops that a kernel runs itself. They are taken out of `nest`, and the rest are left to its caller.
#pragma once

#include "restride/engine/rearrange/patterns.h"

namespace restride {

struct Sweeps {
  kernels::Sweep inner;
  kernels::Sweep outer;
  int stretch;  // how many chunks of the inner one a call takes
};

// The innermost axis with enough chunks to pay for starting a loop, or else the longest.
int sweep_axis(const Nest& nest, int enough);

// For a tile that is in the cache: each row from end to end.
Sweeps sweep_rows(Nest& nest, int inner);

// For one that is not: a short stretch in each of a few streams, far apart, and then the next stretch.
Sweeps sweep_streams(Nest& nest, int inner);

}  // namespace restride

#pragma once

#include "restride/engine/reduce/accumulator.h"

namespace restride {

// Sums or averages the two to four channels of each float32 pixel, in one pass and with no totals. Returns false for
// any other job, and for one with a result that is not finite; the destination then remains to be written.
bool reduce_if_pixels(const ReduceJob& job, Workspace workspace);

}  // namespace restride

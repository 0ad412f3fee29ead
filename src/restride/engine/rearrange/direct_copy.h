// A copy between two memories that both have an address, in blocks too large for any stage.
#pragma once

#include "restride/core/tensor.h"
#include "restride/engine/context.h"
#include "restride/engine/plan/plan.h"

namespace restride {

// Returns false, having done nothing, for a copy that does better in small tiles, which can be staged or fetched ahead.
// The two tensors must not overlap.
bool copy_directly(Workspace workspace, Plan plan, const Tensor& from, const Tensor& to);

}  // namespace restride

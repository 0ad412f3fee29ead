#include "restride/engine/staging/loan.h"

#include <cstdlib>

#include "restride/engine/tuning.h"

namespace restride {

std::optional<Plan> cut_off_end(Plan& plan, Operand operand, int64_t elements) {
  int best = -1;
  int64_t most_parts = tuning::kStagedEndShare - 1;
  const auto end_along = [&](int axis) { return divide_up(elements, std::abs(plan.axes[axis].strides[operand])); };
  for (int axis = 0; axis < plan.rank(); ++axis) {
    const int64_t parts = plan.axes[axis].strides[operand] == 0 ? 0 : plan.axes[axis].size / end_along(axis);
    if (std::min<int64_t>(parts, tuning::kThinEndShare) <= most_parts) continue;
    most_parts = parts;
    best = axis;
  }
  if (best < 0) return std::nullopt;

  Plan end = plan;
  PlanAxis& axis = plan.axes[best];
  const int64_t size = end.axes[best].size = end_along(best);
  axis.size -= size;
  const bool is_last = axis.strides[operand] > 0;
  for (Operand each = 0; each < plan.operands(); ++each) {
    (is_last ? end : plan).offsets[each] += (is_last ? axis.size : size) * axis.strides[each];
  }
  if (size == 1) end.axes.remove(best);
  end.merge();
  return end;
}

}  // namespace restride

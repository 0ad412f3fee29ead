#include "restride/ops/axes.h"

#include "restride/core/error.h"

namespace restride {

int resolve_axis(int64_t axis, int rank, const Dims& shape) {
  if (rank == 0) fail_range("axis {} is out of range: shape [] has no axes", {axis});
  if (axis < -rank || axis >= rank) {
    fail_range("axis {} is out of range for shape {}: use {} to {}", {axis, shape, -rank, rank - 1});
  }
  return static_cast<int>(axis < 0 ? axis + rank : axis);
}

void check_rank(int rank) {
  if (rank > kMaxRank) fail_range("the result would have {} axes, but the limit is {}", {rank, kMaxRank});
}

AxisSet::AxisSet(const std::optional<Dims>& axes, const Dims& shape) {
  if (!axes) {
    bits_ = (1U << shape.size()) - 1;
    return;
  }
  for (const int64_t given : *axes) {
    const int axis = resolve_axis(given, shape);
    if (has(axis)) fail_range("axes {} name axis {} twice; name each at most once", {*axes, axis});
    bits_ |= 1U << axis;
  }
}

Dims AxisSet::collapse(const Dims& shape, bool keep_dims) const {
  Dims result;
  for (int axis = 0; axis < shape.size(); ++axis) {
    if (keep_dims || !has(axis)) result.push_back(has(axis) ? 1 : shape[axis]);
  }
  return result;
}

int64_t AxisSet::count(const Dims& shape) const {
  int64_t result = 1;
  for (int axis = 0; axis < shape.size(); ++axis) result *= has(axis) ? shape[axis] : 1;
  return result;
}

}  // namespace restride

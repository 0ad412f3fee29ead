#include "restride/engine/plan.h"

#include <cstdlib>

namespace restride {

Plan::Plan(const Layout& to, const Layout& from, const Layout* extra)
    : offsets{to.offset, from.offset, extra != nullptr ? extra->offset : 0} {
  for (int axis = 0; axis < to.rank(); ++axis) {
    if (to.shape[axis] == 1) continue;
    axes.push_back({.size = to.shape[axis],
                    .strides = {to.strides[axis], from.strides[axis], extra != nullptr ? extra->strides[axis] : 0}});
  }
}

Dims Plan::sizes() const {
  Dims result;
  for (const PlanAxis& axis : axes) result.push_back(axis.size);
  return result;
}

Dims Plan::strides(Operand operand) const {
  Dims result;
  for (const PlanAxis& axis : axes) result.push_back(axis.strides[operand]);
  return result;
}

void Plan::reverse(int axis) {
  PlanAxis& turned = axes[axis];
  for (int operand = 0; operand < kOperandCount; ++operand) {
    offsets[operand] += (turned.size - 1) * turned.strides[operand];
    turned.strides[operand] = -turned.strides[operand];
  }
}

void Plan::sort_by(Operand operand) {
  // Less one and unsigned, 0 becomes the largest of all.
  const auto key = [operand](const PlanAxis& axis) {
    return static_cast<uint64_t>(std::abs(axis.strides[operand])) - 1;
  };
  for (int next = 1; next < rank(); ++next) {
    for (int at = next; at > 0 && key(axes[at]) > key(axes[at - 1]); --at) std::swap(axes[at], axes[at - 1]);
  }
}

void Plan::merge() {
  for (int outer = rank() - 2; outer >= 0; --outer) {
    PlanAxis& inner = axes[outer + 1];
    bool continues = true;
    for (int operand = 0; operand < kOperandCount; ++operand) {
      continues &= axes[outer].strides[operand] == inner.strides[operand] * inner.size;
    }
    if (continues) {
      inner.size *= axes[outer].size;
      axes.remove(outer);
    }
  }
  if (axes.empty()) axes.push_back({.size = 1, .strides = {1, 1, 0}});
}

void Plan::follow_destination() {
  for (int axis = 0; axis < rank(); ++axis) {
    if (axes[axis].strides[kTo] < 0) reverse(axis);
  }
  sort_by(kTo);
  merge();
}

}  // namespace restride

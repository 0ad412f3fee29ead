#include "restride/engine/plan/plan.h"

#include <algorithm>
#include <cassert>
#include <cstdlib>

namespace restride {

Plan::Plan(const Layout& to) : offsets{to.offset} {
  for (int axis = 0; axis < to.rank(); ++axis) {
    if (to.shape[axis] != 1) axes.push_back({.size = to.shape[axis], .strides = {to.strides[axis]}});
  }
}

Operand Plan::add(const Layout* layout) {
  int source = 0;
  for (PlanAxis& axis : axes) {
    while (layout != nullptr && layout->shape[source] == 1) ++source;
    assert(layout == nullptr || layout->shape[source] == axis.size);
    axis.strides.push_back(layout != nullptr ? layout->strides[source++] : 0);
  }
  offsets.push_back(layout != nullptr ? layout->offset : 0);
  return operands() - 1;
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

Layout Plan::layout(Operand operand) const {
  return {.shape = sizes(), .strides = strides(operand), .offset = offsets[operand]};
}

void Plan::reverse(int axis) {
  PlanAxis& turned = axes[axis];
  for (int operand = 0; operand < operands(); ++operand) {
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
  merge_loops<false>(axes, [](const PlanAxis& outer, const PlanAxis& inner) {
    return std::ranges::equal(outer.strides, inner.strides,
                              [&](int64_t step, int64_t stride) { return step == stride * inner.size; });
  });
  if (!axes.empty()) return;
  axes.push_back({.size = 1, .strides = PerOperand::filled(operands(), 0)});
  for (Operand operand = 0; operand <= kFrom && operand < operands(); ++operand) axes[0].strides[operand] = 1;
}

void Plan::follow_destination() {
  for (int axis = 0; axis < rank(); ++axis) {
    if (axes[axis].strides[kTo] < 0) reverse(axis);
  }
  sort_by(kTo);
  merge();
}

std::string Plan::to_string() const {
  const auto list = [](const PerOperand& numbers) {
    std::string text;
    for (const int64_t number : numbers) text += (text.empty() ? "(" : ", ") + std::to_string(number);
    return text + ")";
  };
  std::string text;
  for (const PlanAxis& axis : axes) {
    text += (text.empty() ? "" : ", ") + std::to_string(axis.size) + " x " + list(axis.strides);
  }
  return text + " at " + list(offsets);
}

}  // namespace restride

// A plan is a job's loop nest: its axes from outermost to innermost, each with one stride for every operand.
#pragma once

#include <cstdint>
#include <string>

#include "restride/core/layout.h"

namespace restride {

// An operand's place in a plan. The destination is the first, and the sources follow.
using Operand = int;
inline constexpr Operand kTo = 0;
inline constexpr Operand kFrom = 1;
inline constexpr Operand kExtra = 2;

// Enough for the gradient of a formula: its tensors, the result's gradient, and a destination that is read too.
inline constexpr int kMaxOperands = 20;
using PerOperand = SmallVector<int64_t, kMaxOperands>;

struct PlanAxis {
  int64_t size;
  PerOperand strides;
};

// Joins the neighbours in a list of loops that every operand steps through as one. `continues(outer, inner)` says
// whether they do, and `InnerFirst` which way the list runs.
template <bool InnerFirst, class Loops, class Continues>
void merge_loops(Loops& loops, Continues continues) {
  for (int second = loops.size() - 1; second > 0; --second) {
    const int outer = InnerFirst ? second : second - 1;
    auto& inner = loops[InnerFirst ? second - 1 : second];
    if (!continues(loops[outer], inner)) continue;
    inner.size *= loops[outer].size;
    loops.remove(outer);
  }
}

struct Plan {
  SmallVector<PlanAxis, kMaxRank> axes;
  PerOperand offsets;

  // The destination's axes, but for those of size 1.
  explicit Plan(const Layout& to);
  Plan(const Layout& to, const Layout& from) : Plan(to) { add(&from); }
  Plan(const Layout& to, const Layout& from, const Layout* extra) : Plan(to, from) { add(extra); }

  // Adds an operand of the destination's shape, before any axis is moved. With no layout, its strides are 0.
  Operand add(const Layout* layout);

  int rank() const { return axes.size(); }
  int operands() const { return offsets.size(); }
  Dims sizes() const;
  Dims strides(Operand operand) const;
  Layout layout(Operand operand) const;

  // Visits the same elements, with this axis running backward in every operand.
  void reverse(int axis);

  // Orders the axes by falling stride in one operand; where it is 0, they go outermost.
  void sort_by(Operand operand);

  // Joins the neighbours that every operand steps through as one axis, and leaves at least one axis.
  void merge();

  // Reverses, sorts and merges, so that the destination is met in rising order.
  void follow_destination();

  // Such as "480 x (640, 1920), 640 x (1, 3) at (0, 2)": each axis's size and strides, and then the offsets.
  std::string to_string() const;
};

}  // namespace restride

// A plan is a job's loop nest: its axes from outermost to innermost, each with one stride for every operand.
#pragma once

#include <array>
#include <cstdint>

#include "restride/core/layout.h"

namespace restride {

// kExtra is a copy's scaling, or a reduction's weights or indices.
enum Operand : uint8_t { kTo, kFrom, kExtra, kOperandCount };

struct PlanAxis {
  int64_t size;
  std::array<int64_t, kOperandCount> strides;
};

struct Plan {
  SmallVector<PlanAxis, kMaxRank> axes;
  std::array<int64_t, kOperandCount> offsets;

  // The axes of layouts that have one shape, but for those of size 1. `extra` may be null.
  Plan(const Layout& to, const Layout& from, const Layout* extra);

  int rank() const { return axes.size(); }
  Dims sizes() const;
  Dims strides(Operand operand) const;

  // Visits the same elements, with this axis running backward in every operand.
  void reverse(int axis);

  // Orders the axes by falling stride in one operand; where it is 0, they go outermost.
  void sort_by(Operand operand);

  // Joins the neighbours that every operand steps through as one axis, and leaves at least one axis.
  void merge();

  // Reverses, sorts and merges, so that the destination is met in rising order.
  void follow_destination();
};

}  // namespace restride

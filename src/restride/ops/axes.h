#pragma once

#include <cstdint>
#include <optional>

#include "restride/core/dims.h"

namespace restride {

// Turns an axis that may count from the end into one of 0 to `rank` - 1. `shape` is for the message.
int resolve_axis(int64_t axis, int rank, const Dims& shape);

inline int resolve_axis(int64_t axis, const Dims& shape) { return resolve_axis(axis, shape.size(), shape); }

// Refuses a result with more axes than a tensor may have.
void check_rank(int rank);

// Some of a shape's axes.
class AxisSet {
 public:
  // Refuses an axis that is out of range or named twice. No list means every axis.
  AxisSet(const std::optional<Dims>& axes, const Dims& shape);

  bool has(int axis) const { return (bits_ >> axis & 1) != 0; }

  // `shape` with these axes at size 1, or without them.
  Dims collapse(const Dims& shape, bool keep_dims) const;

  // How many elements of `shape` collapse into one.
  int64_t count(const Dims& shape) const;

 private:
  uint32_t bits_ = 0;
};

}  // namespace restride

#pragma once

#include <bit>
#include <cstdint>

#include "restride/core/limits.h"
#include "restride/core/small_vector.h"

namespace restride {

// One number for each axis: a shape, strides, a position or a list of axes.
using Dims = SmallVector<int64_t, kMaxRank>;

// A size that is not known yet. Only shape rules accept it.
inline constexpr int64_t kUnknown = -1;

inline Dims with_unknown_as_one(Dims shape) {
  for (int64_t& size : shape) size = size == kUnknown ? 1 : size;
  return shape;
}

inline int64_t product(const Dims& sizes) {
  int64_t result = 1;
  for (const int64_t size : sizes) result *= size;
  return result;
}

inline int64_t dot(const Dims& position, const Dims& strides) {
  int64_t result = 0;
  for (int axis = 0; axis < position.size(); ++axis) result += position[axis] * strides[axis];
  return result;
}

template <class T>
constexpr T divide_up(T count, T unit) {
  return (count + unit - 1) / unit;
}

template <class T>
constexpr T round_up(T count, T unit) {
  return divide_up(count, unit) * unit;
}

// Rounded down.
constexpr int log2_of(int number) { return 31 - std::countl_zero(static_cast<uint32_t>(number)); }

}  // namespace restride

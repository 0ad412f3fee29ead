// Kernels that fold a matrix in the workspace into running totals, along its rows or down its columns.
// They may read a vector past each row's end, and rewrite unchanged a vector's worth of totals past the last.
#pragma once

#include <cstddef>
#include <cstdint>

#include "restride/core/dtype.h"

namespace restride::kernels {

// Exact for the longest sum of 64-bit integers.
__extension__ using Int128 = __int128;

struct FoldTile {
  const std::byte* values;
  int length;  // contiguous elements in a row
  int rows;
  int pitch;  // bytes from row to row

  // Along rows, row `r` joins total `r * total_step`. Down columns, column `c` joins total `c`.
  std::byte* totals;
  int total_step;
  // Beside each total: the sum of its weights (float64), or the index of its best value (as wide as the value).
  std::byte* companions;

  // Bits to invert in each value first. That turns a minimum into a maximum, and one signedness into the other.
  uint64_t flip;

  // The index of the first element, and how it grows from row to row.
  int index;
  int index_step;

  // float64. Along rows there is one for each element, and down columns one for each row.
  const std::byte* weights;
  int weight_pitch;
};

using Fold = void (*)(const FoldTile& tile);

struct FoldKernels {
  Fold along_rows;
  Fold down_columns;
};

// Each takes the dtype of the values: float32, float64, or where integers are named, either 64-bit one.

// Into float64 totals; integers, which must be unsigned once flipped, into Int128 ones.
FoldKernels sum_kernels(DType values);

// Into float64 totals.
FoldKernels sum_of_squares_kernels(DType values);
FoldKernels weighted_sum_kernels(DType values);

// Into totals of the values' own type, left flipped; integers must be signed once flipped. NaN wins.
FoldKernels max_kernels(DType values);
FoldKernels argmax_kernels(DType values);

}  // namespace restride::kernels

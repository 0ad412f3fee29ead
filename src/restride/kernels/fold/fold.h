// Kernels that fold a matrix into running totals, along its rows or down its columns.
// They may read a vector past each row's end, and rewrite unchanged a vector's worth of totals past the last.
#pragma once

#include <cstddef>
#include <cstdint>

#include "restride/core/dtype.h"

namespace restride::kernels {

// Exact for the longest sum of 64-bit integers.
__extension__ using Int128 = __int128;

struct FoldMatrix {
  const std::byte* values;
  int length = 1;  // contiguous elements in a row
  int rows = 1;
  int pitch = 0;             // bytes from row to row
  bool is_uncached = false;  // read where it lies, and not just staged

  // Along rows, row `r` joins total `r * total_step`. Down columns, column `c` joins total `c`.
  std::byte* totals;
  int total_step = 0;

  // Bits to invert in each value first. That turns a minimum into a maximum, and one signedness into the other.
  uint64_t flip = 0;

  // For an arg-max: where each total was found, in an integer as wide as the total; the index of the first value; and
  // how that grows from row to row.
  std::byte* indices = nullptr;
  int first_index = 0;
  int index_step = 0;

  // Along rows there is one for each value, and down columns one for each row.
  const std::byte* weights = nullptr;
  int weight_pitch = 0;
};

using Fold = void (*)(const FoldMatrix& matrix);

struct FoldKernels {
  Fold along_rows;
  Fold down_columns;
  // Takes rows of one total each, as the other two leave them. Kernels with weights or indices have none.
  Fold join_totals = nullptr;
  // From this length on, `along_rows` is fast on short rows too, if their totals are neighbours.
  int shortest_row = INT32_MAX;
};

// Each takes the dtype of the values: float32 or float64, and integers too where they are named.

// Into float64 totals, but 64-bit integers into Int128 ones. Integers must be unsigned once flipped.
FoldKernels sum_kernels(DType values);

// A float32 sum of this many terms is right to 1e-6: it takes 15 roundings of 2^-24 each, and its result one more.
inline constexpr int kShallowSum = 16;
// float32 into float32 totals, which are good for that many values.
FoldKernels shallow_sum_kernels();

// Sums of products, into float64 totals. There are three kinds of weights:
//   float64  for float32 or float64 values. A value of weight 0 is skipped
//   float32  for float32 values: no more precise than their plain sum, and as prone to overflow. 0 times NaN may be NaN
//   int16    for int8 or uint8 values, and exact. None may be beyond kLargestWholeWeight
inline constexpr int kLargestWholeWeight = 4096;
FoldKernels weighted_sum_kernels(DType values, DType weights);

// Turns float64 weights into one of the other kinds, or returns false if it cannot stand for them all. Both buffers
// have room to overshoot.
bool narrow_weights(std::byte* from, std::byte* to, int count, DType narrow_dtype);

// Sums of the float64 weights alone, which leave the values unread.
FoldKernels weight_sum_kernels();

// What a variance needs to know of some values. All zeros stand for none.
struct Moments {
  double count;
  // The mean is `origin + offset`. One number would lose a spread that the mean dwarfs.
  double origin;
  double offset;
  double squares;  // the sum of the squared distances from the mean
};

// Into Moments. Bytes must be unsigned once flipped. float32 gives NaN where its squares overflow or vanish.
FoldKernels moments_kernels(DType values);

// Into totals of the values' own type, left flipped; integers must be signed once flipped. NaN wins.
FoldKernels max_kernels(DType values);
// Narrower integers have 32-bit totals, which begin at the lowest value of the narrow type.
FoldKernels argmax_kernels(DType values);

// Rows no longer than this are better split into channels than transposed.
inline constexpr int kLongestPixel = 4;

// Adds up the channels of each of four or more float32 pixels, and divides. Returns whether every result is finite.
bool merge_channels(const std::byte* from, std::byte* to, int pixels, int channels, int divisor);

}  // namespace restride::kernels

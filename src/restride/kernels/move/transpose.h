// Kernels that transpose a matrix between two places in memory. As in move.h, distances are in bytes, and a source may
// be read up to `kMoveOverread` past its end.
#pragma once

#include <array>
#include <cstddef>

#include "restride/kernels/simd/simd.h"

namespace restride::kernels {

// A matrix whose rows are contiguous in the source and whose columns are contiguous in the destination. Tables place
// them, so either may span several axes, in any direction.
struct Transposition {
  static constexpr int kMaxSide = 512;
  static constexpr int kStrip = 32;  // columns, which with their source still fit a first-level cache

  // The matrix is turned a square at a time, in registers. There an element of three bytes takes four.
  static constexpr int square_side(int width) { return simd::kBytes / (width == 3 ? 4 : width); }
  // Bytes may go half a square at a time.
  static constexpr int fewest_columns(int width) { return width == 1 ? simd::kBytes / 2 : square_side(width); }

  using Places = std::array<int, kMaxSide>;

  int rows;  // at least a square's side
  int columns;
  // An unwanted column is given the place of a wanted one before it, and the columns are then stored last to first.
  bool has_unwanted;
  Places row_from;
  Places column_to;
};

// How many lines of the first `count` places share a set of a first-level cache, on average. Past `kWays` they evict
// each other, as those that are a power of two apart soon do.
int crowding(const Transposition::Places& places, int count);

// The same for the rows that its kernel reads at once.
int crowding_of_rows(int width, const Transposition& matrix);

// Moves the columns from `first` to `end`, counted in the order in which they are stored.
using Transposer = void (*)(const std::byte* from, std::byte* to, const Transposition& matrix, int first, int end);

Transposer transposer_for(int width, const Transposition& matrix);

// Moves them all, and brings each strip into the cache just before storing it. That is for long columns that lie apart,
// whose stores would otherwise wait for their lines one after another.
void fetch_and_transpose(Transposer transposer, const std::byte* from, std::byte* to, int width,
                         const Transposition& matrix);

}  // namespace restride::kernels

// Kernels that move elements between two places in memory. They depend on an element's width, not its dtype.
// All distances are in bytes. Only a shuffle with `kept` bytes writes anything but the destination's elements.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "restride/kernels/simd/simd.h"
#include "restride/kernels/simd/streams.h"

namespace restride::kernels {

// How far past the last byte that they need a split, a transposition, a shuffle and a packing may read.
inline constexpr int kMoveOverread = 2 * simd::kBytes;

inline constexpr int kVectorsInLine = kLineBytes / simd::kBytes;

// An axis, taken `chunk` indices at a time. A ragged last chunk steps back and repeats some of the one before, so that
// no kernel needs code for a tail. As an outer loop it visits only the first index of each chunk.
struct Sweep {
  int size;
  int from;  // the source's stride
  int to;    // the destination's stride
  int chunk = 1;
};

// Whole chunks, one or more.
struct Steps {
  int count;
  int from;
  int to;
};

// The two loops that a kernel runs itself.
struct Grid {
  Steps inner;
  Sweep outer;
};

// Copies a run of `length` bytes, three or more, at each index.
void copy_runs(const std::byte* from, std::byte* to, int length, const Grid& grid);

// Copies `kStreams` runs side by side, each of a cache line or more.
void copy_streams(const std::byte* from, std::ptrdiff_t from_apart, std::byte* to, std::ptrdiff_t to_apart,
                  std::ptrdiff_t length);

// Copies one element at each index.
void copy_elements(const std::byte* from, std::byte* to, int width, const Grid& grid);

// Up to four interleaved channels.
struct Channels {
  static constexpr int kMost = 4;

  enum class Move : uint8_t {
    kJoin,     // from planes; a chunk is a vector of each
    kSplit,    // into planes; a chunk is `split_depth` vectors of each, or one if it is shallow
    kReverse,  // three channels, last to first; two or four take one shuffle
    kMirror,   // the pixels of one channel, last to first; a chunk is a cache line
  };

  // Stores that take turns among planes are slow, so each gets a whole line at once if the registers can hold them.
  static constexpr int split_depth(int width, int count) {
    return count == 2 || (count == 3 && width >= 4) ? kVectorsInLine : kVectorsInLine / 2;
  }

  Move move;
  int count;
  // Where each plane is. They are stored last to first, so an unwanted one is given the place of one before it.
  std::array<int, kMost> planes;
  bool is_shallow = false;
};

void move_channels(const std::byte* from, std::byte* to, int width, const Channels& channels, const Grid& grid);

// Builds one vector of the destination from up to four of the source, for each chunk of a sweep. De-interleaving the
// green of float32 RGB, for one:
//
//   loads   G0 B0 R1 G1     G2 B2 R3 G3
//   picks   G0 G1 -- --  |  -- -- G2 G3
struct Shuffle {
  static constexpr int kMaxLoads = 4;
  static constexpr uint8_t kNoByte = 0x80;

  std::array<simd::U8, kMaxLoads> picks;
  simd::U8 kept;  // a mask of the destination's bytes that stay as they are
  std::array<int, kMaxLoads> from;
  int loads;
  int to;
};

void shuffle(const std::byte* from, std::byte* to, const Shuffle& pattern, const Grid& grid);

// Takes as many whole pixels as one load holds, and stores a vector whose excess the next store covers. So the inner
// sweep must leave no gap in the destination, and ends in `pack_exactly`. Reversing the channels of RGB, for one:
//
//   load    R0 G0 B0 R1 G1 B1 ... R4 G4 B4 R5
//   store   B0 G0 R0 B1 G1 R1 ... B4 G4 R4 --
struct Packing {
  Shuffle pattern;   // of one load
  bool is_in_order;  // so that no swizzle is needed
};

void pack(const std::byte* from, std::byte* to, const Packing& packing, const Grid& grid);

// The same with no excess, for the end of a row.
void pack_exactly(const std::byte* from, std::byte* to, const Packing& packing, const Grid& grid);

}  // namespace restride::kernels

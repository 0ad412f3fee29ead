#include "restride/kernels/move.h"

#include <algorithm>
#include <bit>

namespace restride::kernels {
namespace {

using simd::kBytes;
using simd::load;
using simd::store;
using simd::U8;
using simd::unrolled;

// Calls `body(from, to)` for each chunk, two at a time.
template <class Body>
[[gnu::always_inline]] inline void for_each_chunk(const std::byte* from, std::byte* to, const Sweep& sweep, Body body) {
  const int from_step = sweep.from * sweep.chunk;
  const int to_step = sweep.to * sweep.chunk;
  const int chunk = sweep.chunk;
  const int last = sweep.size - chunk;
  int at = 0;
  int read = 0;
  int written = 0;
  for (; at + chunk <= last; at += 2 * chunk, read += 2 * from_step, written += 2 * to_step) {
    body(from + read, to + written);
    body(from + read + from_step, to + written + to_step);
  }
  for (; at < sweep.size; at += chunk) {
    const int index = std::min(at, last);
    body(from + index * sweep.from, to + index * sweep.to);
  }
}

template <class T>
void copy_elements(const std::byte* from, std::byte* to, const Sweep& sweep) {
  for_each_chunk(from, to, sweep, [](const std::byte* in, std::byte* out) { store(out, load<T>(in)); });
}

// Each round interleaves the top half of the rows with the bottom half, and log2(side) rounds transpose:
//
//   a0 a1 a2 a3      a0 c0 a1 c1      a0 b0 c0 d0
//   b0 b1 b2 b3  ->  a2 c2 a3 c3  ->  a1 b1 c1 d1
//   c0 c1 c2 c3      b0 d0 b1 d1      a2 b2 c2 d2
//   d0 d1 d2 d3      b2 d2 b3 d3      a3 b3 c3 d3
template <int Width, size_t Side>
[[gnu::always_inline]] inline void transpose_registers(std::array<U8, Side>& rows) {
  unrolled<std::countr_zero(Side)>([&](int) __attribute__((always_inline)) {
    const std::array<U8, Side> before = rows;
    unrolled<Side / 2>([&](int i) {
      rows[2 * i] = simd::interleave<Width, 0>(before[i], before[i + Side / 2]);
      rows[2 * i + 1] = simd::interleave<Width, 1>(before[i], before[i + Side / 2]);
    });
  });
}

template <int Width>
void transpose(const std::byte* from, std::byte* to, const Transposition& matrix) {
  constexpr int kSide = kBytes / Width;
  const int rows = matrix.rows;
  const int columns = matrix.columns;
  for (int next_row = 0; next_row < rows; next_row += kSide) {
    const int row = std::min(next_row, rows - kSide);
    std::array<const std::byte*, kSide> in;
    unrolled<kSide>([&](int i) { in[i] = from + matrix.row_from[row + i]; });
    std::byte* out = to + row * Width;
    for (int end = columns; end > 0; end -= kSide) {
      const int column = std::max(end - kSide, 0);
      const int* places = &matrix.column_to[column];
      std::array<U8, kSide> tile;
      unrolled<kSide>([&](int i) { tile[i] = load<U8>(in[i] + column * Width); });
      transpose_registers<Width>(tile);
      unrolled<kSide>([&](int i) { store(out + places[kSide - 1 - i], tile[kSide - 1 - i]); });
    }
  }
}

template <int Loads, bool Keeps>
void shuffle_with(const std::byte* from, std::byte* to, const Shuffle& pattern, const Sweep& sweep) {
  // Copies, or every store would make the compiler read the pattern again.
  const auto picks = pattern.picks;
  const auto places = pattern.from;
  const U8 kept = pattern.kept;
  for_each_chunk(from, to + pattern.to, sweep, [&](const std::byte* in, std::byte* out) {
    U8 result = Keeps ? load<U8>(out) & kept : U8{};
    unrolled<Loads>([&](int i) { result |= simd::swizzle(load<U8>(in + places[i]), picks[i]); });
    store(out, result);
  });
}

int log2_of(int width) { return std::countr_zero(static_cast<unsigned>(width)); }

}  // namespace

void copy_runs(const std::byte* from, std::byte* to, int length, const Sweep& sweep) {
  constexpr int kLine = 4 * kBytes;
  const auto [count, from_step, to_step, chunk] = sweep;
  for (int run = 0; run < count; ++run) {
    const std::byte* in = from + run * from_step;
    std::byte* out = to + run * to_step;
    int at = 0;
    for (; at + kLine <= length; at += kLine) {
      unrolled<4>([&](int i) { store(out + at + i * kBytes, load<U8>(in + at + i * kBytes)); });
    }
    for (; at < length; at += kBytes) {
      const int start = std::min(at, length - kBytes);
      store(out + start, load<U8>(in + start));
    }
  }
}

CopyElements element_copier(int width) {
  static constexpr std::array<CopyElements, 5> kKernels = {
      copy_elements<uint8_t>,  copy_elements<uint16_t>, copy_elements<uint32_t>,
      copy_elements<uint64_t>, copy_elements<U8>,
  };
  return kKernels[log2_of(width)];
}

Transpose transposer(int width) {
  static constexpr std::array<Transpose, 4> kKernels = {transpose<1>, transpose<2>, transpose<4>, transpose<8>};
  return kKernels[log2_of(width)];
}

void shuffle(const std::byte* from, std::byte* to, const Shuffle& pattern, const Sweep& sweep) {
  static constexpr std::array kKernels = {
      shuffle_with<1, false>, shuffle_with<2, false>, shuffle_with<3, false>, shuffle_with<4, false>,
      shuffle_with<1, true>,  shuffle_with<2, true>,  shuffle_with<3, true>,  shuffle_with<4, true>,
  };
  kKernels[pattern.loads - 1 + (simd::any(pattern.kept) ? Shuffle::kMaxLoads : 0)](from, to, pattern, sweep);
}

}  // namespace restride::kernels

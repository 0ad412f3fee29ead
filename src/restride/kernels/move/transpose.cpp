#include "restride/kernels/move/transpose.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "restride/core/dims.h"
#include "restride/kernels/simd/registers.h"
#include "restride/kernels/simd/streams.h"

namespace restride::kernels {
namespace {

using simd::kBytes;
using simd::load;
using simd::store;
using simd::U8;
using simd::unrolled;

void store_twelve(std::byte* to, U8 v) {
  store(to, simd::as<simd::U64>(v)[0]);
  store(to + 8, simd::as<simd::U32>(v)[2]);
}

// Turns squares, or `Columns` of each, `Depth` at a time.
template <int Width, int Columns = Transposition::square_side(Width), int Depth = 1>
class Turner {
 public:
  // `in(i)` is where a row lies, and `out(i)` where a column goes.
  template <class In, class Out>
  [[gnu::always_inline]] void turn(In in, Out out, bool ends_columns) const {
    std::array<Vectors<Columns>, Depth> squares;
    unrolled<Depth>([&](int n) __attribute__((always_inline)) { squares[n] = turned(in, n * kSide); });
    // The next square covers a whole vector's excess.
    if (Width == 3 && ends_columns) {
      unrolled<Columns>([&](int i) { store_twelve(out(Columns - 1 - i), squares[0][Columns - 1 - i]); });
      return;
    }
    unrolled<Columns>([&](int i) __attribute__((always_inline)) {
      std::byte* const column = out(Columns - 1 - i);
      unrolled<Depth>([&](int n) { store(column + n * kBytes, squares[n][Columns - 1 - i]); });
    });
  }

 private:
  static constexpr int kSide = Transposition::square_side(Width);

  template <class In>
  [[gnu::always_inline]] Vectors<Columns> turned(In in, int top) const {
    Vectors<Columns> square;
    unrolled<Columns>([&](int i) __attribute__((always_inline)) {
      if constexpr (Columns < kSide) {
        const auto half = [&](int row) { return simd::as<U8>(simd::U64{load<uint64_t>(in(top + row)), 0}); };
        square[i] = simd::interleave<Width, 0>(half(i), half(i + Columns));
      } else {
        square[i] = Width == 3 ? simd::swizzle(load<U8>(in(top + i)), spread_) : load<U8>(in(top + i));
      }
    });
    square = interleaved<kBytes / kSide>(square);
    if constexpr (Width == 3) unrolled<Columns>([&](int i) { square[i] = simd::swizzle(square[i], close_up_); });
    return square;
  }

  // Elements of three bytes are spread over lanes of four, and packed again.
  U8 spread_ = simd::opaque(simd::generate<U8>([](int i) { return i - i / 4; }));
  U8 close_up_ = simd::opaque(simd::generate<U8>([](int i) { return (i + i / 3) % kBytes; }));
};

// Where the square begins that is stored after `done` columns. `last` is the furthest that one can.
int column_at(int done, int last, bool has_unwanted) {
  const int place = std::min(done, last);
  return has_unwanted ? last - place : place;
}

// Two small squares fit the registers, and stores to one line go faster in pairs.
constexpr int rows_in_step(int width) { return Transposition::square_side(width) * (width >= 4 ? 2 : 1); }

// Along the destination's runs: a processor keeps many scattered loads in flight, but few scattered stores.
template <int Width, int Columns = Transposition::square_side(Width)>
void transpose_down(const std::byte* from, std::byte* to, const Transposition& matrix, int first, int end) {
  constexpr int kStep = rows_in_step(Width);
  const Turner<Width, Columns, kStep / Transposition::square_side(Width)> turner;
  const int rows = matrix.rows;
  const int last = matrix.columns - Columns;
  for (int next = first; next < end; next += Columns) {
    const int column = column_at(next, last, matrix.has_unwanted);
    std::array<std::byte*, Columns> out;
    unrolled<Columns>([&](int i) { out[i] = to + matrix.column_to[column + i]; });
    const std::byte* in = from + column * Width;
    int next_row = 0;
    do {
      const int row = std::min(next_row, rows - kStep);
      const int* places = &matrix.row_from[row];
      turner.turn([&](int i) { return in + places[i]; }, [&](int i) { return out[i] + row * Width; },
                  row * Width + kBytes > rows * Width);
    } while ((next_row += kStep) < rows);
  }
}

// For columns too short to repay starting a loop.
template <int Width>
void transpose_along(const std::byte* from, std::byte* to, const Transposition& matrix, int first, int end) {
  constexpr int kSide = Transposition::square_side(Width);
  const Turner<Width> turner;
  const int rows = matrix.rows;
  const int last = matrix.columns - kSide;
  const bool has_unwanted = matrix.has_unwanted;
  for (int next_row = 0; next_row < rows; next_row += kSide) {
    const int row = std::min(next_row, rows - kSide);
    std::array<const std::byte*, kSide> in;
    unrolled<kSide>([&](int i) { in[i] = from + matrix.row_from[row + i]; });
    std::byte* out = to + row * Width;
    int next = first;
    do {
      const int column = column_at(next, last, has_unwanted);
      const int* places = &matrix.column_to[column];
      turner.turn([&](int i) { return in[i] + column * Width; }, [&](int i) { return out + places[i]; }, true);
    } while ((next += kSide) < end);
  }
}

[[gnu::noinline]] void fetch_runs(const std::byte* origin, const int* places, int count, int length) {
  for (int first = 0; first < count; first += kStreams) {
    StreamPlaces streams;
    unrolled<kStreams>([&](int i) { streams[i] = places[std::min(first + i, count - 1)]; });
    fetch_streams(origin, streams, length);
  }
}

// Going along comes back to each column's line, which must still be in the cache.
[[gnu::noinline]] bool goes_along(int width, const Transposition& matrix) {
  if (matrix.rows < rows_in_step(width)) return true;
  return width != 3 && matrix.rows * width <= kLineBytes && matrix.columns > matrix.rows &&
         crowding(matrix.column_to, matrix.columns) <= kWays;
}

}  // namespace

[[gnu::noinline]] int crowding(const Transposition::Places& places, int count) {
  uint64_t sets = 0;
  int lines = 0;
  unsigned previous = ~0U;
  for (int i = 0; i < count; ++i) {
    const unsigned line = static_cast<unsigned>(places[i]) / kLineBytes;
    sets |= uint64_t{1} << line % (kPageBytes / kLineBytes);
    if (std::exchange(previous, line) != line) ++lines;
  }
  return lines / std::popcount(sets);
}

int crowding_of_rows(int width, const Transposition& matrix) {
  return crowding(matrix.row_from, goes_along(width, matrix) ? Transposition::square_side(width) : matrix.rows);
}

Transposer transposer_for(int width, const Transposition& matrix) {
  static constexpr std::array kAlong = {transpose_along<1>, transpose_along<2>, transpose_along<4>, transpose_along<8>};
  static constexpr std::array kDown = {transpose_down<1>, transpose_down<2>, transpose_down<4>, transpose_down<8>};
  if (width == 3) return transpose_down<3>;
  if (goes_along(width, matrix)) return kAlong[log2_of(width)];
  // Sixteen columns that are whole pages apart are more than one set of a first-level cache holds.
  const bool is_crowded = !matrix.has_unwanted && matrix.column_to[1] % kPageBytes == 0;
  if (width == 1 && (is_crowded || matrix.columns < kBytes)) return transpose_down<1, Transposition::fewest_columns(1)>;
  return kDown[log2_of(width)];
}

void fetch_and_transpose(Transposer transposer, const std::byte* from, std::byte* to, int width,
                         const Transposition& matrix) {
  for (int first = 0; first < matrix.columns; first += Transposition::kStrip) {
    const int end = std::min(first + Transposition::kStrip, matrix.columns);
    const int lowest = matrix.has_unwanted ? matrix.columns - end : first;
    fetch_runs(to, &matrix.column_to[lowest], end - first, matrix.rows * width);
    transposer(from, to, matrix, first, end);
  }
}

}  // namespace restride::kernels

#include "restride/kernels/move/move.h"

#include <algorithm>

#include "restride/core/dims.h"
#include "restride/kernels/simd/registers.h"

namespace restride::kernels {
namespace {

using simd::kBytes;
using simd::load;
using simd::store;
using simd::U8;
using simd::unrolled;

// Calls `body(from, to)` for each chunk. A body as short as the loop's own overhead is worth unrolling.
template <int Unroll = 1, class Body>
[[gnu::always_inline]] inline void for_each_chunk(const std::byte* from, std::byte* to, const Grid& grid, Body body) {
  const auto [inner, outer] = grid;
  int next = 0;
  // V8 moves nothing out of a loop that might not run, not even a constant.
  do {
    const int row = std::min(next, outer.size - outer.chunk);
    const std::byte* in = from + row * outer.from;
    std::byte* out = to + row * outer.to;
    const auto step = [&](int) __attribute__((always_inline)) {
      body(in, out);
      in += inner.from;
      out += inner.to;
    };
    const std::byte* const end = out + inner.count * inner.to;
    for (int left = inner.count; Unroll > 1 && left > Unroll; left -= Unroll) unrolled<Unroll>(step);
    do step(0);
    while (out != end);
  } while ((next += outer.chunk) < outer.size);
}

template <class T>
void copy_elements_of(const std::byte* from, std::byte* to, const Grid& grid) {
  for_each_chunk<4>(from, to, grid, [](const std::byte* in, std::byte* out) { store(out, load<T>(in)); });
}

// A run is a head and a tail that overlap, of `Count` parts each.
template <class Part, int Count = 1>
void copy_short_runs(const std::byte* from, std::byte* to, int length, const Grid& grid) {
  for_each_chunk<(Count == 1 ? 4 : 1)>(from, to, grid,
                                       [tail = length - Count * sizeof(Part)](const std::byte* in, std::byte* out) {
                                         unrolled<2 * Count>([&](int i) {
                                           const size_t at = i / Count * tail + i % Count * sizeof(Part);
                                           store(out + at, load<Part>(in + at));
                                         });
                                       });
}

void copy_line(const std::byte* from, std::byte* to) { store_vectors(to, load_vectors<kVectorsInLine>(from)); }

// Stores wait for their pages and lines one after another, so a run that repeats goes to several places at once.
void repeat_run(const std::byte* from, std::byte* to, int length, Grid grid) {
  constexpr int kPlaces = 6;  // AMD's processors are slower with eight
  const int count = grid.inner.count;
  const int share = grid.inner.count = divide_up(count, kPlaces);
  std::array<int, kPlaces> places;
  unrolled<kPlaces>([&](int i) { places[i] = std::min(i * share, count - share) * grid.inner.to; });
  for_each_chunk(from, to, grid, [&, last = length - kLineBytes](const std::byte* in, std::byte* out) {
    int next = 0;
    do {
      const int at = std::min(next, last);
      const auto line = load_vectors<kVectorsInLine>(in + at);
      unrolled<kPlaces>([&](int i) { store_vectors(out + at + (i == 0 ? 0 : places[i]), line); });
    } while ((next += kLineBytes) < length);
  });
}

void copy_long_runs(const std::byte* from, std::byte* to, int length, const Grid& grid) {
  if (grid.inner.from == 0 && grid.inner.count >= 2 * kStreams) return repeat_run(from, to, length, grid);
  for_each_chunk(from, to, grid, [last = length - kLineBytes](const std::byte* in, std::byte* out) {
    int at = 0;
    do copy_line(in + at, out + at);
    while ((at += kLineBytes) < last);
    copy_line(in + last, out + last);
  });
}

template <int Width, int Count, int Depth = Channels::split_depth(Width, Count)>
void split_channels(const std::byte* from, std::byte* to, const Channels& channels, const Grid& grid) {
  const auto places = channels.planes;
  for_each_chunk(from, to, grid, [&](const std::byte* in, std::byte* out) __attribute__((always_inline)) {
    std::array<Vectors<Count>, Depth> planes;
    unrolled<Depth>([&](int n) __attribute__((always_inline)) {
      planes[n] = split<Width>(load_vectors<Count>(in + n * Count * kBytes));
    });
    unrolled<Count>([&](int i) __attribute__((always_inline)) {
      const int plane = Count - 1 - i;
      std::byte* const place = plane == 0 ? out : out + places[plane];
      unrolled<Depth>([&](int n) { store(place + n * kBytes, planes[n][plane]); });
    });
  });
}

template <int Width, int Count>
void join_channels(const std::byte* from, std::byte* to, const Channels& channels, const Grid& grid) {
  const auto places = channels.planes;
  for_each_chunk(from, to, grid, [&](const std::byte* in, std::byte* out) __attribute__((always_inline)) {
    Vectors<Count> planes;
    unrolled<Count>([&](int i) { planes[i] = load<U8>(i == 0 ? in : in + places[i]); });
    store_vectors(out, join<Width>(planes));
  });
}

template <int Width>
void reverse_channels(const std::byte* from, std::byte* to, const Channels& /*unused*/, const Grid& grid) {
  for_each_chunk(from, to, grid, [](const std::byte* in, std::byte* out) __attribute__((always_inline)) {
    const auto planes = split<Width>(load_vectors<3>(in));
    store_vectors(out, join<Width, 3>({planes[2], planes[1], planes[0]}));
  });
}

template <int Width>
void mirror_channel(const std::byte* from, std::byte* to, const Channels& /*unused*/, const Grid& grid) {
  for_each_chunk(from, to, grid, [](const std::byte* in, std::byte* out) __attribute__((always_inline)) {
    constexpr U8 kOrder = lane_order<Width>([](int lane) { return kBytes / Width - 1 - lane; });
    const auto line = load_vectors<kVectorsInLine>(in);
    unrolled<kVectorsInLine>(
        [&](int n) { store(out + n * kBytes, simd::swizzle(line[kVectorsInLine - 1 - n], kOrder)); });
  });
}

template <int Width>
constexpr std::array kChannelKernels = {
    join_channels<Width, 2>,     join_channels<Width, 3>,     join_channels<Width, 4>,    split_channels<Width, 2>,
    split_channels<Width, 3>,    split_channels<Width, 4>,    reverse_channels<Width>,    mirror_channel<Width>,
    split_channels<Width, 2, 1>, split_channels<Width, 3, 1>, split_channels<Width, 4, 1>};

int place_among_kernels(const Channels& channels) {
  switch (channels.move) {
    case Channels::Move::kJoin:
      return channels.count - 2;
    case Channels::Move::kSplit:
      return channels.count + (channels.is_shallow ? 6 : 1);
    case Channels::Move::kReverse:
      return 6;
    default:
      return 7;
  }
}

template <int Loads, bool Keeps>
void shuffle_with(const std::byte* from, std::byte* to, const Shuffle& pattern, const Grid& grid) {
  // Copies, or every store would make the compiler read the pattern again.
  const auto picks = pattern.picks;
  const U8 kept = pattern.kept;
  std::array<int, Loads> places;
  unrolled<Loads>([&](int i) { places[i] = pattern.from[i] - pattern.from[0]; });
  for_each_chunk<(Loads == 1 && !Keeps ? 4 : 1)>(
      from + pattern.from[0], to + pattern.to, grid, [&](const std::byte* in, std::byte* out) {
        U8 result = Keeps ? load<U8>(out) & kept : U8{};
        unrolled<Loads>([&](int i) { result |= simd::swizzle(load<U8>(in + places[i]), picks[i]); });
        store(out, result);
      });
}

void store_first(std::byte* to, U8 v, int bytes) {
  std::array<std::byte, kBytes> all;
  store(all.data(), v);
  if (bytes >= 8) {
    store(to, load<uint64_t>(all.data()));
    return store(to + bytes - 8, load<uint64_t>(&all[bytes - 8]));
  }
  for (int i = 0; i < bytes; ++i) to[i] = all[i];
}

}  // namespace

void copy_runs(const std::byte* from, std::byte* to, int length, const Grid& grid) {
  static constexpr std::array kKernels = {copy_short_runs<uint16_t>, copy_short_runs<uint32_t>,
                                          copy_short_runs<uint64_t>, copy_short_runs<U8>,
                                          copy_short_runs<U8, 2>,    copy_long_runs};
  kKernels[std::min(log2_of(length - 1) - 1, 5)](from, to, length, grid);
}

[[gnu::noinline]] void copy_streams(const std::byte* from, std::ptrdiff_t from_apart, std::byte* to,
                                    std::ptrdiff_t to_apart, std::ptrdiff_t length) {
  std::ptrdiff_t next = 0;
  do {
    const std::ptrdiff_t at = std::min(next, length - kLineBytes);
    unrolled<kStreams>([&](int i) { copy_line(from + at + i * from_apart, to + at + i * to_apart); });
  } while ((next += kLineBytes) < length);
}

void copy_elements(const std::byte* from, std::byte* to, int width, const Grid& grid) {
  static constexpr std::array kKernels = {copy_elements_of<uint8_t>, copy_elements_of<uint16_t>,
                                          copy_elements_of<uint32_t>, copy_elements_of<uint64_t>, copy_elements_of<U8>};
  kKernels[log2_of(width)](from, to, grid);
}

void move_channels(const std::byte* from, std::byte* to, int width, const Channels& channels, const Grid& grid) {
  static constexpr std::array kKernels = {kChannelKernels<1>, kChannelKernels<2>, kChannelKernels<4>,
                                          kChannelKernels<8>};
  kKernels[log2_of(width)][place_among_kernels(channels)](from, to, channels, grid);
}

void shuffle(const std::byte* from, std::byte* to, const Shuffle& pattern, const Grid& grid) {
  static constexpr std::array kKernels = {
      shuffle_with<1, false>, shuffle_with<2, false>, shuffle_with<3, false>, shuffle_with<4, false>,
      shuffle_with<1, true>,  shuffle_with<2, true>,  shuffle_with<3, true>,  shuffle_with<4, true>,
  };
  kKernels[pattern.loads - 1 + (simd::any(pattern.kept) ? Shuffle::kMaxLoads : 0)](from, to, pattern, grid);
}

void pack(const std::byte* from, std::byte* to, const Packing& packing, const Grid& grid) {
  if (packing.is_in_order) return copy_elements(from, to, kBytes, grid);
  shuffle(from, to, packing.pattern, grid);
}

void pack_exactly(const std::byte* from, std::byte* to, const Packing& packing, const Grid& grid) {
  for_each_chunk(from, to, grid,
                 [picks = packing.pattern.picks[0], bytes = grid.inner.to](const std::byte* in, std::byte* out) {
                   store_first(out, simd::swizzle(load<U8>(in), picks), bytes);
                 });
}

}  // namespace restride::kernels

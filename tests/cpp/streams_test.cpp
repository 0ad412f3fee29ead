// Data that no near cache holds goes in several streams at once. Between them they must meet every element, and nothing
// else.
#include <algorithm>
#include <cstring>
#include <numeric>
#include <vector>

#include "expectations.h"
#include "restride/engine/map/fill.h"
#include "restride/engine/rearrange/rearranger.h"
#include "restride/engine/rearrange/tile_shapes.h"
#include "restride/engine/tuning.h"
#include "support/exact.h"

namespace restride::testing {
namespace {

// An operand full of random bytes.
class Noise : public Exact {
 public:
  Noise(Random& random, DType dtype, const Layout& layout, int spare_bytes = 0) : Exact(dtype, layout, spare_bytes) {
    for (size_t at = 0, size = bytes_.size(); at < size; at += sizeof(uint64_t)) {
      const uint64_t bits = random.bits();
      std::memcpy(&bytes_[at], &bits, std::min(sizeof(bits), size - at));
    }
  }

  std::byte* origin() { return &bytes_[static_cast<size_t>(tensor().layout.offset * tensor().width())]; }
  bool holds(const std::vector<std::byte>& bytes) const {
    return std::memcmp(bytes.data(), bytes_.data(), bytes_.size()) == 0;
  }

  // Its bytes as they would be with `source` copied to `place`, one element at a time.
  std::vector<std::byte> after_copy(const Noise& source, const Layout& place) const {
    std::vector<std::byte> result = bytes_;
    const Positions from = positions_of(source.tensor().layout);
    const Positions to = positions_of(place);
    const int width = tensor().width();
    for (size_t i = 0; i < to.size(); ++i) std::memcpy(&result[to[i] * width], &source.bytes_[from[i] * width], width);
    return result;
  }

  void clear() { std::memset(bytes_.data(), 0, bytes_.size()); }
};

bool copies_exactly(DType dtype, const Layout& layout) {
  Random random(1);
  const Noise from(random, dtype, layout);
  const Noise to(random, dtype, Layout::dense(layout.shape));
  const auto expected = to.after_copy(from, to.tensor().layout);
  Context context;
  copy(context, from.tensor(), to.tensor());
  return to.holds(expected);
}

TEST_CASE("streams copy any layout, and leave its gaps alone", "[copy][streams]") {
  for (uint64_t seed = 0; seed < 400; ++seed) {
    Random random(seed);
    const DType dtype = random.pick({DType::kUint8, DType::kInt16, DType::kFloat32, DType::kFloat64});
    Dims shape = {random.between(1, 3), random.between(1, 20), random.between(8, 150), random.between(1, 4)};
    if (random.one_in(3)) shape = {random.between(1, 20), random.between(1, 20), random.between(8, 40)};
    if (random.one_in(4)) shape = {random.between(500, 5000), random.between(1, 4)};
    Noise from(random, dtype, random_layout(random, shape, Use::kRead), kernels::kMoveOverread);
    Noise to(random, dtype, random.one_in(4) ? random_layout(random, shape, Use::kWrite) : Layout::dense(shape));
    const auto expected = to.after_copy(from, to.tensor().layout);
    const int width = width_of(dtype);
    Rearranger(width, in_bytes(from.tensor().layout.strides, width), in_bytes(to.tensor().layout.strides, width),
               Rearranger::Target::kUncached)
        .run(from.origin(), to.origin(), shape);
    CAPTURE(seed);
    REQUIRE(to.holds(expected));
  }
}

TEST_CASE("a transposition that fetches its columns stores them all, and no others", "[copy][streams]") {
  const DType dtype = GENERATE(DType::kUint8, DType::kInt16, DType::kFloat32, DType::kFloat64);
  const int64_t step = GENERATE(1, 2, -3);
  const int64_t pitch = GENERATE(as<int64_t>{}, tuning::kPage, -2600);
  const int width = width_of(dtype);
  for (const int64_t columns : {5, 16, 32, 33, 75}) {
    CAPTURE(width, step, pitch, columns);
    const Dims shape = {columns, tuning::kShortestFetchedColumn / width + 3};
    const auto layout = [&](int64_t across, int64_t along) {
      return Layout{
          .shape = shape, .strides = {across, along}, .offset = std::max<int64_t>(-across * (columns - 1), 0)};
    };
    Random random(1);
    Noise from(random, dtype, layout(step, 3 * columns), kernels::kMoveOverread);
    Noise to(random, dtype, layout(pitch / width, 1));
    const auto expected = to.after_copy(from, to.tensor().layout);
    Rearranger rearranger(width, in_bytes(from.tensor().layout.strides, width),
                          in_bytes(to.tensor().layout.strides, width), Rearranger::Target::kTile);
    if (step == 1 && columns > kernels::Transposition::kStrip) {
      CHECK(rearranger.method_for(shape) == Rearranger::Method::kTranspose);
      CHECK(rearranger.writes_steadily(shape));
    }
    rearranger.run(from.origin(), to.origin(), shape);
    REQUIRE(to.holds(expected));
  }
}

TEST_CASE("a large copy stays inside its operands", "[copy][streams]") {
  using enum DType;
  const auto [dtype, layout] = GENERATE(table<DType, Layout>({
      {kFloat64, view_of({237, 700}, "3:, 50:651", {0, 1})},
      {kFloat64, view_of({3, 13, 4001}, ":, 1:, 1:", {0, 1, 2})},
      {kFloat64, view_of({3, 181, 19, 13}, "", {0, 2, 1, 3})},
      {kFloat64, view_of({45007, 3}, "", {1, 0})},
      {kFloat64, view_of({3, 14, 16, 13, 16}, "", {1, 3, 2, 4, 0})},
      {kFloat64, Layout::dense({3, 1, 101}).stretched({3, 437, 101})},
      {kFloat64, view_of({2003, 3, 25}, ":, ::-1", {0, 1, 2})},
      {kFloat32, view_of({301, 601, 3}, ":, ::2", {0, 1, 2})},
      {kFloat32, view_of({2, 257, 1027}, "::-1, :, ::-2", {0, 1, 2})},
      {kFloat32, view_of({88003, 4}, ":, :3", {0, 1})},
      {kFloat32, view_of({88003, 4}, ":, :3", {1, 0})},
      {kUint8, view_of({577, 607, 3}, ":, ::-1", {0, 1, 2})},
      {kUint8, view_of({577, 607, 3}, "", {1, 0, 2})},
      {kUint8, view_of({701, 507, 3}, "", {1, 0, 2})},
      {kUint8, view_of({4096, 263}, "", {1, 0})},
      {kFloat32, view_of({263, 1024}, "", {1, 0})},
      {kFloat32, view_of({601, 1001}, ":, ::-2", {1, 0})},
  }));
  CAPTURE(text_of(layout));
  REQUIRE(layout.size() * width_of(dtype) > tuning::kLargestCached);
  CHECK(copies_exactly(dtype, layout));
}

TEST_CASE("a transposition knows when its rows evict each other", "[copy][streams]") {
  const auto is_crowded = [](const Layout& from) {
    Rearranger rearranger(4, in_bytes(from.strides, 4), in_bytes(Layout::dense(from.shape).strides, 4));
    REQUIRE(rearranger.method_for(from.shape) == Rearranger::Method::kTranspose);
    return rearranger.crowding(from.shape) > tuning::kMostCrowding;
  };
  CHECK(is_crowded(view_of({128, 1024}, ":, :64", {1, 0})));
  CHECK(is_crowded(view_of({128, 1024}, "::-1, :64", {1, 0})));
  CHECK(is_crowded(view_of({20, 2048}, ":, :64", {1, 0})));
  CHECK(is_crowded(view_of({7, 12, 1024}, ":, :, :64", {2, 1, 0})));
  CHECK_FALSE(is_crowded(view_of({128, 1040}, ":, :64", {1, 0})));
  // Short columns are turned four rows at a time.
  CHECK_FALSE(is_crowded(view_of({16, 1024}, ":, :64", {1, 0})));
}

TEST_CASE("rows and columns that crowd the cache are transposed all the same", "[copy][streams]") {
  const DType dtype = GENERATE(DType::kUint8, DType::kInt16, DType::kFloat32, DType::kFloat64);
  const Layout layout = GENERATE(view_of({131, 1024}, "", {1, 0}), view_of({67, 2048}, "::-1, 1::2", {1, 0}),
                                 view_of({7, 12, 2048}, "", {2, 1, 0}), view_of({8, 512, 37}, "", {2, 1, 0}),
                                 view_of({5, 1024, 19}, "", {2, 1, 0}), view_of({64, 64, 24}, "", {2, 1, 0}),
                                 view_of({64, 1024, 2}, ":, ::2, ::-1", {1, 0, 2}));
  CAPTURE(width_of(dtype), text_of(layout));
  CHECK(copies_exactly(dtype, layout));
}

TEST_CASE("a run that repeats reaches every place, however many there are", "[copy][streams]") {
  for (const int64_t length : {17, 32, 45}) {
    for (int64_t count = 14; count < 40; ++count) {
      CAPTURE(length, count);
      REQUIRE(copies_exactly(DType::kFloat32, Layout::dense({2, 1, length}).stretched({2, count, length})));
    }
  }
}

TEST_CASE("a large padding is filled between its runs", "[copy][streams]") {
  const int64_t margin = GENERATE(2, 21);
  Random random(2);
  const Noise from(random, DType::kFloat64, Layout::dense({2, 43, 501}));
  Noise expected(random, DType::kFloat64, Layout::dense({2, 150, 501 + 2 * margin}));
  const Noise to(random, DType::kFloat64, expected.tensor().layout);
  const Selections selected = {{.first = 0, .count = 2, .step = 1},
                               {.first = 90, .count = 43, .step = 1},
                               {.first = margin, .count = 501, .step = 1}};
  expected.clear();
  Context context;
  copy_and_fill_around(context, from.tensor(), to.tensor(), selected, Scalar<double>(DType::kFloat64, 0));
  CHECK(to.holds(expected.after_copy(from, selected_part(to.tensor(), selected).layout)));
}

TEST_CASE("narrow integers are summed down far columns without reading past the last", "[reduce][streams]") {
  const DType dtype = GENERATE(DType::kUint8, DType::kInt16);
  for (const int64_t rows : {3, 8, 33, 70, 131}) {
    CAPTURE(width_of(dtype), rows);
    constexpr int64_t kColumns = 389;
    Random random(3);
    const Noise x(random, dtype, Layout::dense({rows, kColumns}));
    const Noise y(random, DType::kFloat64, Layout::dense({kColumns}));
    Context context;
    Sum({.axes = Dims{0}, .dtype = DType::kFloat64}).forward(context, x.tensor(), y.tensor());
    std::vector<double> expected(kColumns);
    const std::byte* values = x.tensor().memory->address();
    for (int64_t i = 0; i < rows * kColumns; ++i) {
      expected[i % kColumns] +=
          dtype == DType::kUint8 ? simd::load<uint8_t>(values + i) : simd::load<int16_t>(values + 2 * i);
    }
    const std::byte* sums = y.tensor().memory->address();
    for (int64_t i = 0; i < kColumns; ++i) REQUIRE(simd::load<double>(sums + i * sizeof(double)) == expected[i]);
  }
}

TEST_CASE("a long row that is folded in streams counts each value once", "[reduce][streams]") {
  // With an even and an odd number of groups, and every length of tail.
  for (int64_t length = 8190; length < 8230; ++length) {
    std::vector<float> x(static_cast<size_t>(length));
    for (size_t i = 0; i < x.size(); ++i) x[i] = static_cast<float>(i % 251 + 1);
    float sum = 0;
    PointerMemory source(x.data());
    PointerMemory target(&sum);
    Context context;
    Sum({.axes = Dims{0}})
        .forward(context, {.memory = &source, .dtype = DType::kFloat32, .layout = Layout::dense({length})},
                 {.memory = &target, .dtype = DType::kFloat32, .layout = Layout::dense({})});
    CAPTURE(length);
    CHECK(sum == std::accumulate(x.begin(), x.end(), 0.0F));
  }
}

}  // namespace
}  // namespace restride::testing

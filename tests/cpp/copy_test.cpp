// The layouts that have kernels of their own, at every ragged size, and at sizes that cross the largest tiles.
#include <algorithm>
#include <array>
#include <cstring>
#include <map>
#include <numeric>

#include "expectations.h"

namespace restride::testing {
namespace {

using enum DType;

constexpr std::array kOneOfEachWidth = {kUint8, kFloat16, kFloat32, kFloat64};

void check_copy(DType dtype, const Layout& from, const Layout& to, Context* context = nullptr) {
  Random random(static_cast<uint64_t>(from.size()));
  Trial trial(random, 0, context);
  const Tensor x = trial.tensor(dtype, from);
  const Tensor y = trial.tensor(dtype, to);
  trial.run(y, [&] { copy(trial.context(), x, y); });
  trial.expect_bits(y, bits_of(x));
}

// From a view to a dense tensor, and back.
void check_both_ways(DType dtype, const Layout& view, Context* context = nullptr) {
  REQUIRE_NOTHROW(check_copy(dtype, view, Layout::dense(view.shape), context));
  REQUIRE_NOTHROW(check_copy(dtype, Layout::dense(view.shape), view, context));
}

TEST_CASE("transposes end right at every size", "[copy]") {
  const DType dtype = GENERATE(from_range(kOneOfEachWidth));
  for (int64_t rows = 1; rows <= 35; ++rows) {
    for (const int64_t columns : {5, 7, 8, 9, 15, 16, 17, 33, 100})
      check_both_ways(dtype, view_of({rows, columns}, "", {1, 0}));
  }
}

TEST_CASE("pictures of three bytes a pixel are turned every way at every size", "[copy]") {
  const char* slice = GENERATE("", "::-1", ":, ::-1", "::2, ::2", "1:, 1:");
  for (int64_t rows = 2; rows <= 19; ++rows) {
    for (const int64_t columns : {3, 4, 5, 23, 40})
      check_both_ways(kUint8, view_of({rows, columns, 3}, slice, {1, 0, 2}));
  }
}

TEST_CASE("rows are mirrored at every length", "[copy]") {
  const DType dtype = GENERATE(from_range(kOneOfEachWidth));
  for (int64_t length = 120; length <= 195; ++length) check_both_ways(dtype, view_of({3, length}, ":, ::-1", {0, 1}));
}

TEST_CASE("channels are split, joined, reversed and skipped at every size", "[copy]") {
  const DType dtype = GENERATE(from_range(kOneOfEachWidth));
  const int64_t channels = GENERATE(2, 3, 4);
  for (int64_t pixels = 200; pixels <= 216; ++pixels) {
    for (const char* slice : {"", ":, ::-1", "::-1", ":, :-1", "::2", ":, 1:2"}) {
      check_both_ways(dtype, view_of({pixels, channels}, slice, {0, 1}));
      check_both_ways(dtype, view_of({pixels, channels}, slice, {1, 0}));
    }
  }
}

TEST_CASE("channels are split in short rows of every length", "[copy]") {
  const DType dtype = GENERATE(from_range(kOneOfEachWidth));
  const int64_t channels = GENERATE(2, 3, 4);
  for (int64_t pixels = 2; pixels <= 66; ++pixels) {
    for (const char* slice : {"", ":, :, :-1"})
      check_both_ways(dtype, view_of({64 / pixels + 2, pixels, channels}, slice, {0, 2, 1}));
  }
}

TEST_CASE("short pixels are packed into rows without touching what follows each row", "[copy]") {
  Context context;
  const DType dtype = GENERATE(kUint8, kInt16, kFloat32);
  const char* slice = GENERATE(":, ::-1, :3", ":, ::2, :3", ":, :, 2::-1", ":, ::3, 1:", ":, :, ::2");
  for (const int64_t channels : {3, 4, 7}) {
    for (int64_t pixels = 300; pixels <= 305; ++pixels) {
      const Layout from = view_of({5, pixels, channels}, slice, {0, 1, 2});
      // The gap after each row rides along with it.
      const Layout to = view_of({5, from.shape[1] + 1, from.shape[2]}, ":, :-1", {0, 1, 2});
      REQUIRE_NOTHROW(check_copy(dtype, from, to, &context));
    }
  }
}

TEST_CASE("long rows and what surrounds them are written together", "[copy]") {
  Context context(GENERATE(Workspace::kSmallest, Workspace::kBest));
  const DType dtype = GENERATE(kUint8, kFloat32, kFloat64);
  const Dims shape = {3, 40, 1100};
  for (const char* slice : {":, 2:-1, 30:-40", "1:, ::-3, 1:", "::2, 37:", "1", "0, 0, :1", "..., :-1"}) {
    CAPTURE(name_of(dtype), slice);
    Random random(static_cast<uint64_t>(slice[0]));
    Trial trial(random, 0, &context);
    const StridedSlice op(slice);
    const Positions places = positions_of(op.forward(Layout::dense(shape)));
    const Tensor dy = trial.tensor(dtype, Layout::dense(op.output_shape(shape)));
    const Tensor dx = trial.tensor(dtype, Layout::dense(shape, 5));
    const Bits given = bits_of(dy);
    Bits expected(static_cast<size_t>(product(shape)), 0);
    for (size_t i = 0; i < places.size(); ++i) expected[static_cast<size_t>(places[i])] = given[i];
    REQUIRE_NOTHROW(trial.run(dx, [&] { op.backward(context, dy, dx, Write::kStore); }));
    REQUIRE_NOTHROW(trial.expect_bits(dx, expected));
  }
}

TEST_CASE_METHOD(Example, "padding around long rows takes its value from any dtype", "[copy]") {
  const Tensor x = trial_.tensor(kInt16, Layout::dense({2, 600}));
  set_values(x, Numbers(1200, 1));
  const Pad pad({1, 2}, {40, 3}, list(kFloat64, {-7}));
  const Tensor y = trial_.tensor(kInt16, Layout::dense({43, 605}));
  trial_.run(y, [&] { pad.forward(trial_.context(), x, y); });
  Numbers expected(static_cast<size_t>(y.layout.size()), -7);
  for (const int row : {1, 2}) std::fill_n(expected.begin() + row * 605 + 2, 600, 1);
  CHECK(values_of(y) == expected);
}

TEST_CASE("rows of every length are cropped", "[copy]") {
  for (int64_t length = 1; length <= 140; ++length)
    check_both_ways(kUint8, view_of({9, length + 3}, ":, 1:-2", {0, 1}));
}

TEST_CASE("large tensors cross the tiles of the default workspace", "[copy]") {
  Context context;
  for (const DType dtype : kOneOfEachWidth) {
    const int64_t side = 6400 / width_of(dtype) + 1;
    REQUIRE_NOTHROW(check_copy(dtype, view_of({side, 523}, "", {1, 0}), Layout::dense({523, side}), &context));
  }
  check_both_ways(kFloat32, view_of({1023, 1025}, "", {1, 0}), &context);
  check_both_ways(kUint8, view_of({301, 403, 4}, "..., 2::-1", {2, 0, 1}), &context);
  check_both_ways(kInt16, view_of({67, 129, 131}, "::-1, 1:, ::-1", {2, 1, 0}), &context);
  check_both_ways(kFloat32, view_of({3, 77, 12, 64}, "", {0, 2, 1, 3}), &context);
}

// Stands in for an array too long to allocate. An element that was never written holds its own position.
class VastMemory : public Memory {
 public:
  explicit VastMemory(int id) { placement_ = {.buffer = id, .shared = false}; }

  int64_t at(int64_t position) const { return written_.contains(position) ? written_.at(position) : position; }

  void read(const Runs& runs, std::byte* to, std::ptrdiff_t pitch) const override {
    visit(runs, pitch, [&](int64_t position, int64_t place) {
      const int64_t value = at(position);
      std::memcpy(to + place, &value, sizeof(value));
    });
  }
  void write(const Runs& runs, const std::byte* from, std::ptrdiff_t pitch) override {
    visit(runs, pitch, [&](int64_t position, int64_t place) { std::memcpy(&written_[position], from + place, 8); });
  }
  void copy(const Runs& runs, const Memory& source, int64_t start, int64_t stride) override {
    std::vector<std::byte> bytes(static_cast<size_t>(runs.count * runs.length * runs.width));
    const auto pitch = static_cast<std::ptrdiff_t>(runs.length * runs.width);
    source.read({.start = start, .stride = stride, .count = runs.count, .length = runs.length, .width = runs.width},
                bytes.data(), pitch);
    write(runs, bytes.data(), pitch);
  }

 private:
  static void visit(const Runs& runs, int64_t pitch, const std::function<void(int64_t, int64_t)>& body) {
    for (int64_t run = 0; run < runs.count; ++run) {
      for (int64_t i = 0; i < runs.length; ++i) body(runs.start + run * runs.stride + i, run * pitch + i * runs.width);
    }
  }

  std::map<int64_t, int64_t> written_;
};

TEST_CASE_METHOD(Example, "positions and strides need not fit in 32 bits", "[copy][reduce][limits]") {
  constexpr int64_t kFar = (int64_t{1} << 33) + 1;
  VastMemory source(1000);
  VastMemory target(1001);
  const Layout rows{.shape = {20, 150}, .strides = {-kFar, 1}, .offset = 50 * kFar};
  const Layout columns{.shape = rows.shape, .strides = {1, 3 * kFar}, .offset = kFar};
  const Layout from = GENERATE(false, true) ? rows : columns;
  const Layout to = GENERATE(false, true) ? rows : columns;
  const Tensor x{.memory = &source, .dtype = kInt64, .layout = from};
  copy(trial_.context(), x, {.memory = &target, .dtype = kInt64, .layout = to});
  Positions copied = positions_of(to);
  for (int64_t& position : copied) position = target.at(position);
  const Positions expected = positions_of(from);
  CHECK(copied == expected);

  const Layout sums{.shape = {20}, .strides = {kFar}, .offset = kFar};
  Sum({.axes = Dims{1}}).forward(trial_.context(), x, {.memory = &target, .dtype = kInt64, .layout = sums});
  CHECK(target.at(20 * kFar) == std::accumulate(expected.end() - 150, expected.end(), int64_t{0}));
}

}  // namespace
}  // namespace restride::testing

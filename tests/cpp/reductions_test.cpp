#include <algorithm>
#include <cmath>
#include <numeric>

#include "expectations.h"
#include "restride/engine/tuning.h"

namespace restride::testing {
namespace {

using enum DType;

constexpr Number kInt64Max = 0x1p63L - 1;
constexpr Number kUint64Max = 0x1p64L - 1;

struct Series {
  float first;
  float rest;
};

// The largest relative error in the means along one axis of a matrix, each of whose lines is the series.
Number mean_error(std::vector<float>& data, const Series& series, const Dims& shape, int axis) {
  static Context context;
  const int64_t lines = shape[1 - axis];
  const auto first = [&](int64_t line) -> float& {
    return data[static_cast<size_t>(axis == 0 ? line : line * shape[1])];
  };
  for (int64_t line = 0; line < lines; ++line) first(line) = series.first;
  std::vector<float> means(static_cast<size_t>(lines));
  PointerMemory input(data.data());
  PointerMemory output(means.data());
  Mean({.axes = Dims{axis}})
      .forward(context, {.memory = &input, .dtype = kFloat32, .layout = Layout::dense(shape)},
               {.memory = &output, .dtype = kFloat32, .layout = Layout::dense({lines})});
  for (int64_t line = 0; line < lines; ++line) first(line) = series.rest;

  const auto count = static_cast<Number>(shape[axis]);
  const Number exact = (series.first + (count - 1) * series.rest) / count;
  Number worst = 0;
  for (const float mean : means) worst = std::max(worst, std::isnan(mean) ? kInfinity : std::abs(mean / exact - 1));
  return worst;
}

TEST_CASE("a float32 mean is right to 1e-6 at any length, along either axis", "[reduce][accuracy]") {
  constexpr int64_t kCount = 1 << 25;
  const Series series = GENERATE(Series{.first = 0.1F, .rest = 0.1F}, Series{.first = 1, .rest = 0x1p-24F},
                                 Series{.first = 1, .rest = 0x1p-25F}, Series{.first = 3e38F, .rest = 3e38F});
  std::vector<float> data(kCount, series.rest);
  CAPTURE(series.rest);
  CHECK(mean_error(data, series, {1, kCount}, 1) <= 1e-6L);
  CHECK(mean_error(data, series, {kCount / 16, 2}, 0) <= 1e-6L);
  CHECK(mean_error(data, series, {kCount / 64, 64}, 0) <= 1e-6L);
  for (int64_t length = 1; length < 2000; length += 1 + length / 16) {
    for (const int64_t lines : {1, 3, 19, 70}) {
      CAPTURE(length, lines);
      REQUIRE(std::max(mean_error(data, series, {lines, length}, 1), mean_error(data, series, {length, lines}, 0)) <=
              1e-6L);
    }
  }
}

TEST_CASE_METHOD(Example, "float32 that overflows on the way still gives the right total", "[reduce]") {
  // Only the last of many blocks of results overflows.
  constexpr int64_t kRows = 20000;
  Numbers data(2 * kRows, 1);
  data[2 * kRows - 2] = data[2 * kRows - 1] = 0x1p127;
  Numbers expected(kRows, 1);
  expected.back() = 0x1p127;
  CHECK_NOTHROW(trial_.expect_values(apply(Mean({.axes = Dims{1}}), tensor(kFloat32, {kRows, 2}, data)), expected));

  Numbers cancelling(200, 0x1p127);
  std::fill(cancelling.begin() + 100, cancelling.end(), -0x1p127);
  CHECK(values(Sum({}), list(kFloat32, cancelling)) == Numbers{0});
  CHECK(values(Mean({}), list(kFloat16, Numbers(1000, 65504))) == Numbers{65504});
}

TEST_CASE_METHOD(Example, "the channels of every pixel are merged, however many the last batch has", "[reduce]") {
  const int64_t channels = GENERATE(2, 3, 4);
  const int64_t batch = tuning::kReduceStagedTile / 4 / channels;
  for (const int64_t pixels : {int64_t{65}, int64_t{70}, batch + 1, batch + 6}) {
    Numbers data;
    Numbers sums;
    Numbers means;
    for (int64_t pixel = 0; pixel < pixels; ++pixel) {
      for (int64_t channel = 0; channel < channels; ++channel) data.push_back(pixel + 2 * channel);
      means.push_back(pixel + channels - 1);
      sums.push_back(means.back() * channels);
    }
    const Tensor x = tensor(kFloat32, {pixels, channels}, data);
    CHECK_NOTHROW(trial_.expect_values(apply(Mean({.axes = Dims{1}}), x), means));
    CHECK_NOTHROW(trial_.expect_values(apply(Sum({.axes = Dims{1}}), x), sums));
  }
}

TEST_CASE_METHOD(Example, "integer means do not wrap", "[reduce]") {
  CHECK(values(Mean({.dtype = kInt64}), list(kInt64, {kInt64Max, kInt64Max, kInt64Max - 1})) == Numbers{kInt64Max - 1});
  CHECK(values(Mean({.dtype = kInt64}), list(kInt64, {-0x1p63L, -0x1p63L, 1 - 0x1p63L})) == Numbers{1 - 0x1p63L});
  CHECK(values(Mean({.dtype = kUint64}), list(kUint64, Numbers(5000, kUint64Max))) == Numbers{kUint64Max});
  CHECK(values(Mean({}), list(kInt64, {kInt64Max, -0x1p63L})) == Numbers{-0.5});
  CHECK(values(Mean({.dtype = kInt8}), list(kInt8, {-128, -127})) == Numbers{-127});
  CHECK(values(Mean({}), list(kBool, {1, 0, 1, 1})) == Numbers{0.75});
}

TEST_CASE_METHOD(Example, "integer sums saturate only at the end, unless they wrap", "[reduce]") {
  CHECK(values(Sum({}), list(kInt64, {kInt64Max, 1})) == Numbers{kInt64Max});
  CHECK(values(Sum({}), list(kInt64, {-0x1p63L, -1})) == Numbers{-0x1p63L});
  CHECK(values(Sum({}), list(kInt64, {kInt64Max, kInt64Max, -kInt64Max, -5})) == Numbers{kInt64Max - 5});
  CHECK(values(Sum({}), list(kUint64, {kUint64Max, 1})) == Numbers{kUint64Max});
  CHECK(values(Sum({.dtype = kUint8}), list(kUint8, {200, 100})) == Numbers{255});
  CHECK(values(Sum({.dtype = kUint8}, true), list(kUint8, {200, 100})) == Numbers{44});
  CHECK(values(Sum({}, true), list(kInt64, {kInt64Max, 1})) == Numbers{-0x1p63L});
}

TEST_CASE_METHOD(Example, "long sums of the largest integers are exact", "[reduce]") {
  // Past 2^19 terms 32-bit integers change kernels, and past 2^21 their sum no longer fits float64's 53 bits.
  const int64_t count = GENERATE(1 << 19, (1 << 19) + 1, (1 << 22) + 3);
  const DType dtype = GENERATE(kUint8, kInt16, kUint16, kInt32, kUint32);
  CAPTURE(count, name_of(dtype));
  const Number largest = held_by(dtype, kInfinity);
  const Tensor one = list(dtype, {largest});
  const Tensor x = one.with(one.layout.stretched({count}));
  CHECK(values(Sum({}), x) == Numbers{largest * static_cast<Number>(count)});
  CHECK(values(Mean({.dtype = dtype}), x) == Numbers{largest});
}

TEST_CASE_METHOD(Example, "no lane of a sum overflows on a run of the most extreme integers", "[reduce]") {
  const DType dtype = GENERATE(kInt8, kUint8, kInt16, kUint16, kInt32, kUint32);
  const Number extreme = held_by(dtype, GENERATE(1, -1) * kInfinity);
  const Dims shape = GENERATE(Dims{40000, 1}, Dims{9000, 3}, Dims{600, 70}, Dims{3, 5000});
  CAPTURE(name_of(dtype), extreme, shape);
  Context context;
  Trial trial(random_, 0, &context);
  const Tensor x = trial.tensor(dtype, Layout::dense(shape));
  set_values(x, Numbers(static_cast<size_t>(product(shape)), extreme));
  for (const int axis : {0, 1}) {
    const Sum sum({.axes = Dims{axis}});
    const Tensor y = trial.output(sum.output(x.spec()));
    sum.forward(context, x, y);
    CHECK(values_of(y) == Numbers(static_cast<size_t>(shape[1 - axis]), extreme * static_cast<Number>(shape[axis])));
  }
}

TEST_CASE_METHOD(Example, "windows that overlap each count their shared elements", "[reduce]") {
  constexpr int64_t kWindows = 2003;  // prime, so the last row of periods is short
  const int64_t hop = GENERATE(1, 3, 4);
  const int64_t width = hop + GENERATE(1, 2);
  Numbers data(static_cast<size_t>(kWindows * hop + width));
  for (size_t i = 0; i < data.size(); ++i) data[i] = static_cast<Number>(i % 97);
  Numbers expected(static_cast<size_t>(width));
  for (size_t i = 0; i < expected.size(); ++i) {
    for (int64_t window = 0; window < kWindows; ++window) expected[i] += data[static_cast<size_t>(window * hop) + i];
  }
  // Only a large workspace holds enough windows to fold them as periods.
  Context context(GENERATE(Workspace::kSmallest, Workspace::kBest));
  Trial trial(random_, 0, &context);
  const Tensor flat = trial.tensor(kFloat32, Layout::dense({std::ssize(data)}));
  set_values(flat, data);
  const Tensor windows = flat.with({.shape = {kWindows, width}, .strides = {hop, 1}});
  const Sum sum({.axes = Dims{0}});
  const Tensor sums = trial.output(sum.output(windows.spec()));
  trial.run(sums, [&] { sum.forward(context, windows, sums); });
  CHECK(values_of(sums) == expected);
}

TEST_CASE_METHOD(Example, "a weighted mean of equal integers is that integer", "[reduce]") {
  Numbers levels;
  Numbers pixels;
  for (int level = 0; level < 256; ++level) {
    levels.push_back(level);
    pixels.insert(pixels.end(), 3, level);
  }
  const Mean grey({.axes = Dims{1}, .dtype = kUint8}, list(kFloat64, {0.299, 0.587, 0.114}));
  CHECK(values(grey, tensor(kUint8, {256, 3}, pixels)) == levels);
  CHECK(values(grey, tensor(kUint8, {1, 3}, {255, 255, 254})) == Numbers{254});
}

TEST_CASE_METHOD(Example, "infinities and NaN spread as in IEEE arithmetic", "[reduce]") {
  const DType dtype = GENERATE(kFloat16, kFloat32, kFloat64);
  const Tensor x = tensor(dtype, {5, 2}, {1, 2, kInfinity, 1, 1, -kInfinity, kInfinity, -kInfinity, 1, kNan});
  const auto check = [&](const auto& op, const Numbers& expected) {
    CHECK_NOTHROW(trial_.expect_values(apply(op, x), expected));
  };
  const ReductionOptions rows{.axes = Dims{1}};
  check(Mean(rows), {1.5, kInfinity, -kInfinity, kNan, kNan});
  check(Mean(rows, list(kBool, {1, 0})), {1, kInfinity, 1, kInfinity, 1});
  check(Extreme(Reduction::kMax, rows), {2, kInfinity, 1, kInfinity, kNan});
  check(Extreme(Reduction::kMin, rows), {1, 1, -kInfinity, -kInfinity, kNan});
  check(Extreme(Reduction::kArgmin, rows), {0, 1, 1, 1, 1});
}

TEST_CASE_METHOD(Example, "an extreme is found at every place in a line", "[reduce]") {
  const DType dtype = GENERATE(kUint8, kInt16, kInt64, kFloat32, kFloat64);
  const int64_t size = GENERATE(2, 3, 5, 16, 23, 67);
  // Line `i` peaks at `i`, and again further on, along either axis.
  Numbers matrix;
  Numbers places;
  for (int64_t row = 0; row < size; ++row) {
    for (int64_t column = 0; column < size; ++column) {
      const bool is_peak = row == column || (row == size - 1 && column > 0);
      matrix.push_back(is_peak ? 9 : 1);
    }
    places.push_back(static_cast<Number>(row));
  }
  Numbers row_places = places;
  row_places.back() = 1;
  const Tensor x = trial_.tensor(dtype, Layout::dense({size, size}));
  for (const Number peak : {9.0L, is_float(dtype) ? kNan : kInfinity}) {
    CAPTURE(name_of(dtype), size, peak);
    std::ranges::replace(matrix, 9, peak);
    set_values(x, matrix);
    CHECK(values(Extreme(Reduction::kArgmax, {.axes = Dims{0}}), x) == places);
    CHECK(values(Extreme(Reduction::kArgmax, {.axes = Dims{1}}), x) == row_places);
    for (const int axis : {0, 1}) {
      const Tensor y = apply(Extreme(Reduction::kMax, {.axes = Dims{axis}}), x);
      CHECK_NOTHROW(trial_.expect_values(y, Numbers(places.size(), held_by(dtype, peak))));
    }
  }
}

TEST_CASE_METHOD(Example, "an index may be larger than its narrow values can count", "[reduce]") {
  constexpr int64_t kRows = 1500;
  constexpr int64_t kColumns = 83;
  Context context;
  Trial trial(random_, 0, &context);
  const DType dtype = GENERATE(kInt8, kUint8, kInt16, kUint16);
  const bool wants_most = GENERATE(false, true);
  CAPTURE(name_of(dtype), wants_most);
  Numbers matrix(kRows * kColumns, 5);
  Numbers places;
  for (int64_t column = 0; column < kColumns; ++column) {
    const int64_t row = column * 16;
    // An equal value further on must not win.
    for (const int64_t at : {row, kRows - 1}) matrix[static_cast<size_t>(at * kColumns + column)] = wants_most ? 6 : 4;
    places.push_back(static_cast<Number>(row));
  }
  const Extreme op(wants_most ? Reduction::kArgmax : Reduction::kArgmin, {.axes = Dims{0}});
  for (const Dims& strides : {Dims{kColumns, 1}, Dims{1, kRows}}) {
    const Tensor x = trial.tensor(dtype, {.shape = {kRows, kColumns}, .strides = strides});
    set_values(x, matrix);
    const Tensor y = trial.output(op.output(x.spec()));
    op.forward(context, x, y);
    CHECK(values_of(y) == places);
  }
}

TEST_CASE_METHOD(Example, "rows that are folded side by side keep to their own values", "[reduce]") {
  constexpr int64_t kRows = 39;
  Context context;
  Trial trial(random_, 0, &context);
  const DType dtype = GENERATE(kInt32, kInt64, kFloat32, kFloat64);
  for (int64_t length = 2; length <= 140; ++length) {
    CAPTURE(name_of(dtype), length);
    // Every row is larger than the one before, so a value that strays from the next row shows.
    const Tensor x = trial.tensor(dtype, Layout::dense({kRows, length}));
    Numbers counting(static_cast<size_t>(kRows * length));
    std::iota(counting.begin(), counting.end(), 0);
    set_values(x, counting);
    const auto check = [&](const auto& op, int64_t first, int64_t step) {
      const Tensor y = trial.output(op.output(x.spec()));
      op.forward(context, x, y);
      Numbers expected;
      for (int64_t row = 0; row < kRows; ++row) expected.push_back(static_cast<Number>(first + row * step));
      REQUIRE(values_of(y) == expected);
    };
    check(Sum({.axes = Dims{1}}), length * (length - 1) / 2, length * length);
    check(Extreme(Reduction::kMax, {.axes = Dims{1}}), length - 1, length);
    check(Extreme(Reduction::kMin, {.axes = Dims{1}}), 0, length);
  }
}

TEST_CASE_METHOD(Example, "a line of nothing but the worst value has its extreme at 0", "[reduce]") {
  const auto dtype = static_cast<DType>(GENERATE(range(0, kDTypeCount)));
  const int axis = GENERATE(0, 1);
  CAPTURE(name_of(dtype), axis);
  for (const bool wants_most : {false, true}) {
    const Number worst = held_by(dtype, wants_most ? -kInfinity : kInfinity);
    const Tensor x = tensor(dtype, {19, 19}, Numbers(361, worst));
    const ReductionOptions options{.axes = Dims{axis}};
    CHECK(values(Extreme(wants_most ? Reduction::kMax : Reduction::kMin, options), x) == Numbers(19, worst));
    CHECK(values(Extreme(wants_most ? Reduction::kArgmax : Reduction::kArgmin, options), x) == Numbers(19, 0));
  }
}

TEST_CASE_METHOD(Example, "neighbouring large integers are told apart", "[reduce]") {
  for (const DType dtype : {kInt32, kUint32, kInt64, kUint64}) {
    const Number top = held_by(dtype, kInfinity);
    const Tensor x = list(dtype, {top - 1, top, top - 2});
    CHECK(values(Extreme(Reduction::kArgmax, {}), x) == Numbers{1});
    CHECK(values(Extreme(Reduction::kMin, {}), x) == Numbers{top - 2});
  }
}

TEST_CASE_METHOD(Example, "weights lie along the one reduced axis, or line up with the leading axes", "[reduce]") {
  const Tensor hidden = tensor(kFloat32, {2, 2, 2}, {1, 2, 3, 4, 5, 6, 7, 8});
  const auto pool = [&](const Dims& shape, const Numbers& weights) {
    return values(Mean({.axes = Dims{1}}, tensor(kInt64, shape, weights)), hidden);
  };
  CHECK(pool({2}, {1, 3}) == Numbers{2.5, 3.5, 6.5, 7.5});
  CHECK(pool({2, 2}, {1, 0, 1, 1}) == Numbers{1, 2, 6, 7});
  CHECK(pool({2, 2}, {0, 0, 1, -1}) == Numbers{0, 0, 0, 0});

  const auto output = [&](const Dims& axes, const Dims& shape) {
    return Mean({.axes = axes}, blank(kFloat32, shape)).output({.dtype = kFloat32, .shape = {2, 3, 4}});
  };
  CHECK_REFUSED(kRange, "2 weights", output({1}, {2}));
  CHECK_REFUSED(kRange, "leading axes", output({2}, {2, 3}));
  CHECK_REFUSED(kRange, "leading axes", output({1}, {3, 4}));
  CHECK_REFUSED(kRange, "leading axes", output({1}, {2, 3, 4, 1}));
}

TEST_CASE_METHOD(Example, "l2 normalization survives the ends of float32's range", "[reduce]") {
  for (const Number unit : {0x1p-149L, 1.0L, 0x1p125L}) {
    CHECK(values(L2Normalize(0, 0), list(kFloat32, {3 * unit, -4 * unit})) == Numbers{0.6F, -0.8F});
  }
  CHECK(values(L2Normalize(0, 1e-12), list(kFloat32, {0, 0})) == Numbers{0, 0});
  CHECK(values(L2Normalize(0, 8), list(kInt8, {3, 4})) == Numbers{0.375, 0.5});
  CHECK_REFUSED(kRange, "epsilon", L2Normalize(0, -1).output({.dtype = kFloat32, .shape = {2}}));
  CHECK_REFUSED(kRange, "epsilon", L2Normalize(0, std::nan("")).output({.dtype = kFloat32, .shape = {2}}));
}

TEST_CASE("reductions refuse bad axes, and results that they cannot give", "[reduce][errors][limits]") {
  const auto floats = [](const Dims& shape) { return Spec{.dtype = kFloat32, .shape = shape}; };
  CHECK_REFUSED(kRange, "axis 2", Mean({.axes = Dims{2}}).output(floats({2, 3})));
  CHECK_REFUSED(kRange, "twice", Sum({.axes = Dims{1, -1}}).output(floats({2, 3})));
  CHECK_REFUSED(kRange, "NaN", Mean({.dtype = kInt32}).output(floats({0})));
  CHECK_REFUSED(kRange, "empty", Extreme(Reduction::kMax, {.axes = Dims{1}}).output(floats({2, 0})));
  CHECK_REFUSED(kRange, "one axis", Extreme(Reduction::kArgmax, {.axes = Dims{0, 1}}).output(floats({2, 3})));

  CHECK_NOTHROW(Extreme(Reduction::kArgmax, {}).output(floats({int64_t{1} << 31})));
  CHECK_REFUSED(kRange, "int32", Extreme(Reduction::kArgmin, {}).output(floats({(int64_t{1} << 31) + 1})));
  const Spec huge = floats({1 << 25, 1 << 25});
  CHECK_REFUSED(kRange, "limit", Mean({}).output(huge));
  CHECK_REFUSED(kRange, "limit", Sum({}).output(huge));
  CHECK_REFUSED(kRange, "limit", Extreme(Reduction::kMax, {}).output(huge));
}

}  // namespace
}  // namespace restride::testing

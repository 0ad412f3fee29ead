// Results cannot tell whether a layout reached its fast kernel, so these tests watch the kernels being called.
#include <cstring>
#include <map>

#include "expectations.h"
#include "restride/engine/reduce/blocks.h"
#include "support/exact.h"

namespace restride::testing {
namespace {

using enum DType;
using kernels::FoldKernels;
using kernels::FoldMatrix;

struct Call {
  const char* what;
  Reduction reduction;
  DType dtype;
  Layout layout;
  Dims axes;
  std::optional<DType> weights = {};  // all ones, along the one reduced axis
};

// What the kernels were given, counted in values.
struct Spy {
  std::span<const std::byte> source;
  FoldKernels real{};
  std::map<std::string, int64_t> values;

  void note(const std::string& direction, const FoldMatrix& m) {
    const bool is_in_place =
        !std::less()(m.values, source.data()) && std::less()(m.values, source.data() + source.size());
    const std::string rows = m.length >= 16 ? " long" : " short";
    values[direction + rows + (is_in_place ? ", in place" : ", moved")] += int64_t{m.length} * m.rows;
  }
};

Spy& spy() {
  static Spy only;
  return only;
}

// The way that most values went, which must lead to the `expected` kernels.
std::string route_of(const Call& call, const FoldKernels& expected) {
  static Context context;
  const Dims& shape = call.layout.shape;
  const AxisSet axes(call.axes, shape);
  const Exact x(call.dtype, call.layout);
  const bool is_index = call.reduction == Reduction::kArgmax;
  const bool keeps_dtype = is_float(call.dtype) || call.reduction == Reduction::kMax;
  const DType result = keeps_dtype ? call.dtype : kFloat64;
  const Exact y(is_index ? kInt32 : result, Layout::dense(axes.collapse(shape, true)));

  Dims along = Dims::filled(shape.size(), 1);
  along[static_cast<int>(call.axes[0])] = shape[static_cast<int>(call.axes[0])];
  const Exact ones(call.weights.value_or(kBool), Layout::dense(along));
  fill(context, ones.tensor(), Scalar<float>(kFloat32, 1));
  const Tensor weights = ones.tensor().with(ones.tensor().layout.stretched(shape));

  const ReduceOptions options{.reduction = call.reduction, .weights = call.weights ? &weights : nullptr};
  const ReduceJob job{.from = x.tensor(), .to = y.tensor(), .options = options, .count = axes.count(shape)};
  Accumulator accumulator = accumulator_for(job, Precision::kQuick);
  if (accumulator.kernels.along_rows != expected.along_rows) return "other kernels";
  spy() = {.source = x.bytes(), .real = accumulator.kernels, .values = {}};
  accumulator.kernels.along_rows = [](const FoldMatrix& m) {
    spy().note("along", m);
    spy().real.along_rows(m);
  };
  accumulator.kernels.down_columns = [](const FoldMatrix& m) {
    spy().note("down", m);
    spy().real.down_columns(m);
  };
  if (!reduce_in_blocks(job, accumulator, context.workspace())) return "given up";
  return std::ranges::max_element(spy().values, {}, [](const auto& entry) { return entry.second; })->first;
}

void check_route(const Call& call, const FoldKernels& kernels, const std::string& route) {
  CAPTURE(call.what);
  CHECK(route_of(call, kernels) == route);
}

Layout dense(const Dims& shape) { return Layout::dense(shape); }
Layout strided(const Dims& shape, const Dims& strides) { return {.shape = shape, .strides = strides}; }

TEST_CASE("each family of layouts reaches its kernel for sums", "[reduce][kernels]") {
  const auto check = [](const char* what, const Layout& layout, const Dims& axes, const std::string& route) {
    const bool is_shallow = AxisSet(axes, layout.shape).count(layout.shape) <= kernels::kShallowSum;
    check_route({what, Reduction::kMean, kFloat32, layout, axes},
                is_shallow ? kernels::shallow_sum_kernels() : kernels::sum_kernels(kFloat32), route);
  };
  check("rows", dense({500, 777}), {1}, "along long, in place");
  check("a single tile", dense({50, 200}), {1}, "along long, in place");
  check("columns", dense({8, 200, 300}), {1}, "down long, in place");
  check("a crop", strided({300, 700}, {1000, 1}), {0}, "down long, in place");
  check("backward", strided({500, 777}, {-777, -1}), {1}, "along long, in place");
  check("each channel", dense({150000, 3}), {0}, "down long, in place");
  check("three channels of four", strided({150000, 3}, {4, 1}), {0}, "down long, in place");
  check("across channels", dense({150000, 3}), {1}, "along short, in place");
  check("short rows", dense({50000, 9}), {1}, "along short, in place");
  check("every other column", strided({4, 50000}, {100000, 2}), {0}, "down long, moved");
  check("one column of a wide table", strided({20000}, {85}), {0}, "down short, in place");
}

TEST_CASE("each kind of reduction reaches its own kernels", "[reduce][kernels]") {
  using enum Reduction;
  const Layout table = dense({3000, 384});
  const Layout picture = dense({300000, 3});
  check_route({"bytes", kSum, kUint8, picture, {0}}, kernels::sum_kernels(kUint8), "down long, in place");
  check_route({"half floats", kSum, kFloat16, table, {1}}, kernels::sum_kernels(kFloat32), "along long, moved");

  const FoldKernels floats = kernels::weighted_sum_kernels(kFloat32, kFloat32);
  const FoldKernels bytes = kernels::weighted_sum_kernels(kInt8, kInt16);
  check_route({"search", kSum, kFloat32, table, {1}, kFloat32}, floats, "along long, in place");
  check_route({"a mask", kMean, kFloat32, table, {0}, kInt64}, floats, "down long, in place");
  check_route({"grey", kSum, kFloat32, picture, {1}, kFloat64}, floats, "down long, moved");
  check_route({"search in bytes", kSum, kInt8, table, {1}, kInt8}, bytes, "along long, in place");
  check_route({"whole floats", kSum, kInt8, table, {0}, kFloat64}, bytes, "down long, in place");

  check_route({"std of floats", kStd, kFloat32, picture, {0}}, kernels::moments_kernels(kFloat32),
              "down long, in place");
  check_route({"std of bytes", kStd, kUint8, picture, {0}}, kernels::moments_kernels(kUint8), "down long, in place");
  check_route({"std of rows", kStd, kFloat32, table, {1}}, kernels::moments_kernels(kFloat32), "along long, in place");

  const FoldKernels maxima = kernels::max_kernels(kFloat32);
  const Layout pooled_pixels = strided({56, 56, 64, 3, 3}, {2 * 113 * 64, 2 * 64, 1, 113 * 64, 64});
  const Layout pooled_planes = strided({8, 112, 112, 2, 2}, {224 * 224, 2 * 224, 2, 224, 1});
  check_route({"pooling pixels", kMax, kFloat32, pooled_pixels, {3, 4}}, maxima, "down long, in place");
  check_route({"pooling planes", kMax, kFloat32, pooled_planes, {3, 4}}, maxima, "down long, moved");
  check_route({"averaging planes", kMean, kFloat32, pooled_planes, {3, 4}}, kernels::shallow_sum_kernels(),
              "along short, in place");
  check_route({"a sliding window", kMax, kFloat32, strided({200000, 3}, {1, 1}), {1}}, maxima, "down long, in place");

  const FoldKernels indices = kernels::argmax_kernels(kFloat32);
  check_route({"the best of each row", kArgmax, kFloat32, table, {1}}, indices, "along long, in place");
  check_route({"the best plane", kArgmax, kFloat32, dense({21, 30000}), {0}}, indices, "down long, in place");
  check_route({"the best of a few", kArgmax, kFloat32, dense({30000, 21}), {1}}, indices, "down long, moved");
}

TEST_CASE("no reduction reads a byte beyond an operand that it can address", "[reduce][kernels]") {
  using enum Reduction;
  Context smallest(Workspace::kSmallest);
  for (uint64_t number = 0; number < 1500; ++number) {
    Random random(uint64_t{Catch::rngSeed()} << 32 | number);
    const Dims shape = random_shape(random, 6000);
    if (product(shape) == 0) continue;
    const Reduction reduction = random.pick({kSum, kSum, kSum, kStd, kMax, kArgmax});
    const int axis = random.index(shape.size() + 1);
    Dims kept = shape;
    for (int i = 0; i < kept.size(); ++i) {
      if (i == axis || (reduction != kArgmax && random.one_in(3))) kept[i] = 1;
    }
    const Exact x(random.dtype(), random_layout(random, shape, Use::kRead));
    const Exact weights(random.dtype(), random_layout(random, shape, Use::kRead));
    const Exact y(kFloat32, random_layout(random, kept, Use::kWrite));
    CAPTURE(number, text_of(x.tensor().layout), kept);
    const Layout flat = Layout::dense({weights.tensor().layout.reach().last + 1});
    fill(smallest, weights.tensor().with(flat), Scalar<float>(kFloat32, 1));
    const bool is_weighted = reduction == kSum && random.one_in(2);
    reduce(smallest, x.tensor(), y.tensor(),
           {.reduction = reduction, .weights = is_weighted ? &weights.tensor() : nullptr});
    // Every reduction of zeros is zero, whatever lies beside them.
    for (const int64_t position : positions_of(y.tensor().layout)) {
      float result = 0;
      std::memcpy(&result, y.tensor().memory->address() + position * 4, sizeof(result));
      if (result != 0) FAIL("a result is " << result);
    }
  }
}

}  // namespace
}  // namespace restride::testing

// What every op that computes promises about its output: which it refuses, and what it needs to write one.
#include <algorithm>
#include <new>

#include "expectations.h"

namespace restride::testing {
namespace {

using enum DType;

// Notes the largest temporary, and runs out of memory when it is told to.
class MeteredContext : public Context {
 public:
  std::unique_ptr<Memory> allocate(DType dtype, int64_t count) override {
    if (allocations_left-- == 0) throw std::bad_alloc();
    largest = std::max(largest, count);
    return Context::allocate(dtype, count);
  }

  int allocations_left = -1;
  int64_t largest = 0;
};

class Outputs : public Example {
 protected:
  using Call = std::function<void(const Tensor& in, const Tensor& out)>;

  Tensor matrix(const Dims& shape = {kSide, kSide}) {
    return trial_.tensor(kFloat32, Layout::dense(shape), Data::kSmall);
  }

  // Every forward and backward pass, from a square matrix to another.
  std::vector<Call> calls() {
    const ReductionOptions no_axes{.axes = Dims()};
    const Tensor weights = matrix();
    const Tensor value = list(kFloat32, {1});
    const Cast cast(kFloat32, {.scaling = Scaling{.scale = {.number = 1, .tensor = matrix({kSide})}}, .axis = 0});
    const Pad pad({0, 0}, {0, 0}, value);
    const auto forward = [this](const auto& op) -> Call {
      return [this, op](const Tensor& x, const Tensor& y) { op.forward(context_, x, y); };
    };
    const auto backward = [this](const auto& op, Write write = Write::kStore) -> Call {
      return [this, op, write](const Tensor& dy, const Tensor& dx) { op.backward(context_, dy, dx, write); };
    };
    return {forward(cast),
            forward(pad),
            forward(Mean(no_axes, weights)),
            forward(Sum(no_axes)),
            forward(Extreme(Reduction::kMax, no_axes)),
            forward(L2Normalize(0, 1)),
            backward(StridedSlice("::-1")),
            backward(Permute()),
            backward(Reshape({kSide, kSide})),
            backward(Broadcast({kSide, kSide}), Write::kAdd),
            backward(cast),
            backward(pad),
            backward(Mean(no_axes, weights)),
            backward(Sum(no_axes))};
  }

  static constexpr int64_t kSide = 40;
  MeteredContext context_;
};

TEST_CASE_METHOD(Outputs, "an output of the wrong shape, or one that overlaps itself, is refused untouched",
                 "[errors]") {
  const Tensor in = matrix();
  const Tensor out = matrix();
  const Bits before = bits_of(out);
  int number = 0;
  for (const Call& call : calls()) {
    CAPTURE(number++);
    CHECK_REFUSED(kRange, "", call(in, out.with(Layout::dense({kSide - 1, kSide - 1}))));
    CHECK_REFUSED(kType, "overlap", call(in, out.with({.shape = out.shape(), .strides = {0, 1}})));
    CHECK_REFUSED(kType, "overlap", call(in, out.with({.shape = out.shape(), .strides = {kSide - 1, 1}})));
    CHECK(bits_of(out) == before);
  }
}

TEST_CASE_METHOD(Outputs, "an output of the wrong dtype, or too large to fill, is refused", "[errors][limits]") {
  const Tensor integers = blank(kInt32, {kSide, kSide});
  CHECK_REFUSED(kType, "out is int32", Cast(kFloat32).forward(context_, matrix(), integers));
  CHECK_REFUSED(kType, "float", Permute().backward(context_, integers, blank(kInt32, {kSide, kSide}), Write::kAdd));

  const Tensor one = matrix({1, 1});
  const Tensor huge = one.with(one.layout.stretched({1 << 25, 1 << 25}));
  CHECK_REFUSED(kRange, "limit", Cast(kFloat32).forward(context_, huge, huge.with(Layout::dense(huge.shape()))));
  CHECK_REFUSED(kRange, "limit", Broadcast(huge.shape()).backward(context_, huge, one, Write::kStore));
}

TEST_CASE_METHOD(Outputs, "a call that runs out of memory has written nothing", "[errors]") {
  int number = 0;
  for (const Call& call : calls()) {
    CAPTURE(number++);
    // The input is the output askew, which takes a temporary whatever the op.
    const Tensor out = matrix();
    const Tensor in = out.with({.shape = out.shape(), .strides = {kSide - 1, 1}});
    const Bits before = bits_of(out);
    int failures = 0;
    for (bool is_done = false; !is_done;) {
      context_.allocations_left = failures;
      try {
        call(in, out);
        is_done = true;
      } catch (const std::bad_alloc&) {
        ++failures;
        CHECK(bits_of(out) == before);
      }
    }
    CHECK(failures > 0);
  }
}

TEST_CASE_METHOD(Outputs, "one pass needs no temporary the size of a tensor", "[copy][gradient]") {
  const Tensor x = matrix();
  const Tensor row = matrix({kSide});
  const Tensor planes = x.with(Permute().forward(x.layout));
  const auto part = [&](const char* slice) { return x.with(StridedSlice(slice).forward(x.layout)); };
  copy(context_, planes, matrix());
  copy(context_, part("1:"), part(":-1"));
  copy(context_, part(":, :-1"), part(":, 1:"));
  copy(context_, part(":20"), part("20:"));
  Cast(kFloat32, {.scaling = Scaling{.scale = {.number = 2}}}).forward(context_, x, x);
  Mean({.axes = Dims{0}}).forward(context_, planes, row);
  L2Normalize(0, 1).forward(context_, x, x);
  for (const Write write : {Write::kStore, Write::kAdd}) {
    StridedSlice("::2").backward(context_, matrix({kSide / 2, kSide}), planes, write);
    Mean({.axes = Dims{0}}).backward(context_, row, planes, write);
    Mean({.axes = Dims{0}}, row).backward(context_, row, planes, write);
    Reshape({-1}).backward(context_, matrix({kSide * kSide}), planes, write);
  }
  CHECK(context_.largest <= kSide);
}

}  // namespace
}  // namespace restride::testing

// Copies in memory that the kernels can address: which kernel a layout gets, and what is left alone.
#include <algorithm>
#include <numeric>
#include <thread>
#include <vector>

#include "expectations.h"
#include "restride/engine/plan/plan.h"
#include "restride/engine/rearrange/rearranger.h"

namespace restride::testing {
namespace {

using Method = Rearranger::Method;

Method method_for(int width, const Layout& from, const Layout& to, Rearranger::Target target) {
  const auto in_bytes = [width](Dims strides) {
    for (int64_t& stride : strides) stride *= width;
    return strides;
  };
  return Rearranger(width, in_bytes(from.strides), in_bytes(to.strides), target).method_for(to.shape);
}

// Memory with an address, which counts the bytes that are staged all the same.
class CountingMemory : public PointerMemory {
 public:
  using PointerMemory::PointerMemory;

  void read(const Runs& runs, std::byte* to, std::ptrdiff_t pitch) const override {
    staged += runs.count * runs.length * runs.width;
    PointerMemory::read(runs, to, pitch);
  }

  void write(const Runs& runs, const std::byte* from, std::ptrdiff_t pitch) override {
    staged += runs.count * runs.length * runs.width;
    PointerMemory::write(runs, from, pitch);
  }

  mutable int64_t staged = 0;
};

TEST_CASE("each family of layouts reaches its kernel", "[copy]") {
  const auto target = GENERATE(Rearranger::Target::kWorkspace, Rearranger::Target::kInPlace);
  const auto method = [&](int width, const Dims& shape, const char* slice, const Dims& axes) {
    const Layout from = view_of(shape, slice, axes);
    return method_for(width, from, Layout::dense(from.shape), target);
  };
  for (const int width : {1, 2, 4, 8}) {
    CAPTURE(width);
    CHECK(method(width, {70, 90}, "", {1, 0}) == Method::kTranspose);
    CHECK(method(width, {9, 11, 40}, "", {1, 0, 2}) == Method::kRuns);
    for (const int64_t channels : {2, 3, 4}) {
      CHECK(method(width, {500, channels}, "", {1, 0}) == Method::kChannels);
      CHECK(method(width, {50, 17, channels}, "", {0, 2, 1}) == Method::kChannels);
      CHECK(method(width, {channels, 500}, "", {1, 0}) == Method::kChannels);
    }
    CHECK(method(width, {500, 3}, ":, ::-1", {0, 1}) == Method::kChannels);
    CHECK(method(width, {3, 500}, ":, ::-1", {0, 1}) == Method::kChannels);
  }
  CHECK(method(1, {70, 90, 3}, "", {1, 0, 2}) == Method::kTranspose);
  CHECK(method(1, {500, 4}, ":, :3", {1, 0}) == Method::kChannels);
  CHECK(method(1, {500, 4}, ":, :3", {0, 1}) == Method::kPack);
  CHECK(method(1, {500, 3}, "::-1", {0, 1}) == Method::kPack);
  CHECK(method(1, {500, 4}, ":, 1", {0}) == Method::kShuffle);
  CHECK(method(4, {500, 85}, ":, :4", {0, 1}) == Method::kElements);
}

TEST_CASE("gaps are merged by shuffles only in the workspace", "[copy]") {
  const Layout to = view_of({500, 4}, ":, :3", {0, 1});
  CHECK(method_for(1, Layout::dense(to.shape), to, Rearranger::Target::kWorkspace) == Method::kShuffle);
  CHECK(method_for(1, Layout::dense(to.shape), to, Rearranger::Target::kInPlace) == Method::kRuns);
}

TEST_CASE("a destination whose axes interleave is written in place", "[copy]") {
  const Layout to{.shape = {20, 8, 8}, .strides = {128, 9, 8}};
  std::vector<uint8_t> x(static_cast<size_t>(to.size()));
  std::iota(x.begin(), x.end(), uint8_t{1});
  std::vector<uint8_t> y(static_cast<size_t>(to.reach().last + 1));
  std::vector<uint8_t> expected = y;
  for (auto next = x.begin(); const int64_t position : positions_of(to)) expected[position] = *next++;
  Rearranger(1, Layout::dense(to.shape).strides, to.strides, Rearranger::Target::kInPlace)
      .run(reinterpret_cast<const std::byte*>(x.data()), reinterpret_cast<std::byte*>(y.data()), to.shape);
  CHECK(y == expected);
}

TEST_CASE("a copy between pointers stages at most its last tile", "[copy]") {
  const Layout from =
      GENERATE(view_of({700, 900}, "", {1, 0}), view_of({400, 500, 3}, "", {2, 0, 1}),
               view_of({1027, 531}, "::-1, ::-1", {1, 0}), view_of({613, 601}, ":, ::-1", {0, 1}),
               view_of({3, 301, 9, 41}, "", {0, 2, 1, 3}), Layout::dense({3, 1, 101}).stretched({3, 1021, 101}),
               view_of({400, 500, 3}, "::-1, ::2", {0, 1, 2}), view_of({331, 617}, "::-1", {1, 0}),
               view_of({3, 101, 9, 41}, "", {0, 2, 1, 3}));
  std::vector<float> x(static_cast<size_t>(from.reach().last + 1));
  std::vector<float> y(static_cast<size_t>(from.size()));
  std::iota(x.begin(), x.end(), 0.0F);
  CountingMemory source(x.data());
  CountingMemory target(y.data());
  Context context;
  copy(context, {.memory = &source, .dtype = DType::kFloat32, .layout = from},
       {.memory = &target, .dtype = DType::kFloat32, .layout = Layout::dense(from.shape)});
  CHECK(std::ranges::equal(y, positions_of(from), [](float a, int64_t b) { return a == static_cast<float>(b); }));
  CHECK(source.staged <= 128 << 10);
  CHECK(target.staged == 0);
}

TEST_CASE("the gaps between runs of a vector or more are left where they are", "[copy]") {
  // Unlike a pointer's, an arena's gaps belong to no other thread.
  struct Unshared : CountingMemory {
    explicit Unshared(void* data) : CountingMemory(data) { placement_.shared = false; }
  };
  const Layout to = view_of({300, 20}, ":, 1:-1", {0, 1});
  const Layout from = view_of({18, 300}, "", {1, 0});
  const DType dtype = GENERATE(DType::kFloat32, DType::kInt32);
  std::vector<float> x(static_cast<size_t>(from.size()), 0);
  std::vector<int32_t> y(300 * 20, 7);
  PointerMemory source(x.data());
  Unshared target(y.data());
  Context context;
  copy(context, {.memory = &source, .dtype = DType::kFloat32, .layout = from},
       {.memory = &target, .dtype = dtype, .layout = to});
  CHECK(target.staged == 0);
  CHECK(std::ranges::count(y, 7) == 600);
  for (const int64_t position : positions_of(to)) REQUIRE(y[position] == 0);
}

TEST_CASE("a plan prints its loops", "[copy]") {
  Plan plan(Layout::dense({3, 480, 640}), view_of({480, 640, 4}, "..., 1:", {2, 0, 1}));
  plan.follow_destination();
  CHECK(plan.to_string() == "3 x (307200, 1), 307200 x (1, 4) at (0, 1)");
}

#ifndef __EMSCRIPTEN__
TEST_CASE("two threads fill different channels of one buffer", "[copy]") {
  constexpr int64_t kPixels = 50000;
  constexpr uint8_t kRounds = 40;
  const DType dtype = GENERATE(DType::kUint8, DType::kFloat32);
  std::vector<uint8_t> pixels(4 * kPixels);
  std::array<bool, 2> was_kept = {true, true};
  const auto fill = [&](size_t thread, const char* channels) {
    Context context;
    PointerMemory memory(pixels.data());
    const Tensor mine{.memory = &memory, .dtype = DType::kUint8, .layout = view_of({kPixels, 4}, channels, {0, 1})};
    const Positions positions = positions_of(mine.layout);
    for (uint8_t round = 1; round <= kRounds; ++round) {
      std::vector<uint8_t> bytes(positions.size(), round);
      std::vector<float> floats(positions.size(), round);
      PointerMemory source(dtype == DType::kUint8 ? static_cast<void*>(bytes.data()) : floats.data());
      copy(context, {.memory = &source, .dtype = dtype, .layout = Layout::dense(mine.shape())}, mine);
      was_kept[thread] &=
          std::ranges::all_of(positions, [&](int64_t at) { return pixels[static_cast<size_t>(at)] == round; });
    }
  };
  std::thread colours(fill, 0, ":, :3");
  fill(1, ":, 3:");
  colours.join();
  CHECK(was_kept == std::array{true, true});
}
#endif

}  // namespace
}  // namespace restride::testing

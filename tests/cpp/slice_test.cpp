#include <limits>

#include "expectations.h"
#include "properties/properties.h"

namespace restride::testing {
namespace {

Positions of_ten(std::string_view text) { return positions_of(StridedSlice(text).forward(Layout::dense({10}))); }

TEST_CASE("a range clamps as NumPy's does", "[slice]") {
  CHECK(of_ten("2:5") == Positions{2, 3, 4});
  CHECK(of_ten("-3:") == Positions{7, 8, 9});
  CHECK(of_ten("::4") == Positions{0, 4, 8});
  CHECK(of_ten("::-4") == Positions{9, 5, 1});
  CHECK(of_ten("2:-11:-1") == Positions{2, 1, 0});
  CHECK(of_ten("2:-10:-1") == Positions{2, 1});
  CHECK(of_ten("100:7:-1") == Positions{9, 8});
  CHECK(of_ten("-Infinity:2") == Positions{0, 1});
  CHECK(of_ten("8:99999999999999999999999") == Positions{8, 9});
  CHECK(of_ten("3::9223372036854775807") == Positions{3});
  CHECK(of_ten("::-9223372036854775808") == Positions{9});
  CHECK(of_ten("5:5").empty());
  CHECK(of_ten("5:2").empty());
  CHECK(of_ten("-11::-1").empty());
}

TEST_CASE("slice text may be spelled as people paste it", "[slice]") {
  const Layout input = Layout::dense({4, 3, 2, 5});
  for (const char* text : {"1:3, ::-1, None, ..., -1", "[1:3,::-1,None,...,-1]",
                           " [ +1 : 3 : , : : - 1 , null, ..., 4, ] ", "1:3:None, None:None:-1, np.newaxis, :, -1",
                           "1:3,\r\n\t::-1, newaxis, ..., -01", "1:3,\u00a0::\u22121, None, \u2026, \u22121"}) {
    CAPTURE(text);
    const Layout view = StridedSlice(text).forward(input);
    CHECK(view.shape == Dims{2, 3, 1, 2});
    CHECK(positions_of(view) == Positions{54, 59, 44, 49, 34, 39, 84, 89, 74, 79, 64, 69});
  }
  for (const char* text : {"", " ", "[]", "..."}) CHECK(StridedSlice(text).output_shape(input.shape) == input.shape);
}

TEST_CASE("malformed slice text is quoted in a syntax error", "[slice][errors]") {
  for (const char* text :
       {",",    "1,,2", "1 2", "1:2:3:4", "1.5",   "1e3",      "0x1",  "-",        "--1", "..",    "....",
        "...:", "[1",   "1]",  "[1] 2",   "[[1]]", "[1, [2]]", "none", "Nonesuch", "x",   "-None", "1;2"}) {
    CHECK_REFUSED(kSyntax, std::string("'") + text + "'", StridedSlice(text));
  }
  CHECK_REFUSED(kSyntax, "whole number", StridedSlice("0:2.5"));
}

TEST_CASE("slice text is read as a plainer parser reads it", "[slice][property]") {
  Random random(Catch::rngSeed());
  int read = 0;
  for (int number = 0; number < 20000; ++number) {
    std::string text;
    for (int tokens = random.index(8); tokens > 0; --tokens) {
      text += random.one_in(5) ? random.pick({"[", "]", ".", "+", "\u2212", "\u2026", "\u00a0", "\xe2", "null",
                                              "Infinity", "922337203685477580", "np.", "newaxis"})
                               : random.pick({":", ":", ",", ",", " ", "-", "0", "1", "2", "None", "..."});
    }
    read += check_slice_text(text) ? 1 : 0;
  }
  CHECK(read > 5000);
}

TEST_CASE("a slice has limits", "[slice][limits]") {
  CHECK_NOTHROW(StridedSlice(std::string(kMaxSliceTextLength, ' ')));
  CHECK_REFUSED(kRange, "too long", StridedSlice(std::string(kMaxSliceTextLength + 1, ' ')));

  std::string longest = "...";
  for (int axis = 0; axis < kMaxRank; ++axis) longest += ", 1, None";
  CHECK(StridedSlice(longest).output_shape(Dims::filled(kMaxRank, 2)) == Dims::filled(kMaxRank, 1));
  CHECK_REFUSED(kRange, "too many", StridedSlice(longest + ", None"));
  CHECK_REFUSED(kRange, "17 axes", StridedSlice("None").output_shape(Dims::filled(kMaxRank, 1)));
}

TEST_CASE("indices that do not fit are refused", "[slice][errors]") {
  CHECK_REFUSED(kRange, "index 10", of_ten("10"));
  CHECK_REFUSED(kRange, "index -11", of_ten("-11"));
  CHECK_REFUSED(kRange, "out of range", of_ten("Infinity"));
  CHECK_REFUSED(kRange, "step", of_ten("::0"));
  CHECK_REFUSED(kRange, "2 axes", of_ten("1, :"));
  CHECK_REFUSED(kRange, "ellipses", of_ten("..., ..."));
  CHECK_REFUSED(kRange, "empty", StridedSlice("0").output_shape({0}));
}

TEST_CASE("an index error says where it is", "[slice][errors]") {
  Fault fault{};
  try {
    StridedSlice("None, ..., -7").output_shape({2, 3, 4});
  } catch (const Error& error) {
    fault = error.fault().value_or(fault);
  }
  CHECK(Dims{fault.axis, fault.value, fault.size} == Dims{2, -7, 4});
}

TEST_CASE("each of TensorFlow's masks means what its NumPy index does", "[slice]") {
  const auto check = [](const MaskedSlice& masks, const char* text) {
    CAPTURE(text);
    const Layout input = Layout::dense({4, 5, 6});
    const Layout masked = StridedSlice(masks).forward(input);
    const Layout written = StridedSlice(text).forward(input);
    CHECK(masked.shape == written.shape);
    CHECK(positions_of(masked) == positions_of(written));
  };
  check({.begin = {1, 2}, .end = {3, 4}}, "1:3, 2:4");
  check({.begin = {1, 2}, .end = {3, 4}, .begin_mask = 2}, "1:3, :4");
  check({.begin = {1, 2}, .end = {3, 4}, .end_mask = 1}, "1:, 2:4");
  check({.begin = {1, 2}, .end = {1, 0}, .strides = {{-1, -2}}, .begin_mask = 1, .end_mask = 2}, ":1:-1, 2::-2");
  check({.begin = {1, 2}, .end = {3, 4}, .ellipsis_mask = 1}, "..., 2:4");
  check({.begin = {1, 2}, .end = {3, 4}, .new_axis_mask = 1}, "None, 2:4");
  check({.begin = {1, -1}, .end = {3, 0}, .shrink_axis_mask = 2}, "1:3, -1");
  // An ellipsis beats a new axis, which beats a shrink, which beats the bounds' masks.
  check({.begin = {1, 2}, .end = {3, 4}, .ellipsis_mask = 1, .new_axis_mask = 3, .shrink_axis_mask = 3}, "..., None");
  check({.begin = {1}, .end = {3}, .begin_mask = 1, .end_mask = 1, .shrink_axis_mask = 1}, "1");
  // Bits past the last entry mean nothing.
  check({.begin = {1}, .end = {3}, .begin_mask = 6, .new_axis_mask = 2, .shrink_axis_mask = 4}, "1:3");
  using Limits = std::numeric_limits<int64_t>;
  check(
      {.begin = {Limits::max(), Limits::min()}, .end = {Limits::min(), Limits::max()}, .strides = {{Limits::min(), 1}}},
      "3:4, :");
}

TEST_CASE("masks that contradict themselves are refused", "[slice][errors]") {
  CHECK_REFUSED(kRange, "equally long", StridedSlice(MaskedSlice{.begin = {0, 0}, .end = {1}}));
  CHECK_REFUSED(kRange, "equally long", StridedSlice(MaskedSlice{.begin = {0}, .end = {1}, .strides = {{1, 1}}}));
  CHECK_REFUSED(kRange, "ellipsisMask", StridedSlice(MaskedSlice{.begin = {0, 0}, .end = {1, 1}, .ellipsis_mask = 3}));
  CHECK_REFUSED(kRange, "positive",
                StridedSlice(MaskedSlice{.begin = {0}, .end = {1}, .strides = {{-1}}, .shrink_axis_mask = 1}));
}

}  // namespace
}  // namespace restride::testing

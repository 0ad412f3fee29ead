// The elements of every dtype as one type of number, so that a naive loop is written once for all of them.
#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "restride/core/dtype.h"

namespace restride::testing {

using Number = long double;
using Numbers = std::vector<Number>;
__extension__ using Integer = __int128;
static_assert(std::numeric_limits<Number>::digits >= 64, "the tests need a long double that holds every int64");

inline constexpr Number kInfinity = std::numeric_limits<Number>::infinity();
inline constexpr Number kNan = std::numeric_limits<Number>::quiet_NaN();

// An element's bits are the low ones of 64.
Number decode(DType dtype, uint64_t bits);

// As a cast would: floats round to the nearest, and integers saturate.
uint64_t encode(DType dtype, Number value, bool round = false);

inline Number held_by(DType dtype, Number value, bool round = false) {
  return decode(dtype, encode(dtype, value, round));
}

// The low bits of `value`, in an integer dtype.
inline Number wrapped(DType dtype, Integer value) { return decode(dtype, static_cast<uint64_t>(value)); }

// The gap between 1 and the next value of a float dtype.
Number epsilon_of(DType dtype);

// The values at which some dtype overflows, underflows or rounds a half, and their neighbours, as bits of `dtype`.
const std::vector<uint64_t>& edges_of(DType dtype);

}  // namespace restride::testing

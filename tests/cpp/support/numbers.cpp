#include "support/numbers.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace restride::testing {
namespace {

constexpr uint64_t kHalfSign = 0x8000;
constexpr uint64_t kHalfInfinity = 0x7c00;

uint64_t mask_of(DType dtype) { return ~uint64_t{0} >> (64 - 8 * width_of(dtype)); }

double decode_half(uint64_t bits) {
  const int exponent = static_cast<int>(bits >> 10 & 31);
  const auto fraction = static_cast<double>(bits & 1023);
  double magnitude = std::ldexp(exponent == 0 ? fraction : 1024 + fraction, std::max(exponent, 1) - 25);
  if (exponent == 31) magnitude = static_cast<double>(fraction == 0 ? kInfinity : kNan);
  return (bits & kHalfSign) != 0 ? -magnitude : magnitude;
}

uint64_t encode_half(Number value) {
  if (std::isnan(value)) return kHalfInfinity | 512;
  const uint64_t sign = std::signbit(value) ? kHalfSign : 0;
  const Number magnitude = std::abs(value);
  if (magnitude >= 65536) return sign | kHalfInfinity;
  const int exponent = magnitude < 0x1p-14L ? -14 : std::ilogb(magnitude);
  const auto steps = static_cast<uint64_t>(std::rint(std::ldexp(magnitude, 10 - exponent)));
  return sign | ((static_cast<uint64_t>(exponent + 14) << 10) + steps);
}

uint64_t encode_integer(DType dtype, Number value, bool round) {
  if (std::isnan(value)) return 0;
  const uint64_t highest = mask_of(dtype) >> (is_unsigned(dtype) ? 0 : 1);
  const Number lowest = is_unsigned(dtype) ? 0 : -static_cast<Number>(highest) - 1;
  const Number held = std::clamp(round ? std::rint(value) : value, lowest, static_cast<Number>(highest));
  return (held < 0 ? static_cast<uint64_t>(static_cast<int64_t>(held)) : static_cast<uint64_t>(held)) & mask_of(dtype);
}

std::vector<uint64_t> list_edges(DType dtype) {
  Numbers values = {0, 0.25, 0.5, 1.5, 2.5, 254.5, 65504, 65520, 3e38L, 1e300L, kInfinity, kNan};
  for (const int power : {-1074, -150, -149, -126, -25, -24, -14, 128}) values.push_back(std::ldexp(1.0L, power));
  for (const int power : {0, 7, 8, 11, 15, 16, 23, 24, 31, 32, 52, 53, 63, 64}) {
    const Number edge = std::ldexp(1.0L, power);
    values.insert(values.end(), {edge - 1, edge - 0.5L, edge, edge + 0.5L, edge + 1});
    // Halfway between two float16 or float32 values, where rounding twice goes wrong.
    for (const Number half : {0x1p-11L, 0x3p-11L, 0x1p-24L, 0x3p-24L}) values.push_back(edge + edge * half);
  }
  std::vector<uint64_t> edges;
  for (const Number value : values) {
    for (const uint64_t bits : {encode(dtype, value), encode(dtype, -value)}) {
      for (const uint64_t near : {bits - 1, bits, bits + 1}) edges.push_back(near & mask_of(dtype));
    }
  }
  std::ranges::sort(edges);
  edges.erase(std::ranges::unique(edges).begin(), edges.end());
  return edges;
}

}  // namespace

Number decode(DType dtype, uint64_t bits) {
  if (dtype == DType::kFloat64) return std::bit_cast<double>(bits);
  if (dtype == DType::kFloat32) return std::bit_cast<float>(static_cast<uint32_t>(bits));
  if (dtype == DType::kFloat16) return decode_half(bits);
  if (dtype == DType::kBool) return (bits & 0xff) != 0 ? 1 : 0;
  if (is_unsigned(dtype)) return static_cast<Number>(bits & mask_of(dtype));
  const int unused = 64 - 8 * width_of(dtype);
  return static_cast<Number>(static_cast<int64_t>(bits << unused) >> unused);
}

uint64_t encode(DType dtype, Number value, bool round) {
  if (dtype == DType::kFloat64) return std::bit_cast<uint64_t>(static_cast<double>(value));
  if (dtype == DType::kFloat32) return std::bit_cast<uint32_t>(static_cast<float>(value));
  if (dtype == DType::kFloat16) return encode_half(value);
  if (dtype == DType::kBool) return value != 0 ? 1 : 0;
  return encode_integer(dtype, value, round);
}

Number epsilon_of(DType dtype) { return decode(dtype, encode(dtype, 1) + 1) - 1; }

const std::vector<uint64_t>& edges_of(DType dtype) {
  static std::array<std::vector<uint64_t>, kDTypeCount> lists;
  std::vector<uint64_t>& list = lists[static_cast<size_t>(dtype)];
  if (list.empty()) list = list_edges(dtype);
  return list;
}

}  // namespace restride::testing

#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace restride {

// js/dtypes.ts lists the same names in the same order.
enum class DType : uint8_t {
  kBool,
  kInt8,
  kUint8,
  kInt16,
  kUint16,
  kInt32,
  kUint32,
  kInt64,
  kUint64,
  kFloat16,
  kFloat32,
  kFloat64,
};

inline constexpr int kDTypeCount = 12;

constexpr std::string_view name_of(DType dtype) {
  constexpr std::array<std::string_view, kDTypeCount> kNames = {
      "bool", "int8", "uint8", "int16", "uint16", "int32", "uint32", "int64", "uint64", "float16", "float32", "float64",
  };
  return kNames[static_cast<int>(dtype)];
}

inline constexpr std::array<uint8_t, kDTypeCount> kWidths = {1, 1, 1, 2, 2, 4, 4, 8, 8, 2, 4, 8};

// Bytes in one element.
constexpr int width_of(DType dtype) { return kWidths[static_cast<int>(dtype)]; }

constexpr bool is_float(DType dtype) { return dtype >= DType::kFloat16; }

constexpr bool is_integer(DType dtype) { return dtype != DType::kBool && !is_float(dtype); }

constexpr bool is_unsigned(DType dtype) {
  return dtype == DType::kUint8 || dtype == DType::kUint16 || dtype == DType::kUint32 || dtype == DType::kUint64;
}

// Whether float32 holds every value of the dtype exactly.
constexpr bool fits_float32(DType dtype) { return width_of(dtype) <= 2 || dtype == DType::kFloat32; }

constexpr bool fits_float64(DType dtype) { return dtype != DType::kInt64 && dtype != DType::kUint64; }

}  // namespace restride

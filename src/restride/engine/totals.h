#pragma once

#include <cstddef>

#include "restride/engine/reduce.h"
#include "restride/kernels/fold.h"

namespace restride {

// The arithmetic of one reduction: which type the values are folded in, by which kernels, how totals begin, and how
// they become results. Narrow dtypes borrow the kernels of a wider one that holds them exactly.
class Totals {
 public:
  // Each total takes `count` values. Sums stay clear of float32 if `in_float64`.
  Totals(const ReduceOptions& options, DType from, DType to, int64_t count, bool in_float64);

  DType value_dtype() const { return values_; }
  const kernels::FoldKernels& kernels() const { return kernels_; }
  uint64_t flip() const { return flip_; }
  int width() const { return width_; }  // bytes in a total, and in its companion
  bool has_companions() const { return is_arg() || options_.weights != nullptr; }

  void begin(std::byte* totals, std::byte* companions, int size) const;

  // False if float32 overflowed, or may have, so that these totals must be made again in float64.
  bool are_trustworthy(const std::byte* totals, int size) const;

  // Turns totals into packed results, in place, and returns their dtype.
  DType finish(std::byte* totals, const std::byte* companions, int size) const;

 private:
  bool is_extreme() const { return options_.reduction >= Reduction::kMax; }
  bool is_arg() const { return options_.reduction >= Reduction::kArgmax; }
  void choose_for_extreme(DType from);
  void choose_for_sum(DType from, bool in_float64);
  DType finish_integers(std::byte* totals, int size) const;
  void finish_floats(std::byte* totals, const std::byte* companions, int size) const;

  const ReduceOptions& options_;
  DType to_;
  int64_t count_;
  DType values_ = DType::kFloat64;
  kernels::FoldKernels kernels_{};
  uint64_t flip_ = 0;
  int width_ = sizeof(double);
  bool may_overflow_ = false;
};

}  // namespace restride

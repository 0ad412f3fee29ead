#include "restride/core/tensor.h"

#include "restride/core/error.h"

namespace restride {

void check_computable(const Dims& shape) {
  const int64_t size = product(shape);
  if (size > kMaxComputedElements) {
    fail_range("shape {} has {} elements, but the limit for one computation is {}",
               {shape, size, kMaxComputedElements});
  }
}

void check_allocatable(const Spec& result) {
  check_shape(result.shape);
  const int64_t bytes = product(result.shape) * width_of(result.dtype);
  if (bytes > kMaxResultBytes) {
    fail_range("a {} result of shape {} is too large: it needs {} bytes, and the limit is {}",
               {result.dtype, result.shape, bytes, kMaxResultBytes});
  }
}

void check_output(const Tensor& out, const Spec& result) {
  if (out.dtype != result.dtype) {
    fail(ErrorKind::kType, "out is {}, but the result is {}", {out.dtype, result.dtype});
  }
  if (out.shape() != result.shape) {
    fail_range("out has shape {}, but the result has shape {}", {out.shape(), result.shape});
  }
  check_computable(out.shape());
  if (out.layout.may_overlap_itself()) {
    fail(ErrorKind::kType,
         "cannot write to a view whose elements overlap, such as a broadcast (shape {}, strides {}); clone it first",
         {out.shape(), out.layout.strides});
  }
}

void check_gradient(const Tensor& dy, const Dims& output_shape, const Tensor& dx) {
  if (dy.shape() != output_shape) {
    fail_range("the gradient has shape {}, but the value has shape {}", {dy.shape(), output_shape});
  }
  check_computable(dy.shape());
  check_output(dx, dx.spec());
}

}  // namespace restride

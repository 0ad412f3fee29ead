#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "restride/core/tensor.h"

namespace restride::testing {

// An operand in an allocation of its exact size, so that a sanitizer sees any byte read beyond it.
class Exact {
 public:
  Exact(DType dtype, Layout layout, int spare_bytes = 0)
      : bytes_(static_cast<size_t>((layout.reach().last - layout.reach().first + 1) * width_of(dtype) + spare_bytes)),
        memory_(bytes_.data()) {
    layout.offset -= layout.reach().first;
    tensor_ = {.memory = &memory_, .dtype = dtype, .layout = layout};
  }

  const Tensor& tensor() const { return tensor_; }
  std::span<const std::byte> bytes() const { return bytes_; }

 protected:
  std::vector<std::byte> bytes_;

 private:
  PointerMemory memory_;
  Tensor tensor_{};
};

}  // namespace restride::testing

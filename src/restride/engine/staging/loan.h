#pragma once

#include <cstddef>
#include <optional>

#include "restride/core/tensor.h"
#include "restride/engine/plan/plan.h"

namespace restride {

// Lends the tiles of an operand to kernels where they lie, if its memory has an address. Kernels may read a little past
// a run, so the few tiles for which that would leave the operand are refused, and must be staged.
class Loan {
 public:
  Loan(const Tensor& tensor, int overread_bytes) : base_(tensor.memory->address()), width_(tensor.width()) {
    if (base_ != nullptr) last_ = tensor.layout.reach().last - divide_up(overread_bytes, width_);
  }

  bool is_possible() const { return base_ != nullptr; }

  // The address of the tile whose first element is at `offset`, or null.
  std::byte* lend(int64_t offset, const Dims& extents, const Dims& strides) const {
    if (base_ == nullptr) return nullptr;
    const Reach reach = Layout{.shape = extents, .strides = strides, .offset = offset}.reach();
    return reach.last <= last_ ? base_ + static_cast<size_t>(offset * width_) : nullptr;
  }

 private:
  std::byte* base_;
  int width_;
  int64_t last_ = 0;
};

// So that all the rest can be lent, takes the last so many elements of an operand's memory out of `plan`, along an
// axis where that is thin. Returns that end; or nothing, having done nothing, if it is too much of the whole.
std::optional<Plan> cut_off_end(Plan& plan, Operand operand, int64_t elements);

}  // namespace restride

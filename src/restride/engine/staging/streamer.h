// Memory with an address that moves a batch's runs in several streams at once, as suits a job too large for the cache.
// The two sides must not overlap.
#pragma once

#include <cstddef>

#include "restride/core/tensor.h"

namespace restride {

// Whether a tensor has an address, and is more than a near cache holds.
bool is_uncached(const Tensor& tensor);

class Streamer final : public PointerMemory {
 public:
  using PointerMemory::PointerMemory;

  void read(const Runs& runs, std::byte* to, std::ptrdiff_t pitch) const override;
  void write(const Runs& runs, const std::byte* from, std::ptrdiff_t pitch) override;
};

}  // namespace restride

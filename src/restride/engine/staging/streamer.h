// Memory with an address, for a job too large for the cache: it writes a batch's runs in several streams at once.
// They must not overlap their source.
#pragma once

#include <cstddef>

#include "restride/core/tensor.h"

namespace restride {

// Whether a tensor has an address, and is more than a near cache holds.
bool is_uncached(const Tensor& tensor);

class Streamer final : public PointerMemory {
 public:
  using PointerMemory::PointerMemory;

  void write(const Runs& runs, const std::byte* from, std::ptrdiff_t pitch) override;
};

}  // namespace restride

// Reading from this memory only brings the runs into the cache. WebAssembly has no instruction for that, but a load
// will do.
#pragma once

#include <cstddef>

#include "restride/core/memory.h"

namespace restride {

class Prefetcher final : public PointerMemory {
 public:
  using PointerMemory::PointerMemory;

  void read(const Runs& runs, std::byte* to, std::ptrdiff_t pitch) const override;
};

}  // namespace restride

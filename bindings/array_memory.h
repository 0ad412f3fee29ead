// JavaScript's typed arrays as Memory. The other half is transfer.ts.
#pragma once

#include <memory>

#include "restride/core/memory.h"
#include "restride/engine/context.h"

namespace restride::bindings {

// The array that JavaScript has bound to a slot for the length of one call. One in buffer 0 lies in this instance's own
// memory, as an arena's arrays do, and so has an address.
class ArrayMemory : public Memory {
 public:
  void bind(int slot, int64_t length, const Placement& placement) {
    slot_ = slot;
    length_ = length;
    placement_ = placement;
  }

  // Of the array, or -1 if it is detached.
  int64_t length() const { return length_; }

  void read(const Runs& runs, std::byte* to, std::ptrdiff_t pitch) const override;
  void write(const Runs& runs, const std::byte* from, std::ptrdiff_t pitch) override;
  void copy(const Runs& runs, const Memory& source, int64_t start, int64_t stride) override;
  void gather(const ScatteredRuns& runs, std::byte* to) const override;
  void scatter(const ScatteredRuns& runs, const std::byte* from) override;
  std::byte* address() const override;

 private:
  int slot_ = 0;
  int64_t length_ = 0;
};

// Keeps large temporaries in typed arrays, so that the module's heap stays below where an arena begins.
class ArrayContext : public Context {
 public:
  std::unique_ptr<Memory> allocate(DType dtype, int64_t count) override;
};

}  // namespace restride::bindings

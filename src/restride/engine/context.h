#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "restride/core/tensor.h"

namespace restride {

// Scratch bytes, handed out front to back. Passing it by value lends out what is left.
class Workspace {
 public:
  static constexpr int kSmallest = 32 << 10;
  // Larger gains nothing: tiles stop growing when they leave the cache.
  static constexpr int kBest = 8 << 20;

  explicit Workspace(std::span<std::byte> bytes) : rest_(bytes) {}

  int size() const { return static_cast<int>(rest_.size()); }

  // A buffer on a cache line, with room after it for kernels to overshoot.
  std::byte* take(int64_t bytes);

 private:
  std::span<std::byte> rest_;
};

// What a computation needs besides its tensors. One context serves one thread.
class Context {
 public:
  explicit Context(int workspace_bytes = Workspace::kBest);
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  virtual ~Context() = default;

  Workspace workspace() const { return Workspace({bytes_.get(), size_}); }

  // Memory for a temporary. Ops ask before they write anything.
  virtual std::unique_ptr<Memory> allocate(DType dtype, int64_t count);

 private:
  size_t size_;
  std::unique_ptr<std::byte[]> bytes_;  // NOLINT(modernize-avoid-c-arrays): a vector would touch every page.
};

// A dense tensor that owns its memory.
class Temporary : public Tensor {
 public:
  Temporary(Context& context, const Spec& spec);

 private:
  std::unique_ptr<Memory> owned_;
};

}  // namespace restride

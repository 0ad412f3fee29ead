#include "restride/engine/context.h"

#include <algorithm>
#include <cstdlib>

namespace restride {
namespace {

using Bytes = std::unique_ptr<std::byte[]>;  // NOLINT(modernize-avoid-c-arrays)

Bytes uninitialized(size_t size) { return Bytes(new std::byte[size]); }

class HeapMemory : public PointerMemory {
 public:
  explicit HeapMemory(Bytes bytes) : PointerMemory(bytes.get()), bytes_(std::move(bytes)) { placement_.shared = false; }

 private:
  Bytes bytes_;
};

}  // namespace

std::byte* Workspace::take(int64_t bytes) {
  constexpr size_t kLine = 64;
  constexpr size_t kOvershoot = 128;
  const size_t skipped = (0 - reinterpret_cast<uintptr_t>(rest_.data())) % kLine;
  const size_t used = skipped + static_cast<size_t>(bytes) + kOvershoot;
  // The engines size their tiles from size(), so this would be a bug in them.
  if (used > rest_.size()) std::abort();
  std::byte* start = rest_.data() + skipped;
  rest_ = rest_.subspan(used);
  return start;
}

Context::Context(int workspace_bytes)
    : size_(std::clamp(workspace_bytes, Workspace::kSmallest, Workspace::kBest)), bytes_(uninitialized(size_)) {}

std::unique_ptr<Memory> Context::allocate(DType dtype, int64_t count) {
  return std::make_unique<HeapMemory>(uninitialized(static_cast<size_t>(count * width_of(dtype))));
}

Temporary::Temporary(Context& context, const Spec& spec)
    : Tensor{.memory = nullptr, .dtype = spec.dtype, .layout = Layout::dense(spec.shape)} {
  check_allocatable(spec);
  owned_ = context.allocate(dtype, layout.size());
  memory = owned_.get();
}

}  // namespace restride

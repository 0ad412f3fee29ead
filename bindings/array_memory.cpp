#include "array_memory.h"

#include <emscripten/em_js.h>

#include <array>
#include <cassert>

#include "restride/core/error.h"

// Positions and addresses cross as doubles, which hold them exactly, with no sign to undo and no BigInt to make.
// clang-format off
EM_JS(void, read_array, (int slot, double start, double stride, double count, double length, double to, double pitch), {
  Module['arrays'].read(slot, start, stride, count, length, to, pitch);
});
EM_JS(void, write_array,
      (int slot, double start, double stride, double count, double length, double from, double pitch), {
  Module['arrays'].write(slot, start, stride, count, length, from, pitch);
});
EM_JS(void, copy_array, (int slot, double start, double stride, double count, double length, int source,
                         double source_start, double source_stride), {
  Module['arrays'].copy(slot, start, stride, count, length, source, source_start, source_stride);
});
EM_JS(void, pick_array, (int slot, double start, const int32_t* offsets, int count, int length, double packed,
                         bool is_read), {
  Module['arrays'].pick(slot, start, offsets, count, length, packed, is_read);
});
EM_JS(int, allocate_array, (int width, double count), { return Module['arrays'].allocate(width, count); });
// clang-format on

namespace restride::bindings {
namespace {

constexpr int kLargestReadWhole = 1024;  // bytes

double number(int64_t value) { return static_cast<double>(value); }
double number(const std::byte* address) { return reinterpret_cast<uintptr_t>(address); }

}  // namespace

std::byte* ArrayMemory::address() const {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): JavaScript knows an address only as a number.
  return placement_.buffer == 0 ? reinterpret_cast<std::byte*>(static_cast<uintptr_t>(placement_.byte_offset))
                                : nullptr;
}

void ArrayMemory::read(const Runs& runs, std::byte* to, std::ptrdiff_t pitch) const {
  if (std::byte* data = address()) return PointerMemory(data).read(runs, to, pitch);
  // Part of an array needs a view, which costs more than reading all of a small one.
  alignas(double) std::array<std::byte, kLargestReadWhole> whole;
  if (runs.length < length_ && length_ * runs.width <= kLargestReadWhole) {
    read_array(slot_, 0, 0, 1, number(length_), number(whole.data()), 0);
    return PointerMemory(whole.data()).read(runs, to, pitch);
  }
  read_array(slot_, number(runs.start), number(runs.stride), number(runs.count), number(runs.length), number(to),
             pitch);
}

void ArrayMemory::write(const Runs& runs, const std::byte* from, std::ptrdiff_t pitch) {
  if (std::byte* data = address()) return PointerMemory(data).write(runs, from, pitch);
  write_array(slot_, number(runs.start), number(runs.stride), number(runs.count), number(runs.length), number(from),
              pitch);
}

void ArrayMemory::copy(const Runs& runs, const Memory& source, int64_t start, int64_t stride) {
  // The engine writes straight from any memory that has an address, which leaves only arrays.
  assert(source.address() == nullptr);
  copy_array(slot_, number(runs.start), number(runs.stride), number(runs.count), number(runs.length),
             static_cast<const ArrayMemory&>(source).slot_, number(start), number(stride));
}

void ArrayMemory::gather(const ScatteredRuns& runs, std::byte* to) const {
  if (address() != nullptr) return Memory::gather(runs, to);
  pick_array(slot_, number(runs.start), runs.offsets, runs.count, runs.length, number(to), true);
}

void ArrayMemory::scatter(const ScatteredRuns& runs, const std::byte* from) {
  if (address() != nullptr) return Memory::scatter(runs, from);
  pick_array(slot_, number(runs.start), runs.offsets, runs.count, runs.length, number(from), false);
}

std::unique_ptr<Memory> ArrayContext::allocate(DType dtype, int64_t count) {
  constexpr int64_t kMostInHeap = 64 << 10;
  const int64_t bytes = count * width_of(dtype);
  if (bytes <= kMostInHeap) return Context::allocate(dtype, count);
  const int slot = allocate_array(width_of(dtype), number(count));
  if (slot < 0) fail_range("there is no memory for a temporary of {} bytes", {bytes});
  auto memory = std::make_unique<ArrayMemory>();
  memory->bind(slot, count, {.buffer = slot + 1, .shared = false});
  return memory;
}

}  // namespace restride::bindings

#include "support/checked_memory.h"

#include <algorithm>
#include <string>
#include <utility>

namespace restride::testing {

CheckedMemory::CheckedMemory(std::shared_ptr<Buffer> buffer, int id, const Extent& extent)
    : buffer_(std::move(buffer)), extent_(extent) {
  placement_ = {.buffer = id, .byte_offset = extent.first_byte, .shared = buffer_->storage == Storage::kShared};
  if (buffer_->storage == Storage::kPointer) placement_ = PointerMemory(data()).placement();
}

void CheckedMemory::check(const Runs& runs) const {
  const int64_t last_start = runs.start + (runs.count - 1) * runs.stride;
  if (runs.width == extent_.width && runs.count > 0 && runs.length > 0 && std::min(runs.start, last_start) >= 0 &&
      std::max(runs.start, last_start) + runs.length <= extent_.elements) {
    return;
  }
  using std::to_string;
  throw Mismatch(to_string(runs.count) + " runs of " + to_string(runs.length) + " elements of width " +
                 to_string(runs.width) + ", from " + to_string(runs.start) + " in steps of " + to_string(runs.stride) +
                 ", do not fit " + to_string(extent_.elements) + " elements of width " + to_string(extent_.width));
}

void CheckedMemory::note_written(const Runs& runs) const {
  check(runs);
  for (int64_t i = 0; i < runs.count; ++i) {
    uint8_t* first = buffer_->is_written.data() + extent_.first_byte + (runs.start + i * runs.stride) * runs.width;
    std::fill_n(first, runs.length * runs.width, 1);
  }
}

void CheckedMemory::read(const Runs& runs, std::byte* to, std::ptrdiff_t pitch) const {
  check(runs);
  PointerMemory(data()).read(runs, to, pitch);
}

void CheckedMemory::write(const Runs& runs, const std::byte* from, std::ptrdiff_t pitch) {
  note_written(runs);
  PointerMemory(data()).write(runs, from, pitch);
}

void CheckedMemory::copy(const Runs& runs, const Memory& source, int64_t start, int64_t stride) {
  if (address() == nullptr && source.address() != nullptr) throw Mismatch("an array can only copy from an array");
  note_written(runs);
  PointerMemory(data()).copy(runs, source, start, stride);
}

uint64_t CheckedMemory::get(int64_t position) const {
  uint64_t bits = 0;
  copy_element(&bits, data() + position * extent_.width, extent_.width);
  return bits;
}

void CheckedMemory::set(int64_t position, uint64_t bits) const {
  copy_element(data() + position * extent_.width, &bits, extent_.width);
}

}  // namespace restride::testing

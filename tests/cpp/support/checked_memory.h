#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <stdexcept>
#include <vector>

#include "restride/core/memory.h"

namespace restride::testing {

// With a size that the compiler knows, which under a sanitizer is far quicker than a call or a loop.
[[gnu::always_inline]] inline void copy_element(void* to, const void* from, int width) {
  static_assert(std::endian::native == std::endian::little);
  if (width == 1) std::memcpy(to, from, 1);
  if (width == 2) std::memcpy(to, from, 2);
  if (width == 4) std::memcpy(to, from, 4);
  if (width == 8) std::memcpy(to, from, 8);
}

// What a check throws when the library is wrong.
class Mismatch : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

enum class Storage : uint8_t {
  kPointer,  // as native programs have it
  kArray,    // no address, like a typed array
  kShared,   // the same, but other threads may own the gaps
};

struct Buffer {
  Storage storage;
  std::vector<std::byte> bytes;
  std::vector<uint8_t> is_written;  // for each byte, whether a run has been written over it
};

// Part of a buffer. It refuses runs that leave that part, and notes which bytes are written.
class CheckedMemory : public Memory {
 public:
  struct Extent {
    int64_t first_byte;
    int64_t elements;
    int width;
  };

  // `id` is the number by which the library knows the buffer, unless it has an address.
  CheckedMemory(std::shared_ptr<Buffer> buffer, int id, const Extent& extent);

  void read(const Runs& runs, std::byte* to, std::ptrdiff_t pitch) const override;
  void write(const Runs& runs, const std::byte* from, std::ptrdiff_t pitch) override;
  void copy(const Runs& runs, const Memory& source, int64_t start, int64_t stride) override;
  std::byte* address() const override { return buffer_->storage == Storage::kPointer ? data() : nullptr; }

  Buffer& buffer() const { return *buffer_; }
  const Extent& extent() const { return extent_; }

  // The tests' own way in, which goes unnoted.
  uint64_t get(int64_t position) const;
  void set(int64_t position, uint64_t bits) const;

 private:
  std::byte* data() const { return buffer_->bytes.data() + extent_.first_byte; }
  void check(const Runs& runs) const;
  void note_written(const Runs& runs) const;

  std::shared_ptr<Buffer> buffer_;
  Extent extent_;
};

}  // namespace restride::testing

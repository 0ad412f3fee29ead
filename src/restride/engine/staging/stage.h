#pragma once

#include <cstddef>

#include "restride/core/memory.h"
#include "restride/engine/context.h"
#include "restride/engine/staging/access.h"

namespace restride {

// Whether rows this far apart crowd into a few of a first-level cache's 64 sets, as those near a power of two do.
bool crowds_cache(int64_t pitch);

// A buffer in the workspace that holds one tile of an operand: its runs as they lie in memory, row after row.
class Stage {
 public:
  // With `crosswise`, kernels will step across the rows, which are then spaced so as not to share cache sets.
  Stage(const Access& access, const Dims& tile, bool crosswise, Workspace& workspace);

  // Where the tile's first element is, and the bytes between elements. Smaller tiles keep both.
  std::byte* origin() const { return buffer_ + origin_; }
  const Dims& strides() const { return strides_; }

  std::byte* buffer() const { return buffer_; }
  int bytes() const { return bytes_; }
  bool has_gaps() const { return has_gaps_; }

  // Whether a tile with these strides has the same runs, so that it can be pushed from where it is.
  bool has_runs_of(const Dims& strides) const;

  // Pulls a tile and returns its origin, which is a little elsewhere each time. On some processors a block move is
  // several times slower between nearly equal offsets in a page, and a fixed place could meet that with every tile.
  const std::byte* fetch(const Memory& memory, int64_t offset, const Dims& extents);

  // For memory with an address: the same, and only bringing the tile into the cache.
  const std::byte* fetch_in_streams(const Memory& memory, int64_t offset, const Dims& extents);
  void prefetch(const Memory& memory, int64_t offset, const Dims& extents) const;

  // Where to build the next tile that will be pushed. It moves likewise if it is one run. More stay where they are,
  // since a memory may keep a view of each.
  std::byte* next_origin() { return is_one_run_ ? drift() : origin(); }

  // These move the tile whose first element is at `offset` in memory, and at `origin` in the workspace.
  void pull(const Memory& memory, int64_t offset, const Dims& extents, std::byte* origin) const;
  void push(Memory& memory, int64_t offset, const Dims& extents, const std::byte* origin, const Dims& strides) const;

 private:
  std::byte* drift();

  template <class Move>
  void for_each_batch(int64_t offset, const Dims& extents, const Dims& strides, Move move) const;

  const Access& access_;
  Dims strides_;
  int run_axes_ = 0;  // how many of the access's axes a run spans
  int origin_ = 0;
  int bytes_;
  int leeway_ = 0;  // after the buffer, for `drift`
  int drift_ = 0;
  bool has_gaps_ = false;
  bool is_one_run_ = true;
  std::byte* buffer_;
};

}  // namespace restride

// How a copy is cut up. The source is read a tile at a time, and the destination written a piece of a tile at a time.
#pragma once

#include "restride/core/tensor.h"
#include "restride/engine/staging/access.h"

namespace restride {

struct TileShapes {
  Dims tile;
  Dims piece;
};

// How many elements the workspace has room for.
struct TileRoom {
  int64_t tile;
  int64_t piece;
};

// For a copy, which stages its two sides and nothing else.
TileRoom room_for(const Access& from, const Access& to, int workspace_bytes);

// For a source that the kernels cannot address, which is read in long runs.
TileShapes staged_shapes(const Access& from, const Access& to, const TileRoom& room);

// For one that they can, in which the piece is the tile. Either side of it could still be staged.
Dims shape_in_place(const Access& from, const Access& to, const TileRoom& room, int64_t write_bytes,
                    int64_t wanted_bytes);

// For a copy that stages nothing: about the largest matrix that is transposed at once, or far more in streams.
Dims direct_block(const Access& from, const Access& to, bool in_streams);

// Whether the kernels will step across the source's runs, not along them.
bool is_crosswise(const Access& from, const Access& to);

// Whether they will step across many runs that crowd into a few sets of the cache.
bool has_crowded_rows(const Access& from, const Access& to, const Dims& tile);

// Whether they will step across so many runs, so far apart, that the tile had better be staged all the same.
bool gains_by_staging(const Access& from, const Access& to, const Dims& tile);

// Whether the kernels can count the bytes that a tile spans in its own memory.
bool is_in_reach(const Access& side, const Dims& tile);

// Which of a destination's gaps a stage may take in.
Gaps gaps_in_destination(const Plan& plan, const Tensor& to);

Dims in_bytes(Dims strides, int width);

}  // namespace restride

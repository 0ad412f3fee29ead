// Copies a tile from one layout to another, in memory that the kernels can address.
//
// It merges what axes it can, hands the innermost to the cheapest kernel that fits, and loops over the rest:
//   runs       both sides share a run
//   channels   two to four are interleaved on one side, and planes or reversed on the other; or one is mirrored
//   transpose  each side has a vector's worth of contiguous elements, on different axes
//   pack       short pixels, a few to a load, go side by side in the destination
//   shuffle    any other short pattern that repeats: reversed, stepped, broadcast or merged into gaps
//   elements   tiles too small to repay the planning, and patterns too sparse for vectors
#pragma once

#include <cstddef>

#include "restride/core/dims.h"
#include "restride/engine/rearrange/patterns.h"
#include "restride/engine/rearrange/sweeps.h"
#include "restride/kernels/move/move.h"
#include "restride/kernels/move/transpose.h"

namespace restride {

class Rearranger {
 public:
  enum class Method : uint8_t { kRuns, kChannels, kTranspose, kPack, kShuffle, kElements };

  // In the workspace, the bytes around the destination's elements may be read and written back. In place they may not.
  // The last two are in place too: a tile that is worth fetching ahead, and a block that is filled in several streams.
  enum class Target : uint8_t { kWorkspace, kInPlace, kTile, kUncached };

  // A tile must span fewer bytes than this on both sides, since the kernels count them in an `int`.
  static constexpr int64_t kLongestSpan = 1 << 30;

  // Strides are in bytes. An axis on which the destination's is 0 is left out.
  Rearranger(int width, const Dims& from_strides, const Dims& to_strides, Target target = Target::kWorkspace)
      : width_(width), target_(target), from_strides_(from_strides), to_strides_(to_strides) {}

  Method method_for(const Dims& extents);

  // Whether `run` may read up to `kernels::kMoveOverread` bytes past the source's last element.
  bool overreads(const Dims& extents);

  // Whether it goes through that side in a way that a processor foresees, or fetches ahead itself.
  bool reads_steadily(const Dims& extents);
  bool writes_steadily(const Dims& extents);

  // How many of the source's lines it needs at once in each set of a first-level cache.
  int crowding(const Dims& extents);

  // Whether it runs well on a block of any size, with nothing staged or fetched ahead. A kernel that jumps about, or
  // comes back to a crosswise source, does so only on a tensor that a near cache holds.
  bool needs_no_help(const Dims& extents, bool is_crosswise);

  // Plans anew whenever the extents change.
  void run(const std::byte* from, std::byte* to, const Dims& extents);

 private:
  void plan();
  void choose_method();
  bool has_wide_steps() const;
  bool has_steady_columns() const;
  bool fetches_columns() const;
  bool is_steady(int kernels::Sweep::* side) const;
  void loop(int depth, const std::byte* from, std::byte* to) const;
  void transpose(const std::byte* from, std::byte* to) const;
  void sweep(const std::byte* from, std::byte* to) const;
  void call_kernel(const std::byte* from, std::byte* to, const kernels::Grid& grid) const;

  int width_;
  Target target_;
  Dims from_strides_;
  Dims to_strides_;
  Dims extents_;

  Method method_ = Method::kElements;
  Nest nest_;
  Sweeps sweeps_{};
  int whole_chunks_ = 0;  // of the inner sweep; the rest are taken one at a time
  kernels::Channels channels_{};
  kernels::Transposition transposition_;
  kernels::Transposer transposer_ = nullptr;
  kernels::Packing packing_{};
  Shuffles shuffles_;
};

}  // namespace restride

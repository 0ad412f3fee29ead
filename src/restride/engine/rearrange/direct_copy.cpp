#include "restride/engine/rearrange/direct_copy.h"

#include "restride/engine/rearrange/rearrange.h"
#include "restride/engine/rearrange/rearranger.h"
#include "restride/engine/rearrange/tile_shapes.h"
#include "restride/engine/staging/tiling.h"
#include "restride/engine/tuning.h"

namespace restride {

bool copy_directly(Workspace workspace, const Plan& plan, const Tensor& from, const Tensor& to) {
  const int width = to.width();
  if (from.memory->address() == nullptr || to.memory->address() == nullptr) return false;
  const int64_t bytes = to.layout.size() * width;
  if (bytes < tuning::kSmallestDirect) return false;
  const bool is_cached = bytes <= tuning::kLargestCached;
  const Access reads(plan, kFrom, width, Gaps::kRead);
  const Access writes(plan, kTo, width, Gaps::kNever);
  const Dims block = direct_block(reads, writes);
  if (!is_in_reach(reads, block) || !is_in_reach(writes, block)) return false;
  Rearranger rearranger(width, in_bytes(reads.strides, width), in_bytes(writes.strides, width),
                        Rearranger::Target::kInPlace);
  if (!rearranger.needs_no_help(block, is_cached) || has_crowded_rows(reads, writes, block)) return false;

  TileWalk blocks(writes.sizes, block);
  do {
    const Dims& extents = blocks.extents();
    const auto part = [&](const Tensor& tensor, Operand side) {
      const Dims strides = plan.strides(side);
      return tensor.with(
          {.shape = extents, .strides = strides, .offset = plan.offsets[side] + dot(blocks.start(), strides)});
    };
    const auto address_of = [&](const Tensor& tensor) {
      return tensor.memory->address() + static_cast<size_t>(tensor.layout.offset * width);
    };
    const Tensor source = part(from, kFrom);
    const Tensor target = part(to, kTo);
    if (rearranger.needs_no_help(extents, is_cached)) {
      rearranger.run(address_of(source), address_of(target), extents);
    } else {
      // A smaller block at an edge may take another kernel.
      rearrange(workspace, source, target, Direction::kAny);
    }
  } while (blocks.next());
  return true;
}

}  // namespace restride
